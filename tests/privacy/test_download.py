import json

from django.apps import apps
from django.db import connection
from django.test.utils import CaptureQueriesContext

from portal.accounts.models import Reader
from recommender.privacy.exporting import LEFT_OUT, sections
from recommender.privacy.papers import UNPACKERS
from tests.lab import ids, paper, read


def download(client):
    return json.loads(b"".join(client.get("/privacy/download/").streaming_content))


def test_every_model_that_refers_to_a_reader_is_exported_or_left_out(reader):
    referring = {
        model._meta.label
        for model in apps.get_models()
        for field in (*model._meta.fields, *model._meta.many_to_many)
        if field.related_model is Reader
    }
    exported = {rows.model._meta.label for rows in sections(reader).values()}
    assert referring - exported == set(LEFT_OUT)


def test_every_packed_field_is_unpacked(reader):
    fields = [field for rows in sections(reader).values() for field in rows.model._meta.fields]
    packed = {str(field) for field in fields if field.get_internal_type() == "BinaryField"}
    assert packed <= UNPACKERS.keys() <= set(map(str, fields))


def test_the_record_names_papers(history, reader_client):
    data = download(reader_client)
    assert data["ratings"][0]["paper"] == {"id": "robots-2", "title": paper("robots-2").title}
    [entry] = data["library"]
    assert (entry["note"], entry["collections"][0]["name"]) == ("Secret note", "Secret folder")
    assert data["curated_lists"][0]["picks"][0]["paper"]["id"] == "stars-0"


def test_what_is_derived_names_papers(history, reader_client):
    data = download(reader_client)
    assert "robots-0" in [named["id"] for named in data["membership"][0]["papers"]]
    assert data["impressions"][0]["papers"][0]["paper"]["title"]
    assert "robots-3" in json.dumps(data["stored_lists"])
    assert data["credits"][0]["rating"] == data["ratings"][0]["id"]


def test_it_holds_no_secret(history, reader, reader_client):
    text = json.dumps(download(reader_client))
    assert not any(word in text for word in (reader.password, reader.feed.token_hash, '_hash"'))


def test_it_holds_nothing_of_another_reader(history, reader, other_reader, client):
    reader.curated_lists.get().followers.add(other_reader)
    client.force_login(other_reader)
    text = json.dumps(download(client))
    assert "Secret" not in text
    assert '"reader"' not in text


def test_more_rows_take_no_more_queries(history, reader, reader_client, django_assert_num_queries):
    with CaptureQueriesContext(connection) as before:
        download(reader_client)
    count = len(before)
    read(reader, ids("robots", 0, 1, 2, 3, 4))
    with django_assert_num_queries(count):
        download(reader_client)
