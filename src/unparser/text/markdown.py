"""Markdown, as markdown-it-py reads it, with the offsets that its tokens lack."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple

from markdown_it import MarkdownIt, rules_inline
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from unparser.text.html import Tag, scan
from unparser.text.marks import NEWLINE, literal, protected
from unparser.text.prose import BORDER, LINE_END, Kind, Piece

_LINE = re.compile(rf"([^\r\n]*)(?:{NEWLINE}|\Z)")
_FRONT_MATTER = re.compile(
    r"\ufeff?(---|\+\+\+)[ \t]*\r?\n(?:(?=\S).*?^(?:\1|\.\.\.)[ \t\r]*$|(?=\w+ ?[:=]).*)",
    re.DOTALL | re.MULTILINE,
)
#: An indented line that opens as a sentence does, and has no sign of code.
_INDENTED_PROSE = re.compile(r"\s+[\"“‘'«¿¡—]?\s?[A-ZÀ-Þ](?![A-Z])(?!.*(?:[={}<>_\\]|\w\())")
_FORMULA = re.compile(r"\$\$[^$`]+\$\$")
#: Strings for translators have these, which are no HTML.
_NUMBERED_TAG = re.compile(r"</?\d{1,2}/?>")
_INLINE_MARKUP = re.compile(r"[\\`*_~\[<]")
_Rule = Callable[[StateInline, bool], bool]
_RULES: dict[str, _Rule] = {
    "escape": rules_inline.escape,
    "backticks": rules_inline.backtick,
    "strikethrough": rules_inline.strikethrough.tokenize,
    "emphasis": rules_inline.emphasis.tokenize,
    "link": rules_inline.link,
    "image": rules_inline.image,
    "autolink": rules_inline.autolink,
    "html_inline": rules_inline.html_inline,
}


class _Match(NamedTuple):
    """What one inline rule took, and the tokens that it made."""

    rule: str
    start: int
    end: int
    tokens: Sequence[Token]
    #: Where a link's text ends.
    label_end: int


class _AnyReference(dict[str, Any]):
    """A link's definition may be in a part of the file that is yet to be read."""

    def get(self, *_: Any) -> dict[str, str]:
        return {"href": "", "title": ""}


class Blocks:
    """A text's lines, and the blocks that they make."""

    def __init__(self, raw: str, opens: bool, indents: bool) -> None:
        """`opens` says that it starts its file, and `indents` that a paragraph may be indented."""
        front = _FRONT_MATTER.match(raw) if opens else None
        self.raw, self.lines = raw, list(_LINE.finditer(raw, front.end() if front else 0))
        texts = [line[1].lstrip("\ufeff").replace("\0", " ") for line in self.lines]
        texts = [t.lstrip() if indents and _INDENTED_PROSE.match(t) else t for t in texts]
        self.tokens = _parser().parse("\n".join(texts))

    def starts(self) -> Iterator[int]:
        """The offsets from which the rest of the text reads the same alone."""
        for token in self.tokens:
            item = token.type == "list_item_open" and token.level == 1
            if token.map and token.nesting >= 0 and (token.level == 0 or item):
                first, last = token.map
                yield self.lines[first].start()
                if token.type == "paragraph_open" and last - first > 50:
                    yield from self._sentence_starts(first, last)

    def markup(self) -> Iterator[Tag | Piece]:
        """All that is not prose, in no order."""
        done, items = 0, 0
        for token in self.tokens:
            items += token.nesting * token.type.startswith("list_item")
            if token.type in ("inline", "html_block") and (spans := self._spans(token)):
                start, end = spans[0][0], spans[-1][1]
                yield Piece(done, start, Kind.BREAK)
                done, text = end, ""
                for first, last in spans:  # Blank the marks of quotes and lists.
                    text += re.sub(r"[^\r\n]", " ", self.raw[start + len(text) : first])
                    text += self.raw[first:last]
                yield from self._within(text, start, token.type == "html_block")
                yield from self._line_ends(spans, items > 0)
        yield Piece(done, len(self.raw), Kind.BREAK)

    def _within(self, text: str, start: int, is_html: bool) -> Iterator[Tag | Piece]:
        if is_html:
            yield from scan(self.raw, protected(text), start)
        elif _INLINE_MARKUP.search(text):
            yield from _inline(self.raw, text, start)
        for tag in _NUMBERED_TAG.finditer(text):
            yield Tag.at(self.raw, start + tag.start(), start + tag.end())
        for formula in _FORMULA.finditer(text):
            yield literal(self.raw, start + formula.start(), start + formula.end())

    def _sentence_starts(self, first: int, last: int) -> Iterator[int]:
        """The lines of a long paragraph that follow a stop or, if it has none, all of them."""
        numbers = [n for n in range(first + 1, last) if self.lines[n][1][:1].isalpha()]
        stopped = [
            n for n in numbers[-50:] if self.lines[n - 1][1].rstrip().endswith((".", "!", "?"))
        ]
        return (self.lines[number].start() for number in stopped or numbers)

    def _spans(self, token: Token) -> list[tuple[int, int]]:
        """Where the content of each of a block's lines stands. It ends that line, or nearly."""
        assert token.map
        spans = []
        for number, content in enumerate(token.content.split("\n"), token.map[0]):
            if content := content.strip():
                start = self.lines[number].start() + self.lines[number][1].replace("\0", " ").rfind(
                    content
                )
                spans.append((start, start + len(content)))
        return spans

    def _line_ends(self, spans: Sequence[tuple[int, int]], in_item: bool) -> Iterator[Piece]:
        for (_, start), (end, _) in pairwise(spans):
            gap = self.raw[start:end]
            if len(re.findall(NEWLINE, gap)) > 1:
                yield Piece(start, end, Kind.BREAK)
            elif self.raw[start - 1] == "\\" or gap.startswith(("  ", "\t")):
                yield Piece(start - (self.raw[start - 1] == "\\"), end, Kind.SPACE, BORDER)
            else:
                yield Piece(
                    start, end, Kind.SPACE, " " if in_item and gap[-1] in " \t" else LINE_END
                )


@cache
def _parser() -> MarkdownIt:
    """It parses only blocks. Its inline rules are run apart, and note what they take."""
    parser = MarkdownIt("commonmark").enable("strikethrough")
    parser.disable(["inline", "text_join", "fragments_join", "newline", "entity"])
    parser.validateLink = lambda url: True  # type: ignore[method-assign]
    for name, rule in _RULES.items():
        parser.inline.ruler.at(name, _noting(name, rule))
    return parser


def _noting(name: str, rule: _Rule) -> _Rule:
    def noted(state: StateInline, silent: bool) -> bool:
        start, made = state.pos, len(state.tokens) + bool(state.pending)
        if not rule(state, silent):
            return False
        if not silent and state.src is state.env["text"]:  # Not the text of an image.
            label_end = state.md.helpers.parseLinkLabel(state, start) if name == "link" else 0
            state.env["matches"].append(
                _Match(name, start, state.pos, state.tokens[made:], label_end)
            )
        return True

    return noted


def _inline(raw: str, text: str, offset: int) -> Iterator[Tag | Piece]:
    text, matches = protected(text.replace("\r", " ")), list[_Match]()
    state = {"text": text, "matches": matches, "references": _AnyReference()}
    _parser().inline.parse(text, _parser(), state, [])
    opened: list[tuple[int, int]] = []
    for match in sorted(matches, key=lambda match: match.start):
        start, end = offset + match.start, offset + match.end
        if match.rule in ("emphasis", "strikethrough"):
            for first, last, opens in _delimiters(match, start):
                if opens:
                    opened.append((first, last))
                else:
                    yield from _pair(opened.pop(), (first, last))
        elif match.rule == "link":
            yield from _link(raw, start, offset + match.label_end, end)
        elif match.rule == "html_inline":
            yield Tag.at(raw, start, end)
        elif match.rule == "image":
            yield Piece(start, end, Kind.POINT)
        elif match.rule == "escape" and re.fullmatch(r"\\[!-/:-@\[-`{-~]", raw[start:end]):
            yield Piece(start, end, Kind.CHARACTER, raw[end - 1])
        elif match.rule != "escape" and match.tokens:
            yield literal(raw, start, end)


def _delimiters(match: _Match, start: int) -> Iterator[tuple[int, int, bool]]:
    """Each mark in a run of `*`, `_` or `~` that has a partner, and whether it opens."""
    width = 2 if match.rule == "strikethrough" else 1
    start += (match.end - match.start) % width
    for number, token in enumerate(match.tokens[-((match.end - match.start) // width) :]):
        if token.nesting:
            first = start + number * width - (token.type == "strong_open")
            yield first, first + len(token.markup), token.nesting > 0


def _link(raw: str, start: int, label_end: int, end: int) -> Iterator[Piece]:
    """The text of a link is prose, unless it is also the name of its target."""
    if end - label_end > len("][]"):
        yield from _pair((start, start + 1), (label_end, end))
    elif (
        raw[label_end - 1] not in ".!?…" and raw[start:end] != "[ ]" and raw[start + 1] not in "!^"
    ):
        yield literal(raw, start, end)


def _pair(opener: tuple[int, int], closer: tuple[int, int]) -> Iterator[Piece]:
    yield Piece(*opener, Kind.OPEN, partner=closer[0])
    yield Piece(*closer, Kind.CLOSE, partner=opener[0])
