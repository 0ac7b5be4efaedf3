from django.urls import path

from recommender.dismissals.views import dismiss

urlpatterns = [
    path("dismiss/<int:number>/", dismiss, {"dismissed": True}, name="dismiss"),
    path("dismiss/<int:number>/undo/", dismiss, {"dismissed": False}, name="undo-dismiss"),
]
