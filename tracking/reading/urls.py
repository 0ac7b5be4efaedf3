from django.urls import path

from tracking.reading import views

urlpatterns = [
    path("reading/<int:number>/opened/", views.abstract_opened, name="abstract-opened"),
    path("reading/<int:number>/time/", views.view_time, name="view-time"),
]
