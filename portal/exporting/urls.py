from django.urls import path

from portal.exporting import views

urlpatterns = [
    path("export/papers/<int:paper_id>/", views.export_paper, name="export-paper"),
    path("export/lists/<int:list_id>/", views.export_list, name="export-list"),
    path("export/library/", views.export_library, name="export-library"),
    path("export/catalogue/", views.export_catalogue, name="export-catalogue"),
]
