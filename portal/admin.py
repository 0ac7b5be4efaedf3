"""Django looks for an app's admin here; each lives with its subject."""

from importlib import import_module

from django.apps import apps
from django.contrib import admin

from portal.accounts import admin as accounts
from portal.accounts import invitation_admin as invitations
from portal.categories import admin as categories
from portal.harvesting import admin as harvesting
from portal.lists import admin as lists
from portal.meaning import admin as meaning
from portal.papers import admin as papers

__all__ = ["accounts", "categories", "harvesting", "invitations", "lists", "meaning", "papers"]

admin.site.site_header = admin.site.site_title = "Paperkin"
admin.site.index_title = "Administration"

# An owner has no use for these libraries' pages, and task records would show who is reading.
for label in ["auth", "account", "socialaccount", "django_q"]:
    library = apps.get_app_config(label)
    import_module(f"{library.name}.admin")
    admin.site.unregister(list(filter(admin.site.is_registered, library.get_models())))
