"""The worker's jobs that keep stored lists fresh."""

from collections.abc import Collection, Iterator
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone
from more_itertools import chunked

from portal.accounts.models import Reader
from portal.index.catalogue import current_catalogue
from portal.jobs.queueing import Queue, request_job
from portal.maths.catalogue import Catalogue
from recommender.community.roster import all_reader_ids, rebuild_members, update_members
from recommender.confidences.requesting import learn_when_due
from recommender.lists.candidates import candidates_in, narrowed
from recommender.lists.computing import Ranker
from recommender.lists.models import PATIENCE, StoredLists
from recommender.lists.requesting import LEARN
from recommender.lists.scopes import ALL, Scope, UnknownScope, find_scope
from recommender.maths.explaining import most_alike

BATCH_SIZE = 20
# Deeper in a list, a card gives its expert's general reason.
EXPLAINED_DEPTH = 25
# Narrower scopes are kept fresh while they are in use, and otherwise ranked on demand.
WANTED_FOR = timedelta(minutes=30)
MOST_SCOPES = 3
# Enough to index a day's papers.
INDEXING_SECONDS = 8


def refresh_reader(reader_id: int) -> None:
    asked = StoredLists.objects.filter(
        reader_id=reader_id, wanted_at__gte=timezone.now() - PATIENCE
    )
    # A period may hold nothing but the papers that are being indexed.
    patience = INDEXING_SECONDS if asked.exclude(scope=ALL).exists() else 0
    _refresh([reader_id], current_catalogue(patience=patience))


def refresh_everyone() -> None:
    update_members(all_reader_ids(), current_catalogue())
    for _ in refresh_in_batches(active_reader_ids()):
        pass
    request_job(Queue.BULK, LEARN)


def rebuild_readers() -> None:
    rebuild_members(current_catalogue())
    refresh_everyone()


def active_reader_ids() -> list[int]:
    """Readers who have signed in, latest first. Others get their lists when they first come."""
    readers = Reader.objects.filter(is_active=True, last_login__isnull=False)
    return list(readers.order_by("-last_login").values_list("pk", flat=True))


def refresh_in_batches(reader_ids: list[int]) -> Iterator[int]:
    """Yields how many readers each batch finished."""
    for batch in chunked(reader_ids, BATCH_SIZE):
        _refresh(batch, current_catalogue())
        yield len(batch)


def _refresh(reader_ids: Collection[int], catalogue: Catalogue) -> None:
    started = timezone.now()
    update_members(reader_ids, catalogue)
    ranker = Ranker(reader_ids, catalogue)
    for taste in ranker.tastes():
        reader_id = taste.member.reader
        for scope in _wanted_scopes(reader_id):
            scoped = narrowed(taste, scope)
            lists = ranker.rank(scoped, candidates_in(taste, scope))
            leading = {p for ranked in lists.rankings.values() for p, _ in ranked[:EXPLAINED_DEPTH]}
            likenesses = most_alike(scoped, leading)
            _store(reader_id, scope.key, started, likenesses=likenesses, **lists._asdict())
        learn_when_due(reader_id, len(taste.member.evidence.papers))


def _wanted_scopes(reader_id: int) -> Iterator[Scope]:
    """Whichever a page asked for last comes first, as that page may be waiting."""
    stored = StoredLists.objects.filter(reader_id=reader_id)
    wanted = stored.filter(wanted_at__gte=timezone.now() - WANTED_FOR).order_by("-wanted_at")
    for key in dict.fromkeys([*wanted.values_list("scope", flat=True)[:MOST_SCOPES], ALL]):
        try:
            yield find_scope(reader_id, key)
        except UnknownScope:
            stored.filter(scope=key).delete()


@transaction.atomic
def _store(reader_id: int, scope: str, computed_at: datetime, **fields: object) -> None:
    fields["computed_at"] = computed_at
    stored = StoredLists.objects.filter(reader_id=reader_id, scope=scope)
    # The other queue may have stored newer lists meanwhile.
    if not stored.filter(computed_at__lte=computed_at).update(**fields):
        first = StoredLists(reader_id=reader_id, scope=scope, **fields)
        StoredLists.objects.bulk_create([first], ignore_conflicts=True)
