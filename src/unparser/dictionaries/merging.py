"""Merge dictionaries into the one that a model keeps."""

import logging
from collections import defaultdict
from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from typing import Any

from unparser.dictionaries.accents import in_treebank_spelling
from unparser.dictionaries.evidence import Treebank, markedness
from unparser.dictionaries.files import read_file
from unparser.dictionaries.listing import UNIMORPH, Column, Row, columns
from unparser.dictionaries.mapping import map_cells
from unparser.dictionaries.packages import PACKAGES, Verbs
from unparser.dictionaries.ranking import ranked
from unparser.dictionaries.sources import check, identity
from unparser.errors import InputError
from unparser.lexicon.dictionary import UNTAGGED, Table
from unparser.ud import features

logger = logging.getLogger(__name__)
Cells = dict[tuple[str, str], Column]
#: The votes of a table in the treebank's own features: whoever wrote it means it.
_OWN_TABLE = 100
_MOST_REPORTED = 12


def merge(
    sources: Sequence[str],
    language: str,
    treebank: Treebank,
    fold: Callable[[str], str],
    exceptions: bool = False,
) -> tuple[dict[str, Any], list[dict[str, Any]]]:
    """The packed table of each UPOS, and a description of each source.

    With `exceptions`, the sources may have only irregular words, which show no cell's pattern.
    """
    check([source for source in sources if source in PACKAGES], language)
    verbs, read, reports = Verbs(treebank.lemmas("VERB", "AUX"), set()), {}, {}
    # A conjugator comes last, when all the verbs are known.
    for source in sorted(dict.fromkeys(sources), key=lambda source: source == "ablaut"):
        if source in PACKAGES:
            listed = columns(PACKAGES[source].read(language, verbs), fold)
        else:
            listed = columns(_file(source, treebank), fold)
        unmapped: dict[str, str] = {}
        read[source] = found = list(_in_treebank_features(listed, treebank, unmapped))
        verbs.listed.update(*(column for (upos, _), column, _ in found if upos == "VERB"))
        # A verb whose only cells did not map can still be conjugated.
        verbs.listed.update(*(listed[UNIMORPH, tags] for tags in unmapped if tags.startswith("V;")))
        lemmas = len({lemma for _, column, _ in found for lemma in column})
        _report(source, lemmas, unmapped)
        reports[source] = {**identity(source), "lemmas": lemmas, "unmapped": unmapped}
    votes: dict[tuple[str, str], dict[str, dict[str, int]]] = defaultdict(lambda: defaultdict(dict))
    for source in dict.fromkeys(sources):
        for cell, column, weight in read[source]:
            for lemma, forms in column.items():
                tally = votes[cell][lemma]
                for form in forms:
                    tally[form] = tally.get(form, 0) + weight
    cells = {cell: ranked(column, treebank) for cell, column in votes.items()}
    own = [(c, col) for found in read.values() for c, col, weight in found if weight == _OWN_TABLE]
    _overrule(cells, own)
    cells = _auxiliaries(cells, treebank) | cells
    partial = set(cells) if exceptions else {cell for cell, _ in own}
    tags = sorted({upos for upos, _ in cells})
    return {upos: _packed(upos, cells, partial, treebank) for upos in tags}, [*reports.values()]


def _file(source: str, treebank: Treebank) -> list[Row]:
    pairs = {pair for upos in list(treebank.cells) for pair in treebank.pairs(upos)}
    rows = read_file(source, treebank.entries, pairs)
    return in_treebank_spelling(rows, treebank) if rows[0].upos == UNIMORPH else rows


def _overrule(cells: Cells, own: Sequence[tuple[tuple[str, str], Column]]) -> None:
    """A user's row outranks the other sources' cells that only say more, as with a gender."""
    given = {(cell, lemma) for cell, column in own for lemma in column}
    # The row that says most comes last, and so wins.
    for (upos, feats), column in sorted(own, key=lambda item: item[0][1].count("=")):
        pairs = set(features.pairs(feats))
        fuller = [c for c in cells if c[0] == upos and pairs < set(features.pairs(c[1]))]
        fuller.sort(key=lambda cell: markedness(cell[1]))
        for lemma, forms in column.items():
            rivals = [cells[c] for c in fuller if lemma in cells[c] and (c, lemma) not in given]
            # A cell with another form than the plainest one's, such as a feminine, is not meant.
            for rival in [rival for rival in rivals if rival[lemma][0] == rivals[0][lemma][0]]:
                rival[lemma] = list(dict.fromkeys([*forms, *rival[lemma]]))


def _in_treebank_features(
    listed: Cells, treebank: Treebank, unmapped: dict[str, str]
) -> Iterator[tuple[tuple[str, str], Column, int]]:
    """Each cell with its forms and their votes. Those that do not map are noted in `unmapped`."""
    foreign = {}
    for (upos, tags), column in listed.items():
        if upos == UNIMORPH:
            foreign[tags] = single_words(column)
        else:
            yield (upos, tags), column, 1 if upos == UNTAGGED else _OWN_TABLE
    mapped, reasons = map_cells(foreign, treebank)
    unmapped |= reasons
    readings = [(reading, tags) for tags, found in mapped.items() for reading in found]
    # Where two cells are one to the treebank, as `hablara` and `hablase` are, its favourite leads.
    for (upos, feats, _), tags in sorted(readings, key=lambda item: -item[0].support):
        yield (upos, feats), foreign[tags], 1


def single_words(column: Column) -> Column:
    """In a tree, the `no` of `no hables` is a word of its own."""
    found = {
        lemma: [form for form in forms if form.count(" ") <= lemma.count(" ")]
        for lemma, forms in column.items()
    }
    kept = {lemma: forms for lemma, forms in found.items() if forms}
    return kept if 2 * len(kept) > len(column) else {}


def _auxiliaries(cells: Cells, treebank: Treebank) -> Cells:
    """Dictionaries know only verbs. `avoir` is the same as an auxiliary, and `can` is not."""
    verbs = {feats: column for (upos, feats), column in cells.items() if upos == "VERB"}
    alike = []
    for lemma in sorted(treebank.lemmas("AUX")):
        listed = {form for column in verbs.values() for form in column.get(lemma, ())}
        seen = [e for e in treebank.entries[lemma] if e.upos == "AUX" and e.form != lemma]
        if sum(e.occurrences if e.form in listed else -e.occurrences for e in seen) > 0:
            alike.append(lemma)
    found = {
        ("AUX", feats): {lemma: column[lemma] for lemma in alike if lemma in column}
        for feats, column in verbs.items()
    }
    return {cell: column for cell, column in found.items() if column}


def _packed(
    upos: str, cells: Cells, partial: Container[tuple[str, str]], treebank: Treebank
) -> dict[str, Any]:
    """The `partial` cells are a user's, and may leave out features that the treebank gives."""
    paradigms: dict[str, list[tuple[str, str]]] = defaultdict(list)
    own = {feats: column for (tag, feats), column in cells.items() if tag == upos}
    for feats, column in own.items():
        for lemma, forms in column.items():
            paradigms[lemma] += [(feats, form) for form in forms]
    loose = {feats for feats in own if (upos, feats) in partial}
    return Table.pack(paradigms, treebank.changing(upos, own, loose))


def _report(source: str, lemmas: int, unmapped: Mapping[str, str]) -> None:
    by_reason = defaultdict(list)
    for cell, reason in unmapped.items():
        by_reason[reason].append(cell)
    for reason, cells in list(by_reason.items())[:_MOST_REPORTED]:
        more = " ..." if len(cells) > _MOST_REPORTED else ""
        names = " ".join(cells[:_MOST_REPORTED]) + more
        logger.warning("%s: %d cell(s) did not map (%s): %s", source, len(cells), reason, names)
    if not lemmas:
        raise InputError("nothing in this dictionary could be used", source)
    logger.info("%s: %d lemmas", source, lemmas)
