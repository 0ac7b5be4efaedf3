"""A generated lab: papers on a few topics, and readers who each keep to one."""

import json
import random
import re

PAPERS, READERS = 2000, 50
TOPICS = ["cs.LG", "cs.CL", "cs.CV", "math.PR", "q-bio.NC"]
SIGN_IN = """
import json
from django.test import Client
from portal.accounts.models import Reader
sessions = []
for reader in Reader.objects.order_by("pk"):
    client = Client()
    client.force_login(reader)
    sessions.append([reader.pk, client.session.session_key])
print(json.dumps(sessions))
"""


def papers_file(folder, prefix, count):
    chance = random.Random(prefix)
    path = folder / f"{prefix}.jsonl"
    with path.open("w") as file:
        for number in range(count):
            topic = number % len(TOPICS)
            words = [f"topic{topic}word{chance.randrange(200)}" for _ in range(30)]
            paper = {
                "id": f"{prefix}{number}",
                "title": " ".join([f"{prefix}{number}", *words[:6]]),
                "abstract": " ".join(words[6:]),
                "categories": [TOPICS[topic]],
                "published": f"2024-{number % 12 + 1:02}",
            }
            print(json.dumps(paper), file=file)
    return path


def libraries_file(folder, prefix, readers, each):
    chance = random.Random(prefix)
    rows = [
        f"{prefix}{reader},p{paper}"
        for reader in range(readers)
        for paper in chance.sample(range(reader % len(TOPICS), 600, len(TOPICS)), each)
    ]
    path = folder / f"{prefix}.csv"
    path.write_text("\n".join(["reader,paper", *rows]))
    return path


def populate(host):
    """Returns each reader's key and session."""
    host.succeed("import_papers", papers_file(host.folder, "p", PAPERS))
    host.succeed("import_activity", libraries_file(host.folder, "reader", READERS, 12))
    return json.loads(host.succeed("shell", "-v0", "-c", SIGN_IN))


def papers_on(page):
    return list(dict.fromkeys(map(int, re.findall(r'id="paper-(\d+)"', page))))


def rating_changes_lists(host, tab):
    """Rate the first recommendation, and see the worker store new lists."""
    newest = "SELECT MAX(computed_at) FROM recommender_storedlists"
    before = host.query(newest)
    tab.rate(papers_on(tab.page("/"))[0], "good")
    host.settle()
    return host.query(newest) > before
