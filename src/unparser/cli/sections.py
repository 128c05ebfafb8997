"""Read a document in sections of whole lines, none of which cuts a sentence or a block of code."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from unparser.cli.pauses import with_pauses
from unparser.errors import InputError
from unparser.formats.lines import name_of, read_whole_lines, require_utf8
from unparser.runtime.text import BATCH_CHARACTERS
from unparser.text.marks import NEWLINE
from unparser.text.markup import HTML, Text, last_boundary, markup_of_file
from unparser.text.passages import require_short

#: Seconds to wait for a pipe's next line, after a line that ends a sentence and one that may not.
_AFTER_A_STOP, _AFTER_A_WORD = 0.05, 0.5


class Section(NamedTuple):
    text: Text
    #: The fault of each line that has been left empty, by its number.
    errors: dict[int, InputError]


class _Line(NamedTuple):
    number: int
    text: str
    error: InputError | None


def sections(source: str, markup: str | None) -> Iterator[Section]:
    """A pause in a pipe ends a section too, so that what came is answered."""
    return _sections(with_pauses(_lines(source), source, _patience), name_of(source), markup)


def _sections(lines: Iterable[_Line | None], source: str, markup: str | None) -> Iterator[Section]:
    text, errors = Text("", source, 1, markup), dict[int, InputError]()
    new, size, due = list[str](), 0, BATCH_CHARACTERS
    for line in lines:
        if line:
            new.append(line.text)
            size += len(line.text)
            errors.update({line.number: line.error} if line.error else {})
            if not text.markup and line.text.strip():
                text = text._replace(markup=markup_of_file(source, line.text))
        if text.markup == HTML or (line and size < due):
            continue
        text, new = text._replace(raw=text.raw + "".join(new)), []
        cut = last_boundary(text)
        end = max(cut, text.start) if line else len(text.raw)
        if end > text.start:
            yield Section(text._replace(raw=text.raw[:end]), errors)
        first = text.line + len(re.findall(NEWLINE, text.raw[:cut]))
        text = text._replace(raw=text.raw[cut:], line=first, start=end - cut)
        # A block that has no end yet is read again only when it has doubled.
        size, due = 0, max(BATCH_CHARACTERS, len(text.raw))
    yield Section(text._replace(raw=text.raw + "".join(new)), errors)


def _patience(line: _Line) -> float:
    return _AFTER_A_STOP if re.search(r"(?:^|[.!?])\W*$", line.text[-20:]) else _AFTER_A_WORD


def _lines(source: str) -> Iterator[_Line]:
    name = name_of(source)
    for number, line in enumerate(read_whole_lines(source), 1):
        text = line.rstrip("\r\n")
        try:
            require_utf8(text, name, number)
            require_short(text, name, number)
            if number < 50 and text.count("\t") == 9 and re.match(r"1\t(?:[^\t]*\t){5}\d+\t", text):
                raise InputError("this is CoNLL-U already; leave out --parser", name, number)
        except InputError as error:
            yield _Line(number, line[len(text) :] or "\n", error)
        else:
            yield _Line(number, line, None)
