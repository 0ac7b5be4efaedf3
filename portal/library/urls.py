from django.urls import path

from portal.library import views

urlpatterns = [
    path("library/", views.library, name="library"),
    path("library/collections/<int:collection_id>/", views.library, name="collection"),
    path("library/papers/<int:paper_id>/remove/", views.remove, name="remove-from-library"),
    path("library/papers/<int:paper_id>/share/", views.share, name="share-paper"),
]
