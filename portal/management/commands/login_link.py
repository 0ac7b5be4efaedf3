from argparse import ArgumentParser
from typing import Any

from django.core.management.base import CommandError

from portal.accounts.links import sign_in_link
from portal.accounts.models import Reader
from portal.management.base import SiteCommand


class Command(SiteCommand):
    help = "Print a one-time link that signs a reader in and lets them choose a new password."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", help="the reader's name")

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        reader = Reader.named(name)
        if reader is None:
            administrators = Reader.objects.filter(is_superuser=True)
            names = ", ".join(map(str, administrators)) or "none yet; run `paperkin serve`"
            raise CommandError(f"No reader is named {name!r}. Administrators: {names}.")
        if not reader.is_active:
            raise CommandError(f"{reader} is deactivated. An administrator can undo that.")
        self.stdout.write(sign_in_link(reader))
