from importlib import import_module

from django.apps import AppConfig


class PortalConfig(AppConfig):
    name = "portal"

    def ready(self) -> None:
        import_module("portal.accounts.resetting")
        import_module("portal.backups.nightly")
        import_module("portal.harvesting.requesting")
        import_module("portal.pruning.jobs")
        import_module("portal.lists.following")
        import_module("portal.status.heartbeat")
        import_module("portal.topics.requesting")
