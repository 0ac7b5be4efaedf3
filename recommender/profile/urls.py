from django.urls import path

from recommender.profile import views

urlpatterns = [
    path("profile/", views.profile, name="profile"),
    path("profile/pin/", views.pin, name="pin-confidence"),
    path("profile/mute/", views.mute, name="mute"),
    path("profile/unmute/<int:number>/", views.unmute, name="unmute"),
    path("profile/pause/", views.pause, {"paused": True}, name="pause-tracking"),
    path("profile/resume/", views.pause, {"paused": False}, name="resume-tracking"),
    path("profile/history/", views.history, name="history"),
    path("profile/history/<int:number>/remove/", views.remove_from_history, name="forget-paper"),
    path("profile/start-over/", views.start_over, name="start-over"),
]
