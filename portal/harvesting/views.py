from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.defaultfilters import pluralize

from portal.harvesting.following import follow
from portal.harvesting.forms import FollowForm
from portal.harvesting.models import Source
from portal.harvesting.suggestions import suggestions

may_follow = permission_required("portal.add_source", raise_exception=True)


@may_follow
def sources(request: HttpRequest) -> HttpResponse:
    form = FollowForm(request.POST if request.method == "POST" and not settings.DEMO else None)
    if form.is_valid():
        choices = form.choices()
        follow(choices, form.first_day())
        count = f"{len(choices)} source{pluralize(len(choices))}"
        messages.success(request, f"Following {count}. Papers arrive in the background.")
        return redirect("sources")
    context = {
        "form": form,
        "sources": Source.objects.all(),
        "suggestions": {f"{source.kind}:{source.query}": source for source in suggestions()},
    }
    return render(request, "harvesting/sources.html", context)


@may_follow
def progress(request: HttpRequest) -> HttpResponse:
    return render(request, "harvesting/progress.html", {"sources": Source.objects.all()})
