"""Spell a form that the lexicon lacks. The transducer and analogy propose, and both then judge."""

import math
from collections.abc import Sequence

from unparser.inflection.analogy import Analogy
from unparser.inflection.constants import Constants
from unparser.nn.transducer import Query, Transducer
from unparser.nn.transduction import score, transduce


def guess(
    queries: Sequence[Query], transducer: Transducer, analogy: Analogy, constants: Constants
) -> list[str]:
    """The tags of each query are UPOS, and then the features."""
    supports = [
        _support(analogy.guesses(lemma, upos, "|".join(pairs)), first, constants)
        for (lemma, (upos, *pairs), _), first in zip(
            queries, transduce(transducer, queries), strict=True
        )
    ]
    pairs = zip(queries, supports, strict=True)
    disputed = [(query, form) for query, forms in pairs if len(forms) > 1 for form in forms]
    scores = dict(zip(disputed, score(transducer, disputed), strict=True))

    def best(query: Query, support: dict[str, float]) -> str:
        lemma = query.source
        form = max(support, key=lambda form: scores.get((query, form), 0.0) + support[form])
        # A number may take an ending, but its digits are the user's data.
        return form if form.startswith(lemma) or any(map(str.isalpha, lemma)) else lemma

    return list(map(best, queries, supports))


def _support(
    guesses: Sequence[dict[str, float]], first: str, constants: Constants
) -> dict[str, float]:
    """Squares let one sure analogy outweigh several vague ones."""
    proposed = [f for found in guesses for f in found if f and found[f] > constants.proposed]
    weight, floor = constants.analogy_weight, constants.analogy_floor
    return {
        form: weight * math.log(floor + sum(found.get(form, 0.0) ** 2 for found in guesses))
        for form in (first, *proposed)
    }
