"""How many contractions a treebank yields (Basile & Mazzei, §4.3)."""

from collections.abc import Iterable

from unparser.formats.parse import Parse


def contractions(parse: Parse) -> Iterable[tuple[str, ...]]:
    """Each multiword token and then its words, in lower case: one regular expression of theirs."""
    for token in parse.multiwords:
        words = [row.form for row in parse.rows if token.first <= row.id <= token.last]
        yield tuple(form.lower() for form in (token.form, *words))
