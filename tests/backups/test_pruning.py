from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone
from django_q.models import Task

from portal.accounts.models import Invitation
from portal.meaning.models import EmbeddedPaper, Embedding, EmbeddingModel
from portal.pruning.jobs import prune
from portal.pruning.models import UnusedEmbedding
from portal.ratings.models import Rating
from tests.backups.contents import every_table, fill_site
from tests.support import make_paper
from tracking.impressions.models import Credit, Impression
from tracking.impressions.pruning import prune_impressions
from tracking.reading.models import View

pytestmark = pytest.mark.django_db
LONG_AGO = timezone.now() - timedelta(days=400)
SOON = timezone.now() + timedelta(days=1)


def test_old_impressions_go_but_history_and_credits_stay():
    fill_site()
    View.objects.update(opened_at=LONG_AGO)
    Credit.objects.create(rating=Rating.objects.get(), place="wishlist", expert="content")
    before = every_table()
    Impression.objects.create(reader=View.objects.get().reader, papers={}, shown_at=LONG_AGO)
    prune_impressions()
    assert every_table() == before


def test_only_expired_sessions_links_and_results_go():
    for name, moment in {"old": LONG_AGO, "new": SOON}.items():
        Session.objects.create(session_key=name, expire_date=moment)
        Invitation.objects.create(token_hash=name, expires_at=moment)
        Task.objects.create(id=name, started=moment, stopped=moment)
    prune()
    left = Session.objects.get().pk, Invitation.objects.get().token_hash, Task.objects.get().pk
    assert left == ("new", "new", "new")


def test_a_vector_goes_only_after_long_disuse():
    model = EmbeddingModel.objects.create(name="model", max_tokens=1)
    _, back = (Embedding.objects.create(model=model, text_hash=name) for name in ("gone", "back"))
    prune()
    assert Embedding.objects.count() == 2
    UnusedEmbedding.objects.update(since=LONG_AGO)
    EmbeddedPaper.objects.create(model=model, paper=make_paper(), embedding=back, paper_revision=1)
    prune()
    assert Embedding.objects.get() == back
    assert not UnusedEmbedding.objects.exists()
