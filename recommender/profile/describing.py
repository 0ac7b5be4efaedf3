"""What the site believes about a reader, for their profile page and the API."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Literal

from portal.accounts.models import Reader
from portal.categories.models import Category
from portal.papers.models import Placement
from recommender.confidences.models import ReaderConfidences
from recommender.confidences.reading import confidences_of, current_overrides, pins_of
from recommender.profile.wording import EXPERTS, PROFILE_TYPES, TERMS
from tracking.maths.profiles import Profile, ProfileType, count_profile
from tracking.mining.models import MiningThresholds
from tracking.reading.activity import load_activity
from tracking.steering.models import Mute

Source = Literal["site", "learnt", "pinned"]


@dataclass(frozen=True)
class Confidence:
    family: str
    name: str
    description: str
    term: int  # in sevenths
    in_words: str
    source: Source


@dataclass(frozen=True)
class Muted:
    id: int
    kind: str
    value: str
    label: str


@dataclass(frozen=True)
class ProfileDescription:
    type: ProfileType
    type_name: str
    type_description: str
    interests: list[Category]
    behaviors: list[tuple[Category, Category]]
    # Categories read so far, while there are no interests.
    stand_ins: list[Category]
    picked: list[Category]
    confidences: list[Confidence]
    mutes: list[Muted]
    is_tracking_paused: bool


def describe_profile(reader: Reader) -> ProfileDescription:
    """Counted from the record, so that it never waits for the worker."""
    profile = _profile(reader)
    named = Category.objects.in_bulk(profile.focus | profile.behavior_categories)
    in_order = sorted(named.values(), key=lambda category: category.code)
    picked = set(reader.picked_categories.values_list("category", flat=True))
    return ProfileDescription(
        profile.type,
        *PROFILE_TYPES[profile.type],
        interests=[each for each in in_order if each.pk in profile.interests],
        behaviors=[(named[first], named[second]) for first, second in sorted(profile.behaviors)],
        stand_ins=[each for each in in_order if each.pk in profile.stand_ins],
        picked=[each for each in in_order if each.pk in picked],
        confidences=_confidences(reader),
        mutes=_mutes(reader),
        is_tracking_paused=reader.is_tracking_paused,
    )


def _profile(reader: Reader) -> Profile:
    # A union, because PostgreSQL would test three alternatives on every placement.
    own = (rows.values("paper") for rows in (reader.library, reader.ratings))
    placements = Placement.objects.filter(paper__in=reader.views.values("paper").union(*own))
    categories: dict[int, list[int]] = defaultdict(list)
    for paper, category in sorted(placements.values_list("paper", "category")):
        categories[paper].append(category)
    activity = load_activity([reader.pk])[reader.pk]
    return count_profile(activity, categories.__getitem__, MiningThresholds.current().values())


def _confidences(reader: Reader) -> list[Confidence]:
    terms, pinned = confidences_of([reader.pk])[reader.pk], pins_of([reader.pk])[reader.pk]
    stored = ReaderConfidences.objects.filter(reader=reader).first()
    sources: dict[str, Source] = dict.fromkeys(stored.terms if stored else (), "learnt")
    sources.update(dict.fromkeys(pinned, "pinned"))
    sources.update(dict.fromkeys(current_overrides().off, "site"))
    return [
        Confidence(
            family,
            *words,
            term=terms[family],
            in_words=TERMS[terms[family]],
            source=sources.get(family, "site"),
        )
        for family, words in EXPERTS.items()
    ]


def _mutes(reader: Reader) -> list[Muted]:
    mutes = list(reader.mutes.all())
    codes = [each.value for each in mutes if each.kind == Mute.Kind.CATEGORY]
    labels: dict[tuple[str, str], str] = {
        (Mute.Kind.CATEGORY, category.code): str(category)
        for category in Category.objects.filter(code__in=codes)
    }
    return [Muted(m.pk, m.kind, m.value, labels.get((m.kind, m.value), m.value)) for m in mutes]
