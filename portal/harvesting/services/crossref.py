"""Crossref, which describes most DOIs."""

import json
from urllib.parse import quote

from django.conf import settings

from portal.harvesting.client import Service, fetch
from portal.importing.formats.csl import record_from_csl
from portal.importing.records import Record

CROSSREF = Service(
    "Crossref",
    "CROSSREF",
    pause_seconds=0.2,
    credentials=lambda: {"mailto": settings.HARVEST_CONTACT},
)


def find_by_doi(doi: str) -> Record:
    return fetch(CROSSREF, f"/works/{quote(doi, safe='')}", {}, _parse_work)


def _parse_work(reply: bytes) -> Record:
    work = json.loads(reply)["message"]
    record = record_from_csl(work)
    relations = work.get("relation", {})
    forms = relations.get("is-preprint-of", []) + relations.get("has-preprint", [])
    record.other_dois = [str(form["id"]) for form in forms if form["id-type"] == "doi"]
    return record
