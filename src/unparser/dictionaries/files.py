"""Dictionaries in tab-separated files, told apart by their header or else their columns."""

import re
from collections.abc import Container, Iterable, Iterator

from unparser.dictionaries.listing import UNIMORPH, Row
from unparser.errors import InputError
from unparser.formats import spreadsheet
from unparser.formats.lines import Source, name_of, read_lines, require_utf8
from unparser.formats.words import word_parse
from unparser.lexicon.dictionary import UNTAGGED
from unparser.ud import features
from unparser.ud.universal import FEATURES, TAGS, is_slip, nearest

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
#: Those of each feature.
_Values = dict[str, set[str]]


def read_file(
    source: Source, lemmas: Container[str] = (), pairs: Iterable[str] | None = None
) -> list[Row]:
    """Known `lemmas` show which column of a plain list is which, as both orders are in use.

    With a treebank's `pairs` of feature and value, a feature that is mistyped is refused.
    """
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
        known = None if pairs is None else _values(pairs)
        rows = [_in_ud(cells, known, name, number) for number, cells in lines]
    elif width == 3:
        rows = _in_unimorph(lines, name)
    else:
        rows = _untagged(lines, name, () if has_header else lemmas)
    rows = [row._replace(form=form) for row in rows for form in _variants(row)]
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


def _in_ud(cells: list[str], known: _Values | None, source: str, line: int) -> Row:
    lemma, upos, feats, form = cells
    if upos.upper() not in TAGS:
        raise InputError(f"{upos!r} is not a UPOS; expected {_LAYOUTS[4]}", source, line)
    if not form:
        raise _expected(_LAYOUTS[4], source, line)
    [row] = word_parse(lemma, upos, feats or "_", source=source, line=line).rows
    if known is not None and (problem := _mistyped(row.feats, known)):
        raise InputError(problem, source, line)
    return Row(row.lemma, row.upos, row.feats, form)


def _values(pairs: Iterable[str]) -> _Values:
    known = {name: set(values) for name, values in FEATURES.items()}
    for pair in pairs:
        name, _, values = pair.partition("=")
        known.setdefault(name, set()).update(values.split(","))
    return known


def _mistyped(feats: str, known: _Values) -> str:
    """No tree would ask for such a row. A feature that is like no other is the user's own."""
    for name, values in features.split(feats).items():
        if name not in known:
            meant = nearest(name, known)
            if is_slip(name, meant) and ("[" in name) == ("[" in meant):
                return f"unknown feature {name!r}; write {meant}"
        elif strange := sorted(set(values.split(",")) - known[name]):
            meant = nearest(strange[0], sorted(known[name]))
            return (
                f"neither UD nor the treebank has {name}={strange[0]}; write {name}={meant}, "
                f"or one of: {', '.join(sorted(known[name] - {meant})) or 'no other'}"
            )
    return ""


def _variants(row: Row) -> list[str]:
    """`cacti, cactuses` is two forms, the usual one first. A dash or `_` stands for none."""
    if not any(map(str.isalpha, row.lemma)):
        return [row.form] if row.form else []
    marks = "".join(mark for mark in ",;/" if mark in row.form and mark not in row.lemma)
    forms = map(str.strip, re.split(f"[{marks}]", row.form)) if marks else [row.form]
    return [form for form in forms if form.strip("-–—_?")]


def _in_unimorph(lines: _Lines, source: str) -> list[Row]:
    if not _mostly_tags(lines, 2):
        number, tags = next((n, cells[2]) for n, cells in lines if not _is_tags(cells[2]))
        message = f"{tags!r} is not a list of tags such as V;PST; expected {_ANY_LAYOUT}"
        raise InputError(message, source, number)
    return [Row(lemma, UNIMORPH, tags, form) for _, (lemma, form, tags) in lines if lemma]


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
