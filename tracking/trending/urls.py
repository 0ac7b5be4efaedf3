from django.urls import path

from tracking.trending import views

urlpatterns = [path("trending/", views.trending, name="trending")]
