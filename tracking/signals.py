from django.dispatch import Signal

# The thresholds changed, so every profile and cluster is out of date.
thresholds_changed = Signal()

# Views were imported into the past of these readers. Arguments: reader_ids.
history_imported = Signal()
