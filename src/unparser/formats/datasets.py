"""One column of a CSV, TSV or JSONL file. Each record is written back as it came, and longer."""

import csv
import json
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, islice
from pathlib import PurePath
from typing import NamedTuple

from unparser.errors import InputError
from unparser.formats.lines import is_utf8, require_utf8
from unparser.formats.spreadsheet import is_quoted

_SEPARATORS = ",;\t|"
#: A title or a note may take up lines above the header.
_MOST_ABOVE = 20
#: The characters in one record. An unclosed quote would otherwise swallow the file.
_LONGEST = 10_000_000
_FORMULA = ("=", "+", "-", "@")
_Lines = Iterator[tuple[int, str]]


class Record(NamedTuple):
    line: int
    raw: str
    text: str = ""
    #: The record with a new text and a status added. A line that is no sound row has none.
    extended: Callable[[str, str], str] | None = None
    error: InputError | None = None


def added_columns(column: str) -> tuple[str, str]:
    return f"{column}_rewritten", f"{column}_status"


def records(lines: Iterable[str], column: str, source: str) -> Iterator[Record]:
    """`lines` have their ends. The header comes back with the new columns' names."""
    numbered = enumerate(lines, 1)
    top = []
    for number, line in numbered:
        require_utf8(line, source, number)
        top.append((number, line))
        if line.strip("\ufeff \r\n"):
            break
    suffixes, first = (
        PurePath(source.lower()).suffixes,
        "".join(t for _, t in top).strip("\ufeff \r\n"),
    )
    if first.startswith("[") and (".json" in suffixes or re.fullmatch(r"\[\s*(\{.*)?", first)):
        raise InputError("this is one JSON array; give JSONL, with an object on each line", source)
    if first.startswith("{") or ".jsonl" in suffixes:
        return (_object(*line, column, source) for line in chain(top, numbered))
    return _table(chain(top, numbered), column, source, "\t" if ".tsv" in suffixes else ",")


def _object(number: int, line: str, column: str, source: str) -> Record:
    if not (body := line.lstrip("\ufeff")).strip():
        return Record(number, line)
    try:
        require_utf8(line, source, number)
        try:
            values = json.loads(body)
        except (ValueError, RecursionError) as error:
            raise InputError(
                f"this line is not one JSON object ({error})", source, number
            ) from None
        if not isinstance(values, dict) or column not in values:
            keys = ", ".join(values) if isinstance(values, dict) else "none"
            raise InputError(f"there is no key {column!r}; this line has: {keys}", source, number)
        _require_new(values, column, source, number)
        text = None if values[column] != values[column] else values[column]  # NaN is missing too.
        if not isinstance(text, str | None):
            raise InputError(f"{column!r} should be a string, not {text!r:.40}", source, number)
    except InputError as error:
        return Record(number, line, error=error)
    return Record(number, line, text or "", partial(_extended_object, line, column, text is None))


def _extended_object(line: str, column: str, missing: bool, text: str, status: str) -> str:
    body, brace, end = line.rpartition("}")
    added = dict(zip(added_columns(column), (None if missing else text, status), strict=True))
    escaped = not is_utf8(text) or (line.isascii() and "\\u" in line)
    encoded = json.dumps(added, ensure_ascii=escaped)[1:-1]
    # Some readers also end a line at these.
    encoded = re.sub("[\x85\u2028\u2029]", lambda found: f"\\u{ord(found[0]):04x}", encoded)
    return f"{body}, {encoded}{brace}{end}"


def _table(lines: _Lines, column: str, source: str, usual: str) -> Iterator[Record]:
    above, separator, names = _header(lines, column, source, usual)
    *titles, (number, header) = above
    _require_new(names, column, source, number)
    yield from (Record(*title) for title in titles)
    yield Record(
        number,
        _appended(
            header,
            separator,
            [_cell(n, separator, header[0] == '"') for n in added_columns(column)],
        ),
    )
    place = names.index(column)
    split = _tab_separated(lines, len(names)) if separator == "\t" else _csv(lines, separator)
    for number, raw, cells in split:
        if not raw.strip():
            yield Record(number, raw)
        elif fault := _fault(raw, cells, len(names), separator):
            yield Record(number, raw, error=InputError(fault, source, number))
        else:
            text = "".join(cells[place : place + 1])
            quoted = '"' + text.replace('"', '""') + '"' in raw and bool(text)
            padded = _appended(raw, separator, [""] * (len(names) - len(cells)))
            yield Record(number, raw, text, partial(_extended_row, padded, separator, text, quoted))


def _header(
    lines: _Lines, column: str, source: str, usual: str
) -> tuple[list[tuple[int, str]], str, list[str]]:
    """The lines down to the header, the separator, and the names of the columns."""
    above, widest = [], list[str]()
    for number, line in islice(lines, _MOST_ABOVE):
        above.append((number, line))
        for separator in sorted(usual + _SEPARATORS, key=lambda mark: -line.count(mark)):
            cells = next(
                csv.reader(
                    [line.lstrip("\ufeff")[:100_000]], delimiter=separator, skipinitialspace=True
                ),
                [],
            )
            names = [
                column if c.strip().lower() == column.lower() and column not in cells else c
                for c in cells
            ]
            if names.count(column) > 1:
                raise InputError(f"two columns are named {column!r}", source, number)
            if column in names:
                return above, separator, names
            widest = max(widest, names, key=len) if len(above) == 1 or len(widest) < 2 else widest
    found = f"the header has: {', '.join(widest)}" if widest else "the file is empty"
    raise InputError(f"there is no column {column!r}; {found:.500}", source, min(len(above), 1))


def _csv(lines: _Lines, separator: str) -> Iterator[tuple[int, str, list[str]]]:
    """Each record's line, its text and its cells. It has none if its quotes are not closed."""
    taken: list[tuple[int, str]] = []

    def noted() -> Iterator[str]:
        for line in lines:
            taken.append(line)
            yield line[1]

    csv.field_size_limit(max(csv.field_size_limit(), _LONGEST))
    reader = csv.reader(noted(), delimiter=separator, strict=True)
    while True:
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error:
            cells = []
        yield taken[0][0], "".join(line for _, line in taken), cells
        taken.clear()


def _tab_separated(lines: _Lines, width: int) -> Iterator[tuple[int, str, list[str]]]:
    """Some programs quote cells as in CSV. Others never do, and then a quote may stand alone."""
    ahead = next(lines, None)
    while ahead:
        (number, raw), ahead = ahead, next(lines, None)
        cells = raw.rstrip("\r\n").split("\t")
        goes_on = len(cells) < width or (ahead and ahead[1].count("\t") < max(width - 1, 1))
        unclosed = any(re.fullmatch(r'"(?:[^"]|"")*', cell) for cell in cells)
        if unclosed and (goes_on or len(cells) > width):
            rest = chain([(number, raw)], [ahead] if ahead else [], lines)
            yield (record := next(_csv(rest, "\t")))
            ahead = ahead if record[1] == raw else next(lines, None)
        else:
            yield (
                number,
                raw,
                [c.strip(" ")[1:-1].replace('""', '"') if is_quoted(c) else c for c in cells],
            )


def _fault(raw: str, cells: list[str], width: int, separator: str) -> str:
    if not is_utf8(raw):
        return "this is not UTF-8 text; save the file as UTF-8"
    if not cells:
        return 'a quoted cell is not closed; inside quotes, write a quote mark twice, as ""'
    if len(cells) > width:
        return (
            f"this row has {len(cells)} cells and the header {width}; "
            f"put a cell that holds {separator!r} in quotes"
        )
    return ""


def _extended_row(raw: str, separator: str, old: str, quoted: bool, text: str, status: str) -> str:
    if text.startswith(_FORMULA) and not old.startswith(_FORMULA):
        text = "'" + text  # An edit must not make a formula of a sentence.
    return _appended(raw, separator, [_cell(text, separator, quoted), status])


def _cell(text: str, separator: str, quoted: bool) -> str:
    special = "\r\n" + separator + '"' * (separator != "\t")
    return (
        '"' + text.replace('"', '""') + '"' if quoted or any(c in text for c in special) else text
    )


def _appended(raw: str, separator: str, cells: list[str]) -> str:
    body = raw.rstrip("\r\n")
    return separator.join([body, *cells]) + raw[len(body) :]


def _require_new(names: Iterable[str], column: str, source: str, line: int) -> None:
    if taken := [name for name in added_columns(column) if name in names]:
        raise InputError(f"there is a column {taken[0]!r} already; rename it", source, line)
