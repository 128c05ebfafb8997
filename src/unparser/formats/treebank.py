"""Gold treebanks: files whose sentences have forms, read whole."""

import logging
from collections.abc import Sequence

from unparser.errors import InputError
from unparser.formats.lines import Source, name_of
from unparser.formats.parse import BLANK, Parse
from unparser.formats.reader import read_file, scan_file

logger = logging.getLogger(__name__)
#: With a larger share of faulty trees, the file itself is probably damaged.
_MOST_SKIPPED = 0.05


def read_treebank(sources: Sequence[Source], skip_invalid: bool = False) -> list[Parse]:
    """A faulty tree is an error, unless all such are to be skipped."""
    if skip_invalid:
        return read_training(sources, skip_invalid)
    return [parse for source in sources for parse in _gold(list(read_file(source)), source)]


def read_training(sources: Sequence[Source], skip_invalid: bool = False) -> list[Parse]:
    """Trees to learn from. A few faulty ones are skipped, or with `skip_invalid` any number."""
    share = 1 if skip_invalid else _MOST_SKIPPED
    return [parse for source in sources for parse in _gold(_skipping(source, share), source)]


def _skipping(source: Source, share: float) -> list[Parse]:
    """The sound trees of a file, if no more than this share of them, or one, is faulty."""
    items = list(scan_file(source))
    faults = [item for item in items if isinstance(item, InputError)]
    if faults and len(faults) == len(items):
        raise faults[0]
    if len(faults) > max(1, share * len(items)):
        raise InputError(
            f"{faults[0].message}\n{len(faults)} of this file's {len(items)} trees are faulty, "
            f"and at most {share:.0%} are skipped; mend them, or give train --skip-invalid",
            faults[0].source,
            faults[0].line,
        )
    for fault in faults:
        logger.warning("skipped %s", fault)
    if faults:
        logger.warning("%s: skipped %d of %d trees", name_of(source), len(faults), len(items))
    return [item for item in items if isinstance(item, Parse)]


def _gold(found: list[Parse], source: Source) -> list[Parse]:
    if not found:
        raise InputError("there are no sentences in this file", name_of(source))
    if not any(map(_has_forms, found)):
        written = any(row.form != BLANK for parse in found for row in parse.rows)
        cause = (
            "has one column of words, so either no lemmas (it was not lemmatised) "
            "or no word forms (it is shared-task input)"
            if written
            else "has no word forms, so it is input to realise"
        )
        raise InputError(
            f"this file {cause}; give a treebank, "
            "with each word's form in column 2 and its lemma in column 3",
            name_of(source),
            found[0].line,
        )
    return found


def _has_forms(parse: Parse) -> bool:
    """Shared-task input has lemmas where the forms would be. Only a treebank has its text too."""
    written = [row for row in parse.rows if row.form != BLANK]
    return any(not row.lemma_missing or parse.text or "SpaceAfter" in row.misc for row in written)
