"""The families of experts, and the confidence that a new site has in each."""

from collections.abc import Iterable, Mapping

DEFAULT_CONFIDENCES = {
    "kindred": 6,
    "new-for-you": 6,
    "undiscovered": 6,
    "content": 2,
    "list": 7,
    "navigation": 2,
    "rating-clusters": 2,
    "interesting": 2,
    "similar-interests": 2,
    "similar-behaviors": 2,
    "potential": 1,
    "trending": 2,
    "newest": 1,
}
# Those that Wu's and Yoda's papers describe.
PUBLISHED_EXPERTS = frozenset(
    {
        "list",
        "navigation",
        "rating-clusters",
        "interesting",
        "similar-interests",
        "similar-behaviors",
        "potential",
    }
)


def family_of(expert: str) -> str:
    """Each curated list is an expert of its own, such as "list:12"."""
    return expert.partition(":")[0]


def by_expert(experts: Iterable[str], by_family: Mapping[str, int]) -> dict[str, int]:
    return {expert: by_family[family_of(expert)] for expert in experts}
