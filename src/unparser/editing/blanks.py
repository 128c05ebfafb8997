"""The words that an edit has left without a form, and what they used to be."""

import re
from dataclasses import replace

from unparser.formats.gold import written
from unparser.formats.parse import BLANK, Parse, Row

_MOST_BLANKS_RECOVERED = 4


def is_blank(row: Row) -> bool:
    return row.form == BLANK != row.lemma


def with_previous_forms(parse: Parse) -> Parse:
    """A file has no column for a word's previous form, but its old `# text` still shows it."""
    blanks = [row for row in parse.rows if is_blank(row)]
    known = any(row.previous for row in blanks) or len(blanks) == len(parse.rows) > 1
    if known or not parse.text or not 0 < len(blanks) <= _MOST_BLANKS_RECOVERED:
        return parse
    pattern, ids = "", []
    for form, words, space in written(parse, range(len(parse.rows))).tokens:
        row = parse.rows[words[0].node]
        if len(words) == 1 and is_blank(row):
            ids.append(row.id)
        pattern += r"(\S{1,40})" if ids[-1:] == [row.id] else re.escape(form)
        pattern += r"(?:\s+|$)" if space else r"\s*"
    if not (found := re.fullmatch(pattern, parse.text)):
        return parse
    forms = dict(zip(ids, found.groups(), strict=True))
    return replace(parse, rows=tuple(r._replace(previous=forms.get(r.id, "")) for r in parse.rows))
