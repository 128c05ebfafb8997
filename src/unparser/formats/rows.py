"""One line of CoNLL-U: a word, a multiword token or an empty node."""

import re
from functools import lru_cache

from conllu.exceptions import ParseException
from conllu.parser import parse_dict_value, parse_id_value

from unparser.errors import InputError
from unparser.formats.blocks import COLUMNS
from unparser.formats.parse import BLANK, Multiword, Row
from unparser.formats.spreadsheet import require_no_error
from unparser.formats.validation import MAX_CHARACTERS
from unparser.tree import made
from unparser.ud import features

_NUMBER = re.compile(r"[+-]?[0-9]{1,9}")
_SEPARATORS = {",": "commas", ";": "semicolons", "|": "bars", None: "spaces"}


def parse_line(line: str, number: int) -> Row | Multiword | None:
    """None for an empty node."""
    # conllu's own line parser also splits on two spaces, which shifts the columns silently.
    columns = line.split("\t")
    if len(columns) != len(COLUMNS):
        columns = _ten(columns)
    if " " in line or "\xa0" in line:
        columns = [column.strip(" \xa0") or column.strip(" ") for column in columns]
    identifier, form, lemma, upos, xpos, feats, head, deprel, _, misc = columns
    if len(line) > MAX_CHARACTERS and max(len(form), len(lemma)) > MAX_CHARACTERS:
        raise InputError(f"this word is longer than the limit of {MAX_CHARACTERS} characters")
    if "#" in line or "Err:" in line:
        for column in columns[:8]:
            require_no_error(column)
    form, lemma, misc = form or BLANK, lemma or BLANK, "" if misc == BLANK else misc
    word_id = _identifier(identifier)
    if isinstance(word_id, tuple):
        first, kind, last = word_id
        if head.isdigit() and _value(deprel):
            what = "a range" if kind == "-" else "an empty node"
            raise InputError(f"this line has a word's HEAD and DEPREL, but {identifier} is {what}")
        return Multiword(first, last, form, misc) if kind == "-" else None
    head_id = _head(head)
    upos, xpos, feats, deprel, lin, original_id = _labels(upos, xpos, feats, deprel)
    if original_id:
        form, lemma = lemma, form
    missing = lemma == BLANK != form
    lemma = form if missing else lemma
    cells = word_id, form, lemma, upos, xpos, feats, head_id, deprel, misc
    return made(Row, (*cells, number, lin, original_id, missing, "", None))


@lru_cache(maxsize=1 << 14)
def parse_feats(column: str) -> tuple[str, int, int]:
    """The canonical features, and the SR'19 `lin` and `original_id` that hide among them."""
    found: dict[str, str] = {}
    for pair in filter(None, _value(column).split("|")):
        [(name, value)] = (parse_dict_value(pair.strip()) or {"": None}).items()
        values = {part.strip() for part in (value or "").split(",")} - {""}
        if not name or not values or pair.count("=") != 1:
            raise InputError(f"the feature {pair!r} should be Name=Value, as in Number=Plur")
        name, value = name.strip(), ",".join(sorted(sorted(values), key=str.lower))
        if found.setdefault(name, value) != value:
            raise InputError(f"the feature {name} has two values, {found[name]} and {value}")
    lin, original_id = (_integer(found.pop(name, "0"), name) for name in ("lin", "original_id"))
    return features.join(found), lin, original_id


@lru_cache(maxsize=1 << 14)
def _labels(upos: str, xpos: str, feats: str, deprel: str) -> tuple[str, str, str, str, int, int]:
    feats, lin, original_id = parse_feats(feats)
    return _value(upos).upper(), _value(xpos), feats, _value(deprel).lower(), lin, original_id


def _ten(columns: list[str]) -> list[str]:
    if len(columns) > len(COLUMNS) and not "".join(columns[len(COLUMNS) :]).strip():
        return columns[: len(COLUMNS)]
    for separator, name in _SEPARATORS.items() if len(columns) <= 2 else ():
        parts = [part.strip('" ') for part in "".join(columns).split(separator)]
        if len(parts) >= len(COLUMNS) - 2 and re.fullmatch(r"[\d.-]+|ID|#.*", parts[0]):
            raise InputError(f"the columns are separated by {name}; CoNLL-U needs tabs")
    if len(columns) > 1:
        raise InputError(
            f"found {len(columns)} columns; CoNLL-U has ten, separated by single tabs: "
            + " ".join(COLUMNS)
        )
    raise InputError(
        "this looks like plain text, not CoNLL-U with ten tab-separated columns; "
        "run a UD parser on it first, or give rewrite a --parser such as en_core_web_sm"
    )


@lru_cache(maxsize=1 << 12)
def _identifier(column: str) -> int | tuple[int, str, int]:
    try:
        if identifier := parse_id_value(column):
            return identifier
    except (ParseException, ValueError):
        pass
    date = re.search(r"\d.*[-/.].*[-/.]|\d-[^\W\d]{3}|[^\W\d]{3}-\d", column)
    hint = "; a spreadsheet turns ranges into dates, unless its columns are text" if date else ""
    raise InputError(f"the ID {column!r} should be a number from 1, or a range such as 3-4{hint}")


@lru_cache(maxsize=1 << 12)
def _head(column: str) -> int:
    if not _value(column):
        raise InputError("HEAD is missing: the sentence is tagged but not parsed; parse it first")
    return _integer(column, "HEAD")


def _integer(text: str, name: str) -> int:
    if not _NUMBER.fullmatch(text):
        raise InputError(f"{name} should be a number, not {text!r}")
    return int(text)


def _value(column: str) -> str:
    return "" if column == BLANK else column
