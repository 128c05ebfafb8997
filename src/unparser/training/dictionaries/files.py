"""Dictionaries in tab-separated files, told apart by their header or else their columns."""

from collections.abc import Container, Iterator

from unparser.errors import InputError
from unparser.formats import spreadsheet
from unparser.formats.lines import Source, name_of, read_lines, require_utf8
from unparser.formats.words import word_parse
from unparser.lexicon.dictionary import UNTAGGED
from unparser.training.dictionaries.listing import UNIMORPH, Row
from unparser.ud.universal import TAGS

_LAYOUTS = {
    2: "FORM and LEMMA",
    3: "UniMorph's LEMMA, FORM and TAGS",
    4: "LEMMA, UPOS, FEATS and FORM",
}
_ANY_LAYOUT = f"one of: {'; '.join(_LAYOUTS.values())}"
_TITLES = {"lemma": "lemma", "form": "form", "upos": "upos"} | dict.fromkeys(
    ("feats", "features", "tags"), "tags"
)
#: The columns that a header can name, in the sequence of their layout.
_NAMED = (("lemma", "upos", "tags", "form"), ("lemma", "form", "tags"), ("form", "lemma"))
_Lines = list[tuple[int, list[str]]]


def read_file(source: Source, lemmas: Container[str] = ()) -> list[Row]:
    """Known `lemmas` show which column of a plain list is which, as both orders are in use."""
    name, lines = name_of(source), list(_lines(source))
    titles = [_TITLES.get(cell.lower(), "") for cell in lines[0][1]] if lines else []
    if has_header := len(set(titles) - {""}) > 1:
        lines = _by_title(titles, lines, name)
    elif len(titles) == 4 and _mostly_tags(lines, 2):
        # Some UniMorph tables add a column that divides the form into morphemes.
        lines = [(number, cells[: 3 if len(cells) == 4 else None]) for number, cells in lines]
    width = len(lines[0][1]) if lines else 0
    for number, cells in lines:
        if width not in _LAYOUTS or len(cells) != width:
            raise _expected(_LAYOUTS.get(width, _ANY_LAYOUT), name, number)
    if width == 4:
        rows = [_in_ud(cells, name, number) for number, cells in lines]
    elif width == 3:
        rows = _in_unimorph(lines, name)
    else:
        rows = _untagged(lines, name, () if has_header else lemmas)
    if not rows:
        raise InputError("this dictionary has no entries", name)
    return rows


def _lines(source: Source) -> Iterator[tuple[int, list[str]]]:
    name = name_of(source)
    for number, line in enumerate(read_lines(source), 1):
        require_utf8(line, name, number)
        cells = spreadsheet.cells(line)
        for cell in cells if "#" in line or "Err:" in line else ():
            spreadsheet.require_no_error(cell, name, number)
        if any(cells) and not (cells[0].startswith("#") and (" " in cells[0] or not cells[1:])):
            yield number, cells


def _by_title(titles: list[str], lines: _Lines, source: str) -> _Lines:
    """The rows below a header, in the columns of a layout. Other columns are passed over."""
    named = sorted(filter(None, titles))
    if (layout := next((found for found in _NAMED if sorted(found) == named), None)) is None:
        raise _expected(_ANY_LAYOUT, source, lines[0][0])
    places = [titles.index(title) for title in layout]
    for number, cells in lines[1:]:
        if not 2 <= len(cells) <= len(titles):
            raise _expected(f"the {len(titles)} columns of the header", source, number)
    return [(n, [cells[at] if at < len(cells) else "" for at in places]) for n, cells in lines[1:]]


def _in_ud(cells: list[str], source: str, line: int) -> Row:
    lemma, upos, feats, form = cells
    if upos.upper() not in TAGS:
        raise InputError(f"{upos!r} is not a UPOS; expected {_LAYOUTS[4]}", source, line)
    if not form:
        raise _expected(_LAYOUTS[4], source, line)
    [row] = word_parse(lemma, upos, feats or "_", source=source, line=line).rows
    return Row(row.lemma, row.upos, row.feats, form)


def _in_unimorph(lines: _Lines, source: str) -> list[Row]:
    if not _mostly_tags(lines, 2):
        number, tags = next((n, cells[2]) for n, cells in lines if not _is_tags(cells[2]))
        message = f"{tags!r} is not a list of tags such as V;PST; expected {_ANY_LAYOUT}"
        raise InputError(message, source, number)
    # UniMorph has empty forms, and dashes, where a word lacks a cell.
    given = (cells for _, cells in lines if cells[0] and cells[1].strip("-—"))
    return [Row(lemma, UNIMORPH, tags, form) for lemma, form, tags in given]


def _untagged(lines: _Lines, source: str, lemmas: Container[str]) -> list[Row]:
    if _mostly_tags(lines, 0) or _mostly_tags(lines, 1):
        raise _expected(_LAYOUTS[3], source, lines[0][0])
    pairs = [cells for _, cells in lines if all(cells)]
    first, second = (sum(pair[side] in lemmas for pair in pairs) for side in (0, 1))
    side = int(second >= first)
    return [Row(pair[side], UNTAGGED, "", pair[1 - side]) for pair in pairs]


def _mostly_tags(lines: _Lines, column: int) -> bool:
    return 2 * sum(any(map(_is_tags, cells[column : column + 1])) for _, cells in lines) > len(
        lines
    )


def _is_tags(cell: str) -> bool:
    return "=" not in cell and (";" in cell or cell in ("N", "V", "ADJ", "ADV"))


def _expected(layout: str, source: str, line: int) -> InputError:
    return InputError(f"expected, with tabs between, {layout}", source, line)
