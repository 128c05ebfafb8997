"""Dictionaries in tab-separated files, told apart by their columns."""

from collections.abc import Container, Iterator

from unparser.errors import InputError
from unparser.formats import spreadsheet
from unparser.formats.lines import Source, name_of, read_lines, require_utf8
from unparser.formats.words import word_parse
from unparser.language.dictionary import UNTAGGED
from unparser.training.dictionaries.listing import UNIMORPH, Row

_UPOS = "ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X".split()  # noqa: SIM905
_LAYOUTS = {
    2: "FORM and LEMMA",
    3: "UniMorph's LEMMA, FORM and TAGS",
    4: "LEMMA, UPOS, FEATS and FORM",
}
_HEADINGS = {"lemma", "form", "upos", "feats", "features", "tags"}


def read_file(source: Source, lemmas: Container[str] = ()) -> list[Row]:
    """Known `lemmas` show which column of a plain list is which, as both orders are in use."""
    name, lines = name_of(source), list(_lines(source))
    if not lines:
        raise InputError("this dictionary has no entries", name)
    width = len(lines[0][1])
    # Some UniMorph tables add a column that divides the form into morphemes.
    if width == 4 and 2 * sum(";" in "".join(cells[2:3]) for _, cells in lines) > len(lines):
        width, lines = 3, [(number, cells[:3]) for number, cells in lines]
    for number, cells in lines:
        if width not in _LAYOUTS or len(cells) != width:
            layout = _LAYOUTS.get(width) or f"one of: {'; '.join(_LAYOUTS.values())}"
            raise InputError(f"expected, with tabs between, {layout}", name, number)
    if width == 4:
        return [_in_ud(cells, name, number) for number, cells in lines]
    if width == 3:
        # UniMorph has empty forms, and dashes, where a word lacks a cell.
        given = (cells for _, cells in lines if cells[0] and cells[1].strip("-—"))
        return [Row(lemma, UNIMORPH, tags, form) for lemma, form, tags in given]
    pairs = [cells for _, cells in lines if all(cells)]
    first, second = (sum(pair[side] in lemmas for pair in pairs) for side in (0, 1))
    side = int(second >= first)
    return [Row(pair[side], UNTAGGED, "", pair[1 - side]) for pair in pairs]


def _lines(source: Source) -> Iterator[tuple[int, list[str]]]:
    first = True
    for number, line in enumerate(read_lines(source), 1):
        require_utf8(line, name_of(source), number)
        if line.strip() and not (line.startswith("#") and (" " in line or "\t" not in line)):
            cells = spreadsheet.cells(line)
            if not (first and _HEADINGS.issuperset(map(str.lower, cells))):
                yield number, cells
            first = False


def _in_ud(cells: list[str], source: str, line: int) -> Row:
    lemma, upos, feats, form = cells
    if upos.upper() not in _UPOS:
        raise InputError(f"{upos!r} is not a UPOS; expected {_LAYOUTS[4]}", source, line)
    [row] = word_parse(lemma, upos, feats or "_", source=source, line=line).rows
    return Row(row.lemma, row.upos, row.feats, form)
