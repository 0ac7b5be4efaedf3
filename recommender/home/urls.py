from django.urls import path

from recommender.home import views

urlpatterns = [
    path("", views.home, name="home"),
    path("for-you/<slug:slug>/", views.one_place, name="recommendations"),
]
