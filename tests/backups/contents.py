"""A small site with awkward values, and its content as today's models read it."""

from datetime import UTC, datetime
from pprint import pformat

from django.apps import apps
from django.contrib.auth.models import Group, Permission

from portal.accounts.models import Reader
from portal.backups.schema import LEFT_OUT
from portal.meaning.models import Embedding, EmbeddingModel
from portal.ratings.models import Rating
from tests.support import make_paper
from tracking.impressions.models import Impression
from tracking.reading.models import View


def fill_site():
    reader = Reader.objects.create_user("reader", password="a long password")
    group = Group.objects.create(name="editors")
    group.permissions.add(Permission.objects.get(codename="change_paper"))
    reader.groups.add(group)
    paper = make_paper("Tabs\tand \\N in naïve 𝔅ayes\u2028", authors=['A. "Q" Author'])
    make_paper("Quasars", published="0001-01-01", abstract="%s\r\n\\.\n")
    moment = datetime(2024, 2, 29, 23, 59, 59, 123456, tzinfo=UTC)
    View.objects.create(reader=reader, paper=paper, opened_at=moment)
    Rating.objects.create(reader=reader, paper=paper, value="good")
    Impression.objects.create(reader=reader, papers={"1": ["é\\", 0.1 + 0.2, None, 2**62]})
    model = EmbeddingModel.objects.create(name="model", max_tokens=1)
    Embedding.objects.create(model=model, text_hash="hash", vector=bytes(range(256)))


def every_table():
    """Without the epochs and the schedules' counter, which a restore renews."""
    tables = {}
    for model in apps.get_models(include_auto_created=True):
        if model._meta.concrete_model._meta.label_lower not in LEFT_OUT:
            tables[model._meta.label] = sorted(
                pformat({name: _plain(value) for name, value in row.items() if name != "epoch"})
                for row in model._base_manager.values()
                if row.get("subject") != "schedules"
            )
    return tables


def _plain(value):
    return bytes(value) if isinstance(value, memoryview) else value
