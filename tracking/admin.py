"""Django looks for an app's admin here; each part lives with its subject."""

from tracking.mining import admin as mining

__all__ = ["mining"]
