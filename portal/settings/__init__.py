from portal.settings.accounts import *
from portal.settings.apps import *
from portal.settings.logs import *
from portal.settings.mail import *
from portal.settings.meaning import *
from portal.settings.queues import *
from portal.settings.storage import *
from portal.settings.web import *
