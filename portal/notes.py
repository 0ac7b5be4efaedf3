"""Text that readers type, which two of them, or two tabs, may be editing at once."""

from django.core.exceptions import ValidationError

PARAGRAPH_BREAK = "\n\n"


def clean_text(text: str, *, what: str, longest: int) -> str:
    text = _plain(text)
    if len(text) > longest:
        raise ValidationError(f"{what} can have up to {longest:,} characters.")
    return text


def clean_name(name: str, *, longest: int) -> str:
    if name := " ".join(clean_text(name, what="A name", longest=longest).split()):
        return name
    raise ValidationError("Type a name.")


def join_notes(*notes: str) -> str:
    return PARAGRAPH_BREAK.join(dict.fromkeys(filter(None, notes)))


def edited_text(stored: str, typed: str, *, was: str | None) -> str:
    """What to store. `was` is what the writer started from: if it is stale, both texts stay."""
    if was is None or _plain(was) == _plain(stored):
        return typed
    return stored if typed == _plain(was) else join_notes(stored, typed)


def _plain(text: str) -> str:
    # Browsers send CRLF, and PostgreSQL cannot store NUL.
    return "\n".join(text.replace("\0", "").splitlines()).strip()
