"""Find what is not language in a text."""

import html
import re
import unicodedata

from unparser.text.prose import Kind, Piece, Prose

_EMOJI = r"[\U0001f000-\U0001faff\u2600-\u27bf\u2b00-\u2bff\u2300-\u23ff\ufe0f\u20e3]"
_BLOCK = "br|p|div|li|ul|ol|td|th|tr|h[1-6]|blockquote"
_PIECES = re.compile(
    rf"""
    (?P<gap>
        \s+ | (?<!\S)\S{{300,}}
      | ^(?:[-*+•>]+|\#+|\d{{1,2}}[.)]|(?:@\w+\s)+(?=I\b|i\b|[Ww]e\b|[Yy]ou\b|[Tt]h))(?:\s|(?<=\s))
      | (?<!\S)(?:[:;=]['-]?[()DPp/]+|<3|[xX]D)(?!\S) | (?<!\S)\#\w+(?=(?:\s+\#\w+){{0,30}}\s*$)
      | </?(?i:{_BLOCK})\b[^<>]*> | {_EMOJI}+ | [\x00-\x1f\x7f\ud800-\udfff]
    )
    | (?P<address> (?:https?://|www\.)[^\s<>]*[^\s<>*.,;:!?)"”'’]
      | `[^`\x00-\x1f\ud800-\udfff]{{1,80}}` )
    | (?P<hidden>
        </?[A-Za-z][\w:-]*(?:\s[^<>]*)?/?> | [\u200b-\u200f\u2060\ufeff\u00ad]
      | (?<![\w*])(?:[*_]{{1,3}}|~~)(?=[^\s*_~]) | (?<=[^\s*_~])(?:[*_]{{1,3}}|~~)(?![\w*])
      | \[(?=[^\[\]]{{1,200}}\]\() | \]\([^\s()]*\)
    )
    | (?P<coded> &\#?\w{{2,7}}; | [^\W\d_][\u0300-\u036f]+ )
    """,
    re.VERBOSE,
)


SPACES = re.compile(r"(?P<gap>\s+)")


def prose_of(raw: str, pattern: re.Pattern[str] = _PIECES) -> Prose:
    pieces, opened = list[Piece](), list[int]()
    for found in pattern.finditer(raw):
        start, end = found.span()
        if found.lastgroup == "gap":
            pieces.append(Piece(start, end, Kind.SPACE))
        elif found.lastgroup == "coded":
            if len(text := unicodedata.normalize("NFC", html.unescape(found[0]))) == 1:
                pieces.append(
                    Piece(start, end, Kind.SPACE if text.isspace() else Kind.CHARACTER, text)
                )
        elif found.lastgroup == "hidden" and opened and _closes(found[0], raw, pieces[opened[-1]]):
            opener = pieces[at := opened.pop()]
            pieces[at] = opener._replace(kind=Kind.OPEN, partner=start)
            pieces.append(Piece(start, end, Kind.CLOSE, partner=opener.start))
        elif found.lastgroup == "hidden":
            opened += [len(pieces)] * found[0].isprintable()
            pieces.append(Piece(start, end, Kind.POINT))
    return Prose.of(raw, pieces)


def _closes(mark: str, raw: str, opener: Piece) -> bool:
    return mark.startswith(("</", "]")) or mark == raw[opener.start : opener.end]
