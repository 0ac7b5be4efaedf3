"""What the worker has yet to take in, for commands that may run without one."""

from portal.accounts.models import Reader
from portal.jobs.queueing import waiting_calls
from recommender.community.roster import all_reader_ids
from recommender.lists.requesting import REBUILD_READERS, REFRESH_EVERYONE, REFRESH_READER


def readers_behind() -> set[int]:
    """Those whose latest activity has not been mined."""
    if waiting_calls(REFRESH_EVERYONE) or waiting_calls(REBUILD_READERS):
        return set(all_reader_ids())
    never_mined = Reader.objects.filter(membership=None).values_list("pk", flat=True)
    return {*never_mined, *(reader for (reader,) in waiting_calls(REFRESH_READER))}
