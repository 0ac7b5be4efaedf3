import json
from argparse import ArgumentTypeError
from datetime import date
from typing import Any

from django.core.management.base import CommandError, CommandParser
from tqdm import tqdm

from portal.accounts.models import Reader
from portal.index.catalogue import current_catalogue
from portal.management.base import SiteCommand
from portal.papers.models import Paper
from portal.papers.writing import first_day
from recommender.community.roster import update_members
from recommender.lists.backlog import readers_behind
from recommender.lists.computing import Ranker
from recommender.lists.places import PLACES, WISHLIST

LONGEST_LIST = 200


def limit(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= LONGEST_LIST:
        raise ArgumentTypeError(f"must be a number from 1 to {LONGEST_LIST}")
    return int(text)


def since(text: str) -> date:
    try:
        return first_day(text)
    except ValueError:
        raise ArgumentTypeError("must be a date: YYYY, YYYY-MM or YYYY-MM-DD") from None


class Command(SiteCommand):
    help = "Print readers' recommendations as JSON Lines."

    def add_arguments(self, parser: CommandParser) -> None:
        whom = parser.add_mutually_exclusive_group(required=True)
        whom.add_argument("--all", action="store_true", help="every reader")
        whom.add_argument("--reader", metavar="NAME", help="one reader")
        parser.add_argument("--list", choices=PLACES, default=WISHLIST.slug)
        parser.add_argument("--limit", type=limit, default=20, metavar="N")
        parser.add_argument(
            "--since",
            type=since,
            default=date.min,
            metavar="DATE",
            help="only papers published on or after this day",
        )

    def handle(self, **options: Any) -> None:
        if options["all"]:
            names = dict(Reader.objects.values_list("pk", "username"))
        elif reader := Reader.named(options["reader"]):
            names = {reader.pk: reader.username}
        else:
            raise CommandError(f"There is no reader named {options['reader']!r}.")
        catalogue = current_catalogue()
        update_members(readers_behind().union(names), catalogue)
        ranker = Ranker(names, catalogue)
        place = PLACES[options["list"]]
        for taste in tqdm(
            ranker.tastes(), total=len(names), unit=" readers", disable=None, delay=1
        ):
            choices = ranker.choose(taste, place, options["since"], options["limit"])
            numbers = [choice.paper for choice in choices]
            ids = dict(Paper.objects.filter(pk__in=numbers).values_list("pk", "public_id"))
            papers = [ids[number] for number in numbers if number in ids]
            self.stdout.write(json.dumps({"reader": names[taste.member.reader], "papers": papers}))
