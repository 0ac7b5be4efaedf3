"""Django looks for an app's models here; each lives with its subject."""

from recommender.community import models as community
from recommender.confidences import models as confidences
from recommender.digest import models as digest
from recommender.dismissals import models as dismissals
from recommender.lessons import models as lessons
from recommender.lists import models as lists
from recommender.tuning import models as tuning

__all__ = ["community", "confidences", "digest", "dismissals", "lessons", "lists", "tuning"]
