"""Count a treebank's forms, and the sets of features that its words take."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations

from unparser.inflection.bundles import Bundles
from unparser.inflection.lexicon import Lexicon, differences
from unparser.stages import Attested
from unparser.tree import Node
from unparser.ud import features

_MOST_CELLS_COMPARED = 24


def count_lexicon(words: Iterable[tuple[str, str, str, str]]) -> Lexicon:
    """From the lemma, UPOS, features and form of each word."""
    paradigms: dict[str, list[Attested]] = defaultdict(list)
    for (lemma, upos, feats, form), count in Counter(words).most_common():
        paradigms[lemma].append(Attested(upos, feats, form, count))
    compared: Counter[str] = Counter()
    same: Counter[str] = Counter()
    for paradigm in paradigms.values():
        usual = {(entry.upos, entry.feats): entry for entry in reversed(paradigm)}
        for first, second in combinations(list(usual.values())[-_MOST_CELLS_COMPARED:], 2):
            if first.upos == second.upos:
                for key in differences(first.upos, first.feats, second.feats):
                    compared[key] += 1
                    same[key] += first.form == second.form
    rates = {key: round(same[key] / (n + 1), 2) for key, n in compared.items() if n >= 4}
    return Lexicon.of(paradigms, rates)


def count_bundles(nodes: Sequence[Node]) -> Bundles:
    by_upos: dict[str, list[str]] = {}
    for upos, feats in dict.fromkeys((node.upos, node.feats) for node in nodes):
        by_upos.setdefault(upos, []).append(feats)
    tagged = Counter(node.xpos for node in nodes)
    seen = Counter((n.xpos, pair) for n in nodes if n.xpos for pair in features.pairs(n.feats))
    implied: dict[str, list[str]] = {}
    for (xpos, pair), count in seen.items():
        if count >= tagged[xpos] / 200:
            implied.setdefault(xpos, []).append(pair)
    return Bundles(by_upos, implied)
