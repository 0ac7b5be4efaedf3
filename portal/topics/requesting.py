"""Asking the worker to place papers. The job goes by name, so web servers never load its maths."""

from django.dispatch import receiver

from portal.jobs.queueing import Queue, request_job
from portal.papers.models import Placement
from portal.signals import meanings_added, papers_changed


@receiver([papers_changed, meanings_added])
def request_inference(sender: object, **_: object) -> None:
    # The job announces its own changes as Placement.
    if sender is not Placement:
        request_job(Queue.BULK, "portal.topics.inferring.infer_new")
