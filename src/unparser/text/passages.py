"""A paragraph as parsed sentences, each with its place in the author's bytes."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from unparser.draft.draft import Draft
from unparser.draft.offsets import written_extents
from unparser.errors import InputError
from unparser.formats.parse import Parse, Row
from unparser.text.documents import Document, Located, sentences, spacy_parse
from unparser.text.marks import NEWLINE
from unparser.text.markup import Text, paragraphs
from unparser.text.proofreading import Proofreader
from unparser.text.prose import BORDER, LINE_END, Prose
from unparser.text.wrapping import Wrapping
from unparser.ud.quotation import quotations

MAX_CHARACTERS = 100_000
#: No sentence goes beyond one of these.
_RUN = re.compile(f"[^{LINE_END}{BORDER}]+")


class Placed(NamedTuple):
    """A sentence, and where it starts and ends in its paragraph's prose."""

    draft: Draft
    start: int
    end: int
    #: Whether the sentences around it quote it whole.
    quoted: bool = False


class Passage(NamedTuple):
    """A paragraph."""

    prose: Prose
    sentences: list[Placed]


class Run(NamedTuple):
    """Prose that is parsed together: a line or a cell, or the lines over which it is wrapped."""

    passage: Passage
    start: int
    end: int
    text: Text
    #: Where each line of the text but the first starts.
    lines: Sequence[int]

    def read(self, words: Sequence[Located], proofreader: Proofreader) -> Draft:
        """A sentence that has no tree becomes one word, with the reason."""
        prose, source = self.passage.prose, self.text.source
        line = self.text.line and self.text.line + bisect_right(
            self.lines, prose.starts[words[0].start]
        )
        try:
            return proofreader.read(spacy_parse(words, source, line), words[0].token.doc.lang_)
        except InputError as error:
            text = prose.text[words[0].start : words[-1].end]
            row = Row(1, text, "_", "X", "", "", 0, "root", line=line)
            draft = Draft(Parse((row,), (), (f"# text = {text}",), source), ordered=True)
            draft.flag("refused", None, error.message)
            return draft

    def add(self, found: Sequence[Placed]) -> None:
        """Give the paragraph its sentences, each with its repaired tree as its parse."""
        text = self.passage.prose.text[self.start : self.end]
        spans = quotations(text) if len(found) > 1 else []
        for draft, start, _, _ in found:
            draft.parse = _with_quotations(draft.to_parse(), start - self.start, spans)
        quoted = [any(r.quoted for r in s.draft.parse.rows if not r.head) for s in found]
        for placed, is_quoted in zip(found, quoted, strict=True):
            self.passage.sentences.append(placed._replace(quoted=is_quoted and not all(quoted)))


def require_short(text: str, source: str = "", line: int = 0) -> None:
    if len(text) > MAX_CHARACTERS:
        message = f"this text is longer than the limit of {MAX_CHARACTERS} characters; split it"
        raise InputError(message, source, line)


def laid_out(text: Text, wrapping: Wrapping) -> tuple[list[Passage], list[Run]]:
    """A text's paragraphs, as yet without sentences, and the runs in them that have words."""
    lines = [found.end() for found in re.finditer(NEWLINE, text.raw)]
    passages, runs = [], []
    for prose in paragraphs(text):
        if LINE_END in prose.text:
            prose = prose._replace(text=wrapping.undone(prose.text, _widths(prose, lines)))
        passages.append(passage := Passage(prose, []))
        spans = (found.span() for found in _RUN.finditer(prose.text))
        runs += [Run(passage, *span, text, lines) for span in spans if _has_words(prose, *span)]
    return passages, runs


def passages_of(document: Document, text: Text, proofreader: Proofreader) -> list[Passage]:
    """Text that the user has parsed. Its markup is left out of each tree."""
    passages, runs = laid_out(text, Wrapping(proofreader.vocabulary, lambda _: False))
    offset = document[0].idx if len(document) else 0
    ends = [token.idx + len(token) - offset for token in document]
    for run in runs:
        prose = run.passage.prose
        first = bisect_right(ends, prose.starts[run.start])
        last = bisect_left(ends, prose.ends[run.end - 1])
        words = list(_located(document[first : last + 1], offset, run))
        found = []
        for own in sentences(words):
            found.append(Placed(draft := run.read(own, proofreader), own[0].start, own[-1].end))
            if mixed := next(
                (w for w in own if not w.literal and len(w.form) != len(w.token)), None
            ):
                message = f"spaCy's token {mixed.token.text!r} has markup in it; give the string"
                draft.flag("refused", None, message)
        run.add(found)
    return passages


def _located(tokens: Document, offset: int, run: Run) -> Iterator[Located]:
    """The prose in each token. The tokens of a literal word become one, the highest of them."""
    prose, words = run.passage.prose, []
    for token in tokens:
        start = bisect_left(prose.starts, token.idx - offset, run.start, run.end)
        end = bisect_left(prose.starts, token.idx + len(token) - offset, start, run.end)
        if form := prose.text[start:end].strip():
            words.append(Located(token, form, start + prose.text.startswith(" ", start)))
    groups: list[list[Located]] = []
    for word in words:
        if (
            any(span.start < word.start for span in prose.literals_in(word.start, word.end))
            and groups
        ):
            groups[-1].append(word)
        else:
            groups.append([word])
    for parts in groups:
        top = (
            min(parts, key=lambda part: sum(1 for _ in part.token.ancestors))
            if parts[1:]
            else parts[0]
        )
        start, end = parts[0].start, parts[-1].end
        yield Located(top.token, prose.text[start:end], start, bool(prose.literals_in(start, end)))


def _widths(prose: Prose, lines: Sequence[int]) -> list[int]:
    """How far each line of the prose reaches in its author's line."""
    ends = [prose.ends[found.end() - 1] for found in re.finditer(f"[^{LINE_END}]+", prose.text)]
    return [end - (lines[at - 1] if (at := bisect_left(lines, end)) else 0) for end in ends]


def _has_words(prose: Prose, start: int, end: int) -> bool:
    return any(
        prose.text[at].isalpha() and not prose.literals_in(at, at + 1) for at in range(start, end)
    )


def _with_quotations(parse: Parse, start: int, spans: Sequence[range]) -> Parse:
    """Say of each word whether it is quoted, which its own sentence may not show."""
    if not spans:
        return parse
    quoted: dict[int, bool] = {}
    for extent in written_extents(parse, start):
        span = spans[bisect_right(spans, extent.start, key=lambda span: span.start) - 1]
        quoted |= dict.fromkeys(extent.ids, extent.start in span)
    return replace(parse, rows=tuple(row._replace(quoted=quoted[row.id]) for row in parse.rows))
