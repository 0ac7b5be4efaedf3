from django.urls import path

from portal.harvesting import views

urlpatterns = [
    path("sources/", views.sources, name="sources"),
    path("sources/progress/", views.progress, name="sources_progress"),
]
