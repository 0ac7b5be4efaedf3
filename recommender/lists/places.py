"""The five places where recommendations appear."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from recommender.maths.aggregation import Choice, Ranking, aggregate


class Place(NamedTuple):
    slug: str
    title: str
    description: str
    empty_hint: str

    def choices(
        self, rankings: Mapping[str, Ranking], confidences: Mapping[str, int]
    ) -> Iterator[Choice]:
        if self is WISHLIST:
            return aggregate(rankings, confidences)
        return (Choice(*ranked, self.slug) for ranked in rankings.get(self.slug, ()))


WISHLIST = Place(
    "wishlist",
    "Your wish-list",
    "The best of every source, weighed for you.",
    "You have seen every paper here. New ones will appear as they arrive.",
)
PANELS = (
    Place(
        "interesting",
        "Interesting papers",
        "In your categories, and close to what you read.",
        "Open a few papers, and more from their categories will appear here.",
    ),
    Place(
        "similar-interests",
        "From readers with similar interests",
        "Read by people who follow the same categories.",
        "This fills once three other readers share an interest with you.",
    ),
    Place(
        "similar-behaviors",
        "From readers with similar behaviors",
        "Read by people who combine categories as you do.",
        "This fills once you have read the same two categories together in a few visits, "
        "and three other readers have too.",
    ),
    Place(
        "potential",
        "Potentially interesting",
        "Beyond your usual categories, from readers like you.",
        "This fills once three readers like you have read outside your categories.",
    ),
)
PLACES = {place.slug: place for place in (WISHLIST, *PANELS)}
