import json

from portal.uploads import limits
from portal.uploads.models import Upload
from tests.harvesting.replies import atom
from tests.support import make_paper, run_queued_jobs


def paste(client, text):
    return client.post("/library/add/links/", {"links": text}, follow=True)


def test_held_papers_are_kept_at_once_without_a_request(reader_client, reader, service):
    make_paper(doi="10.1038/nature14539")
    make_paper(url="https://arxiv.org/abs/1706.03762")
    page = paste(reader_client, "doi:10.1038/NATURE14539,1706.03762v3")
    assert "Finished" in page.text
    assert (reader.library.count(), service.asked) == (2, [])


def test_the_rest_are_looked_up_in_turns(reader_client, reader, service):
    dois = [f"10.1000/{number}" for number in range(7)]
    works = [json.dumps({"message": {"DOI": doi, "title": [f"On {doi}"]}}) for doi in dois[:6]]
    service.replies += [atom("2603.00001"), *works, (404, {}, "")]
    paste(reader_client, " ".join([*dois, "2603.00001"]))
    run_queued_jobs()
    upload = Upload.objects.get()
    assert upload.counts == {"added": 7, "merged": 0, "skipped": 1}
    assert "10.1000/6: Crossref does not know" in reader_client.get(upload.get_absolute_url()).text
    assert reader.library.count() == 7


def test_an_arxiv_paper_has_its_arxiv_id_in_its_address(reader_client, reader, service):
    service.replies.append(atom("2603.00001"))
    paste(reader_client, "2603.00001v2")
    run_queued_jobs()
    assert reader.library.get().paper.get_absolute_url() == "/papers/2603.00001/"


def test_a_typed_address_is_listed_back_and_never_fetched(reader_client, service, elsewhere):
    page = paste(reader_client, f"{elsewhere.url}/paper\n{elsewhere.url}/doi/10.1000/1")
    run_queued_jobs()
    assert f"{elsewhere.url}/paper" in reader_client.get(page.request["PATH_INFO"]).text
    assert (service.asked[0].path, elsewhere.asked) == ("/works/10.1000%2F1", [])


def test_too_many_links_are_refused(reader_client):
    page = paste(reader_client, " ".join(f"10.1000/{number}" for number in range(201)))
    assert "That is 201 links" in page.text
    assert not Upload.objects.exists()


def test_too_many_pastes_are_refused(reader_client, monkeypatch):
    monkeypatch.setattr(limits, "UPLOADS_PER_HOUR", 1)
    paste(reader_client, "10.1000/1")
    assert "Try again later" in paste(reader_client, "10.1000/2").text
    assert Upload.objects.count() == 1
