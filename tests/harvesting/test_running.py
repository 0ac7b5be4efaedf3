from datetime import date, timedelta

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from portal.harvesting import turns
from portal.harvesting.models import Source
from portal.harvesting.requesting import request_due_harvests
from portal.harvesting.running import harvest
from portal.importing.report import Report
from portal.jobs.models import PendingJob
from portal.papers.models import Paper
from tests.harvesting.replies import oai, oai_error, oai_page
from tests.support import run_queued_jobs


def run(source):
    return harvest(source.pk, Report())


def test_a_failed_harvest_resumes_and_skips_no_day(service, followed):
    service.replies.append(oai_page(1, token="next"))
    source = run(followed())
    assert (source.error, source.covered_to) == ("arXiv answered 500 Internal Server Error.", None)
    service.replies += [oai_page(2, today="2026-03-20"), oai_error("noRecordsMatch")]
    assert run(source).last_count == 2
    assert service.asked[-1].query == {"verb": "ListRecords", "resumptionToken": "next"}
    assert run(source).error == ""
    assert service.asked[-1].query["from"] == "2026-03-09"


def test_an_expired_token_starts_the_same_period_over(service, followed):
    source = followed(cursor="old", began_on=date(2026, 3, 5))
    service.replies += [oai_error("badResumptionToken"), oai_page(1)]
    assert run(source).last_count == 1
    assert service.asked[1].query["from"] == "2026-03-01"


def test_tokens_that_never_work_end_the_attempt(service, followed):
    service.replies += [oai_page(1, token="bad"), oai_error("badResumptionToken")] * 5
    assert "It went wrong" in run(followed()).error
    assert len(service.asked) == 2


@pytest.mark.parametrize(
    "fault",
    [
        oai_page(1)[:-40],
        "",
        "<html/>",
        oai("<ListRecords/>"),
        oai_page(1).replace("10:00:00", "10:00:" + "9" * 30),
    ],
)
def test_a_bad_page_is_not_taken_for_the_end(service, followed, fault):
    service.replies += [fault, oai_page(1)]
    assert run(followed()).last_count == 1


def test_a_source_that_another_worker_holds_is_left_alone(service, followed):
    assert run(followed(held_until=timezone.now() + timedelta(minutes=1))) is None
    assert not service.asked


def test_overdue_work_runs_once(service, followed):
    followed(due_at=timezone.now() - timedelta(days=9))
    service.replies.append(oai_page(1))
    for _ in range(3):
        request_due_harvests()
        run_queued_jobs()
    assert (len(service.asked), Paper.objects.count()) == (1, 1)


def test_a_failure_is_retried_soon(service, followed):
    assert timedelta(0) < run(followed()).due_at - timezone.now() <= timedelta(minutes=5)


def test_a_long_harvest_takes_turns(service, followed, monkeypatch):
    monkeypatch.setattr(turns, "TURN_SECONDS", 0)
    service.replies += [oai_page(1, token="next"), oai_page(2)]
    turns.take_turn(followed().pk)
    assert Source.objects.get().status == "Harvesting: 1 added so far"
    run_queued_jobs()
    assert Source.objects.get().last_count == 2


def test_the_demo_never_harvests(followed, settings):
    settings.DEMO = True
    followed()
    request_due_harvests()
    assert not PendingJob.objects.exists()


def test_the_command_goes_on_after_a_failure_and_reports_it(service, followed, capsys):
    followed(query="cs.AI"), followed(query="cs.LG")
    service.replies += [oai_error("badArgument"), oai_page(1)]
    with pytest.raises(CommandError, match="1 of 2 sources failed"):
        call_command("harvest")
    assert "cs.LG: 1 added" in capsys.readouterr().out
