from django.urls import path

from portal.papers import browsing, views

urlpatterns = [
    path("browse/", browsing.index, name="browse"),
    path("browse/all/", browsing.newest, name="newest"),
    path("browse/fields/<path:code>/", browsing.field_page, name="field"),
    path("browse/categories/<path:code>/", browsing.category_page, name="category"),
    path("papers/<path:public_id>/", views.paper_page, name="paper"),
    path("out/<int:paper_id>/<slug:kind>/", views.follow_link, name="paper-link"),
]
