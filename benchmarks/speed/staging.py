"""Getting a site ready to be timed, from inside it."""

from hashlib import blake2b

import numpy as np
from django.conf import settings
from django.db import transaction
from django.test import Client
from django_q.models import OrmQ
from more_itertools import chunked

from portal.accounts.models import Reader
from portal.index.catalogue import current_catalogue
from portal.jobs.models import PendingJob
from portal.lists.models import CuratedList, Pick
from portal.meaning.encoder import current_encoder
from portal.meaning.models import EmbeddedPaper, Embedding, EmbeddingModel
from portal.meaning.packing import pack_vector
from portal.meaning.storing import publish
from portal.papers.models import Paper
from portal.papers.writing import PAPERS
from portal.revisions.models import Revision
from portal.sql import execute_many
from recommender.community.roster import all_reader_ids, update_members
from recommender.lists.refreshing import refresh_in_batches

GENERATED_TOPICS = 4000
BATCH = 20_000


def sign_in(count: int) -> list[str]:
    """Sessions of readers who have their lists, on a site with no work left to do."""
    readers = list(Reader.objects.filter(username__startswith="reader-").order_by("pk")[:count])
    sessions = [signed_in(reader).cookies[settings.SESSION_COOKIE_NAME].value for reader in readers]
    settle([reader.pk for reader in readers])
    return sessions


def signed_in(reader: Reader) -> Client:
    client = Client(headers={"Host": "localhost"})
    client.force_login(reader)
    return client


def settle(reader_ids: list[int]) -> None:
    update_members(all_reader_ids(), current_catalogue())
    for _ in refresh_in_batches(reader_ids):
        pass
    drop_queued_jobs()


def drop_queued_jobs() -> None:
    OrmQ.objects.all().delete()
    PendingJob.objects.all().delete()


def add_lists(total: int) -> None:
    """Lists of 100 papers for everyone, each of which is an expert."""
    papers = list(Paper.objects.values_list("pk", flat=True)[:10_000])
    with transaction.atomic():
        for number in range(CuratedList.objects.count(), total):
            curated = CuratedList.objects.create(name=f"List {number}", is_for_everyone=True)
            picked = np.random.default_rng(number).choice(papers, 100, replace=False).tolist()
            Pick.objects.bulk_create(
                Pick(curated_list=curated, paper_id=paper, position=position)
                for position, paper in enumerate(picked)
            )


def generate_vectors() -> None:
    """In place of the model, give each paper a vector near one of some random topics."""
    model, encoder = EmbeddingModel.current(), current_encoder()
    assert model
    model.store(weights_hash=encoder.weights_hash, dimensions=encoder.dimensions)
    chance = np.random.default_rng(0)
    topics = chance.standard_normal((GENERATED_TOPICS, encoder.dimensions), np.float32)
    for batch in chunked(model.waiting_papers().values_list("pk", "revision"), BATCH):
        vectors = topics[[paper % GENERATED_TOPICS for paper, _ in batch]]
        vectors += chance.standard_normal(vectors.shape, np.float32)
        _store_vectors(model, batch, [pack_vector(vector) for vector in vectors])
    model.store(complete_through=Revision.current(PAPERS).number)
    publish(model)


@transaction.atomic
def _store_vectors(
    model: EmbeddingModel, papers: list[tuple[int, int]], packed: list[bytes]
) -> None:
    hashes = [blake2b(vector, digest_size=16).hexdigest() for vector in packed]
    embeddings, links = Embedding._meta.db_table, EmbeddedPaper._meta.db_table
    execute_many(
        f"INSERT INTO {embeddings} (model_id, text_hash, vector) VALUES (%s, %s, %s)",
        [(model.pk, *row) for row in zip(hashes, packed, strict=True)],
    )
    execute_many(
        f"""INSERT INTO {links} (model_id, embedding_id, paper_id, paper_revision)
        SELECT model_id, id, %s, %s FROM {embeddings} WHERE model_id = %s AND text_hash = %s""",
        [(*paper, model.pk, text_hash) for paper, text_hash in zip(papers, hashes, strict=True)],
    )
