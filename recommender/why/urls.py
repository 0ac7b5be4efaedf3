from django.urls import path

from recommender.why.views import why_page

urlpatterns = [path("why/<int:number>/", why_page, name="why")]
