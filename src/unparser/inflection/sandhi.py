"""Adjacent forms that never meet although their lemmas do: `ca not`, `am n't`, `ne est`."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise, product

#: The most log-probability that is given up to avoid such a pair.
_PRICE = 5.0


def avoided_pairs(sentences: Iterable[Sequence[tuple[str, str]]]) -> set[tuple[str, str]]:
    """From each word's lemma and form: pairs far rarer than if each form were chosen alone."""
    seen: dict[tuple[str, str], list[tuple[str, str]]] = defaultdict(list)
    for sentence in sentences:
        for (left, left_form), (right, right_form) in pairwise(sentence):
            if left_form and right_form:
                seen[left, right].append((left_form, right_form))
    avoided = set()
    for pairs in (pairs for pairs in seen.values() if len(pairs) >= 10):
        counts = Counter(pairs)
        lefts, rights = map(Counter, zip(*pairs, strict=True))
        for pair in product(lefts, rights):
            expected = lefts[pair[0]] * rights[pair[1]] / len(pairs)
            if expected >= 2.5 and counts[pair] < expected / 10:
                avoided.add(pair)
    return avoided


def reconcile(
    left: dict[str, float], right: dict[str, float], avoided: set[tuple[str, str]]
) -> tuple[str, str]:
    """The best pair, given the log-probability of each form."""
    return max(
        product(left, right),
        key=lambda pair: left[pair[0]] + right[pair[1]] - _PRICE * (pair in avoided),
    )
