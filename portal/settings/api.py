"""The REST API. Authentication, limits and errors are set in `portal.api.endpoints`."""

API_READER_REQUESTS_PER_MINUTE = 600
API_STRANGER_REQUESTS_PER_MINUTE = 60
API_LARGEST_BODY_BYTES = 1_000_000

REST_FRAMEWORK = {
    "DEFAULT_SCHEMA_CLASS": "portal.api.schema.EndpointSchema",
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "URL_FORMAT_OVERRIDE": None,
}

SPECTACULAR_SETTINGS = {
    "TITLE": "Paperkin API",
    "VERSION": "1",
    "DESCRIPTION": (
        "Send a personal token as `Authorization: Bearer TOKEN`. "
        f"A reader may make {API_READER_REQUESTS_PER_MINUTE} requests a minute. "
        "A list is paged: follow `next` until it is null."
    ),
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "COMPONENT_SPLIT_REQUEST": True,
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
    # Without the hook that names them, choices are listed where they apply.
    "POSTPROCESSING_HOOKS": [],
}
