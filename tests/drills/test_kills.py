from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx

from tests.drills.hosts import PATIENCE, Tab
from tests.drills.lab import PAPERS, libraries_file, papers_file, papers_on, rating_changes_lists
from tests.live import wait_until


def test_acknowledged_ratings_survive_the_death_of_server_and_worker(host, tab):
    acknowledged = []

    def rate_until_cut_off(reader, session):
        with Tab(host, session) as own, suppress(httpx.TransportError):
            for paper in range(1, PAPERS):
                own.rate(paper, "moderate")
                acknowledged.append((reader, paper))

    with ThreadPoolExecutor() as pool:
        raters = [pool.submit(rate_until_cut_off, *each) for each in host.sessions[1:4]]
        wait_until(lambda: len(acknowledged) > 40)
        host.kill(host.web, host.worker)
    for rater in raters:
        rater.result()
    host.start_worker()
    host.start_web()
    assert set(acknowledged) <= set(host.query("SELECT reader_id, paper_id FROM portal_rating"))
    assert rating_changes_lists(host, tab)
    assert not host.count("recommender_storedlists WHERE outdated_at > computed_at")


def test_a_killed_import_of_papers_can_be_run_again(host, tab):
    file, imported = (
        papers_file(host.folder, "late", 2000),
        "portal_paper WHERE public_id LIKE 'late%'",
    )
    importer = host.start("import_papers", file)
    wait_until(lambda: host.count(imported), PATIENCE)
    host.kill(importer)
    assert 0 < host.count(imported) < 2000
    assert papers_on(tab.page("/search/?q=late0"))
    host.succeed("import_papers", file)
    assert host.count(imported) == 2000


def test_readers_imported_just_before_a_kill_are_mined(host):
    readers = host.count("portal_reader")
    importer = host.start("import_activity", libraries_file(host.folder, "late", 400, 100))
    wait_until(lambda: host.count("portal_reader") > readers, PATIENCE)
    host.kill(importer)
    assert host.count("portal_reader") < readers + 400
    host.settle()
    assert host.count("recommender_membership") == host.count("portal_reader")


def test_a_killed_rebuild_leaves_lists_and_search_working(host, tab):
    for stage in ["Indexing papers", "Mining and clustering"]:
        host.forget_output()
        rebuild = host.start("rebuild")
        wait_until(lambda stage=stage: stage in host.output, PATIENCE)
        host.kill(rebuild)
        assert "Rebuilt" not in host.output
        assert papers_on(tab.page(f"/search/?q=p{PAPERS - 1}"))
        assert rating_changes_lists(host, tab)
