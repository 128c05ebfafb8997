"""Find the forms that a treebank avoids beside each other."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import pairwise, product

from unparser.inflection.sandhi import Sandhi, Side, views
from unparser.tree import Node


def learn_sandhi(sentences: Iterable[Sequence[tuple[Node, Side]]]) -> Sandhi:
    """Keep the pairs that are far rarer than if each side were chosen alone."""
    seen: dict[Hashable, list[tuple[Side, Side]]] = defaultdict(list)
    for sentence in sentences:
        for (left, first), (right, second) in pairwise(sentence):
            if first[1] and second[1]:
                both, before, after = views(first, second)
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
    return Sandhi(avoided)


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
