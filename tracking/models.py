"""Django looks for an app's models here; each lives with its subject."""

from tracking.impressions import models as impressions
from tracking.mining import models as mining
from tracking.reading import models as reading
from tracking.steering import models as steering

__all__ = ["impressions", "mining", "reading", "steering"]
