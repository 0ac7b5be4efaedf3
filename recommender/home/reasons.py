"""Saying why a paper is recommended. A curator is named; another reader never is."""

from collections.abc import Mapping, Sequence
from textwrap import shorten

from portal.accounts.models import Reader
from portal.lists.models import CuratedList
from portal.papers.models import Paper
from recommender.maths.aggregation import Choice

# The reason on its own, and with the reader's own paper that is most alike.
REASONS = {
    "content": ("Close to what you have been reading", "Similar to “{}”"),
    "kindred": ("Read by people who read what you do", "Read by others here; like “{}”"),
    "new-for-you": ("New, and close to what you read", "New; like “{}”"),
    "undiscovered": ("Close to what you have been reading", "Similar to “{}”"),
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


def explain(reader: Reader, choices: Sequence[Choice], likenesses: Mapping[str, int]) -> list[str]:
    alike = [likenesses.get(str(choice.paper), 0) for choice in choices]
    titles = dict(Paper.objects.visible_to(reader).filter(pk__in=alike).values_list("pk", "title"))
    curated = _curated_reasons({choice.expert for choice in choices} - REASONS.keys())
    reasons = []
    for choice, own_paper in zip(choices, alike, strict=True):
        general, particular = REASONS.get(choice.expert, ("From a reading list", ""))
        if particular and own_paper in titles:
            reasons.append(
                particular.format(shorten(titles[own_paper], TITLE_WIDTH, placeholder="…"))
            )
        else:
            reasons.append(curated.get(choice.expert, general))
    return reasons


def _curated_reasons(experts: set[str]) -> dict[str, str]:
    expert_of = {int(expert.partition(":")[2]): expert for expert in experts}
    reasons = {}
    for curated in CuratedList.objects.filter(pk__in=expert_of).select_related("curator"):
        curator = curated.curator
        source = f"Picked by {curator.get_full_name() or curator} for" if curator else "From"
        reasons[expert_of[curated.pk]] = f"{source} the list “{curated.name}”"
    return reasons
