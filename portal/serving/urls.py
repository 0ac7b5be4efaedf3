from django.urls import path

from portal.serving import views

urlpatterns = [path("healthz", views.health, name="health")]
