"""HTML and JATS markup, which publishers leave in titles and abstracts, as plain text."""

import html
import re
from html.entities import html5

INLINE = (
    "a|b|i|u|em|strong|span|font|small|sub|sup|inf|sc|scp|tt|code|italic|bold|underline|monospace"
    "|ext-link|uri|xref|named-content|styled-content|inline-formula|tex-math|math|mrow|mi|mn|mo"
)
BLOCKS = "p|div|br|h[1-6]|ul|ol|li|blockquote|sec|title|abstract|list|list-item|disp-formula"
# Only known names with well-formed attributes are tags: "$a<b$ and $c>d$" holds none.
TAG = re.compile(
    rf"""<(?P<closing>/?)
    (?P<name>(?:jats|mml|ns\d):[\w-]+|{INLINE}|{BLOCKS})
    (?:\s+[\w:-]+=(?:"[^"<]*"|'[^'<]*'|[\w#%]+))*\s*(?P<empty>/?)>""",
    re.IGNORECASE | re.VERBOSE,
)
BLOCK = re.compile(rf"(?:\w+:)?(?:{BLOCKS})", re.IGNORECASE)
HEADING = re.compile(r"\A\s*<((?:jats:)?title|h[1-6])>\s*(?:abstract|summary)\W?</\1>", re.I)
# Without its semicolon, "&para" is more likely part of a link than an entity.
ENTITY = re.compile(r"&(?:[A-Za-z]\w{1,30}|#\d{1,7}|#[xX][\da-fA-F]{1,6});")


def plain_text(markup: str) -> str:
    """The text on one line, without tags or entities. Maths and comparisons stay as written."""
    # Some publishers escape their markup once more, so entities go first as well as last.
    text = HEADING.sub("", _without_entities(markup))
    closed = {tag["name"].lower() for tag in TAG.finditer(text) if tag["closing"]}

    def replacement(tag: re.Match[str]) -> str:
        name = tag["name"].lower()
        # A letter in angle brackets that nothing closes is notation, such as the mean <p>.
        if len(name) == 1 and name not in closed and not tag["empty"]:
            return tag[0]
        return " " if BLOCK.fullmatch(name) else ""

    return " ".join(_without_entities(TAG.sub(replacement, text)).split())


def _without_entities(text: str) -> str:
    return ENTITY.sub(lambda entity: _character(entity[0]), text)


def _character(entity: str) -> str:
    return html.unescape(entity) if "#" in entity else html5.get(entity[1:], entity)
