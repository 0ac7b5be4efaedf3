from django.conf import settings
from django.db import models


class StoredLists(models.Model):
    """Each expert's best papers for a reader, ready for a page to aggregate. Derived."""

    reader = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="stored_lists"
    )
    # {expert: [[paper number, preference], ...]}
    rankings = models.JSONField()
    # {expert: fuzzy term}
    confidences = models.JSONField()
    # {paper number: the reader's own paper that is most like it}
    likenesses = models.JSONField()
    # When the work began, which is how fresh its inputs are.
    computed_at = models.DateTimeField()
    # When the reader last did something that should change the lists.
    outdated_at = models.DateTimeField(null=True)
