import logging
from datetime import timedelta

import pytest
from django.utils import timezone
from django.utils.http import http_date

from portal.harvesting import client, gates
from portal.harvesting.errors import Refused, Unavailable
from portal.harvesting.models import Gate
from portal.harvesting.services import arxiv, arxiv_oai
from portal.harvesting.services.openalex import OPENALEX
from tests.harvesting.replies import atom
from tests.offline import CLOSED_URL


def get(service=OPENALEX):
    return client.fetch(service, "/works", {"page": "1"}, bytes.decode)


@pytest.mark.parametrize("status", [403, 406, 429, 500, 503])
def test_a_busy_service_is_asked_again(service, status):
    service.replies += [(status, {}, "Rate exceeded."), "fine"]
    assert get() == "fine"


def test_a_reply_that_breaks_off_is_asked_for_again(service):
    service.replies += [(200, {"Content-Length": 99}, "fi"), "fine"]
    assert get() == "fine"


@pytest.mark.parametrize(
    "headers",
    [{"Retry-After": "7200"}, {"Retry-After": http_date(2**32)}, {"X-RateLimit-Reset": "7200"}],
)
def test_a_long_wait_holds_for_every_later_request(service, headers):
    service.replies += [(429, headers, ""), "fine"]
    for _ in range(2):
        with pytest.raises(Unavailable, match="takes no requests until"):
            get()
    assert len(service.asked) == 1


def test_both_of_arxivs_interfaces_keep_one_pause(service, settings):
    settings.HARVEST_SLOWDOWN = 100
    service.replies += ["fine", "fine"]
    get(arxiv.ARXIV)
    with pytest.raises(Unavailable, match="takes no requests until"):
        get(arxiv_oai.ARXIV_OAI)


def test_one_request_at_a_time(service, monkeypatch):
    monkeypatch.setattr(gates, "PATIENCE", timedelta(0))
    with gates.pass_gate("OpenAlex"), pytest.raises(Unavailable, match="busy"):
        get()
    assert not service.asked


def test_a_dead_workers_hold_runs_out(service):
    Gate.objects.create(service="OpenAlex", held_until=timezone.now() - timedelta(seconds=1))
    service.replies.append("fine")
    assert get() == "fine"


def test_a_redirect_within_the_service_is_followed(service):
    service.replies += [(301, {"Location": "/works/W2"}, ""), "fine"]
    assert (get(), service.asked[1].path) == ("fine", "/works/W2")


def test_a_redirect_elsewhere_is_not(service, elsewhere):
    service.replies.append((302, {"Location": elsewhere.url}, ""))
    with pytest.raises(Refused, match="redirected away"):
        get()
    assert not elsewhere.asked


def test_a_huge_reply_is_refused(service, monkeypatch):
    monkeypatch.setattr(client, "LARGEST_REPLY", 10)
    service.replies.append("x" * 11)
    with pytest.raises(Refused, match="over 10 bytes"):
        get()


def test_xml_entities_are_not_expanded(service):
    service.replies += ['<!DOCTYPE feed [<!ENTITY a "b">]>' + atom("2603.00001")] * 3
    with pytest.raises(Unavailable, match="unreadable"):
        arxiv.find_by_ids(["2603.00001"])


def test_the_key_goes_to_the_service_and_not_to_the_log(service, settings, caplog):
    caplog.set_level(logging.INFO)
    settings.OPENALEX_KEY, settings.HARVEST_CONTACT = "sesame", "lab@example.org"
    with pytest.raises(Unavailable) as failure:
        get()
    assert service.asked[0].query == {"page": "1", "api_key": "sesame"}
    assert "mailto:lab@example.org" in service.asked[0].headers["User-Agent"]
    assert "sesame" not in caplog.text + str(failure.value)


def test_being_offline_is_named(service, settings):
    settings.HARVEST_URLS = {"OPENALEX": CLOSED_URL}
    with pytest.raises(Unavailable, match="OpenAlex could not be reached"):
        get()


def test_the_demo_asks_nobody(service, settings):
    settings.DEMO = True
    with pytest.raises(Refused, match="demo"):
        get()
    assert not service.asked
