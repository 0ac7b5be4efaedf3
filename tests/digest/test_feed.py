import re

import pytest
from defusedxml import ElementTree
from django.test import Client

from recommender.digest.models import Feed

ATOM = "{http://www.w3.org/2005/Atom}"


@pytest.fixture
def address(reader_client):
    return re.search(r'http[^"]+\.atom', reader_client.post("/digest/feed/create/").text)[0]


def test_the_feed_is_xml_whatever_a_paper_holds(address, publish):
    publish("a<b & ]]>\x0b\ufffe!", abstract="<script>\x01", authors=["A.\x02Author"])
    entry = ElementTree.fromstring(Client().get(address).content).find(f"{ATOM}entry")
    assert entry.findtext(f"{ATOM}title") == "a<b & ]]>  !"
    assert "&lt;script&gt;" in entry.findtext(f"{ATOM}summary")


def test_fetching_records_nothing(address, paper, reader):
    assert paper.title in Client().get(address).text
    assert not (reader.impressions.exists() or reader.views.exists())
    assert not hasattr(reader, "attendance")


def test_only_a_hash_is_stored(address):
    assert Feed.objects.get().token_hash not in address


@pytest.mark.parametrize("action", ["create", "revoke"])
def test_a_replaced_or_revoked_address_stops_working(address, reader_client, action):
    reader_client.post(f"/digest/feed/{action}/")
    assert Client().get(address).status_code == 404


def test_an_inactive_reader_has_no_feed(address, reader):
    reader.is_active = False
    reader.save()
    assert Client().get(address).status_code == 404
