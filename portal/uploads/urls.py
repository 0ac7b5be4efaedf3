from django.contrib import admin
from django.urls import path

from portal.uploads import views

in_admin = admin.site.admin_view

urlpatterns = [
    path("library/add/", views.add_papers, name="add-papers"),
    path("library/add/links/", views.add_links, name="add-links"),
    path("library/uploads/<int:upload_id>/", views.progress, name="upload"),
    path("admin/portal/paper/import/", in_admin(views.import_papers), name="import-papers"),
    path(
        "admin/portal/paper/import/<int:upload_id>/",
        in_admin(views.progress),
        {"for_catalogue": True},
        name="catalogue-upload",
    ),
]
