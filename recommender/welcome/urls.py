from django.urls import path

from recommender.welcome import views

urlpatterns = [
    path("welcome/", views.categories, name="welcome"),
    path("welcome/own-papers/", views.own_papers, name="welcome-own-papers"),
    path("welcome/rate/", views.rate, name="welcome-rate"),
]
