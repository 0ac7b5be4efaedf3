from django.urls import path

from recommender.privacy import views

urlpatterns = [
    path("privacy/", views.privacy, name="privacy"),
    path("privacy/contribute/", views.contribute, name="contribute"),
    path("privacy/download/", views.download, name="download-my-data"),
    path("privacy/delete/", views.delete_account, name="delete-account"),
]
