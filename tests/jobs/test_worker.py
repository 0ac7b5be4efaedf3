from datetime import timedelta

import pytest
from django.utils import timezone
from django_q.models import Failure, OrmQ, Task
from django_q.tasks import schedule

from portal.jobs import claims
from portal.jobs.claims import claim_next
from portal.jobs.queueing import Queue, request_job
from portal.jobs.worker import do_upkeep, run_next_task
from tests.jobs import samples

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
def forget_calls():
    samples.calls.clear()


def request(job, *ids, queue=Queue.READERS):
    request_job(queue, f"{samples.__name__}.{job.__name__}", *ids)


def drain(queue=Queue.READERS):
    while run_next_task(queue):
        pass


def expire_leases():
    OrmQ.objects.update(lock=timezone.now())


def test_jobs_run_in_order_and_repeated_requests_coalesce():
    for number in (3, 1, 3, 2):
        request(samples.note, number)
    drain()
    assert samples.calls == [(3,), (1,), (2,)]


def test_a_success_leaves_no_record_and_no_log(caplog):
    request(samples.note)
    drain()
    assert (OrmQ.objects.count(), Task.objects.count(), caplog.text) == (0, 0, "")


def test_a_worker_leaves_the_other_queue_alone():
    request(samples.note, queue=Queue.BULK)
    assert not run_next_task(Queue.READERS)


def test_a_failure_is_recorded_and_tried_three_times():
    request(samples.fail)
    for _ in range(5):
        drain()
        expire_leases()
    failure = Failure.objects.get()
    assert failure.attempt_count == 3
    assert "out of order" in failure.result
    assert not OrmQ.objects.exists()


def test_a_dead_workers_task_comes_back_when_its_lease_ends():
    request(samples.note, 1)
    claim_next(Queue.READERS)
    assert not run_next_task(Queue.READERS)
    expire_leases()
    drain()
    assert samples.calls == [(1,)]


def test_a_task_that_keeps_killing_its_worker_is_given_up():
    request(samples.note)
    for _ in range(3):
        claim_next(Queue.READERS)
        expire_leases()
    drain()
    assert samples.calls == []
    assert "killed" in Failure.objects.get().result


def test_a_running_task_keeps_its_claim(monkeypatch):
    monkeypatch.setattr(claims, "LEASE", timedelta(seconds=1))
    monkeypatch.setattr(claims, "RENEWAL_SECONDS", 0.2)
    request(samples.outlast_a_lease)
    run_next_task(Queue.READERS)
    assert samples.calls == [None]


def test_stopping_returns_the_task_without_counting_the_attempt():
    request(samples.get_interrupted)
    with pytest.raises(KeyboardInterrupt):
        run_next_task(Queue.READERS)
    assert claim_next(Queue.READERS).task["attempt"] == 1


def test_a_job_queued_under_another_secret_key_still_runs():
    request(samples.note, 7)
    OrmQ.objects.update(payload="signed:by:another")
    drain()
    do_upkeep(Queue.READERS)
    drain(Queue.BULK)
    request(samples.note, 7)
    drain()
    assert samples.calls == [(7,), (7,)]


def test_upkeep_leaves_waiting_jobs_alone():
    request(samples.note, 7)
    do_upkeep(Queue.READERS)
    request(samples.note, 7)
    assert OrmQ.objects.filter(key=Queue.READERS).count() == OrmQ.objects.count() == 1


def test_due_schedules_run():
    schedule(f"{samples.__name__}.note", 5)
    do_upkeep(Queue.READERS)
    drain()
    assert samples.calls == [(5,)]
