"""What we export, we import again unchanged."""

import io
from dataclasses import replace

import pytest
from django.db import transaction
from hypothesis import given, settings
from hypothesis import strategies as st

from portal.exporting.formats import FORMATS
from portal.exporting.records import records_of
from portal.importing.formats.detecting import read_papers
from portal.importing.loading import load_records
from portal.importing.records import Record
from portal.importing.sources import Source
from portal.papers.models import Paper

PIECES = [
    *"\\{}$~^`<>%&#_-=+@\"',;. aZé深",
    *["--", " and ", "others", "Jr.", "van ", "$x^{2}$", "\\ours{", "<i>", "&amp;", "\n"],
    *["Marie Curie", "arXiv:1706.03762", "https://a.org/~b", "ER  - ", "@misc{", "PMID: 12"],
]
texts = st.lists(st.sampled_from(PIECES), min_size=1, max_size=6).map("".join)
lists = st.lists(texts, max_size=3)
records = st.builds(
    Record,
    id=st.just("") | texts,
    title=texts,
    abstract=st.just("") | texts,
    abstract_is_model_written=st.booleans(),
    authors=lists,
    categories=st.lists(st.sampled_from(["cs.LG", "hep-th", "A/B"]) | texts, max_size=3),
    published=st.sampled_from(["", "1999", "2020-01", "2021-12-31"]),
    doi=st.just("") | texts.map("10.1000/{}".format),
    url=st.just("") | texts.map("https://a.org/{}".format),
    venue=st.just("") | texts,
    keywords=lists,
    arxiv_id=st.sampled_from(["", "2503.10900", "hep-th/9901001"]),
    pubmed_id=st.sampled_from(["", "31452104"]),
    is_retracted=st.booleans(),
)


def catalogue():
    return list(records_of(Paper.objects.order_by("pk")))


def exported_and_read(name, papers):
    content = "".join(FORMATS[name].write(papers)).encode()
    return list(read_papers(Source(io.BufferedReader(io.BytesIO(content)))))


@pytest.mark.django_db
@pytest.mark.parametrize("name", FORMATS)
@settings(max_examples=25)
@given(st.lists(records, max_size=3))
def test_papers_come_back_unchanged(name, originals):
    with transaction.atomic():
        load_records([Record(title="A paper"), *originals])
        before = catalogue()
        read = exported_and_read(name, before)
        report = load_records(read)
        assert catalogue() == before
        assert (report.counts["added"], report.problems) == (0, [])
        transaction.set_rollback(True)
    with transaction.atomic():
        load_records(read)
        assert catalogue() == before
        transaction.set_rollback(True)


tidy_texts = texts.map(lambda text: " ".join(text.split())).filter(bool)


@pytest.mark.parametrize("name", FORMATS)
@given(st.lists(tidy_texts, max_size=3), st.lists(tidy_texts, max_size=3))
def test_a_readers_notes_tags_and_folders_come_back_unchanged(name, paragraphs, labels):
    note = "\n\n".join(paragraphs)
    record = Record(id="1", title="A paper", own_note=note, own_tags=labels, own_folders=labels)
    [read] = exported_and_read(name, [record])
    assert replace(read, line=0) == record
