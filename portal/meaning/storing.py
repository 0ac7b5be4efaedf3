"""Giving papers their vectors, and then showing those to every host."""

from collections.abc import Sequence
from hashlib import blake2b

from django.db import transaction
from django.utils import timezone

from portal.index.cache import cache_lock
from portal.index.catalogue import current_catalogue
from portal.maths.terms import STOP_WORDS
from portal.maths.whitening import Whitening
from portal.meaning.encoder import Encoder, current_encoder
from portal.meaning.files import ModelUnavailable
from portal.meaning.models import MEANINGS, EmbeddedPaper, Embedding, EmbeddingModel
from portal.meaning.packing import pack_vector, pack_whitening, unpack_vectors
from portal.papers.models import Paper
from portal.revisions.models import Revision
from portal.signals import meanings_added

WHITENING_SAMPLE = 32_768
# A new fit redoes every cached block, so it waits until this share of the vectors is new.
REFIT_SHARE = 0.1
_STOP_WORDS = frozenset(STOP_WORDS.split())


def paper_text(title: str, abstract: str) -> str:
    """Without its stop words, more of an abstract fits into the model's few tokens."""
    telling = [word for word in abstract.split() if word.lower() not in _STOP_WORDS]
    return f"{title}. {' '.join(telling)}" if telling else title


def embed_papers(model: EmbeddingModel, paper_ids: Sequence[int], *, threads: int) -> None:
    """Only texts that were never embedded need the model. Raises ModelUnavailable."""
    papers = Paper.objects.filter(pk__in=paper_ids)
    texts, versions = {}, {}
    for pk, revision, title, abstract in papers.values_list("pk", "revision", "title", "abstract"):
        text = paper_text(title, abstract)
        text_hash = blake2b(text.encode(), digest_size=16).hexdigest()
        texts[text_hash], versions[pk] = text, (revision, text_hash)
    embeddings = _embedding_ids(model, texts, threads)
    with transaction.atomic():
        links = []
        # Some may have been deleted while the model ran.
        for pk in papers.values_list("pk", flat=True):
            revision, text_hash = versions[pk]
            links.append(
                EmbeddedPaper(
                    model=model,
                    paper_id=pk,
                    paper_revision=revision,
                    embedding_id=embeddings[text_hash],
                )
            )
        EmbeddedPaper.objects.bulk_create(
            links,
            update_conflicts=True,
            unique_fields=["model", "paper"],
            update_fields=["embedding", "paper_revision", "revision"],
        )


def _embedding_ids(model: EmbeddingModel, texts: dict[str, str], threads: int) -> dict[str, int]:
    stored = model.embeddings.filter(text_hash__in=texts).values_list("text_hash", "pk")
    known = dict(stored)
    if not (new := [text_hash for text_hash in texts if text_hash not in known]):
        return known
    vectors = _encoder_of(model).embed([texts[text_hash] for text_hash in new], threads=threads)
    rows = [
        Embedding(model=model, text_hash=text_hash, vector=pack_vector(vector))
        for text_hash, vector in zip(new, vectors, strict=True)
    ]
    Embedding.objects.bulk_create(rows, ignore_conflicts=True)
    return dict(stored.all())


def _encoder_of(model: EmbeddingModel) -> Encoder:
    encoder = current_encoder()
    if not model.weights_hash:
        model.store(weights_hash=encoder.weights_hash, dimensions=encoder.dimensions)
    elif model.weights_hash != encoder.weights_hash:
        raise ModelUnavailable(
            f"The weights of {model.name} are not those that made the stored vectors. Put the old "
            "ones back, or copy these to a new folder and set PAPERKIN_EMBEDDING_MODEL to it."
        )
    return encoder


def publish(model: EmbeddingModel, *, refit: bool = False) -> None:
    """Bring the vectors stored since the last time into the catalogue."""
    unpublished = model.papers.filter(revision=None)
    new = unpublished.count()
    if not (new or (refit and model.papers.exists())):
        return
    # Until this host's cache is ready, readers' refreshes make do with the last catalogue.
    with cache_lock():
        model.refresh_from_db()
        whitening = _fit(model) if refit or new > model.vectors_until_refit else None
        with transaction.atomic():
            revision = Revision.advance(MEANINGS)
            unpublished.update(revision=revision)
            model.store(
                published_at=timezone.now(), vectors_until_refit=model.vectors_until_refit - new
            )
            if whitening:
                model.store(
                    whitening=pack_whitening(whitening),
                    fitted_revision=revision,
                    vectors_until_refit=int(REFIT_SHARE * model.papers.count()),
                )
            meanings_added.send(sender=EmbeddingModel)
        current_catalogue()


def _fit(model: EmbeddingModel) -> Whitening:
    # The order of hashes is as good as random, and the same wherever the papers are.
    in_use = model.embeddings.filter(papers__isnull=False).order_by("text_hash")
    sample = list(in_use.values_list("vector", flat=True)[:WHITENING_SAMPLE])
    return Whitening.fit(unpack_vectors(sample, model.dimensions))
