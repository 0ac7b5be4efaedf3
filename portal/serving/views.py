from django.contrib.auth.decorators import login_not_required
from django.db import Error
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from portal.status.models import Alert


@login_not_required
@require_safe
@never_cache
def health(request: HttpRequest) -> JsonResponse:
    """200 while pages can be served. With `?strict`, only while nothing is at fault."""
    try:
        faults = list(Alert.objects.active().values_list("subject", flat=True))
    except Error:
        return JsonResponse({"status": "down", "faults": ["database"]}, status=503)
    summary = {"status": "degraded" if faults else "ok", "faults": faults}
    return JsonResponse(summary, status=503 if faults and "strict" in request.GET else 200)
