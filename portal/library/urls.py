from django.urls import include, path

from portal.library import entry_views, views

of_collection = [
    path("", views.library, name="collection"),
    path("rename/", views.rename, name="rename-collection"),
    path("delete/", views.delete, name="delete-collection"),
]
of_paper = [
    path("", entry_views.edit, name="edit-entry"),
    path("save/", entry_views.save, {"saved": True}, name="save-paper"),
    path("unsave/", entry_views.save, {"saved": False}, name="unsave-paper"),
    path("status/", entry_views.mark, name="set-status"),
    path("remove/", entry_views.remove, name="remove-from-library"),
    path("share/", entry_views.share, name="share-paper"),
]
urlpatterns = [
    path("library/", views.library, name="library"),
    path("library/collections/", views.create, name="create-collection"),
    path("library/collections/<int:collection_id>/", include(of_collection)),
    path("library/papers/<int:paper_id>/", include(of_paper)),
]
