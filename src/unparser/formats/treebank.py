"""Gold treebanks: files whose sentences have forms, read whole."""

import logging
from collections.abc import Iterable, Iterator, Sequence

from unparser.errors import InputError
from unparser.formats.lines import Source, name_of
from unparser.formats.parse import BLANK, Parse
from unparser.formats.reader import scan_file, valid

logger = logging.getLogger(__name__)


def read_treebank(sources: Sequence[Source], skip_invalid: bool = False) -> list[Parse]:
    parses: list[Parse] = []
    for source in sources:
        found = list((_skipping if skip_invalid else valid)(scan_file(source)))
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
        parses += found
    return parses


def _has_forms(parse: Parse) -> bool:
    """Shared-task input has lemmas where the forms would be. Only a treebank has its text too."""
    written = [row for row in parse.rows if row.form != BLANK]
    return any(not row.lemma_missing or parse.text or "SpaceAfter" in row.misc for row in written)


def _skipping(items: Iterable[Parse | InputError]) -> Iterator[Parse]:
    for item in items:
        if isinstance(item, InputError):
            logger.warning("skipped %s", item)
        else:
            yield item
