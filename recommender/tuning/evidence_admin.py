"""The pages that show how well the site recommends."""

from datetime import timedelta

from django.contrib import admin
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils import timezone

from portal.accounts.requests import ReaderRequest
from recommender.confidences.models import SiteConfidences
from recommender.lists.places import PLACES
from recommender.profile.wording import EXPERTS
from recommender.tuning.charts import AMPLE_RATINGS, curve, ratio_charts, survey_bars
from recommender.tuning.models import Census, LastEvaluation
from recommender.tuning.pages import TuningPage

FRESH_FOR = timedelta(hours=1)


@admin.register(Census)
class DashboardAdmin(TuningPage):
    def page(self, request: ReaderRequest) -> HttpResponse:
        if request.method == "POST":
            Census.request()
            return redirect(request.path)
        census = Census.current()
        if census.asked_at is None or timezone.now() - census.asked_at > FRESH_FOR:
            Census.request()
            census = Census.current()
        context: dict[str, object] = {"report": census, "ample": AMPLE_RATINGS}
        if census.answer:
            survey, ratings = census.answer["survey"], census.answer["ratings"]
            places = {slug: place.title for slug, place in PLACES.items()}
            experts = {family: title for family, (title, _) in EXPERTS.items()}
            by_place = ratio_charts(places, ratings["places"], ratings["months"])
            by_expert = ratio_charts(experts, ratings["experts"], ratings["months"])
            context |= {
                "survey": survey,
                "bars": survey_bars(survey),
                "places": by_place,
                "experts": by_expert,
                "has_ratios": any(chart.overall for chart in by_place + by_expert),
            }
        return self.show(request, "dashboard", context, reloads=census.is_under_way)


@admin.register(LastEvaluation)
class AccuracyAdmin(TuningPage):
    def page(self, request: ReaderRequest) -> HttpResponse:
        if request.method == "POST":
            LastEvaluation.request()
            return redirect(request.path)
        evaluation, site = LastEvaluation.current(), SiteConfidences.current()
        context = {"report": evaluation, "learnt": site, "curve": curve(site.progress)}
        return self.show(request, "accuracy", context, reloads=evaluation.is_under_way)
