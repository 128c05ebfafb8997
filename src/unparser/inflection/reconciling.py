"""Change a form that the treebank avoids beside its neighbour, if another is nearly as likely."""

from collections.abc import Sequence
from functools import cache
from itertools import product

import numpy as np

from unparser.inflection.constants import Constants
from unparser.inflection.lexicon import Candidate
from unparser.inflection.sandhi import Sandhi, Side, views
from unparser.inflection.selection import options_of


def reconcile(
    forms: list[str],
    lemmas: Sequence[str],
    lists: Sequence[list[Candidate]],
    scores: np.ndarray,
    initial: Sequence[bool],
    sandhi: Sandhi,
    constants: Constants,
) -> None:
    """Changes `forms`, which are of sentences laid end to end. `initial` marks their starts."""

    @cache
    def price(left: Side, right: Side) -> float:
        both, before, after = (view in sandhi.avoided for view in views(left, right))
        if before and not (both or after) and right[0][:1] == right[1][:1]:
            return constants.sandhi_price_if_seen
        return constants.sandhi_price * (both or before or after)

    sensitive = sandhi.sensitive
    for i in range(len(forms) - 1):
        if (forms[i] in sensitive or forms[i + 1] in sensitive) and not initial[i + 1]:
            pair = i, i + 1
            if price((lemmas[i], forms[i]), (lemmas[i + 1], forms[i + 1])):
                left, right = (
                    _variants(lemmas[j], forms[j], lists[j], scores[j], constants) for j in pair
                )
                totals = {(a, b): left[a] + right[b] - price(a, b) for a, b in product(left, right)}
                (_, forms[i]), (_, forms[i + 1]) = max(totals, key=totals.__getitem__)


def _variants(
    lemma: str, chosen: str, candidates: list[Candidate], scores: np.ndarray, constants: Constants
) -> dict[Side, float]:
    """The chosen form, and what each other form with the same features would cost."""
    # A rare variant, such as `l’`, has no avoided pairs only because little is known of it.
    fewest = max((c.exact for c in candidates), default=0) * constants.slip
    found = {
        c.form: score
        for score, c in options_of(candidates, scores)
        if c.exact > (0 if c.form == chosen else fewest)
    }
    others = found.items() if chosen in found else ()
    return {(lemma, chosen): 0.0} | {(lemma, f): min(0.0, s - found[chosen]) for f, s in others}
