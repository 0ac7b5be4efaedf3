"""Turns the TeX in titles, abstracts and names into plain text, leaving maths for KaTeX.

Such text is only partly TeX: "40%", "~3 ms" and "{a, b}" mean what they say. So only constructs
that are recognised change, and the rest, unknown macros included, stays as written.
A BibTeX field is wholly TeX, so there braces group, and every sign can be spelt out.
"""

import re
import unicodedata
from functools import cache, lru_cache

from pylatexenc.latex2text import LatexNodes2Text

FONT_SWITCH = (
    r"\\(?:em|it|bf|rm|sc|sf|sl|tt|(?:it|sc|sl|up)shape|bfseries|(?:rm|sf|tt)family|normalfont"
    r"|small|large|noindent|xspace|protect|relax|color\{\w+\})(?![a-zA-Z])\ ?"
)
BASE = r"(?:[a-zA-ZÀ-ž]|\\[ijoO](?![a-zA-Z])(?:\{\}|\ (?=[a-z]))?)"
ACCENT = rf"""\\(?:["'`^~=.]|[bcdHkruv](?=[ {{]))\ ?(?:{BASE}|\{{{BASE}\}})|\\=\d"""
LETTER = r"\\(?:ss|aa|AA|ae|AE|oe|OE|dj|DJ|[ijlLoO])(?![a-zA-Z])"
MATHS_ENVIRONMENT = r"(?:equation|align|alignat|eqnarray|gather|multline|cases|array)\*?"

# Each span of maths gives up at the next opening delimiter, which keeps the search linear.
MATHS = rf""" \$\$(?:\\.|[^\\$])+\$\$ | \$(?:\\.|[^\\$])+\$
    | \\\((?:\\[^(]|[^\\])*?\\\) | \\\[(?:\\[^[]|[^\\])*?\\\]
    | \\begin\{{(?P<environment>{MATHS_ENVIRONMENT})\}}
      (?:(?!\\begin\{{(?P=environment)\}}).)*?\\end\{{(?P=environment)\}} """
TOKEN = re.compile(
    rf"""(?=[\\$`{{}}~h<-])(?:
      (?P<verbatim> {MATHS} | https?://[^\s\\{{}}$]+ )
    | \\ensuremath\{{(?P<maths>[^{{}}$]+)\}}
    | \\text(?P<script>(?:super|sub)script\{{[0-9+-]+\}})
    | (?P<quotation>\\(?:enquote|mkbibquote)\{{)
    | (?P<html></?(?:i|b|em|su[bp]|scp|p|jats:[a-z]+)>)
    | \\url\{{(?P<url>[^{{}}]*)\}}
    | \\href\{{(?P<link>[^{{}}]*)\}}\ ?\{{
    | \\(?:cite[a-z]*|parencite|textcite)\*?(?:\[(?P<place>[^][]*)\])?\{{(?P<cited>[^{{}}]*)\}}
    | (?P<footnote>\\footnote\{{)
    | (?P<styled> \\(?:emph|text(?:bf|it|tt|sc|sf|sl|rm|up|normal|superscript|subscript)?
        |mkbib(?:emph|italic|bold)|NoCaseChange
        |underline|uline|num|acs?|gls|[mh]box|textcolor\{{[\w!]+\}})\ ?\{{
        | (?<![_^])\{{\ ?{FONT_SWITCH} )
    | (?P<switch>{FONT_SWITCH})
    | (?P<letter> \{{(?:{ACCENT}|{LETTER})\}} | {ACCENT} | {LETTER}(?:\{{\}}|\ (?=[a-z]))? )
    | (?P<macro>\\[a-zA-Z]+(?:\{{\}})?)
    | ``(?P<quoted>[^`"]*?)(?:''|")
    | (?P<mark> \\. | (?<!-)---(?!-) | (?<=[^\s-])--(?!-) | (?<!-)--(?=\s)
        | (?<=[^\W\d]|[.,}}])~(?=[^\s/]) | (?<=\d)~(?=[^\W\d]) )
    | (?P<brace>[{{}}]) )""",
    re.VERBOSE | re.DOTALL,
)
MARKS = {
    **{f"\\{sign}": sign for sign in "%&#_{}"},
    **{f"\\{space}": " " for space in " ,;:\n\\"},
    **{f"\\{hint}": "" for hint in "-/!@"},
    "~": " ",
    "--": "–",
    "---": "—",
}
WORDS = {"TeX": "TeX", "LaTeX": "LaTeX", "eg": "e.g.", "ie": "i.e.", "etal": "et al.", "deg": "°"}
SCRIPTS = {
    "superscript": str.maketrans("0123456789+-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻"),
    "subscript": str.maketrans("0123456789+-", "₀₁₂₃₄₅₆₇₈₉₊₋"),
}
# Unlike \{ and \}, these keep a field's braces balanced for BibTeX.
SPELLINGS = {
    "\\": r"\textbackslash{}",
    "{": r"\textbraceleft{}",
    "}": r"\textbraceright{}",
    "$": r"\textdollar{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "`": r"\textasciigrave{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
}
SPELT_SIGNS = {spelling.strip("\\{}"): sign for sign, spelling in SPELLINGS.items()}
SIGNS_OF_TEX = ("\\", "--", "``", "~")
# Removing markup can bring new markup together, as in -\emph{-}.
MOST_PASSES = 5


def tex_to_text(tex: str) -> str:
    """Converting the result again changes nothing."""
    for _ in range(MOST_PASSES):
        if not any(sign in tex for sign in SIGNS_OF_TEX):
            break
        before, tex = tex, TOKEN.sub(_Converter(tex).replace, tex)
        if tex == before:
            break
    return tex


def bibtex_to_text(field: str) -> str:
    """The text that a BibTeX field prints, with its maths left as it is."""
    return " ".join(TOKEN.sub(_FieldConverter(field).replace, field).split())


class _Converter:
    def __init__(self, tex: str) -> None:
        # KaTeX would take the text between two plain dollar signs for maths.
        self.dollar = "$" if tex.count("$") == 1 else "\N{FULLWIDTH DOLLAR SIGN}"
        self.closers: list[str] = []

    def replace(self, token: re.Match[str]) -> str:
        kind, text = token.lastgroup, token[0]
        match kind:
            case "url":
                return token["url"]
            case "maths":
                return f"${token['maths']}$"
            case "script":
                position, digits = token["script"][:-1].split("{")
                return digits.translate(SCRIPTS[position])
            case "quotation":
                return self._open("“", "”")
            case "link":
                return self._open("", f" ({token['link']})")
            case "cited":
                return f"[{', '.join(filter(None, token.group('cited', 'place')))}]"
            case "footnote":
                return self._open(" (", ")")
            case "styled":
                return self._open("", "")
            case "switch":
                return ""
            case "letter":
                return _letter(text)
            case "macro":
                return _symbol(text.strip("\\{}")) or text
            case "quoted":
                return f"“{token['quoted']}”"
            case "mark":
                return self.dollar if text == r"\$" else MARKS.get(text, text)
            case "brace" if text == "{":
                return self._open("{", "}")
            case "brace" if self.closers:
                return self.closers.pop()
        return text

    def _open(self, opener: str, closer: str) -> str:
        self.closers.append(closer)
        return opener


class _FieldConverter(_Converter):
    # Where an unknown macro's next argument would begin. Its arguments keep their braces.
    argument_at = -1

    def replace(self, token: re.Match[str]) -> str:
        kind, text = token.lastgroup, token[0]
        if kind == "html":
            return ""
        if text == "{" and token.start() != self.argument_at:
            return self._open("", "")
        if kind == "macro" and (sign := SPELT_SIGNS.get(text.strip("\\{}"))):
            return sign
        converted = super().replace(token)
        if (kind == "macro" and converted == text) or text == converted == "}":
            self.argument_at = token.end()
        return converted


@cache
def _pylatexenc() -> LatexNodes2Text:
    return LatexNodes2Text()


@lru_cache(maxsize=4096)
def _letter(tex: str) -> str:
    return unicodedata.normalize("NFC", _pylatexenc().latex_to_text(tex)).strip() or tex


@lru_cache(maxsize=4096)
def _symbol(name: str) -> str:
    """The character that a macro without arguments stands for, or "" if there is none."""
    if name in WORDS:
        return WORDS[name]
    symbol = getattr(_pylatexenc().latex_context.get_macro_spec(name), "simplify_repl", None)
    return symbol if isinstance(symbol, str) and len(symbol) == 1 and symbol not in "\\$" else ""
