from django.urls import include, path

from portal.lists import editing_views, pick_views, views

of_list = [
    path("", views.one_list, name="list"),
    path("follow/", views.follow, {"follows": True}, name="follow_list"),
    path("unfollow/", views.follow, {"follows": False}, name="unfollow_list"),
    path("settings/", editing_views.settings, name="list-settings"),
    path("publish/", editing_views.publish, {"published": True}, name="publish-list"),
    path("unpublish/", editing_views.publish, {"published": False}, name="unpublish-list"),
    path("delete/", editing_views.delete, name="delete-list"),
    path("editors/", editing_views.add_co_editor, name="add-co-editor"),
    path(
        "editors/<int:reader_id>/remove/", editing_views.remove_co_editor, name="remove-co-editor"
    ),
    path("picks/", pick_views.add, name="add-picks"),
    path("picks/<int:pick_id>/move/", pick_views.move, name="move-pick"),
    path("picks/<int:pick_id>/note/", pick_views.annotate, name="annotate-pick"),
    path("picks/<int:pick_id>/remove/", pick_views.remove, name="remove-pick"),
]
urlpatterns = [
    path("lists/", views.all_lists, name="lists"),
    path("lists/new/", editing_views.create, name="create-list"),
    path("lists/<int:list_id>/", include(of_list)),
]
