from django.contrib import admin
from django.urls import include, path

handler500 = "portal.api.errors.server_error"

api_patterns = [
    path("", include("recommender.lists.api")),
    path("", include("recommender.profile.api")),
    path("", include("recommender.why.api")),
    path("", include("tracking.reading.api")),
    path("", include("portal.library.api")),
    path("", include("portal.lists.api")),
    path("", include("portal.papers.api")),
    path("", include("portal.ratings.api")),
    path("", include("portal.search.api")),
    # Last, because it answers for every unknown address.
    path("", include("portal.api.api")),
]

urlpatterns = [
    path("", include("recommender.home.urls")),
    path("", include("recommender.digest.urls")),
    path("", include("recommender.privacy.urls")),
    path("", include("recommender.dismissals.urls")),
    path("", include("recommender.why.urls")),
    path("", include("recommender.profile.urls")),
    path("", include("recommender.welcome.urls")),
    path("", include("tracking.reading.urls")),
    path("", include("tracking.trending.urls")),
    path("", include("portal.accounts.urls")),
    path("", include("portal.harvesting.urls")),
    path("", include("portal.exporting.urls")),
    path("", include("portal.following.urls")),
    path("", include("portal.library.urls")),
    path("", include("portal.lists.urls")),
    path("", include("portal.papers.urls")),
    path("", include("portal.ratings.urls")),
    path("", include("portal.search.urls")),
    path("", include("portal.serving.urls")),
    path("", include("portal.status.urls")),
    path("", include("portal.uploads.urls")),
    path("", include("portal.api.urls")),
    path("api/v1/", include(api_patterns)),
    path("admin/", admin.site.urls),
]
