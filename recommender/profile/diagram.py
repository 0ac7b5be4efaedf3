"""Lays out the interest-behavior diagram: a column of categories, with behaviors as arcs.

A column keeps every name readable on a phone, however many categories there are.
"""

from collections import defaultdict
from textwrap import shorten
from typing import NamedTuple

from portal.categories.models import Category
from recommender.profile.describing import ProfileDescription

WIDTH = 330
ROW_HEIGHT = 42
WIDEST_ARC = 64
MARGIN = 12
LONGEST_LABEL = 36


class Node(NamedTuple):
    category: Category
    label: str
    role: str
    is_interest: bool
    y: int


class Diagram(NamedTuple):
    nodes: list[Node]
    arcs: list[str]  # SVG path data
    x: int  # of every node
    width: int
    height: int


def draw_diagram(profile: ProfileDescription) -> Diagram:
    categories = _neighbours_together(profile)
    y = {category: row * ROW_HEIGHT + ROW_HEIGHT // 2 for row, category in enumerate(categories)}
    x = MARGIN + (WIDEST_ARC if profile.behaviors else 0)
    ends = [sorted((y[first], y[second])) for first, second in profile.behaviors]
    longest = max((bottom - top for top, bottom in ends), default=0)
    arcs = []
    for top, bottom in ends:
        # Longer arcs reach further out, so that they do not lie on top of each other.
        reach = min((bottom - top) / 2, WIDEST_ARC * ((bottom - top) / longest) ** 0.5)
        arcs.append(f"M{x} {top}A{reach:.0f} {(bottom - top) // 2} 0 0 0 {x} {bottom}")
    nodes = [
        Node(each, _label(each), _role(each, profile), each in profile.interests, y[each])
        for each in categories
    ]
    return Diagram(nodes, arcs, x, WIDTH, len(nodes) * ROW_HEIGHT)


def _neighbours_together(profile: ProfileDescription) -> list[Category]:
    """Depth first from each interest, which keeps the arcs short."""
    neighbours = defaultdict(list)
    for first, second in profile.behaviors:
        neighbours[first].append(second)
        neighbours[second].append(first)
    placed: dict[Category, None] = {}
    waiting = [*profile.interests, *neighbours, *profile.stand_ins][::-1]
    while waiting:
        if (category := waiting.pop()) not in placed:
            placed[category] = None
            waiting += neighbours[category]
    return list(placed)


def _label(category: Category) -> str:
    label = shorten(category.name, LONGEST_LABEL, placeholder="…")
    return label if label != "…" else f"{category.name[:LONGEST_LABEL]}…"


def _role(category: Category, profile: ProfileDescription) -> str:
    if category in profile.picked:
        return "interest, picked by you"
    if category in profile.interests:
        return "interest"
    return "read so far" if category in profile.stand_ins else "read with others"
