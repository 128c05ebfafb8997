"""Cut a file into sentences, and undo the ways of saving it that change nothing."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from unparser.errors import InputError
from unparser.formats import spreadsheet
from unparser.formats.lines import is_utf8, require_utf8
from unparser.formats.parse import BLANK, ID_COMMENT, TEXT_COMMENT

COLUMNS = ("ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC")
MAX_LINES = 100_000
#: CoNLL-U Plus names its columns in a comment, and a spreadsheet in its first row.
_DECLARATION = re.compile(
    r"\s*(?:#\s*global\.columns\s*=(.*)|(ID\s*\t\s*(?:FORM|LEMMA)\b.*))", re.I
)
_LOOKS_QUOTED = re.compile(r'"[^\t\n]*" *(\t|$)', re.MULTILINE)
_WORD_COLUMNS = ("FORM", "LEMMA", "XPOS")


class Block(NamedTuple):
    """The lines of one sentence, composed, unquoted and in CoNLL-U's own columns."""

    numbers: list[int]
    lines: list[str]


def blocks(lines: Iterable[str], source: str) -> Iterator[Block | InputError]:
    """Comments that stand alone are a title, unless they have a sentence's id or text."""
    columns: tuple[str, ...] = COLUMNS
    heading: Block | None = None
    for block in _between_blank_lines(lines):
        fault = None
        try:
            block = _plain(block, columns, source)
            columns = _take_declaration(block, source) or columns
            if columns != COLUMNS:
                block = _rearranged(block, columns, source)
        except InputError as error:
            fault = error
        if heading and _names_a_sentence(block):
            yield _wordless(heading, source)
        elif heading:  # A blank line had come between the comments and their words.
            block = Block(heading.numbers + block.numbers, heading.lines + block.lines)
        heading = None
        if fault:
            yield fault
        elif not all(map(_is_remark, reversed(block.lines))):
            yield block
        elif _names_a_sentence(block):
            heading = block
    if heading:
        yield _wordless(heading, source)


def is_comment(line: str) -> bool:
    return line.lstrip().startswith("#")


def hides_a_word(comment: str) -> bool:
    """Whether it has the cells of a word line, up to HEAD at least."""
    return "\t" in comment and comment.rstrip().count("\t") > COLUMNS.index("HEAD")


def _between_blank_lines(lines: Iterable[str]) -> Iterator[Block]:
    numbers: list[int] = []
    found: list[str] = []
    for number, line in enumerate(lines, 1):
        if line and not line.isspace() and (line[0] != '"' or spreadsheet.unquoted(line).strip()):
            if len(found) <= MAX_LINES:  # Enough to refuse an endless sentence.
                numbers.append(number)
                found.append(line)
        elif found:
            yield Block(numbers, found)
            numbers, found = [], []
    if found:
        yield Block(numbers, found)


def _plain(block: Block, columns: tuple[str, ...], source: str) -> Block:
    numbers, lines = block
    if len(lines) > MAX_LINES:
        message = f"this sentence is longer than the limit of {MAX_LINES} lines"
        raise InputError(
            f"{message}; are the blank lines between sentences missing?", source, numbers[0]
        )
    whole = "\n".join(lines)
    if not is_utf8(whole):
        for number, line in zip(numbers, lines, strict=True):
            require_utf8(line, source, number)
    if not unicodedata.is_normalized("NFC", whole):
        lines = unicodedata.normalize("NFC", whole).split("\n")
    if '"' in whole and _LOOKS_QUOTED.search(whole) and _was_quoted(lines, columns):
        lines = list(map(spreadsheet.unquoted, lines))
    return Block(numbers, lines)


def _was_quoted(lines: list[str], columns: tuple[str, ...]) -> bool:
    """Words can have quote marks of their own, and then the sentence's text has them too."""
    comments = "\n".join(filter(is_comment, lines))
    return any(
        spreadsheet.is_telltale(cell) and cell not in comments
        if name in _WORD_COLUMNS
        else spreadsheet.is_quoted(cell)
        for line in lines
        if '"' in line and not is_comment(line)
        for name, cell in zip(columns, line.split("\t"), strict=False)
    )


def _take_declaration(block: Block, source: str) -> tuple[str, ...] | None:
    """The columns that the block declares. That line is removed, as it no longer holds."""
    for index, line in enumerate(block.lines):
        if found := _DECLARATION.fullmatch(line):
            del block.lines[index]
            number, names = (
                block.numbers.pop(index),
                tuple((found[1] or found[2] or "").upper().split()),
            )
            if not ({"ID", "HEAD"} <= set(names) and {"FORM", "LEMMA"} & set(names)):
                raise InputError(
                    "a tree needs the columns ID, HEAD, and LEMMA or FORM", source, number
                )
            if len(set(names)) < len(names):
                raise InputError("two columns have the same name", source, number)
            return names
        if not is_comment(line):
            break
    return None


def _rearranged(block: Block, columns: tuple[str, ...], source: str) -> Block:
    lines = []
    for number, line in zip(*block, strict=True):
        cells = line.split("\t")
        # Where FORM comes first, a word can begin with #.
        if is_comment(line) and (
            columns[0] == "ID" or len(line.rstrip().split("\t")) < len(columns)
        ):
            lines.append(line)
        elif len(cells) < len(columns) or "".join(cells[len(columns) :]).strip():
            message = f"found {len(cells)} columns; this file declares {' '.join(columns)}"
            raise InputError(message, source, number)
        else:
            named = dict(zip(columns, cells, strict=False))
            lines.append("\t".join(named.get(name, BLANK) for name in COLUMNS))
    return Block(block.numbers, lines)


def _is_remark(line: str) -> bool:
    return is_comment(line) and not hides_a_word(line)


def _names_a_sentence(block: Block) -> bool:
    lines = map(str.lstrip, block.lines)
    return any(TEXT_COMMENT.match(line) or ID_COMMENT.match(line) for line in lines)


def _wordless(block: Block, source: str) -> InputError:
    return InputError("this sentence has no word lines", source, block.numbers[0])
