from typing import Any

from django.http import Http404
from django.shortcuts import get_object_or_404
from django.urls import path
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from portal.api.endpoints import Endpoint
from portal.papers.api import CategorySerializer
from portal.papers.finding import paper_named
from recommender.confidences.pinning import pin_confidence, unpin_confidence
from recommender.profile.describing import describe_profile
from recommender.profile.forgetting import remove_from_history
from recommender.profile.wording import EXPERTS, TERMS
from tracking.steering.models import Mute
from tracking.steering.mutes import mute, unmute
from tracking.steering.pausing import set_tracking_paused


class ConfidenceSerializer(serializers.Serializer[Any]):
    family = serializers.CharField(read_only=True)
    name = serializers.CharField(read_only=True)
    description = serializers.CharField(read_only=True)
    term = serializers.IntegerField(min_value=0, max_value=len(TERMS) - 1, help_text="In sevenths.")
    in_words = serializers.CharField(read_only=True)
    set_by = serializers.ChoiceField(["site", "learnt", "pinned"], source="source", read_only=True)


class MuteSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField(read_only=True)
    kind = serializers.ChoiceField(Mute.Kind.choices)
    value = serializers.CharField(help_text="A phrase, a person's name, or a category's code.")


class ProfileSerializer(serializers.Serializer[Any]):
    type = serializers.IntegerField(read_only=True)
    type_name = serializers.CharField(read_only=True)
    type_description = serializers.CharField(read_only=True)
    interests = CategorySerializer(many=True, read_only=True)
    behaviors = serializers.ListField(
        child=CategorySerializer(many=True), read_only=True, help_text="Pairs read together."
    )
    stand_ins = CategorySerializer(
        many=True, read_only=True, help_text="Read so far, while there are no interests."
    )
    picked = CategorySerializer(many=True, read_only=True)
    confidences = ConfidenceSerializer(many=True, read_only=True)
    mutes = MuteSerializer(many=True, read_only=True)
    is_tracking_paused = serializers.BooleanField()


class ProfileEndpoint(Endpoint):
    @extend_schema(responses=ProfileSerializer)
    def get(self, request: Request) -> Response:
        """Get your interests, behaviors, confidences and mutes"""
        return Response(ProfileSerializer(describe_profile(self.reader)).data)

    @extend_schema(request=ProfileSerializer, responses=ProfileSerializer)
    def patch(self, request: Request) -> Response:
        """Pause or resume tracking"""
        if changes := self.body(ProfileSerializer):
            set_tracking_paused(self.reader, paused=changes["is_tracking_paused"])
        return self.get(request)


@extend_schema(parameters=[OpenApiParameter("family", location="path", enum=list(EXPERTS))])
class PinEndpoint(Endpoint):
    @extend_schema(request=ConfidenceSerializer, responses={204: None})
    def put(self, request: Request, family: str) -> Response:
        """Pin your confidence in a family of experts"""
        pin_confidence(self.reader, self._known(family), self.body(ConfidenceSerializer)["term"])
        return Response(status=204)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, family: str) -> Response:
        """Let a confidence be learnt again"""
        unpin_confidence(self.reader, self._known(family))
        return Response(status=204)

    def _known(self, family: str) -> str:
        if family not in EXPERTS:
            raise Http404
        return family


class MutesEndpoint(Endpoint):
    @extend_schema(request=MuteSerializer, responses={201: MuteSerializer})
    def post(self, request: Request) -> Response:
        """Keep a category, author or keyword out of your recommendations"""
        muted = mute(self.reader, **self.body(MuteSerializer))
        return Response(MuteSerializer(muted).data, status=201)


class MuteEndpoint(Endpoint):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, pk: int) -> Response:
        """Unmute"""
        unmute(self.reader, get_object_or_404(self.reader.mutes, pk=pk).pk)
        return Response(status=204)


class HistoryEndpoint(Endpoint):
    @extend_schema(responses={204: None}, tags=["views"])
    def delete(self, request: Request, paper: str) -> Response:
        """Forget a paper: your views of it, and your rating"""
        remove_from_history(self.reader, paper_named(self.reader, paper).pk)
        return Response(status=204)


urlpatterns = [
    path("profile/", ProfileEndpoint.as_view()),
    path("profile/pins/<slug:family>/", PinEndpoint.as_view()),
    path("profile/mutes/", MutesEndpoint.as_view()),
    path("profile/mutes/<int:pk>/", MuteEndpoint.as_view()),
    path("history/<path:paper>/", HistoryEndpoint.as_view()),
]
