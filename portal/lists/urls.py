from django.urls import path

from portal.lists import views

urlpatterns = [
    path("lists/", views.all_lists, name="lists"),
    path("lists/<int:list_id>/", views.one_list, name="list"),
    path("lists/<int:list_id>/follow/", views.follow, {"follows": True}, name="follow_list"),
    path("lists/<int:list_id>/unfollow/", views.follow, {"follows": False}, name="unfollow_list"),
]
