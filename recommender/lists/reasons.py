"""Saying why a paper is recommended. A curator is named; another reader never is."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from textwrap import shorten

from portal.accounts.models import Reader
from portal.lists.models import CuratedList
from portal.papers.cards import Card, build_cards
from portal.papers.models import Paper
from portal.sql import select, slots
from recommender.maths.aggregation import Choice
from recommender.profile.wording import EXPERTS

# The reason on its own, and with the reader's own paper that is most alike.
REASONS = {
    "content": ("Close to what you have been reading", "Similar to “{}”"),
    "kindred": ("Read by people who read what you do", "Read by others here; like “{}”"),
    "new-for-you": ("New, and close to what you read", "New; like “{}”"),
    "undiscovered": ("Close to what you read, and little read here", "Similar to “{}”"),
    "navigation": ("Favoured by people who browse as you do", ""),
    "rating-clusters": ("Saved or rated well by people who choose as you do", ""),
    "interesting": ("In one of your categories", "In your categories; like “{}”"),
    "similar-interests": ("Read by people with your interests", "A shared interest; like “{}”"),
    "similar-behaviors": (
        "Read by people who combine categories as you do",
        "A shared pair of categories; like “{}”",
    ),
    "potential": ("Readers like you read this beyond your categories", ""),
    "trending": ("Popular with readers here", ""),
    "newest": ("Among the newest papers here", ""),
}
TITLE_WIDTH = 80
OWN_TITLES = """
    SELECT id, title FROM portal_paper WHERE COALESCE(private_to_id = %s, TRUE) AND id IN ({})"""
CURATED_EXPERT = re.compile(r"list:([0-9]{1,18})")


@dataclass
class RecommendedCard(Card):
    expert: str = ""


def recommended_cards(
    reader: Reader,
    choices: Sequence[Choice],
    papers: Mapping[int, Paper],
    likenesses: Mapping[str, int],
) -> dict[int, RecommendedCard]:
    """By paper number, in the order of the choices."""
    chosen = [papers[choice.paper] for choice in choices if choice.paper in papers]
    cards = {card.paper.pk: card for card in build_cards(reader, chosen)}
    alike = [likenesses.get(str(choice.paper), 0) for choice in choices]
    titles = dict(select(OWN_TITLES.format(slots(alike)), reader.pk, *alike))
    curated = _curated_reasons({choice.expert for choice in choices})
    recommended = {}
    for (paper, _, expert), own_paper in zip(choices, alike, strict=True):
        if card := cards.get(paper):
            card.reason = curated.get(expert) or _reason(expert, titles.get(own_paper), card)
            recommended[paper] = RecommendedCard(**vars(card), expert=expert)
    return recommended


def describe_expert(expert: str) -> str:
    """By the name that the profile page gives it, or "" if there is no such expert."""
    if expert in EXPERTS:
        return ": ".join(EXPERTS[expert])
    return _curated_reasons({expert}).get(expert, "")


def _reason(expert: str, own_title: str | None, card: Card) -> str:
    general, particular = REASONS.get(expert, ("From a reading list", ""))
    if expert == "potential" and card.categories:
        return f"Readers like you also read {card.categories[0].name}"
    if particular and own_title:
        return particular.format(shorten(own_title, TITLE_WIDTH, placeholder="…"))
    return general


def _curated_reasons(experts: set[str]) -> dict[str, str]:
    expert_of = {int(m[1]): m[0] for m in map(CURATED_EXPERT.fullmatch, experts) if m}
    reasons: dict[str, str] = {}
    if not expert_of:
        return reasons
    for curated in CuratedList.objects.filter(pk__in=expert_of).select_related("curator"):
        curator = curated.curator
        source = f"Picked by {curator.get_full_name() or curator} for" if curator else "From"
        reasons[expert_of[curated.pk]] = f"{source} the list “{curated.name}”"
    return reasons
