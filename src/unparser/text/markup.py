"""The prose of a text without its markup, and where each character of it came from."""

import html
import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple, Self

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


class Prose(NamedTuple):
    """`text` is `raw` without markup, emoji and extra white space."""

    raw: str
    text: str
    #: Where each character of `text` starts and ends in `raw`.
    starts: list[int]
    ends: list[int]

    @classmethod
    def of(cls, raw: str, markup: bool = True) -> Self:
        """Without `markup`, only white space is hidden."""
        shown: list[tuple[str, int, int]] = []
        for character, start, end in _characters(raw, _PIECES if markup else _SPACES):
            if character != " " or (shown and shown[-1][0] != " "):
                shown.append((character, start, end))
            elif shown and shown[-1][1] == shown[-1][2]:  # A real space is better than none.
                shown[-1] = character, start, end
        if shown and shown[-1][0] == " ":
            shown.pop()
        text = "".join(character for character, _, _ in shown)
        return cls(raw, text, [start for _, start, _ in shown], [end for _, _, end in shown])

    def hidden_before(self, at: int) -> str:
        start = self.starts[at] if at < len(self.text) else len(self.raw)
        return self.raw[self.ends[at - 1] if at else 0 : start].strip()


_SPACES = re.compile(r"(?P<gap>\s+)")


def _characters(raw: str, pattern: re.Pattern[str]) -> Iterator[tuple[str, int, int]]:
    done = 0
    for found in pattern.finditer(raw):
        start, end = found.span()
        if found.lastgroup == "address":
            continue
        yield from zip(raw[done:start], range(done, start), range(done + 1, start + 1), strict=True)
        done = end
        if found.lastgroup == "gap":
            yield " ", start, start + raw[start].isspace()
        elif found.lastgroup == "coded":
            character = unicodedata.normalize("NFC", html.unescape(found[0]))
            if len(character) == 1:
                yield " " if character.isspace() else character, start, end
            else:
                done = start
    yield from zip(raw[done:], range(done, len(raw)), range(done + 1, len(raw) + 1), strict=True)
