from __future__ import annotations

from django.conf import settings
from django.db import models

from portal.papers.models import Paper

MEANINGS = "meanings"
# Of "title. abstract". Time grows with it, and the opening says most of what a paper is about.
MAX_TOKENS = 72
SWITCHED_OFF = "PAPERKIN_EMBEDDING_MODEL is none. Unset it and restart to rank by meaning too."


class EmbeddingModel(models.Model):
    """A model that this site has used, and how far it has got."""

    name = models.TextField()
    max_tokens = models.PositiveIntegerField()
    weights_hash = models.CharField(max_length=64, blank=True)
    problem = models.TextField(blank=True)
    # Every paper written up to this revision has its vector.
    complete_through = models.BigIntegerField(default=-1)
    published_at = models.DateTimeField(null=True)
    # Float32 rows: the centre, then the matrix. Stored, so that all hosts use the same.
    whitening = models.BinaryField(default=b"")
    dimensions = models.PositiveIntegerField(default=0)
    fitted_revision = models.BigIntegerField(default=0)
    vectors_until_refit = models.IntegerField(default=0)

    class Meta:
        verbose_name = verbose_name_plural = "embedding model"
        constraints = [models.UniqueConstraint(fields=["name", "max_tokens"], name="model_once")]

    @classmethod
    def current(cls) -> EmbeddingModel | None:
        if not settings.EMBEDDING_MODEL:
            return None
        return cls.objects.get_or_create(name=settings.EMBEDDING_MODEL, max_tokens=MAX_TOKENS)[0]

    def store(self, **fields: object) -> None:
        for name, value in fields.items():
            setattr(self, name, value)
        self.save(update_fields=fields)

    def waiting_papers(self) -> models.QuerySet[Paper]:
        """Those with no vector, or edited since they got it."""
        up_to_date = self.papers.filter(
            paper=models.OuterRef("pk"), paper_revision=models.OuterRef("revision")
        )
        return Paper.objects.filter(~models.Exists(up_to_date), revision__gt=self.complete_through)


class Embedding(models.Model):
    """A text's vector. It outlives its papers, so that importing them again costs nothing."""

    model = models.ForeignKey(
        EmbeddingModel, models.CASCADE, related_name="embeddings", db_index=False
    )
    text_hash = models.CharField(max_length=32)
    vector = models.BinaryField()  # int8, at any scale

    class Meta:
        constraints = [models.UniqueConstraint(fields=["model", "text_hash"], name="embedded_once")]


class EmbeddedPaper(models.Model):
    """Which vector a paper has, so that finding those with none hashes no text."""

    model = models.ForeignKey(EmbeddingModel, models.CASCADE, related_name="papers", db_index=False)
    paper = models.ForeignKey(Paper, models.CASCADE, related_name="+")
    embedding = models.ForeignKey(Embedding, models.CASCADE, related_name="papers")
    paper_revision = models.BigIntegerField()
    # The revision of MEANINGS that showed it to the hosts; none until it is published.
    revision = models.BigIntegerField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["model", "paper"], name="one_vector_each")]
        indexes = [
            models.Index(
                fields=["model"], condition=models.Q(revision=None), name="vector_unpublished"
            )
        ]
