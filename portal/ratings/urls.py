from django.urls import path

from portal.ratings import views

urlpatterns = [path("ratings/", views.rate, name="rate")]
