"""HTML: where its tags are, and what each does to the prose around it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from html.parser import HTMLParser
from itertools import pairwise
from typing import NamedTuple

from unparser.text.marks import NEWLINE, literal
from unparser.text.prose import BORDER, Kind, Piece

_NAME = re.compile(r"<(/?)([A-Za-z\d][^\s/>]*)")
_WRAP = re.compile(rf"(?<!\s)[ \t]*{NEWLINE}[ \t]*(?!\s)")


def _names(names: str) -> frozenset[str]:
    return frozenset(names.split())


#: Elements whose content is not prose: whole blocks, words in a sentence, and marks on a word.
_CODE_BLOCKS = _names("listing pre script style svg template textarea xmp")
_CODE_WORDS = _names("code kbd math samp tt var")
_MARKS = _names("rp rt sub sup")
_BLOCKS = _names("""
    address article aside base blockquote body button caption center col colgroup dd details dialog
    dir div dl dt fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 head header hgroup hr
    html iframe label legend li link main menu meta nav noscript ol optgroup option p search
    section select summary table tbody td tfoot th thead title tr ul""")
#: Any other tag that has no partner is a placeholder, as in `Open <file>`.
_INLINE = _names("""
    a abbr audio b bdi bdo big cite data del dfn em embed font i img input ins mark picture q ruby s
    small source span strike strong time track u video wbr""")


class Tag(NamedTuple):
    """A comment or a declaration is one too, with no name."""

    start: int
    end: int
    name: str
    closes: bool

    @classmethod
    def at(cls, raw: str, start: int, end: int) -> "Tag":
        found = _NAME.match(raw, start, end)
        return cls(start, end, found[2].lower() if found else "", bool(found and found[1]))


class _Scanner(HTMLParser):
    """Notes where each stretch begins, and whether it is text."""

    def __init__(self) -> None:
        super().__init__(convert_charrefs=False)
        self.events: list[tuple[int, int, bool]] = []

    def _text(self, *_: object) -> None:
        self.events.append((*self.getpos(), True))

    def _markup(self, *_: object) -> None:
        self.events.append((*self.getpos(), False))

    handle_data = handle_entityref = handle_charref = _text  # type: ignore[assignment]
    handle_starttag = handle_endtag = handle_startendtag = _markup  # type: ignore[assignment]
    handle_comment = handle_decl = handle_pi = unknown_decl = _markup  # type: ignore[assignment]


def scan(raw: str, text: str, offset: int) -> Iterator[Tag | Piece]:
    """The tags of `text`, which stands at `offset` in `raw`, and the line ends in its elements."""
    scanner = _Scanner()
    # Older parsers raise on a marked section that they do not know.
    scanner.feed(text.replace("<![", "<!-"))
    lines = [0, *(found.end() for found in re.finditer("\n", text))]
    events = [*scanner.events, (*scanner.getpos(), False)]
    places = [(lines[line - 1] + column, is_text) for line, column, is_text in events]
    inside = False
    for (start, is_text), (end, _) in pairwise(places):
        if not is_text:
            yield (tag := Tag.at(raw, offset + start, offset + end))
            inside = not tag.closes and tag.name != "hr" if tag.name in _BLOCKS else inside
        elif inside:
            for wrap in _WRAP.finditer(text, start, min(end + 1, len(text))):
                yield Piece(offset + wrap.start(), offset + wrap.end(), Kind.SPACE, " ")
    rest = offset + places[-1][0]
    if unfinished := re.compile(r"<!--.*?(?:-->|\Z)|<[a-zA-Z][^>]*>", re.DOTALL).match(raw, rest):
        yield Piece(rest, unfinished.end(), Kind.BREAK)


def resolved(raw: str, found: Iterable[Tag | Piece]) -> list[Piece]:
    """Pieces for the tags among others, in order. What lies inside an earlier one is left out."""
    pieces, done = list[Piece](), 0
    opened: dict[str, list[int]] = defaultdict(list)
    for item in sorted(found, key=lambda item: (item.start, -item.end)):
        if item.start < done:
            if not (isinstance(item, Piece) and item.kind is Kind.BREAK and item.end > done):
                continue
            item = item._replace(start=done)
        if isinstance(item, Piece):
            piece = item
        elif item.closes and opened[item.name]:
            opener = pieces[at := opened[item.name].pop()]
            pieces[at] = Piece(opener.start, opener.end, Kind.OPEN, partner=item.start)
            piece = Piece(item.start, item.end, Kind.CLOSE, partner=opener.start)
        elif (piece := _alone(raw, item)).end == item.end and _may_open(item, piece):
            opened[item.name].append(len(pieces))
        if piece.kind is Kind.BREAK:
            opened.clear()
        pieces.append(piece)
        done = piece.end
    return pieces


def _may_open(tag: Tag, piece: Piece) -> bool:
    return bool(tag.name) and not tag.closes and piece.kind in (Kind.POINT, Kind.LITERAL)


def _alone(raw: str, tag: Tag) -> Piece:
    """What a tag is while it has no partner. An element that holds no prose is taken whole."""
    start, end, name, closes = tag
    empty = closes or raw.startswith("/>", end - 2)
    if name in _CODE_BLOCKS:
        return Piece(start, end if empty else _end_of(raw, tag, len(raw)) or len(raw), Kind.BREAK)
    if not empty and name in _CODE_WORDS and (last := _end_of(raw, tag, end + 10_000)):
        return literal(raw, start, last)
    if not empty and name in _MARKS and (last := _end_of(raw, tag, end + 1000)):
        return Piece(start, last, Kind.POINT)
    if name in _BLOCKS:
        return Piece(start, end, Kind.BREAK)
    if name == "br":
        return Piece(start, end, Kind.SPACE, BORDER)
    return (
        Piece(start, end, Kind.POINT)
        if not name or closes or name in _INLINE
        else literal(raw, start, end)
    )


def _end_of(raw: str, tag: Tag, limit: int) -> int | None:
    found = re.compile(rf"</{tag.name}\s*>", re.IGNORECASE).search(raw, tag.end, limit)
    return found.end() if found else None
