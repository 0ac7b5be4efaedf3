_MINUTE = 60
_HOUR = 60 * _MINUTE

# `retry`, `workers` and `queue_limit` matter only to `qcluster`. It counts `retry` from when it
# fetched a task, so anything under four timeouts can deliver a task twice.
Q_CLUSTER = {
    "name": "readers",
    "orm": "default",
    "poll": 0.05,
    "timeout": 5 * _MINUTE,
    "retry": 20 * _MINUTE,
    "max_attempts": 3,
    "workers": 1,
    "queue_limit": 1,
    "save_limit": -1,
    "catch_up": False,
    "ALT_CLUSTERS": {
        "uploads": {"timeout": _HOUR, "retry": 4 * _HOUR},
        "bulk": {"timeout": 6 * _HOUR, "retry": 24 * _HOUR},
    },
}
