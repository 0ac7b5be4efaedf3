from datetime import timedelta

import pytest
from django.utils import timezone

from recommender.digest.models import Frequency, Subscription
from tests.support import make_paper


@pytest.fixture
def publish(db):
    def publish(title, days_ago=1, **fields):
        day = timezone.localdate() - timedelta(days=days_ago)
        return make_paper(title, published=day.isoformat(), **fields)

    return publish


@pytest.fixture
def subscribe(publish):
    def subscribe(reader):
        reader.ratings.create(paper=publish("Legged robots", days_ago=400), value="good")
        address = f"{reader.username}@example.org"
        return Subscription.objects.create(
            reader=reader, frequency=Frequency.DAILY, address=address
        )

    return subscribe


@pytest.fixture
def paper(reader, subscribe, publish):
    """A new paper that the subscribed reader has not been sent."""
    subscribe(reader)
    return publish("Legged robots climb")
