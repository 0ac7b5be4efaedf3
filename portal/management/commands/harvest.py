from typing import Any

from django.conf import settings
from django.core.management.base import CommandError

from portal.harvesting.models import Source
from portal.harvesting.running import harvest
from portal.importing.report import Report
from portal.management.base import SiteCommand


class Command(SiteCommand):
    help = "Fetch new papers from every followed source now."

    def handle(self, *args: Any, **options: Any) -> None:
        if settings.DEMO:
            raise CommandError("The demo does not harvest.")
        sources = list(Source.objects.active())
        if not sources:
            self.stderr.write("Nothing to harvest. Choose what to follow on the page /sources/.")
        failed = sum(not self._harvest(source) for source in sources)
        if failed:
            raise CommandError(f"{failed} of {len(sources)} sources failed. Run again to resume.")

    def _harvest(self, source: Source) -> bool:
        """Returns whether all went well."""
        self.stderr.write(f"Harvesting {source}…")
        report = Report(lambda problem: self.stderr.write(f"{source}: {problem.cause}"))
        harvested = harvest(source.pk, report)
        if harvested is None:
            self.stderr.write(f"{source}: another process is harvesting it.")
            return True
        counts = ", ".join(f"{count:,} {name}" for name, count in report.counts.items() if count)
        self.stdout.write(f"{harvested}: {counts or 'no papers'}.")
        if remark := harvested.error or harvested.note:
            self.stderr.write(f"{harvested}: {remark}")
        return not harvested.error
