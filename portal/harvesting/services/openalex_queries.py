"""Turns what an owner typed into a filter on OpenAlex's works."""

import json
import re
from dataclasses import dataclass

from portal.harvesting.client import fetch
from portal.harvesting.errors import NotFound, Refused
from portal.harvesting.models import Kind
from portal.harvesting.services.openalex import OPENALEX
from portal.harvesting.subjects import plain_words
from portal.importing.report import quote

CANDIDATES_SHOWN = 5
# Commas and bars would end the filter, or begin another.
FILTER_SYNTAX = re.compile(r"[,|:!]")
ISSN = re.compile(r"(?:e?-?issn:? ?)?(\d{4})[- ]?(\d{3}[\dx])", re.I)
ORCID = re.compile(r"(?:\S*orcid\.org/|orcid:? ?)?(\d{4})-?(\d{4})-?(\d{4})-?(\d{3}[\dx])/?", re.I)
OPENALEX_ID = re.compile(r"(?:\S*openalex\.org/(?:\w+/)?)?([sat]\d{4,})(?:[/?#]\S*)?", re.I)


@dataclass(frozen=True)
class Entities:
    path: str
    id_letter: str
    works_filter: str
    better_than_a_name: str


ENTITIES: dict[str, Entities] = {
    Kind.JOURNAL: Entities("/sources", "S", "primary_location.source.id", "ISSN or OpenAlex id"),
    Kind.AUTHOR: Entities("/authors", "A", "authorships.author.id", "ORCID or OpenAlex id"),
    Kind.TOPIC: Entities("/topics", "T", "topics.id", "OpenAlex id"),
}


@dataclass(frozen=True)
class Entity:
    id: str
    name: str
    works: int


def tidy_query(kind: str, text: str) -> str:
    """One spelling for each identifier. Raises ValueError for one of another kind."""
    if kind == Kind.WORDS:
        return " ".join(FILTER_SYNTAX.sub(" ", text).split())
    for own_kind, pattern in (Kind.JOURNAL, ISSN), (Kind.AUTHOR, ORCID):
        if kind == own_kind and (match := pattern.fullmatch(text)):
            return "-".join(match.groups()).upper()
    entities = ENTITIES[kind]
    match = OPENALEX_ID.fullmatch(text)
    if match and match[1].upper().startswith(entities.id_letter):
        return match[1].upper()
    if match or "://" in text or ISSN.fullmatch(text) or ORCID.fullmatch(text):
        raise ValueError(
            f"{quote(text)} names no {kind}. Give its name, or its {entities.better_than_a_name}."
        )
    return text


def resolve(kind: str, query: str) -> tuple[str, str]:
    """The name that OpenAlex knows a tidy query by, and the filter for its works."""
    if kind == Kind.WORDS:
        return "", f"title_and_abstract.search:{query}"
    entities = ENTITIES[kind]
    if OPENALEX_ID.fullmatch(query):
        entity = _by_id(entities, query)
    elif ISSN.fullmatch(query):
        entity = _by_id(entities, f"issn:{query}")
    elif ORCID.fullmatch(query):
        entity = _by_id(entities, f"orcid:{query}")
    else:
        entity = _by_name(entities, query)
    return entity.name, f"{entities.works_filter}:{entity.id}"


def _by_id(entities: Entities, name: str) -> Entity:
    try:
        return fetch(
            OPENALEX, f"{entities.path}/{name}", {}, lambda reply: _entity(json.loads(reply))
        )
    except NotFound:
        raise Refused(f"OpenAlex does not know {quote(name)}.") from None


def _by_name(entities: Entities, name: str) -> Entity:
    parameters = {"search": plain_words(name), "select": "id,display_name,works_count"}
    found = fetch(OPENALEX, entities.path, parameters, _entities)
    candidates = [one for one in found if plain_words(one.name) == plain_words(name)] or found
    if len(candidates) == 1:
        return candidates[0]
    advice = f"Follow it by its {entities.better_than_a_name} instead"
    if not candidates:
        raise Refused(f"OpenAlex finds nothing named {quote(name)}. {advice}.")
    shown = (f"{one.id} ({one.name}, {one.works:,} works)" for one in candidates[:CANDIDATES_SHOWN])
    raise Refused(f"OpenAlex has several matches. {advice}: {'; '.join(shown)}.")


def _entities(reply: bytes) -> list[Entity]:
    return [_entity(item) for item in json.loads(reply)["results"]]


def _entity(item: dict[str, str]) -> Entity:
    works = int(item.get("works_count") or 0)
    return Entity(item["id"].rpartition("/")[2], item["display_name"], works)
