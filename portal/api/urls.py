from django.urls import path

from portal.api import views

urlpatterns = [
    path("api/", views.reference, name="api-reference"),
    path("profile/tokens/", views.tokens, name="api-tokens"),
    path("profile/tokens/<int:pk>/revoke/", views.revoke_token, name="api-token-revoke"),
]
