"""Letter case after an edit: words keep the author's, and the capital follows the first word."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from unparser.editing.blanks import is_blank
from unparser.formats.parse import Parse, Row
from unparser.sentence import Word, Words, first_word
from unparser.ud.casing import PLAIN, as_previous

_ADDRESS = re.compile(r"\w[.@/]\w\w")


def with_capitals(parse: Parse, keep_order: bool) -> Parse:
    """Some treebanks split `Au` into `à` and `le`. Before an edit, `à` needs the capital."""
    starts = {span.first: span.form for span in parse.multiwords if span.form[0].isupper()}
    untouched = (r.id == n and not is_blank(r) for n, r in enumerate(parse.rows, 1))
    if not starts or (keep_order and all(untouched)):
        return parse
    rows = (
        r._replace(form=PLAIN.as_first_of(r.form, starts[r.id])) if r.id in starts else r
        for r in parse.rows
    )
    return replace(parse, rows=tuple(rows))


def recased(
    words: Words,
    parse: Parse,
    rows: Sequence[Row],
    capitalised: Callable[[str], str],
) -> Words:
    """`rows` is by node."""
    forms = {n: as_previous(f, rows[n].previous, rows[n].lemma, capitalised) for f, n in words}
    by_id = sorted(words, key=lambda word: rows[word.node].id)
    was, now = (first_word(word.form for word in line) for line in (by_id, words))
    old, new = by_id[was].node, words[now].node
    dropped = rows[old].id != was + 1
    if now >= 0 and (old != new or dropped or rows[old].previous):
        opening = (
            (parse.text or "A") if dropped else rows[old].previous or _own(rows[old], forms[old])
        )
        plain = forms[new].islower() and not _ADDRESS.search(forms[new])
        if plain and not next(filter(str.isalnum, opening), "").islower():
            forms[new] = capitalised(forms[new])
        common = rows[old].lemma[0].islower() and rows[old].upos != "PROPN"
        if old != new and not dropped and common and forms[old][1:] == forms[old][1:].lower():
            forms[old] = PLAIN.uncapitalised(forms[old], rows[old].lemma)
    return tuple(Word(parse.literals.get(rows[n].id, forms[n]), n) for _, n in words)


def _own(row: Row, form: str) -> str:
    return form if is_blank(row) else row.form
