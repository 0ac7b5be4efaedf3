from importlib import import_module

from django.conf import settings
from django.core.wsgi import get_wsgi_application

from portal.cli import prepare_environment

prepare_environment()
application = get_wsgi_application()
# Load the views now, so that the first reader does not wait for them.
import_module(settings.ROOT_URLCONF)
import_module("portal.status.alerts").start_watching()
