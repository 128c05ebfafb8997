"""Forms that avoid a neighbour although their lemmas do not: `ca not`, `an b…`, `…s 's`.

The network chooses each form from lemmas alone, so it cannot see what stands beside it in the end.
"""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, product
from typing import Self

from unparser.tree import Node

#: The most log-probability that is given up to avoid a pair, and to avoid a first letter that the
#: network had already seen in the lemma.
_PRICE, _PRICE_IF_SEEN = 5.0, 2.0
#: A lemma and its form. With an empty lemma: any word that begins or ends with this letter.
Side = tuple[str, str]
_LIGATURES = {"æ": "a", "œ": "o"}


class Sandhi:
    def __init__(self, avoided: Iterable[Sequence[Sequence[str]]]) -> None:
        self.avoided = {((a, b), (c, d)) for (a, b), (c, d) in avoided}
        #: Only a pair with one of these in it can be avoided.
        self.sensitive = {form for pair in self.avoided for lemma, form in pair if lemma}

    @classmethod
    def learn(cls, sentences: Iterable[Sequence[tuple[Node, Side]]]) -> Self:
        """Keep the pairs that are far rarer than if each side were chosen alone."""
        seen: dict[Hashable, list[tuple[Side, Side]]] = defaultdict(list)
        for sentence in sentences:
            for (left, first), (right, second) in pairwise(sentence):
                if first[1] and second[1]:
                    both, before, after = _views(first, second)
                    seen[left.lemma, right.lemma].append(both)
                    seen["before", left.lemma, left.upos, left.feats].append(before)
                    seen["after", right.lemma, right.upos, right.feats].append(after)
        avoided = []
        for pairs in (pairs for pairs in seen.values() if len(pairs) >= 10):
            counts = Counter(pairs)
            lefts, rights = map(Counter, zip(*pairs, strict=True))
            for pair in product(lefts, rights):
                expected = lefts[pair[0]] * rights[pair[1]] / len(pairs)
                # There are many letters to test, so chance needs more ruling out.
                enough, share = (2.5, 0.1) if pair[0][0] and pair[1][0] else (8, 0.15)
                if expected >= enough and counts[pair] < share * expected:
                    avoided.append(pair)
            avoided += _bound(counts, lefts, rights)
        return cls(avoided)

    def price(self, left: Side, right: Side) -> float:
        both, before, after = (view in self.avoided for view in _views(left, right))
        seen = right[0][:1] == right[1][:1]
        return _PRICE if both or after else before * (_PRICE_IF_SEEN if seen else _PRICE)

    def reconcile(self, left: dict[Side, float], right: dict[Side, float]) -> tuple[Side, Side]:
        """The best pair, given the log-probability of each form."""
        return max(
            product(left, right),
            key=lambda pair: left[pair[0]] + right[pair[1]] - self.price(*pair),
        )


def _bound(
    counts: Counter[tuple[Side, Side]], lefts: Counter[Side], rights: Counter[Side]
) -> Iterator[tuple[Side, Side]]:
    """A form that nearly always touches one letter, as `'` does `s`, avoids all the others."""
    for (left, right), count in counts.items():
        if (
            count >= 10
            and not left[0]
            and count > 0.9 * rights[right]
            and lefts[left] < counts.total() / 2
        ):
            yield from ((other, right) for other in lefts if other != left)
        if (
            count >= 10
            and not right[0]
            and count > 0.9 * lefts[left]
            and rights[right] < counts.total() / 2
        ):
            yield from ((left, other) for other in rights if other != right)


def _views(left: Side, right: Side) -> tuple[tuple[Side, Side], ...]:
    return (left, right), (left, ("", _plain(right[1][:1]))), (("", _plain(left[1][-1:])), right)


@lru_cache(maxsize=1 << 12)
def _plain(letter: str) -> str:
    """`é` and `œ` are too rare to learn from, and meet their neighbours as `e` and `o` do."""
    base = _LIGATURES.get(letter) or unicodedata.normalize("NFD", letter)[:1]
    return base if base in "aeiou" else letter
