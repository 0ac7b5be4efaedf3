from django.urls import path

from recommender.digest import link_views, views

urlpatterns = [
    path("digest/", views.digest_settings, name="digest-settings"),
    path("digest/confirm/<str:token>/", link_views.confirm, name="digest-confirm"),
    path("digest/rate/<str:token>/", link_views.rate, name="digest-rate"),
    path("digest/unsubscribe/<str:token>/", link_views.unsubscribe, name="digest-unsubscribe"),
    path("digest/feed/create/", views.create_feed, name="create-feed"),
    path("digest/feed/revoke/", views.revoke_feed, name="revoke-feed"),
    path("feed/<str:token>.atom", views.feed, name="feed"),
]
