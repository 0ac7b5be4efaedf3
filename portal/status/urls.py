from django.contrib import admin
from django.urls import path

from portal.status import views

urlpatterns = [
    path("admin/status/", admin.site.admin_view(views.status), name="status"),
    path("admin/status/retry/", admin.site.admin_view(views.retry), name="retry-failures"),
    path("admin/status/mail/", admin.site.admin_view(views.try_mail), name="try-mail"),
]
