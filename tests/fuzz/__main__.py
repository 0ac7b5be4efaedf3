"""Feed damaged samples to our parsers: python -m tests.fuzz [--seconds N] [--seed N]."""

import argparse
import os
import sys
import time
import traceback
from itertools import cycle
from random import Random

import django

from tests.fuzz.mutation import mutate

SLOW_SECONDS = 1


def fault_in(target, data):
    started = time.process_time()
    try:
        target.feed(data)
    except Exception as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        return f"{type(error).__name__} at {place.filename}:{place.lineno}"
    return "slow" if time.process_time() - started > SLOW_SECONDS else None


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=40)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from tests.fuzz.targets import TARGETS

    random, found, tried = Random(options.seed), set(), 0
    deadline = time.monotonic() + options.seconds
    for name, target in cycle(TARGETS.items()):
        if time.monotonic() > deadline:
            break
        data = mutate(random.choice(target.samples), random)
        tried += 1
        if (fault := fault_in(target, data)) and (name, fault) not in found:
            found.add((name, fault))
            print(f"{name}: {fault}\n  {data!r}", flush=True)
    print(f"{tried:,} inputs, {len(found)} findings")
    sys.exit(bool(found))


main()
