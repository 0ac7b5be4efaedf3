"""The pages that change how the site recommends."""

from collections.abc import Iterator

from django.contrib import admin
from django.core.paginator import Paginator
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from portal.accounts.requests import ReaderRequest
from recommender.confidences.models import ExpertSetting
from recommender.confidences.reading import site_confidences
from recommender.lists.places import PANELS
from recommender.profile.wording import EXPERTS
from recommender.tuning.changing import change_expert, change_thresholds, revert
from recommender.tuning.charts import survey_bars, sweep_row
from recommender.tuning.forms import ExpertForm, ThresholdsForm
from recommender.tuning.models import Change, Preview
from recommender.tuning.pages import TuningPage
from tracking.mining.models import MiningThresholds

CHANGES_PER_PAGE = 50


@admin.register(Preview)
class ThresholdsAdmin(TuningPage):
    def page(self, request: ReaderRequest) -> HttpResponse:
        form = ThresholdsForm(request.POST or None, instance=MiningThresholds.current())
        if form.is_valid():
            if "save" in request.POST:
                has_changed = change_thresholds(form.cleaned_data, request.user)
                return self.saved(request, has_changed=has_changed)
            Preview.request(question=form.cleaned_data, answer={}, answered_at=None)
            return redirect(f"{request.path}?preview")
        preview = Preview.current()
        if "preview" in request.GET and preview.question and not form.is_bound:
            return self._preview(request, preview)
        if "adjust" in request.GET:
            form.initial.update(preview.question)
        return self.show(request, "thresholds", {"form": form, "report": preview})

    def _preview(self, request: ReaderRequest, preview: Preview) -> HttpResponse:
        context: dict[str, object] = {
            "title": "Preview of thresholds",
            "report": preview,
            "form": ThresholdsForm(initial=preview.question),
        }
        if answer := preview.answer:
            context |= {
                "survey": answer["after"],
                "bars": survey_bars(answer["before"], answer["after"]),
                "sweep": [sweep_row(*each) for each in answer["sweep"]],
                "swept": answer["sweep"][0][1]["readers"],
                "panels": PANELS,
            }
        return self.show(request, "preview", context, reloads=preview.is_under_way)


@admin.register(ExpertSetting)
class ExpertsAdmin(TuningPage):
    def page(self, request: ReaderRequest) -> HttpResponse:
        stored = ExpertSetting.objects.in_bulk()
        forms = {
            family: ExpertForm(request.POST or None, stored.get(family, ExpertSetting(family)))
            for family in EXPERTS
        }
        problem = ""
        if all(form.is_valid() for form in forms.values()):
            if any(form.cleaned_data["is_on"] for form in forms.values()):
                changes = [change_expert(f, forms[f].cleaned_data, request.user) for f in forms]
                return self.saved(request, has_changed=any(changes))
            problem = "Nothing was saved: leave at least one expert on."
        elif request.POST:
            problem = "Nothing was saved: correct the errors below."
        terms = site_confidences()
        rows = [(form, terms[family]) for family, form in forms.items()]
        return self.show(request, "experts", {"rows": rows, "problem": problem})


@admin.register(Change)
class ChangesAdmin(TuningPage):
    def page(self, request: ReaderRequest) -> HttpResponse:
        if request.method == "POST":
            if not (number := request.POST.get("revert", "")).isdecimal():
                raise Http404
            has_changed = revert(get_object_or_404(Change, pk=number), request.user)
            return self.saved(request, has_changed=has_changed)
        changes = Change.objects.select_related("author").order_by("-pk")
        page = Paginator(changes, CHANGES_PER_PAGE).get_page(request.GET.get("page"))
        rows = [(change, list(_in_words(change))) for change in page]
        return self.show(request, "changes", {"page": page, "rows": rows})


def _in_words(change: Change) -> Iterator[str]:
    is_expert = change.subject != Change.THRESHOLDS
    labels = (ExpertForm if is_expert else ThresholdsForm).base_fields
    subject = EXPERTS[change.subject][0] if is_expert else "Thresholds"
    for name, value in change.after.items():
        label = str(labels[name].label)
        old, new = _word(change.before[name]), _word(value)
        yield f"{subject}, {label[0].lower()}{label[1:]}: {old} → {new}"


def _word(value: float | None) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "not set" if value is None else f"{value:g}"
