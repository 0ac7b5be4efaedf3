"""What `recommend --all` would print under other confidences."""

import json
from collections import defaultdict
from datetime import date
from itertools import islice

from portal.accounts.models import Reader
from portal.index.catalogue import current_catalogue
from portal.papers.models import Paper
from recommender.confidences.reading import site_confidences
from recommender.lists.computing import Ranker
from recommender.maths.aggregation import aggregate
from recommender.maths.experts import DEFAULT_CONFIDENCES, PUBLISHED_EXPERTS, by_expert
from recommender.maths.metrics import DEPTH


def ablated_lists(since: str) -> dict[str, str]:
    variants = {
        "Site's confidences only": site_confidences(),
        "Without the GA": DEFAULT_CONFIDENCES,
        "Published experts alone": {
            family: term if family in PUBLISHED_EXPERTS else 0
            for family, term in DEFAULT_CONFIDENCES.items()
        },
    }
    names = dict(Reader.objects.values_list("pk", "username"))
    ids = dict(Paper.objects.values_list("pk", "public_id"))
    ranker = Ranker(names, current_catalogue())
    lines = defaultdict(list)
    for taste in ranker.tastes():
        rankings = ranker.rank(
            taste, taste.catalogue.published >= date.fromisoformat(since).toordinal()
        ).rankings
        for variant, confidences in variants.items():
            choices = islice(aggregate(rankings, by_expert(rankings, confidences)), DEPTH)
            papers = [ids[choice.paper] for choice in choices]
            row = {"reader": names[taste.member.reader], "papers": papers}
            lines[variant].append(json.dumps(row))
    return {variant: "\n".join(rows) for variant, rows in lines.items()}
