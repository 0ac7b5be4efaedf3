import random
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from tests.drills.hosts import PATIENCE, Tab
from tests.drills.lab import PAPERS, papers_file

VIEWS = "SELECT reader_id, paper_id FROM tracking_view"


def test_one_reader_in_two_tabs_counts_once(host):
    reader, session = host.sessions[5]
    papers = range(1, 31)
    with Tab(host, session) as left, Tab(host, session) as right, ThreadPoolExecutor() as pool:
        for paper in papers:
            list(pool.map(Tab.open_abstract, [left, right], [paper] * 2))
            list(pool.map(Tab.rate, [left, right], [paper] * 2, ["good"] * 2))
    views = host.query(f"{VIEWS} WHERE reader_id = {reader} AND paper_id <= {papers[-1]}")
    assert sorted(views) == [(reader, paper) for paper in papers]
    assert host.ratings(reader).items() >= dict.fromkeys(papers, "good").items()


def test_fifty_readers_during_an_import_and_a_rebuild(host, pytestconfig):
    views_before = Counter(host.query(VIEWS))
    deadline = time.monotonic() + pytestconfig.getoption("--crowd-seconds")

    def browse(reader, session, papers):
        chance, rated = random.Random(reader), {}
        with Tab(host, session) as tab:
            for paper in chance.sample(papers, len(papers)):
                if time.monotonic() > deadline:
                    break
                time.sleep(chance.uniform(0, 4))
                tab.page(chance.choice(["/", "/", "/search/?q=topic2word9"]))
                tab.page(f"/papers/p{paper - 1}/")
                rated[reader, paper] = chance.choice(["good", "moderate", "bad"])
                tab.rate(paper, rated[reader, paper])
        return rated

    tabs = [(*each, range(100, PAPERS // 2)) for each in host.sessions]
    tabs.append((*host.sessions[0], range(PAPERS // 2, PAPERS)))
    with ThreadPoolExecutor(len(tabs)) as pool:
        readers = [pool.submit(browse, *each) for each in tabs]
        importer = host.start("import_papers", papers_file(host.folder, "crowd", 2000))
        rebuild = host.start("rebuild")
    rated = {key: value for reader in readers for key, value in reader.result().items()}
    print(f"{len(rated)} rounds of a list, a paper and a rating")
    assert [importer.wait(PATIENCE), rebuild.wait(PATIENCE)] == [0, 0]
    host.settle()
    stored = host.query("SELECT reader_id, paper_id, value FROM portal_rating")
    assert {(*key, value) for key, value in rated.items()} <= set(stored)
    assert Counter(host.query(VIEWS)) - views_before == Counter(rated.keys())
    assert host.count("portal_paper WHERE public_id LIKE 'crowd%'") == 2000
    assert not [word for word in ["ERROR", "Traceback", "locked"] if word in host.output]
