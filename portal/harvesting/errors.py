class HarvestError(Exception):
    """The message names the cause, and is safe to show and to log."""


class Unavailable(HarvestError):
    """The service is out of reach, busy or answering badly. Asking again may help."""


class Refused(HarvestError):
    """The service understood the request, and will not answer it."""


class NotFound(Refused):
    pass


class CursorExpired(Refused):
    """The service no longer knows the place that a harvest had reached."""
