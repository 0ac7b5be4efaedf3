from django.urls import path

from recommender.home import views

urlpatterns = [
    path("", views.home, name="home"),
    path("home/update/", views.home_update, name="home-update"),
]
