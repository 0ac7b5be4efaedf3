"""News for the packages that portal may not import. Each is sent inside the write's transaction."""

from django.dispatch import Signal

# Papers were added, edited or deleted.
papers_changed = Signal()

# A duplicate is about to be deleted: move what refers to it. Arguments: keep, duplicate.
papers_merged = Signal()

# More papers have vectors: sent when filling ends, and every few minutes meanwhile.
meanings_added = Signal()

# A reader viewed, saved or rated something. Arguments: reader_id.
activity_changed = Signal()

# A curated list's papers or followers changed.
lists_changed = Signal()

# A reader was locked out: end what still reaches them. Arguments: reader_id.
reader_deactivated = Signal()
