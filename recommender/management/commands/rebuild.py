from typing import Any

from django.core.management.base import BaseCommand
from tqdm import tqdm

from portal.index.catalogue import current_catalogue
from portal.papers.writing import PAPERS
from portal.revisions.models import Revision
from portal.search.fulltext import reindex_all
from recommender.community.roster import rebuild_members
from recommender.lists.refreshing import active_reader_ids, refresh_in_batches


class Command(BaseCommand):
    help = "Recompute everything that is derived from papers, views, ratings and lists."

    def handle(self, **options: Any) -> None:
        self._say("Indexing papers")
        reindex_all()
        Revision.start_epoch(PAPERS)
        catalogue = current_catalogue()
        self._say("Mining and clustering readers")
        rebuild_members(catalogue)
        readers = active_reader_ids()
        with tqdm(desc="Ranking", total=len(readers), unit=" readers", disable=None) as progress:
            for finished in refresh_in_batches(readers):
                progress.update(finished)
        self._say("Rebuilt.")

    def _say(self, message: str) -> None:
        self.stderr.write(message, style_func=str)
