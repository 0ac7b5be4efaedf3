"""arXiv's categories, and finding or creating the category that a record names."""

import csv
from collections.abc import Iterable
from functools import cache
from importlib.resources import files

from portal.categories.models import Category, Field

# An archive without subdivisions, such as hep-th, is named by its one category.
ARCHIVE_NAMES = {
    "cs": "Computer Science",
    "econ": "Economics",
    "eess": "Electrical Engineering and Systems Science",
    "math": "Mathematics",
    "nlin": "Nonlinear Sciences",
    "physics": "Physics",
    "q-fin": "Quantitative Finance",
    "stat": "Statistics",
}
OTHER_FIELD = ("other", "Other subjects")


@cache
def arxiv_categories() -> dict[str, tuple[str, str]]:
    """The current code and name, by any lower-cased code that arXiv has used."""
    lines = files(__package__).joinpath("arxiv.tsv").read_text("utf-8").splitlines()
    rows = list(csv.DictReader(lines, delimiter="\t"))
    names = {row["code"]: row["name"] for row in rows}
    current = {row["code"].lower(): row["same_as"] or row["code"] for row in rows}
    return {spelling: (code, names[code]) for spelling, code in current.items()}


def field_of(code: str) -> tuple[str, str]:
    archive = code.partition(".")[0].lower()
    if archive in ARCHIVE_NAMES:
        return archive, ARCHIVE_NAMES[archive]
    return arxiv_categories().get(archive, OTHER_FIELD)


def own_code(label: str) -> str:
    """The code for a label that is not arXiv's: the label, made to fit one segment of a URL."""
    return label.replace("/", "-") if label.strip(".") else label.replace(".", "-")


class CategoryFinder:
    """Finds categories whatever their letter case, and creates each when it is first named."""

    def __init__(self) -> None:
        self._known = {category.code.lower(): category for category in Category.objects.all()}

    def find(self, label: str) -> Category:
        code, name = arxiv_categories().get(label.lower()) or (own_code(label), label)
        if code.lower() not in self._known:
            field_code, field_name = field_of(code)
            field, _ = Field.objects.get_or_create(code=field_code, defaults={"name": field_name})
            self._known[code.lower()], _ = Category.objects.get_or_create(
                code=code, defaults={"name": name, "field": field}
            )
        return self._known[code.lower()]

    def find_all(self, labels: Iterable[str]) -> list[Category]:
        return list(dict.fromkeys(map(self.find, labels)))
