import random
import shutil

import httpx
import pytest

from tests.drills.lab import papers_on, rating_changes_lists

DAMAGE = {
    "truncated": lambda file, size: file.truncate(size // 2),
    "emptied": lambda file, size: file.truncate(0),
    "garbled": lambda file, size: file.write(random.Random(0).randbytes(size)),
}


def test_without_a_worker_pages_serve_the_last_lists(host, tab):
    first, *rest = papers_on(tab.page("/"))
    host.kill(host.worker)
    tab.rate(first, "bad")
    shown = papers_on(tab.page("/"))
    assert first not in shown
    assert rest[0] in shown
    host.start_worker()
    assert rating_changes_lists(host, tab)


def test_the_site_recovers_from_a_crash_of_the_database(host, tab):
    if not host.postgres:
        pytest.skip("SQLite has no server")
    tab.rate(1500, "good")
    host.postgres.crash()
    try:
        assert httpx.get(f"{host.url}/healthz", trust_env=False, timeout=60).status_code == 503
    finally:
        host.postgres.start()
    assert all(papers_on(tab.page("/")) for _ in range(10))
    assert host.ratings(host.sessions[0][0])[1500] == "good"
    assert rating_changes_lists(host, tab)


@pytest.mark.parametrize("damage", [*DAMAGE, "deleted"])
def test_caches_that_are_damaged_while_mapped_are_made_again(host, tab, damage):
    def search():
        return [papers_on(tab.page(path)) for path in ["/search/?q=topic1word7", "/papers/p1/"] * 4]

    assert rating_changes_lists(host, tab)
    assert all(search()[::2])
    cache = host.folder / "data" / "cache"
    files = list(cache.glob("*/*"))
    assert files
    if damage == "deleted":
        shutil.rmtree(cache)
    else:
        for path in files:
            with path.open("r+b") as file:
                DAMAGE[damage](file, path.stat().st_size)
    assert all(search()[::2])
    assert rating_changes_lists(host, tab)
    assert "ERROR" not in host.output
