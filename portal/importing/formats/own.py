"""How our exports spell what a format has no exact place for. Each writer sits by its reader."""

import re
from collections.abc import Iterable

from portal.importing.records import Record

FLAGS = {"retracted": "is_retracted", "model-written-abstract": "abstract_is_model_written"}
ITEM = re.compile(r'\s*(?:"((?:[^"]|"")*)"\s*(?:;|\Z)|([^;\n]*)[;\n]?)')
# Where semicolons separate columns, a spreadsheet also starts a cell after one, or on a new line.
CELL_START = r"(^|[;\t\r\n])"
FORMULA = r"""(?=['" ]*[=+@\-＝＋＠－])"""


def flags_of(record: Record) -> list[str]:
    return [flag for flag, name in FLAGS.items() if getattr(record, name)]


def set_flags(record: Record, flags: Iterable[str]) -> None:
    for flag in FLAGS.keys() & flags:
        setattr(record, FLAGS[flag], True)


def join_items(items: Iterable[str]) -> str:
    """With semicolons between them. An item that holds one is quoted, as in CSV."""
    return "; ".join(
        '"{}"'.format(item.replace('"', '""')) if ";" in item or item.startswith('"') else item
        for item in items
    )


def split_items(text: str) -> list[str]:
    items = (quoted.replace('""', '"') or bare.strip() for quoted, bare in ITEM.findall(text))
    return [item for item in items if item]


def guard_cell(text: str) -> str:
    """Puts an apostrophe before what a spreadsheet would run as a formula."""
    return re.sub(CELL_START + FORMULA, r"\1'", text)


def unguard_cell(text: str) -> str:
    return re.sub(f"{CELL_START}'{FORMULA}", r"\1", text)
