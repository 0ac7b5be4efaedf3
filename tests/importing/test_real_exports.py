"""Files that real programs exported, and files that broke other importers."""

import csv
import re

import pytest

from portal.papers.models import Paper
from tests.support import CHECKOUT, shared_file

# SOURCES.tsv allows these too: a discretionary hyphen is not printed, and maths stays TeX.
AS_TEX_PRINTS = {
    "exports/jabref-library.bib": "Fleece: Imperial metabolism in the preColumbian Andes",
    "exports/zotero-bbt-math.bib": (
        r"N-Limited Versus Ga-Limited Growth on ${\rm GaN}(000\bar{1})$ by MBE Using NH³"
    ),
}


def listed(table, folder=""):
    path = CHECKOUT.parent / "shared/formats" / table
    if not path.exists():
        return [pytest.param(None, id="missing")]
    with path.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    return [pytest.param(row, id=row["file"]) for row in rows if row["file"].startswith(folder)]


def counts(result):
    return {name: int(count) for count, name in re.findall(r"(\d+) (\w+)", result.out)}


def titles():
    return list(Paper.objects.order_by("pk").values_list("title", flat=True))


@pytest.fixture
def import_shared(run_import):
    return lambda name: run_import("import_papers", shared_file(f"formats/{name}").read_bytes())


@pytest.mark.parametrize("export", listed("SOURCES.tsv", "exports/"))
def test_an_export_gives_its_count_and_first_title(import_shared, export):
    shared_file("formats/SOURCES.tsv")
    result = import_shared(export["file"])
    assert sum(counts(result).values()) == int(export["records"])
    assert counts(result)["skipped"] == result.err.count("skipped: it has no title")
    assert (titles() or [""])[0] in (export["first_title"], AS_TEX_PRINTS.get(export["file"]))


@pytest.mark.parametrize("case", listed("cases/EXPECTED.tsv"))
def test_a_hard_case_gives_its_titles(import_shared, case):
    shared_file("formats/cases/EXPECTED.tsv")
    result = import_shared(f"cases/{case['file']}")
    assert " | ".join(titles()) == case["titles"]
    assert result.code == (0 if case["titles"] else 1)


@pytest.mark.parametrize(
    ("name", "message"),
    [("09-empty-page.xml", "incomplete"), ("10-biorxiv-overcount.json", "1 of 3")],
)
def test_a_reply_that_is_short_of_its_total_says_so(import_shared, name, message):
    assert message in import_shared(f"cases/{name}").err
