"""What a spreadsheet does to a tab-separated file: it quotes cells, and breaks some."""

import re
from collections.abc import Iterator, Sequence

from unparser.errors import InputError
from unparser.formats.parse import Row

_QUOTED = re.compile(r'"(?:[^"]|"")*"')
#: No treebank has these as words: a doubled quote mark in quotes, or a quoted comma or number.
_TELLTALE = re.compile(r'"(?:.*"".*|[\d.]*[,;][\d.,;]*)"')
_ERROR = re.compile(r"#(?:NAME\?|N/A|(?:VALUE|REF|DIV/0|NUM|NULL|SPILL|CALC|ERROR)!)|Err:5\d\d")
_DATE = re.compile(r"\d+([-/.])\d+\1\d+|\d+[- ][^\W\d]{3}([- ]\d+)?|[^\W\d]{3}-\d\d")


def is_quoted(cell: str) -> bool:
    return bool(_QUOTED.fullmatch(cell.strip(" ")))


def is_telltale(cell: str) -> bool:
    """Whether a word's quote marks must be a spreadsheet's. Those of `"Tucho"` need not be."""
    return is_quoted(cell) and bool(_TELLTALE.fullmatch(cell.strip(" ")))


def unquoted(line: str) -> str:
    """Not `csv`, for which a lone quote mark, a common word, swallows the cells after it."""
    return "\t".join(
        cell.strip(" ")[1:-1].replace('""', '"') if is_quoted(cell) else cell
        for cell in line.split("\t")
    )


def cells(line: str) -> list[str]:
    """The cells of a table of words, without quoting, padding or empty cells at the end."""
    found = line.split("\t")
    if '"' in line:  # A spreadsheet quotes either all its text, or the cells that need it.
        every = all(is_quoted(cell) for cell in found if any(map(str.isalpha, cell)))
        found = [unquoted(c) if every or re.search('[,;"]', c[1:-1]) else c for c in found]
    return [cell.strip() for cell in "\t".join(found).rstrip().split("\t")]


def require_no_error(cell: str, source: str = "", line: int = 0) -> None:
    if _ERROR.fullmatch(cell):
        raise InputError(
            f"{cell} is a spreadsheet's error, and has replaced what this cell held; "
            "type that again, and import the columns as text",
            source,
            line,
        )


def retyped(rows: Sequence[Row], text: str | None) -> Iterator[tuple[int, str]]:
    """The place of each word that became a truth value or a date, with a message."""
    for at, row in enumerate(rows):
        word = row.lemma
        is_date = not word.isalpha() and _DATE.fullmatch(word) and text and row.form == word
        if (word in ("TRUE", "FALSE") or is_date) and word not in (text or ""):
            yield at, f"a spreadsheet may have made {word!r} of what was typed here"
