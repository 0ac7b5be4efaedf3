"""What the tuning pages have in common."""

from collections.abc import Mapping

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from portal.admin_pages import SinglePageAdmin, admin_page

RELOAD_SECONDS = 3


class TuningPage(SinglePageAdmin):
    def show(
        self,
        request: HttpRequest,
        template: str,
        context: Mapping[str, object],
        *,
        reloads: bool = False,
    ) -> HttpResponse:
        common = {
            "title": str(self.opts.verbose_name_plural).capitalize(),
            "may_change": self.has_change_permission(request),
        }
        response = admin_page(request, f"admin/tuning/{template}.html", {**common, **context})
        if reloads:
            response["Refresh"] = RELOAD_SECONDS
        return response

    def saved(self, request: HttpRequest, *, has_changed: bool) -> HttpResponse:
        news = "Saved. Everyone's lists are being redone in the background."
        self.message_user(request, news if has_changed else "Nothing changed.")
        return redirect(request.path)
