"""Read CoNLL-U and SR'18/19 input, and say exactly what is wrong with it."""

import logging
from collections.abc import Iterable, Iterator
from typing import TypeVar

from conllu import TokenList
from conllu.serializer import serialize_field

from unparser.errors import InputError, located
from unparser.formats.blocks import COLUMNS, Block, blocks, hides_a_word, is_comment
from unparser.formats.lines import Source, lines_of, name_of, read_lines, split_lines
from unparser.formats.parse import BLANK, Multiword, Parse, Row
from unparser.formats.rows import parse_feats as parse_feats
from unparser.formats.rows import parse_line
from unparser.formats.spreadsheet import require_no_error
from unparser.formats.validation import validate

logger = logging.getLogger(__name__)
ItemT = TypeVar("ItemT")


def scan(lines: Iterable[str], source: str) -> Iterator[Parse | InputError]:
    """Each sentence in turn, or in its place the reason why it cannot be read."""
    for block in blocks(lines, source):
        try:
            if isinstance(block, InputError):
                yield block
            elif parse := _parse(block, source):
                yield parse
        except InputError as error:
            yield error


def scan_stream(stream: Iterable[str] | Iterable[bytes]) -> Iterator[Parse | InputError]:
    return scan(lines_of(stream), str(getattr(stream, "name", "") or "<text>"))


def scan_file(source: Source) -> Iterator[Parse | InputError]:
    return scan(read_lines(source), name_of(source))


def read_file(source: Source) -> Iterator[Parse]:
    return valid(scan_file(source))


def scan_text(text: str | TokenList) -> Iterator[Parse | InputError]:
    if not isinstance(text, str | TokenList):
        raise TypeError(
            f"a tree is CoNLL-U text, a TokenList or a Phrase, not {type(text).__name__}"
        )
    return scan(split_lines(text if isinstance(text, str) else _serialised(text)), "<text>")


def read_text(text: str | TokenList) -> Iterator[Parse]:
    return valid(scan_text(text))


def read_one(text: str | TokenList) -> Parse:
    parses = list(read_text(text))
    if len(parses) != 1:
        raise InputError(f"expected one tree and found {len(parses)}; pipe() takes any number")
    return parses[0]


def valid(items: Iterable[ItemT | InputError]) -> Iterator[ItemT]:
    for item in items:
        if isinstance(item, InputError):
            raise item
        yield item


def _parse(block: Block, source: str) -> Parse | None:
    rows, comments = [], []
    multiwords: list[tuple[int, Multiword]] = []
    for number, line in zip(*block, strict=True):
        try:
            if "#" in line and is_comment(line):
                if hides_a_word(line):
                    require_no_error(line.partition("\t")[0].strip())
                    _warn("the word on this line is in a comment, and is left out", source, number)
                comments.append(line.strip(" \t"))
            elif isinstance(entry := parse_line(line, number), Row):
                rows.append(entry)
            elif entry:
                multiwords.append((number, entry))
        except InputError as error:
            raise InputError(error.message, source, number) from None
    if len(comments) == len(block.lines):
        return None
    if not rows:
        raise InputError("this sentence has no word lines", source, block.numbers[0])
    return validate(Parse(tuple(rows), _apart(multiwords, source), tuple(comments), source))


def _apart(multiwords: list[tuple[int, Multiword]], source: str) -> tuple[Multiword, ...]:
    """A range that shares a word with another loses its form, and is written from its words."""
    ordered = sorted(multiwords, key=lambda pair: pair[1][:2])
    spans, reach = [], 0
    for index, (number, span) in enumerate(ordered, 1):
        overlaps = span.first <= reach or any(
            s.first <= span.last for _, s in ordered[index : index + 1]
        )
        if overlaps or span.first == span.last:
            fault = "overlaps another" if overlaps else "has one word"
            message = f"the range {span.first}-{span.last} {fault}, so its form is not used"
            _warn(message, source, number)
            span = span._replace(form=BLANK)
        spans.append(span)
        reach = max(reach, span.last)
    return tuple(spans)


def _warn(message: str, source: str, line: int) -> None:
    logger.warning(located(message, source, line))


def _serialised(tokens: TokenList) -> str:
    """By column name, since tokens built in code may lack keys or hold them in any sequence."""
    notes = (item for item in tokens.metadata.items() if item[0] != "global.columns")
    lines = [f"# {key} = {value}" if value else f"# {key}" for key, value in notes]
    for token in tokens:
        lines.append("\t".join(serialize_field(token.get(name.lower())) for name in COLUMNS))
    return "\n".join(lines)
