from django.core.management import BaseCommand


class SiteCommand(BaseCommand):
    # Django's checks load every page's code, which takes longer than most commands do.
    requires_system_checks = []

    def say(self, message: str) -> None:
        """Progress goes to standard error, without the red of a fault."""
        self.stderr.write(message, style_func=str)
