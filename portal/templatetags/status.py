from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from portal.status.models import Alert

register = template.Library()


@register.simple_tag
def alert_summaries() -> list[str]:
    return list(Alert.objects.active().values_list("summary", flat=True))


@register.filter
def backticks_as_code(text: str) -> SafeString:
    parts = enumerate(text.split("`"))
    return format_html_join(
        "", "{}", ([format_html("<code>{}</code>", part) if n % 2 else part] for n, part in parts)
    )
