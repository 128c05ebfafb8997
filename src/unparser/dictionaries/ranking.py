"""Choose among the forms on which dictionaries disagree. Each has slips of its own."""

import re
from collections.abc import Mapping

from unparser.dictionaries.evidence import Treebank
from unparser.dictionaries.listing import Column

_TRIPLED = re.compile(r"(.)\1\1")
_SHORTEST_PART = 3


def ranked(votes: Mapping[str, Mapping[str, int]], treebank: Treebank) -> Column:
    """The forms of each lemma by their votes, then by other signs, and last as first listed."""

    def merit(lemma: str, form: str) -> tuple[int, bool, bool, bool, bool]:
        parts = (lemma[cut:] for cut in range(2, len(lemma) - _SHORTEST_PART + 1))
        last = votes.get(next((part for part in parts if part in votes), ""), {})
        return (
            votes[lemma][form],
            form != lemma,  # Some sources give the lemma where they have no form.
            not _TRIPLED.search(form),
            any(entry.form == form for entry in treebank.entries.get(lemma, ())),
            bool(last) and form.endswith(max(last, key=last.__getitem__)),  # As `overspent` does.
        )

    return {
        lemma: sorted(forms, key=lambda form: merit(lemma, form), reverse=True)
        if len(forms) > 1
        else list(forms)
        for lemma, forms in votes.items()
    }
