"""`python -m benchmarks.inside FUNCTION ARGUMENT...` calls a function with Django set up.

The arguments and the result are JSON.
"""

import json
import sys

import django
from django.utils.module_loading import import_string

from portal.cli import prepare_environment

if __name__ == "__main__":
    prepare_environment()
    django.setup()
    print(json.dumps(import_string(sys.argv[1])(*map(json.loads, sys.argv[2:]))))
