from django.db import models


class StoredLessons(models.Model):
    """The site's one row of what it has learnt, as NumPy's .npz. Derived."""

    arrays = models.BinaryField()
    learnt_at = models.DateTimeField()
    # How much there was to learn from: each reading, and again if its paper had a vector.
    material = models.PositiveIntegerField()
    version = models.PositiveSmallIntegerField(default=0)
