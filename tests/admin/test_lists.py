import re

import pytest
from django.contrib.admindocs.views import extract_views_from_urlpatterns, simplify_regex
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from portal import urls
from portal.accounts.models import Invitation, Reader
from portal.lists.models import CuratedList
from portal.papers.models import Paper
from tests.support import make_paper

LISTS = "/admin/portal/curatedlist/"
BIBTEX = b"@article{x, title={Changed}, doi={10.1234/b}}\n@article{y, title={A newcomer here}}"


@pytest.fixture
def classics(db):
    make_paper("Alpha waves", public_id="a")
    make_paper("Beta decay", public_id="b", doi="10.1234/b")
    make_paper("Seven bridges", public_id="7")
    return CuratedList.objects.create(name="Classics")


@pytest.fixture
def curator(admin_client, reader):
    form = {"username": "reader", "is_active": "on", "is_curator": "on"}
    admin_client.post(f"/admin/portal/reader/{reader.pk}/change/", form)
    client = Client()
    client.force_login(reader)
    return client


def add(client, curated_list, ids="", content=None):
    file = {"file": SimpleUploadedFile("list", content)} if content else {}
    return client.post(f"{LISTS}{curated_list.pk}/add/", {"ids": ids, **file}, follow=True).text


def titles(curated_list):
    return [pick.paper.title for pick in curated_list.picks.all()]


def test_pasted_ids_keep_their_order_and_unknown_ones_are_named(curator, classics):
    page = add(curator, classics, "7\n\na\nhttps://doi.org/10.1234/b\nb, nothing")
    assert titles(classics) == ["Seven bridges", "Alpha waves", "Beta decay"]
    assert "nothing (not in the catalogue)" in page


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_of_ids_is_read(curator, classics, encoding):
    add(curator, classics, content='"7"\r\nb\r\n'.encode(encoding))
    assert titles(classics) == ["Seven bridges", "Beta decay"]


def test_an_administrators_file_adds_missing_papers_and_edits_none(admin_client, classics):
    add(admin_client, classics, content=BIBTEX)
    assert titles(classics) == ["Beta decay", "A newcomer here"]


def test_a_curators_file_leaves_the_catalogue_alone(curator, classics):
    assert "“A newcomer here” (not in" in add(curator, classics, content=BIBTEX)
    assert (titles(classics), Paper.objects.count()) == (["Beta decay"], 3)


def test_an_unreadable_file_is_explained(curator, classics):
    assert "cannot be read" in add(curator, classics, content=b"%PDF-1.7")


def edit(client, curated_list, **fields):
    """Fields such as position_b=1 name a pick by its paper's id."""
    keys = dict(curated_list.picks.values_list("paper__public_id", "pk"))
    form = {"name": "Classics", "new_papers": fields.pop("new_papers", [])}
    for name, value in fields.items():
        verb, public_id = name.split("_")
        form[f"{verb}-{keys[public_id]}"] = value
    return client.post(f"{LISTS}{curated_list.pk}/change/", form)


@pytest.mark.parametrize(
    ("fields", "initials"),
    [
        ({"position_a": 1, "position_b": 1}, "BAS"),
        ({"position_a": 2}, "BAS"),
        ({"position_a": ""}, "BSA"),
        ({"position_b": 1, "position_7": 2}, "BSA"),
        ({"position_a": 2, "position_b": 3}, "SAB"),
        # From a page that showed another order, which someone has since changed.
        ({"shown_a": 3, "position_a": 3, "shown_7": 1, "position_7": 1}, "ABS"),
        ({"position_7": 1, "remove_b": "on"}, "SA"),
    ],
)
def test_a_curator_reorders_and_removes(curator, classics, fields, initials):
    add(curator, classics, "a\nb\n7")
    edit(curator, classics, **fields)
    assert "".join(title[0] for title in titles(classics)) == initials


def test_chosen_papers_go_last_in_the_order_chosen(curator, classics):
    add(curator, classics, "b")
    keys = dict(Paper.objects.values_list("public_id", "pk"))
    edit(curator, classics, new_papers=[keys["7"], keys["b"], keys["a"]])
    assert titles(classics) == ["Beta decay", "Seven bridges", "Alpha waves"]


def test_a_bad_position_changes_nothing_and_keeps_what_was_typed(curator, classics):
    add(curator, classics, "a\nb")
    page = edit(curator, classics, position_a="-3", remove_b="on").text
    assert "Give “Alpha waves” a position" in page
    assert 'value="-3"' in page
    assert 'aria-label="Remove Beta decay" checked' in page
    assert titles(classics) == ["Alpha waves", "Beta decay"]


def test_one_list_at_a_time_is_the_default(curator, reader):
    for name in ("First", "Second"):
        curator.post(f"{LISTS}add/", {"name": name, "is_default": "on"})
    default = CuratedList.objects.get(is_default=True)
    assert (default.name, default.curator) == ("Second", reader)


@pytest.mark.parametrize("is_imported", [False, True])
def test_a_newcomer_follows_the_default_list_until_they_unfollow(client, reader, is_imported):
    default = CuratedList.objects.create(name="Start here", is_default=True)
    link = Invitation(reader=reader if is_imported else None).issue()
    name, password = "reader" if is_imported else "newcomer", "a long enough phrase"
    client.post(link, {"username": name, "password1": password, "password2": password})
    assert default.followers.get().username == name
    default.followers.clear()
    client.force_login(Reader.objects.get(username=name))
    assert not default.followers.exists()


def test_a_curators_autocomplete_finds_papers_and_no_readers(curator, classics):
    page = curator.get(f"{LISTS}{classics.pk}/change/").text
    [search] = set(re.findall(r'data-ajax--url="([^"]+)"', page))
    query = {"app_label": "portal", "model_name": "pick", "field_name": "paper", "term": "alpha"}
    assert [row["text"] for row in curator.get(search, query).json()["results"]] == ["Alpha waves"]
    query |= {"model_name": "curatedlist", "field_name": "curator"}
    for address in (search, "/admin/autocomplete/"):
        assert curator.get(address, query).status_code == 403


def test_a_curator_can_reach_nothing_else_in_admin(curator, reader):
    routes = [simplify_regex(view[1]) for view in extract_views_from_urlpatterns(urls.urlpatterns)]
    harmless = {"/admin/", "/admin/jsi18n/", "/admin/logout/", "/admin/<app_label>/"}
    harmless |= {"/admin/login/", "/admin/password_change/", "/admin/password_change/done/"}
    others = [
        re.sub(r"<[^>]+>", str(reader.pk), route)
        for route in routes
        if route.startswith("/admin/") and not route.startswith(LISTS) and route not in harmless
    ]
    assert len(others) > 30
    promotion = {"username": "reader", "is_active": "on", "is_superuser": "on"}
    for address in others:
        for response in (
            curator.get(address, follow=True),
            curator.post(address, promotion, follow=True),
        ):
            # Django sends a request for the history of a missing row to the index.
            is_sent_away = response.redirect_chain == [("/admin/", 302)]
            assert is_sent_away or response.status_code in {403, 404, 405}, address
    assert not Reader.objects.get(pk=reader.pk).is_superuser
    [app] = curator.get("/admin/").context["app_list"]
    assert [model["admin_url"] for model in app["models"]] == [LISTS]
