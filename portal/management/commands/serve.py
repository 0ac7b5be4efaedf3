import sys
import threading
import time
import webbrowser
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandParser

from portal import demo
from portal.accounts.links import first_run_link, sign_in_link
from portal.accounts.models import Reader
from portal.jobs.processes import interrupt_on_termination, running_workers
from portal.jobs.queueing import Queue
from portal.serving.address import Address
from portal.serving.preparation import exclusive_preparation, migrate
from portal.serving.secret_key import agree_on_secret_key
from portal.serving.static_files import collect_if_changed
from portal.serving.web_server import serve_web


class Command(BaseCommand):
    help = "Migrate, then run the web server and the background workers."

    def add_arguments(self, parser: CommandParser) -> None:
        # `portal.cli` acts on --demo before the settings load, and knows it only in full.
        parser.allow_abbrev = False
        parser.add_argument("--demo", action="store_true", help="a populated site of its own")
        parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
        parser.add_argument("--port", type=int, default=8000, help="default: %(default)s")
        parser.add_argument("--no-browser", action="store_true", help="do not open the demo")
        parser.add_argument("--no-workers", action="store_true", help="leave jobs to other hosts")

    def handle(self, *, host: str, port: int, no_browser: bool, **options: Any) -> None:
        interrupt_on_termination()
        address = Address.find_free(host, port)
        settings.SITE_URL = settings.PUBLIC_URL or address.url
        with exclusive_preparation():
            settings.SERVED_URL_FILE.write_text(address.url)
            migrate(upgrade=True)
            agree_on_secret_key()
            collect_if_changed()
            link = self.prepare_demo() if settings.DEMO else first_run_link()
        browse = settings.DEMO and sys.stdout.isatty() and not no_browser
        threading.Thread(target=self.announce, args=[address, link, browse], daemon=True).start()
        with running_workers([] if options["no_workers"] else Queue):
            serve_web(address)

    def prepare_demo(self) -> str:
        call_command("load_demo")
        return sign_in_link(Reader.objects.get(username=demo.DEMO_READER))

    def announce(self, address: Address, link: str | None, browse: bool) -> None:
        while not address.is_answering():
            time.sleep(0.05)
        lines = [f"Paperkin is running at {settings.SITE_URL}/", f"Data: {settings.DATA_DIR}"]
        if address.is_wildcard and not settings.PUBLIC_URL:
            lines.append("To admit other machines, set PAPERKIN_URL to the address they will use.")
        if link:
            purpose = "Sign in to the demo" if settings.DEMO else "Create the administrator"
            lines += ["", f"{purpose} (this link works once):", f"  {link}", ""]
        self.stdout.write("\n".join([*lines, "Stop with Ctrl-C."]))
        self.stdout.flush()
        if link and browse:
            webbrowser.open(link)
