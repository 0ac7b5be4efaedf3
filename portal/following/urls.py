from django.urls import path

from portal.following import views

urlpatterns = [
    path("following/", views.following, name="following"),
    path("following/add/", views.follow, name="follow"),
    path("following/<int:follow_id>/", views.following, name="followed"),
    path("following/<int:follow_id>/remove/", views.unfollow, name="unfollow"),
]
