"""Finding the addresses in whatever was pasted: lines, a mail's To field, spreadsheet columns."""

import re
from dataclasses import dataclass, field

from django.core.exceptions import ValidationError
from django.core.validators import validate_email

LONGEST_ADDRESS = 254
# The last few are invisible marks that come along from web pages and address books.
SEPARATORS = re.compile(r'[\s,;:|<>()\[\]"“”\x00\ufeff\u200b-\u200f\u202a-\u202e]+')


@dataclass
class Roster:
    addresses: list[str] = field(default_factory=list)
    # What was left out, and why.
    skipped: list[tuple[str, str]] = field(default_factory=list)


def read_roster(text: str) -> Roster:
    roster = Roster()
    seen = set()
    for line in text.splitlines():
        words = [word for word in SEPARATORS.split(line) if word]
        candidates = [word.strip(".'‘’").lower() for word in words if "@" in word]
        if words and not candidates:
            roster.skipped.append((line.strip(), "No address on this line."))
        for address in candidates:
            if not _is_address(address):
                roster.skipped.append((address, "Not a valid address."))
            elif address in seen:
                roster.skipped.append((address, "Listed more than once; counted once."))
            else:
                seen.add(address)
                roster.addresses.append(address)
    return roster


def _is_address(text: str) -> bool:
    try:
        validate_email(text)
    except ValidationError:
        return False
    return len(text) <= LONGEST_ADDRESS
