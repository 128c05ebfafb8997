"""Find `his` and `himself` from `he`. Treebanks differ on whether they are forms of that lemma."""

from collections import Counter

from unparser.inflection.lexicon import Lexicon
from unparser.ud import features

_DERIVED = frozenset(("Poss=Yes", "Reflex=Yes"))
_REFERENCE = ("Gender=", "Number=", "Person=")
#: The share of uses that makes a feature a pronoun's own, or a lemma the one for some features.
_USUAL = 0.8


def treebank_lemma(lexicon: Lexicon, lemma: str, upos: str, feats: str) -> str:
    """For a personal pronoun, the other lemma that has its possessive or reflexive, or nothing."""
    if not (derived := _DERIVED.intersection(features.pairs(feats))):
        return ""
    uses = [entry for entry in lexicon.paradigm(lemma) if entry.upos == upos]
    counts: Counter[str] = Counter()
    for entry in uses:
        counts.update(dict.fromkeys(features.pairs(entry.feats), entry.occurrences))
    total = sum(entry.occurrences for entry in uses)
    own = {pair for pair, count in counts.items() if count > _USUAL * total}
    if "PronType=Prs" not in own or all(counts[pair] > 1 for pair in derived):
        return ""
    wanted = derived | {pair for pair in own if pair.startswith(_REFERENCE)}
    lemmas: Counter[str] = Counter()
    for (tag, cell), forms in lexicon.by_cell.items():
        if tag == upos and wanted <= set(features.pairs(cell)) and features.compatible(cell, feats):
            for other in forms:
                entries = (e for e in lexicon.paradigm(other) if (e.upos, e.feats) == (tag, cell))
                lemmas[other] += sum(entry.occurrences for entry in entries)
    return next((other for other, count in lemmas.items() if count > _USUAL * lemmas.total()), "")
