from importlib import import_module

from django.apps import AppConfig


class TrackingConfig(AppConfig):
    name = "tracking"
    verbose_name = "Tuning"

    def ready(self) -> None:
        import_module("tracking.embedding.requesting")
        import_module("tracking.impressions.recording")
        import_module("tracking.merging")
