from django.contrib import admin
from django.urls import include, path

urlpatterns = [
    path("", include("recommender.home.urls")),
    path("", include("tracking.reading.urls")),
    path("", include("portal.accounts.urls")),
    path("", include("portal.harvesting.urls")),
    path("", include("portal.exporting.urls")),
    path("", include("portal.library.urls")),
    path("", include("portal.lists.urls")),
    path("", include("portal.papers.urls")),
    path("", include("portal.ratings.urls")),
    path("", include("portal.search.urls")),
    path("", include("portal.serving.urls")),
    path("", include("portal.uploads.urls")),
    path("admin/", admin.site.urls),
]
