from importlib import import_module

from django.apps import AppConfig


class RecommenderConfig(AppConfig):
    name = "recommender"
    verbose_name = "Tuning"

    def ready(self) -> None:
        import_module("recommender.digest.leaving")
        import_module("recommender.digest.merging")
        import_module("recommender.digest.requesting")
        import_module("recommender.dismissals.writing")
        import_module("recommender.lists.requesting")
        import_module("recommender.privacy.contributing")
