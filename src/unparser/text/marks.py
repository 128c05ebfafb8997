"""What is not prose in text of any format: placeholders, footnote marks, emoji and white space."""

import html
import re
import unicodedata
from collections.abc import Iterator

from unparser.text.placeholders import NAME, PLACEHOLDER
from unparser.text.prose import BORDER, LINE_END, Kind, Piece

NEWLINE = r"(?:\r\n|\r(?!\n)|\n)"
#: A parser has no use for more of a literal word.
_LONGEST = 80
_EMOJI = r"[\U0001f000-\U0001faff\u2600-\u27bf\u2b00-\u2bff\u2300-\u23ff\ufe0f\u20e3]"
_LITERAL = f"{PLACEHOLDER.pattern} | {NAME.pattern}"
_FOOTNOTE = r"""
    (?<!\])(?:\[(?: \^[^\s\[\]]{1,40} | \d{1,4}(?:[-–,;]\ ?\d{1,4}){0,20} | [a-z*†]
    | [A-Z]?[a-z]{1,8}\ \d{1,3} | [a-z ]{1,20}(?:needed|\?) )\])+(?!\()
"""
_PROTECTED = re.compile(rf"{_LITERAL} | (?P<footnote>{_FOOTNOTE} | \x1b\[)", re.VERBOSE)
_MARKS = re.compile(
    rf"""
      (?P<blank> {NEWLINE}(?:[^\S\r\n]*{NEWLINE})+ )
    | (?P<line> {NEWLINE} )
    | (?P<opening> ^(?:[•‣◦]|(?:@\w+\ ){{1,20}}(?=I\b|i\b|[Ww]e\b|[Yy]ou\b|[Tt]h)) )
    | (?P<literal> {_LITERAL} )
    | (?P<border> [\t\f\v|\u2028\u2029] | \{{%[^\n]{{0,200}}?%\}} | \[![A-Za-z]+\] | ^\[\^\w+\]: )
    | (?P<point>
        (?:\ (?=\[\S{{1,20}}\][.,;:!?]))?{_FOOTNOTE} | (?<=\S)[†‡¹²³⁰⁴-⁹]+
      | (?<=[\w.,])\*{{1,3}}(?![\w*]) | [\u200b-\u200f\u2060\ufeff\u00ad]
      | (?<=[a-z]{{3}}[.,;])\d{{1,3}}(?!\S) | \x1b\[[\d;]{{0,20}}m
    )
    | (?P<space>
        \ {{2,}} | [^\S ] | (?<!\S)\S{{300,}} | {_EMOJI}+ | [\x00-\x1f\x7f\ud800-\udfff]
      | (?<!\S)\[[ X]\](?!\S)
      | (?<!\S)(?:[:;=]['-]?[()DPp/]+|<3|[xX]D|:[a-z_+\d]+:)(?!\S)
      | (?<!\S)\#\w+(?=(?:\ +\#\w+){{0,30}}[ \r]*$)
    )
    | (?P<coded> &\#?\w{{2,31}}; | [^\W\d_][\u0300-\u036f]+ )
    """,
    re.VERBOSE | re.MULTILINE,
)
_SPACES = {"line": LINE_END, "border": BORDER, "space": " ", "opening": " "}


def marks(raw: str, start: int, end: int) -> Iterator[Piece]:
    """The pieces in a stretch of text that has no markup."""
    for found in _MARKS.finditer(raw, start, end):
        if found.lastgroup in _SPACES:
            yield Piece(*found.span(), Kind.SPACE, _SPACES[found.lastgroup])
        elif found.lastgroup == "literal":
            yield literal(raw, *found.span())
        elif found.lastgroup != "coded":
            yield Piece(*found.span(), Kind.POINT if found.lastgroup == "point" else Kind.BREAK)
        elif len(text := unicodedata.normalize("NFC", html.unescape(found[0]))) == 1:
            shows = text.isprintable() and text != " "
            kind = Kind.CHARACTER if shows else Kind.SPACE if text.isspace() else Kind.POINT
            yield Piece(*found.span(), kind, text if shows else " " * text.isspace())


def literal(raw: str, start: int, end: int) -> Piece:
    shown = " ".join(raw[start : min(end, start + _LONGEST)].split())
    return Piece(start, end, Kind.LITERAL, "".join(c if c.isprintable() else "?" for c in shown))


def protected(text: str) -> str:
    """Blank the literal words and footnote marks, so that none is read as markup."""
    return _PROTECTED.sub(lambda found: ("." if found["footnote"] else "x") * len(found[0]), text)
