Q_CLUSTER = {
    "name": "readers",
    "orm": "default",
    "timeout": 60,
    "retry": 240,
    "catch_up": False,
    "log_level": "WARNING",
    "ALT_CLUSTERS": {"bulk": {}},
}
