"""Every change of thresholds or experts goes through here, so that it is logged."""

from collections.abc import Mapping

from django.db import transaction

from portal.accounts.models import Reader
from recommender.confidences.models import ExpertSetting
from recommender.lists.requesting import request_refresh_of_everyone
from recommender.tuning.models import Census, Change
from tracking.mining.models import MiningThresholds
from tracking.signals import thresholds_changed


@transaction.atomic
def change_thresholds(values: Mapping[str, object], author: Reader) -> bool:
    """Whether anything changed."""
    thresholds, _ = MiningThresholds.objects.select_for_update().get_or_create(pk=1)
    if has_changed := _change(Change.THRESHOLDS, thresholds, values, author):
        thresholds_changed.send(sender=MiningThresholds)
        Census.request()
    return has_changed


@transaction.atomic
def change_expert(family: str, values: Mapping[str, object], author: Reader) -> bool:
    """Whether anything changed."""
    setting, _ = ExpertSetting.objects.select_for_update().get_or_create(family=family)
    if has_changed := _change(family, setting, values, author):
        request_refresh_of_everyone()
    return has_changed


def revert(change: Change, author: Reader) -> bool:
    """Put back the values that the change replaced, as a new change."""
    if change.subject == Change.THRESHOLDS:
        return change_thresholds(change.before, author)
    return change_expert(change.subject, change.before, author)


def _change(
    subject: str,
    row: MiningThresholds | ExpertSetting,
    values: Mapping[str, object],
    author: Reader,
) -> bool:
    after = {name: value for name, value in values.items() if value != getattr(row, name)}
    if after:
        before = {name: getattr(row, name) for name in after}
        type(row).objects.filter(pk=row.pk).update(**after)
        Change.objects.create(subject=subject, before=before, after=after, author=author)
    return bool(after)
