"""The words that an edit has left without a form, and what they used to be."""

import re
from collections.abc import Mapping

from unparser.formats.gold import written
from unparser.formats.parse import BLANK, Parse, Row

_MOST_BLANKS_RECOVERED = 4


def is_blank(row: Row) -> bool:
    return row.form == BLANK != row.lemma


def former_forms(parse: Parse) -> Mapping[int, str]:
    """What the blank words used to be, by id. In a file, the old `# text` still shows it."""
    blanks = [row for row in parse.rows if is_blank(row)]
    if parse.formers or not parse.text or not 0 < len(blanks) <= _MOST_BLANKS_RECOVERED:
        return parse.formers
    pattern, ids = "", []
    for form, words, space in written(parse, range(len(parse.rows))).tokens:
        row = parse.rows[words[0].node]
        if len(words) == 1 and is_blank(row):
            ids.append(row.id)
        pattern += r"(\S{1,40})" if ids[-1:] == [row.id] else re.escape(form)
        pattern += r"(?:\s+|$)" if space else r"\s*"
    found = re.fullmatch(pattern, parse.text)
    return dict(zip(ids, found.groups(), strict=True)) if found else {}
