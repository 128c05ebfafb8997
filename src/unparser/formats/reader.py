"""Read CoNLL-U and SR'18/19 input, and say exactly what is wrong with it."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache

from conllu import TokenList
from conllu.exceptions import ParseException
from conllu.parser import parse_dict_value, parse_id_value
from conllu.serializer import serialize_field

from unparser.errors import InputError
from unparser.formats.lines import Source, name_of, read_lines, require_utf8, split_lines
from unparser.formats.parse import BLANK, Multiword, Parse, Row
from unparser.formats.validation import MAX_CHARACTERS, MAX_WORDS, validate
from unparser.language import features

COLUMNS = ("ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC")
_NUMBER = re.compile(r"[+-]?[0-9]{1,9}")
_Block = list[tuple[int, str]]


def scan(lines: Iterable[str], source: str) -> Iterator[Parse | InputError]:
    """Each sentence in turn, or in its place the reason why it cannot be read."""
    for block in blocks(lines):
        try:
            if parse := _parse(block, source):
                yield parse
        except InputError as error:
            yield error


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


def valid(items: Iterable[Parse | InputError]) -> Iterator[Parse]:
    for item in items:
        if isinstance(item, InputError):
            raise item
        yield item


@lru_cache(maxsize=1 << 14)
def parse_feats(column: str) -> tuple[str, int, int]:
    """The canonical features, and the SR'19 `lin` and `original_id` that hide among them."""
    found: dict[str, str] = {}
    for pair in filter(None, _value(column).split("|")):
        [(name, value)] = (parse_dict_value(pair.strip()) or {"": None}).items()
        if not name or not value or pair.count("=") != 1:
            raise InputError(f"the feature {pair!r} should be Name=Value, as in Number=Plur")
        name, value = name.strip(), value.strip()
        if found.setdefault(name, value) != value:
            raise InputError(f"the feature {name} has two values, {found[name]} and {value}")
    lin, original_id = (_integer(found.pop(name, "0"), name) for name in ("lin", "original_id"))
    return features.join(found), lin, original_id


def blocks(lines: Iterable[str]) -> Iterator[_Block]:
    block: _Block = []
    for number, line in enumerate(lines, 1):
        if line.strip():
            # Enough to refuse an endless sentence without holding it.
            if len(block) < 10 * MAX_WORDS:
                block.append((number, line))
        elif block:
            yield block
            block = []
    if block:
        yield block


def _parse(block: _Block, source: str) -> Parse | None:
    rows, multiwords, comments = [], [], []
    for number, line in block:
        require_utf8(line, source, number)
        if line.lstrip().startswith("#"):
            comments.append(line.strip(" \t"))
            continue
        try:
            entry = _entry(line, number)
        except InputError as error:
            raise InputError(error.message, source, number) from None
        if isinstance(entry, Row):
            rows.append(entry)
        elif entry:
            multiwords.append(entry)
    if len(comments) == len(block):
        return None
    if not rows:
        raise InputError("this sentence has no word lines", source, block[0][0])
    return validate(Parse(tuple(rows), tuple(multiwords), tuple(comments), source))


def _entry(line: str, number: int) -> Row | Multiword | None:
    # conllu's own line parser also splits on two spaces, which shifts the columns silently.
    columns = line.split("\t")
    if len(columns) != len(COLUMNS):
        columns = _ten(columns)
    if " " in line:
        columns = [column.strip(" ") for column in columns]
    identifier, form, lemma, upos, xpos, feats, head, deprel, _, misc = columns
    if max(len(form), len(lemma)) > MAX_CHARACTERS:
        raise InputError(f"this word is longer than the limit of {MAX_CHARACTERS} characters")
    form, lemma = form or BLANK, lemma or BLANK
    word_id = _identifier(identifier)
    if isinstance(word_id, tuple):
        first, kind, last = word_id
        return Multiword(first, last, form, _value(misc)) if kind == "-" else None
    if not _value(head):
        raise InputError("HEAD is missing: the sentence is tagged but not parsed; parse it first")
    feats, lin, original_id = parse_feats(feats)
    if original_id:
        form, lemma = lemma, form
    return Row(
        word_id,
        form,
        unicodedata.normalize("NFC", form if lemma == BLANK else lemma),
        _value(upos).upper(),
        _value(xpos),
        feats,
        _integer(head, "HEAD"),
        _value(deprel).lower(),
        _value(misc),
        number,
        lin,
        original_id,
        lemma == BLANK != form,
    )


def _ten(columns: list[str]) -> list[str]:
    if len(columns) > len(COLUMNS) and not "".join(columns[len(COLUMNS) :]).strip():
        return columns[: len(COLUMNS)]
    if len(columns) > 1:
        raise InputError(
            f"found {len(columns)} columns; CoNLL-U has ten, separated by single tabs: "
            + " ".join(COLUMNS)
        )
    parts = columns[0].split()
    if len(parts) >= len(COLUMNS) - 2 and parts[0][0].isdigit():
        raise InputError("the columns are separated by spaces; CoNLL-U needs tabs")
    raise InputError(
        "this looks like plain text, not CoNLL-U with ten tab-separated columns; "
        "run a UD parser on it first"
    )


@lru_cache(maxsize=1 << 12)
def _identifier(column: str) -> int | tuple[int, str, int]:
    try:
        if identifier := parse_id_value(column):
            return identifier
    except (ParseException, ValueError):
        pass
    raise InputError(f"the ID {column!r} should be a number from 1, or a range such as 3-4")


@lru_cache(maxsize=1 << 12)
def _integer(text: str, name: str) -> int:
    if not _NUMBER.fullmatch(text):
        raise InputError(f"{name} should be a number, not {text!r}")
    return int(text)


def _value(column: str) -> str:
    return "" if column == BLANK else column


def _serialised(tokens: TokenList) -> str:
    """By column name, since tokens built in code may lack keys or hold them in any sequence."""
    lines = [
        f"# {key} = {value}" if value else f"# {key}" for key, value in tokens.metadata.items()
    ]
    for token in tokens:
        lines.append("\t".join(serialize_field(token.get(name.lower())) for name in COLUMNS))
    return "\n".join(lines)
