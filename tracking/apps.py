from importlib import import_module

from django.apps import AppConfig


class TrackingConfig(AppConfig):
    name = "tracking"

    def ready(self) -> None:
        import_module("tracking.embedding.requesting")
        import_module("tracking.impressions.pruning")
        import_module("tracking.impressions.recording")
        import_module("tracking.merging")
