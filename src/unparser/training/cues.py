"""Find the cues that reliably show a marked value."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from unparser.inflection.cues import EXCEPT, NUMERAL, cues
from unparser.inflection.unmarked import UNMARKED
from unparser.tree import Tree
from unparser.ud import features

#: The share of a cue's occurrences, with a few more that fail, in which it must be right.
_RELIABLE, _FAILURES = 0.7, 2
#: A word may go with the plural by chance, or in one phrase such as `militant groups`.
_RELIABLE_WORD, _VARIED = 0.85, 10
#: Treebanks also attach the numbers in `page 3` as numerals.
_RELIABLE_NUMERAL = 0.5
_CANCELLING = 0.6


def learn_cues(trees: Iterable[Tree]) -> dict[str, list[str]]:
    """For each UPOS, each cue and its value with a tab between, surest first."""
    seen: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    lemmas: dict[tuple[str, str], set[str]] = defaultdict(set)
    for tree in trees:
        for index, node in enumerate(tree.nodes):
            if node.upos in UNMARKED:
                name, plain = UNMARKED[node.upos]
                given = features.split(node.feats)
                if name != "Tense" or given.get("VerbForm") == "Fin":
                    for cue in dict.fromkeys(cues(tree, index, name)):
                        seen[node.upos, cue][given.get(name, plain)] += 1
                        lemmas[node.upos, cue].add(node.lemma)
    found: dict[tuple[str, str], tuple[float, str]] = {}
    for (upos, cue), values in sorted(seen.items()):
        [(value, count)] = values.most_common(1)
        share, unmarked = count / (values.total() + _FAILURES), value == UNMARKED[upos][1]
        if EXCEPT in cue:
            if (
                unmarked
                and not cue[-1].isdigit()
                and share >= _CANCELLING
                and (upos, cue.partition(EXCEPT)[0]) in found
            ):
                found[upos, cue] = 1 + share, value
        elif not unmarked and _tells(cue, value, share, len(lemmas[upos, cue])):
            found[upos, cue] = share, value
    ranked = defaultdict(list)
    for (upos, cue), (_, value) in sorted(found.items(), key=lambda item: -item[1][0]):
        ranked[upos].append(f"{cue}\t{value}")
    return dict(ranked)


def _tells(cue: str, value: str, share: float, lemmas: int) -> bool:
    if cue.startswith(("amod ", "det ")) and value != "Cmp" and not cue.endswith(value):
        return share >= _RELIABLE_WORD and lemmas >= _VARIED
    return share >= (_RELIABLE_NUMERAL if cue == NUMERAL else _RELIABLE)
