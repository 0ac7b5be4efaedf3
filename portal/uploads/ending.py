"""How an upload ends, and what is kept of it."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django_q.models import OrmQ

from portal.library.writing import announce_change
from portal.uploads.models import Upload

# By name, so that the web server never loads the parsers.
IMPORT_FILE = "portal.uploads.jobs.import_file"
LOOK_UP_LINKS = "portal.uploads.jobs.look_up_links"

RESULTS_KEPT_FOR = timedelta(days=7)
# Until its file is stored, an upload has no job.
TIME_TO_STORE = timedelta(minutes=2)
ABANDONED = "the worker failed at every attempt; its log has the cause"


@transaction.atomic
def finish(upload: Upload, failure: str = "") -> None:
    upload.is_finished, upload.failure, upload.links = True, failure, []
    upload.save(update_fields=["is_finished", "failure", "links"])
    upload.parts.all().delete()
    if not upload.for_catalogue:
        announce_change(upload.reader)


def finish_if_abandoned(upload: Upload) -> None:
    """The worker drops a job that keeps failing, or keeps killing it."""
    if upload.is_finished or timezone.now() - upload.created_at < TIME_TO_STORE:
        return
    jobs = [(IMPORT_FILE, upload.pk), (LOOK_UP_LINKS, upload.pk)]
    if not any(task.args() in jobs for task in OrmQ.objects.all()):
        upload.refresh_from_db()  # Its job may have ended just now.
        if not upload.is_finished:
            finish(upload, ABANDONED)


def forget_old_uploads() -> None:
    Upload.objects.filter(created_at__lt=timezone.now() - RESULTS_KEPT_FOR).delete()
