"""Django looks for an app's models here; each lives with its subject."""

from tracking.reading import models as reading

__all__ = ["reading"]
