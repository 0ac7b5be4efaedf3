from collections.abc import Sequence

from django import template
from django.utils.safestring import SafeString

from portal.papers.cards import Card
from portal.papers.rendering import render_card_part

register = template.Library()


@register.simple_tag(takes_context=True)
def card_part(context: template.RequestContext, macro: str, *arguments: object) -> SafeString:
    return render_card_part(context.request, macro, *arguments)


@register.simple_tag(takes_context=True)
def card_list(
    context: template.RequestContext, cards: Sequence[Card], extra: str = ""
) -> SafeString:
    """`extra` names a Django template that adds to each card."""

    def include(name: str, card: Card) -> SafeString:
        assert context.template
        with context.push(card=card):
            return context.template.engine.get_template(name).render(context)

    return render_card_part(context.request, "card_list", cards, extra, include)
