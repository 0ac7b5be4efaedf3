from functools import partial
from typing import Any

from tqdm import tqdm

from portal.index.catalogue import current_catalogue
from portal.jobs.queueing import note_begun
from portal.management.base import SiteCommand
from portal.papers.writing import PAPERS
from portal.revisions.models import Revision
from portal.search.fulltext import reindex_all
from portal.topics.inferring import infer_all
from recommender.community.roster import all_reader_ids, rebuild_members
from recommender.lessons.learning import learn
from recommender.lists.refreshing import active_reader_ids, refresh_in_batches
from recommender.lists.requesting import REFRESH_EVERYONE
from tracking.embedding.filling import fill_all
from tracking.reading.activity import load_activity


def _show(bar: "tqdm[Any]", done: int, total: int) -> None:
    bar.total = total
    bar.update(done - bar.n)


class Command(SiteCommand):
    help = "Recompute everything that is derived from papers, views, ratings and lists."

    def handle(self, **options: Any) -> None:
        self.say("Indexing papers")
        reindex_all()
        Revision.start_epoch(PAPERS)
        with tqdm(desc="Embedding", unit=" papers", disable=None, delay=1) as bar:
            if hindrance := fill_all(partial(_show, bar)):
                self.say(f"Ranking by words alone. {hindrance}")
        self.say("Finding topics")
        infer_all([activity.papers for activity in load_activity(all_reader_ids()).values()])
        self.say("Mining and clustering readers")
        note_begun(REFRESH_EVERYONE)
        rebuild_members(current_catalogue())
        self.say("Learning from their history")
        learn()
        readers = active_reader_ids()
        with tqdm(desc="Ranking", total=len(readers), unit=" readers", disable=None) as progress:
            for finished in refresh_in_batches(readers):
                progress.update(finished)
        self.say("Rebuilt.")
