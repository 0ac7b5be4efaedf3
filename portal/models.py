"""Django looks for an app's models here; each lives with its subject."""

from portal.accounts import models as accounts
from portal.api import models as api
from portal.backups import models as backups
from portal.categories import models as categories
from portal.following import models as following
from portal.harvesting import models as harvesting
from portal.jobs import models as jobs
from portal.library import models as library
from portal.lists import models as lists
from portal.meaning import models as meaning
from portal.papers import models as papers
from portal.pruning import models as pruning
from portal.ratings import models as ratings
from portal.revisions import models as revisions
from portal.status import models as status
from portal.topics import models as topics
from portal.uploads import models as uploads

__all__ = [
    "accounts",
    "api",
    "backups",
    "categories",
    "following",
    "harvesting",
    "jobs",
    "library",
    "lists",
    "meaning",
    "papers",
    "pruning",
    "ratings",
    "revisions",
    "status",
    "topics",
    "uploads",
]
