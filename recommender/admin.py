"""Django looks for an app's admin here; each part lives with its subject."""

from recommender.tuning import evidence_admin, settings_admin

__all__ = ["evidence_admin", "settings_admin"]
