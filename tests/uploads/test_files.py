import gzip
import json
from datetime import timedelta

import pytest
from django.db.models import F
from django_q.models import OrmQ

from portal.library.models import LibraryEntry
from portal.papers.models import Paper
from portal.uploads import jobs, limits
from portal.uploads.models import Upload, UploadPart
from tests.support import make_paper, run_queued_jobs

ADMIN = "/admin/portal/paper/import/"
PUBLISHED = "TY  - JOUR\nTI  - Deep learning\nDO  - 10.1038/nature14539\nN1  - Read again\nER  -\n"
MANUSCRIPT = "TY  - JOUR\nTI  - Under review\nER  -\n"
UNTITLED = "TY  - JOUR\nPY  - 2020\nER  -\n"


def many_papers(count):
    """Every tenth has no title."""
    papers = ({"title": n % 10 and f"Paper {n}", "doi": f"10.1234/{n}"} for n in range(count))
    return "\n".join(json.dumps({k: v for k, v in paper.items() if v}) for paper in papers)


def counts(page):
    return [page.context["upload"].counts.get(name, 0) for name in ("added", "merged", "skipped")]


def test_an_upload_fills_the_library_and_explains_each_skip(upload, reader):
    page = upload(PUBLISHED + UNTITLED)
    assert counts(page) == [1, 0, 1]
    assert "title" in page.context["skips"][0].cause
    entry = reader.library.get()
    assert (entry.paper.title, entry.note) == ("Deep learning", "Read again")
    assert not UploadPart.objects.exists()


def test_uploading_again_adds_nothing(upload, reader):
    upload(PUBLISHED + MANUSCRIPT)
    assert counts(upload(gzip.compress((PUBLISHED + MANUSCRIPT).encode()))) == [0, 2, 0]
    assert reader.library.count() == Paper.objects.count() == 2


def test_an_upload_leaves_a_known_paper_as_it_is(upload, reader):
    make_paper("Deep Learning (review)", doi="10.1038/nature14539")
    upload(PUBLISHED)
    assert reader.library.get().paper.title == "Deep Learning (review)"


def test_only_a_record_without_identifiers_is_private(upload, reader):
    upload(PUBLISHED + MANUSCRIPT)
    assert [paper.title for paper in reader.private_papers.all()] == ["Under review"]


def test_a_file_without_papers_names_the_cause(upload):
    assert "Nothing was imported: it is a PDF" in upload(b"%PDF-1.7\n").text


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_a_file_past_the_limit_is_refused_at_once(send, monkeypatch, pack):
    monkeypatch.setattr(limits, "LARGEST_LIBRARY_BYTES", limits.MEGABYTE)
    [error] = send(pack(b" " * 2 * limits.MEGABYTE)).context["file_form"].errors["file"]
    assert "over 1 MB" in error
    assert not Upload.objects.exists()


def test_files_and_links_have_a_queue_of_their_own(send, reader_client):
    send(PUBLISHED)
    reader_client.post("/library/add/links/", {"links": "10.1000/1"})
    assert [task.key for task in OrmQ.objects.all()] == ["uploads", "uploads"]


@pytest.mark.parametrize(
    "content",
    [
        "TY  - JOUR\nTI  - Deep learning\nDO  - 10.1000/1\nKW  - to scoop\nER  -\n",
        "%0 Journal Article\n%T Deep learning\n%R 10.1000/1\n%K to scoop\n",
        "@article{a, title={Deep learning}, doi={10.1000/1}, keywords={to scoop}}",
        '[{"type": "book", "title": "Deep learning", "DOI": "10.1000/1", "keyword": "to scoop"}]',
        "Title,DOI,Keywords\nDeep learning,10.1000/1,to scoop\n",
    ],
)
def test_keywords_that_may_be_tags_stay_the_readers(upload, reader, content):
    upload(content)
    entry = reader.library.get()
    assert (entry.paper.keywords, entry.tags) == ([], ["to scoop"])


def test_notes_and_tags_lose_only_what_cannot_be_stored(upload, reader):
    upload(json.dumps([{"type": "article", "title": "Draft", "note": "We\ud800ak\0"}]))
    upload("Title,DOI,Tags\nDeep learning,10.1000/1,to  re\0ad\n")
    kept = reader.library.order_by("pk").values_list("note", "tags")
    assert list(kept) == [("Weak", []), ("", ["to read"])]


@pytest.mark.parametrize(
    "template",
    [
        "@misc{a, title={Under review}, note={NOTE}}",
        "TY  - JOUR\nTI  - Under review\nN1  - NOTE\nER  -\n",
        '[{"type": "article", "title": "Under review", "note": "NOTE"}]',
    ],
)
def test_a_note_about_another_paper_leaves_a_manuscript_private(upload, reader, template):
    note = "arXiv:1706.03762 is their baseline"
    upload(template.replace("NOTE", note))
    assert not Paper.objects.public().exists()
    assert reader.library.get().note == note


def test_a_databases_keywords_stay_the_papers(upload, reader):
    upload("PMID- 26017442\nTI  - Deep learning\nMH  - Algorithms\n")
    entry = reader.library.get()
    assert (entry.paper.keywords, entry.tags) == (["Algorithms"], [])


@pytest.mark.parametrize("last_row", ["Total,,2", "TOTAL: 2 papers,,", ",Grand total,2"])
def test_a_row_of_totals_is_no_paper(upload, last_row):
    page = upload(f"Title,Author,Cited\nTotal recall,,1\nSum,A. Author,1\n{last_row}\n")
    assert counts(page) == [2, 0, 0]
    assert "totals" in page.context["remarks"][0].cause


def test_a_resumed_upload_counts_no_record_twice_after_a_remark(send):
    send("Title,Cited\nFirst,1\nSubtotal,1\nSecond,1\nThird,1\n")
    Upload.objects.update(counts={"added": 2})
    run_queued_jobs()
    assert Upload.objects.get().counts["added"] == 3


def test_a_killed_worker_resumes_with_the_right_counts(send, reader_client, reader, monkeypatch):
    started = send(many_papers(400))
    keep_papers = jobs.keep_papers

    def die_in_second_batch(*arguments):
        if reader.library.exists():
            raise SystemExit
        keep_papers(*arguments)

    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(jobs, "keep_papers", die_in_second_batch)
        jobs.import_file(Upload.objects.get().pk)
    assert "<progress" in reader_client.get(started.url).text
    assert 0 < reader.library.count() < 360
    run_queued_jobs()
    page = reader_client.get(started.url)
    assert counts(page) == [360, 0, 40]
    assert (len(page.context["skips"]), reader.library.count()) == (40, 360)


def test_an_upload_fails_only_once_the_worker_has_given_up(send, reader_client):
    started = send(PUBLISHED)
    Upload.objects.update(created_at=F("created_at") - timedelta(hours=1))
    assert 'http-equiv="refresh"' in reader_client.get(started.url).text
    OrmQ.objects.all().delete()
    page = reader_client.get(started.url).text
    assert "the worker failed" in page
    assert 'http-equiv="refresh"' not in page
    assert not UploadPart.objects.exists()


def test_no_one_else_sees_an_upload(send, admin_client):
    started = send(PUBLISHED)
    assert admin_client.get(started.url).status_code == 404
    assert admin_client.get(f"{ADMIN}{Upload.objects.get().pk}/").status_code == 404


def test_an_import_in_admin_fills_the_catalogue_and_no_library(upload, reader, reader_client):
    reader.is_staff = reader.is_superuser = True
    reader.save()
    assert ADMIN in reader_client.get("/admin/portal/paper/").text
    assert counts(upload(PUBLISHED + MANUSCRIPT, url=ADMIN)) == [2, 0, 0]
    assert (Paper.objects.public().count(), LibraryEntry.objects.count()) == (2, 0)


def test_a_reader_cannot_import_in_admin(send):
    send(PUBLISHED, url=ADMIN)
    assert not Upload.objects.exists()


def test_an_old_arxiv_id_serves_as_an_address(upload, reader, reader_client):
    reader.is_staff = reader.is_superuser = True
    reader.save()
    upload("Title,arXiv\nThe large N limit,hep-th/9711200v3\n", url=ADMIN)
    assert Paper.objects.get().public_id == "hep-th/9711200"
    assert reader_client.get("/papers/hep-th/9711200/").status_code == 200


def test_an_empty_site_leads_to_the_ways_of_adding_papers(reader_client, admin_client):
    page = reader_client.get("/", follow=True).text
    assert "add papers to your own library" in page
    assert ADMIN not in page
    assert ADMIN in admin_client.get("/", follow=True).text
