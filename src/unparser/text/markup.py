"""Cut a text, which may be Markdown or HTML, into paragraphs of prose."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from pathlib import PurePath
from typing import TYPE_CHECKING, NamedTuple

from unparser.errors import UnparserError, require_extra
from unparser.text.html import resolved, scan
from unparser.text.marks import literal, marks, protected
from unparser.text.prose import Kind, Piece, Prose
from unparser.ud.quotation import quotations

if TYPE_CHECKING:
    from unparser.text.markdown import Blocks

#: `text` is Markdown in which an indented line that reads as a sentence is no code.
TEXT, MARKDOWN, HTML = MARKUPS = "text", "markdown", "html"
_SUFFIXES = {".txt": TEXT, ".md": MARKDOWN, ".markdown": MARKDOWN}
_SUFFIXES |= dict.fromkeys((".htm", ".html", ".xhtml"), HTML)
_PAGE = re.compile(r"\ufeff?\s*<(?:!doctype|\?xml|html|head|body)\b", re.IGNORECASE)
_ELEMENT = re.compile(r"\s*<(div|section|article|main|table|ul|ol)\b.*</\1>\s*", re.DOTALL)
#: Text without any of this is one paragraph, in any format.
_MARKUP = re.compile(r"[\\`*_~\[<\r\n]|^(?![^\W\d]|[\"“¿¡])")
_INCHES = re.compile(r"(?<![\w.,/])(?:\d{1,3}['’] ?)?\d[\d.,/½¼¾]{0,10}[\"”″](?!\w)")


class Text(NamedTuple):
    raw: str
    source: str = ""
    #: Where it starts in its file, if it is from one.
    line: int = 0
    #: One of `MARKUPS`. Without one, the text itself shows which.
    markup: str | None = None
    #: What comes before this offset is there only to show how the rest is to be read.
    start: int = 0


def require_markup(markup: str | None) -> None:
    if markup not in (None, *MARKUPS):
        raise UnparserError(f"there is no markup {markup!r}; choose from: {', '.join(MARKUPS)}")


def markup_of_file(name: str, first_line: str) -> str:
    named = (_SUFFIXES.get(suffix.lower()) for suffix in reversed(PurePath(name).suffixes))
    return next(filter(None, named), HTML if _PAGE.match(first_line) else MARKDOWN)


def paragraphs(text: Text) -> Iterator[Prose]:
    start, pieces = text.start, list[Piece]()
    for piece in (*_pieces(text), Piece(len(text.raw), len(text.raw), Kind.BREAK)):
        if piece.kind is Kind.BREAK:
            if start < piece.start and (prose := _prose(text.raw, pieces, start, piece.start)).text:
                yield prose
            start, pieces = max(start, piece.end), []
        elif piece.start >= start:
            pieces.append(piece)
        elif piece.end > start:
            start = piece.end


def last_boundary(text: Text) -> int:
    """The last offset at which the text can be cut, whatever follows it. It may be 0."""
    if text.markup == HTML:
        return 0
    blocks = _blocks(text)
    found = [*blocks.markup()]
    tags = {item.start for item in found if text.raw.startswith("<", item.start)}
    elements = [piece for piece in resolved(text.raw, found) if piece.start in tags]
    firsts = [piece.start for piece in elements]
    for start in reversed([*blocks.starts()]):
        if not (at := bisect_right(firsts, start - 1)) or elements[at - 1].end <= start:
            return start
    return 0


def _pieces(text: Text) -> Iterator[Piece]:
    raw, done = text.raw, 0
    if not _MARKUP.search(raw):
        markup = []
    elif text.markup == HTML or (not text.markup and _is_html(raw)):
        markup = resolved(raw, scan(raw, protected(raw), 0))
    else:
        markup = resolved(raw, _blocks(text).markup())
    for piece in markup:
        yield from marks(raw, done, piece.start)
        yield piece
        done = piece.end
    yield from marks(raw, done, len(raw))


def _is_html(raw: str) -> bool:
    return bool(_PAGE.match(raw) or (_ELEMENT.fullmatch(raw) and "`" not in raw))


def _blocks(text: Text) -> "Blocks":
    require_extra("markdown_it", "text", "reading Markdown")
    from unparser.text.markdown import Blocks

    indents = text.markup == TEXT or (not text.markup and "\n" not in text.raw)
    return Blocks(text.raw, opens=text.line <= 1 or not text.markup, indents=indents)


def _prose(raw: str, pieces: Sequence[Piece], start: int, end: int) -> Prose:
    """A pair that has lost an end encloses nothing. A size in inches is one word."""
    paired = {piece.start for piece in pieces if piece.partner >= 0}
    pieces = [
        p._replace(kind=Kind.POINT) if p.partner >= 0 and p.partner not in paired else p
        for p in pieces
    ]
    prose = Prose.of(raw, pieces, start, end)
    if not (sizes := [*_INCHES.finditer(prose.text)]):
        return prose
    closing = {span.stop for span in quotations(prose.text)}
    for size in (size for size in sizes if size.end() not in closing):
        first, last = prose.starts[size.start()], prose.ends[size.end() - 1]
        inside = prose.between(first, last)
        within = prose.literals_in(*size.span())
        if not within and all(piece.kind is Kind.CHARACTER for piece in inside):
            word = literal(raw, first, last)._replace(text=size[0])
            pieces = (
                [*(piece for piece in pieces if piece not in inside), word]
                if inside
                else [*pieces, word]
            )
    return Prose.of(raw, sorted(pieces, key=lambda piece: piece.start), start, end)
