from datetime import datetime
from io import BytesIO

import numpy as np
from django.db.models import QuerySet
from django.utils import timezone

from recommender.lessons.models import StoredLessons
from recommender.maths.lessons import Lessons

# Raise it when the signals or the arrays change, so that sites learn afresh.
VERSION = 1

_loaded: tuple[datetime | None, Lessons] = None, Lessons({})


def usable_lessons() -> QuerySet[StoredLessons]:
    return StoredLessons.objects.filter(version=VERSION)


def current_lessons() -> Lessons:
    global _loaded
    if _loaded[0] != usable_lessons().values_list("learnt_at", flat=True).first():
        if stored := usable_lessons().first():
            _loaded = stored.learnt_at, Lessons(dict(np.load(BytesIO(stored.arrays))))
        else:
            _loaded = None, Lessons({})
    return _loaded[1]


def store_lessons(lessons: Lessons, material: int) -> None:
    file = BytesIO()
    np.savez(file, allow_pickle=False, **lessons.arrays)
    fields = {
        "arrays": file.getvalue(),
        "learnt_at": timezone.now(),
        "material": material,
        "version": VERSION,
    }
    StoredLessons.objects.update_or_create(pk=1, defaults=fields)
