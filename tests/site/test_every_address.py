"""Every address that the resolver knows, tried by everyone who should learn nothing from it."""

import re
from itertools import product

import pytest
from django.contrib import admin
from django.contrib.contenttypes.models import ContentType
from django.db import transaction
from django.test import Client

from benchmarks.speed.addresses import routes
from portal.accounts.models import Reader
from portal.api.models import Token
from portal.api.tokens import issue_token
from portal.library.writing import Arrival, keep_papers
from portal.ratings.writing import rate_paper
from recommender.lists.places import PLACES
from tests.lab import add_papers, ids, paper, read
from tests.support import make_paper, run_queued_jobs

SECRET = "Zanzibar"
KINDS = ["note", "tag", "collection", "manuscript", "follow", "mute", "draft", "upload", "token"]
# What gives a rating or a reading away, on a page or in JSON.
RATED = re.compile(r'aria-pressed="true"|"(value|rating)": ?"good"')
READING_SECONDS = "31337"
NEVER_SERVED = re.compile(rf"{SECRET}|{RATED.pattern}|\b{READING_SECONDS}\b", re.IGNORECASE)
QUERY = "q=robots&term=robots&app_label=portal&model_name=pick&field_name=paper"


@pytest.fixture
def addresses(reader, settings):
    """Plant the reader's secrets, and aim every route at them."""
    settings.API_READER_REQUESTS_PER_MINUTE = settings.API_STRANGER_REQUESTS_PER_MINUTE = 10**6
    add_papers(each=3)
    public = paper("robots-0")
    private = make_paper(f"{SECRET} manuscript on robots", ["cs.RO"], private_to=reader)
    kept = (f"{SECRET} note", [f"{SECRET} tag"], [f"{SECRET} collection"])
    keep_papers(reader, [Arrival(public.pk, *kept), Arrival(private.pk, *kept)])
    follow = reader.follows.create(kind="phrase", text=f"{SECRET} follow")
    mute = reader.mutes.create(kind="keyword", value=f"{SECRET} mute")
    draft = reader.curated_lists.create(name=f"{SECRET} draft", is_draft=True)
    pick = draft.picks.create(paper=public, position=1, note=f"{SECRET} pick")
    upload = reader.uploads.create(file_name=f"{SECRET} upload.bib")
    issue_token(reader, f"{SECRET} token")
    read(reader, ids("robots", 0, 1))
    reader.views.update(seconds=READING_SECONDS)
    rate_paper(reader, public, "good")
    run_queued_jobs()

    collection = reader.collections.get()
    own = [collection, mute, draft, upload, reader, private, public]
    own.append(Token.objects.get(reader=reader))
    values = {
        **dict.fromkeys(["number", "paper_id"], (public.pk, private.pk, mute.pk)),
        **dict.fromkeys(["paper", "public_id"], (public.public_id, private.public_id)),
        **dict.fromkeys(["pk", "object_id"], tuple(each.pk for each in own)),
        **dict.fromkeys(["token", "uidb36", "key", "url"], ("unknown",)),
        "collection_id": [collection.pk],
        "follow_id": [follow.pk],
        "list_id": [draft.pk],
        "pick_id": [pick.pk],
        "upload_id": [upload.pk],
        "reader_id": [reader.pk],
        "content_type_id": [ContentType.objects.get_for_model(each).pk for each in own],
        "app_label": {model._meta.app_label for model in admin.site._registry},
        "slug": PLACES,
        "code": ["cs", "cs.RO"],
        "family": ["kindred"],
        "kind": ["url"],
    }
    # A route with a new parameter fails here, until it is given something private to name.
    found = [
        route % dict(zip(names, chosen, strict=True))
        for route, names in routes()
        for chosen in product(*(set(values[name]) for name in names))
    ]
    return [*found, f"/for-you/wishlist/?scope=collection:{collection.pk}"]


def client_of(reader):
    if reader is None:
        return Client()
    client = Client(headers={"Authorization": f"Bearer {issue_token(reader, 'walking')}"})
    client.force_login(reader)
    return client


def walk(visitor, addresses, method):
    """Yield each address with its answer, undoing whatever a request does, such as signing out."""
    client = client_of(visitor)
    session = client.cookies.output(attrs=[], header="", sep=";")
    for address in addresses:
        client.cookies.load(session)
        with transaction.atomic():
            response = client.generic(method, address if "?" in address else f"{address}?{QUERY}")
            assert response.status_code < 500, (method, address)
            yield address, response.getvalue().decode(errors="replace")
            transaction.set_rollback(True)


def test_the_walk_finds_every_secret_for_its_owner(reader, addresses):
    seen = "".join(text for _, text in walk(reader, addresses, "GET"))
    assert [kind for kind in KINDS if f"{SECRET} {kind}" not in seen] == []
    assert RATED.search(seen)
    assert READING_SECONDS in seen


@pytest.mark.parametrize("role", ["stranger", "reader", "administrator"])
def test_no_address_gives_away_or_changes_what_is_private(reader, addresses, role):
    create = Reader.objects.create_user if role == "reader" else Reader.objects.create_superuser
    visitor = None if role == "stranger" else create("visitor")
    before = holdings(reader)
    api = [address for address in addresses if address.startswith("/api/")]
    for method in ["GET", "POST", "PUT", "PATCH", "DELETE"]:
        for address, text in walk(visitor, addresses if method in ("GET", "POST") else api, method):
            assert not NEVER_SERVED.search(text), (method, address)
            assert method == "GET" or holdings(reader) == before, (method, address)


def holdings(reader):
    kinds = ["library", "collections", "follows", "mutes", "curated_lists", "uploads", "ratings"]
    return [list(getattr(reader, kind).values()) for kind in kinds]
