"""Cards are most of every page, so Jinja renders them: it takes a tenth of Django's time."""

from functools import cache

from django.conf import settings
from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.utils.safestring import SafeString, mark_safe
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.environment import TemplateModule

TOKEN_KEY = "paperkin.card_token"


@cache
def _macros() -> TemplateModule:
    loader = FileSystemLoader(settings.TEMPLATE_DIR)
    environment = Environment(
        loader=loader,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return environment.get_template("papers/cards.jinja").module


def render_card_part(request: HttpRequest, macro: str, *arguments: object) -> SafeString:
    """One of the macros of `papers/cards.jinja`."""
    # Each call to get_token masks the secret anew, which one page need not pay for twice.
    token = request.META.get(TOKEN_KEY) or request.META.setdefault(TOKEN_KEY, get_token(request))
    return mark_safe(str(getattr(_macros(), macro)(token, *arguments)))
