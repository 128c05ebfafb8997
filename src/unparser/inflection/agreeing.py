"""Make the features that were left out of a tree, and then completed, agree."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache

from unparser.inflection.model import InflectionModel
from unparser.sentence import Order
from unparser.tree import Node, Tree
from unparser.ud import features
from unparser.ud.agreement import AGREEING

_TARGETS = ("ADJ", "AUX", "DET", "VERB")
#: The share of a word's uses in which a feature must be annotated for the word to have it.
_ANNOTATED = 0.1
_MOST, _NO_SLIP = 0.5, 3
#: The occurrences in which a function word will have shown all its forms.
_WELL_KNOWN = 100


class Agreeing:
    def __init__(self, model: InflectionModel) -> None:
        self.model = model
        self._takes = lru_cache(maxsize=1 << 13)(self._may_take)
        self._open = lru_cache(maxsize=1 << 15)(self._is_open)
        self._possible = lru_cache(maxsize=1 << 10)(self._find_possible)
        self._rhymes = cache(self._shares_by_ending)

    def settle(
        self, tree: Tree, order: Order, bundles: Sequence[str]
    ) -> tuple[Sequence[str], set[int]]:
        """`bundles` has the completed features of the words in `order`.

        Also returns the nodes that agree with a noun whose gender is only a guess.
        """
        nodes, agreement = [tree.nodes[index] for index in order], self.model.agreement
        if all(
            node.feats == feats and (feats or node.upos not in _TARGETS)
            for node, feats in zip(nodes, bundles, strict=True)
        ):
            return bundles, set()
        found, doubtful = dict(zip(order, bundles, strict=True)), set()
        words = zip(order, nodes, bundles, strict=True)
        targets = [i for i, n, feats in words if self._open(n.lemma, n.upos, n.feats, feats)]
        # Treebanks leave the gender off some adjectives and articles, and completion may follow.
        for controller, target, name in agreement.pairs(tree, targets) if targets else ():
            node, own = tree.nodes[target], features.split(found[target])
            value = features.split(found[controller]).get(name)
            if value and name not in own and node.upos in _TARGETS:
                fuller = features.join({**own, name: value})
                if self._takes(node.lemma, node.upos, fuller, name):
                    found[target] = fuller
            guessed = name == "Gender" and name in features.split(found[target])
            if guessed and "Gender=" not in node.feats and self._unknown(tree.nodes[controller]):
                doubtful.add(target)
        found = agreement.impose(tree, found)
        return [found[index] for index in order], doubtful

    def _is_open(self, lemma: str, upos: str, given: str, feats: str) -> bool:
        """Whether a word's gender is a guess, or it could take a feature of agreement more."""
        if "Gender=" in feats and "Gender=" not in given:
            return True
        fuller = self._possible(upos, feats) if upos in _TARGETS else ()
        if not fuller or self._is_invariable(lemma, upos, feats):
            return False
        return any(self._takes(lemma, upos, bundle, name) for bundle, name in fuller)

    def _is_invariable(self, lemma: str, upos: str, feats: str) -> bool:
        """Whether it is a common function word that no further feature changes, as `the` is."""
        seen = self.model.vocabulary.forms(lemma, upos, feats) if upos in ("AUX", "DET") else []
        usual = {entry.feats: entry.form for entry in reversed(seen)}
        return sum(e.occurrences for e in seen) >= _WELL_KNOWN and len(set(usual.values())) == 1

    def _find_possible(self, upos: str, feats: str) -> set[tuple[str, str]]:
        own = features.split(feats)
        known = map(features.split, self.model.bundles.by_upos.get(upos, ()))
        return {
            (features.join({**own, name: bundle[name]}), name)
            for bundle in known
            for name in (*AGREEING, "Person")
            if name in bundle and name not in own and own.items() <= bundle.items()
        }

    def _unknown(self, noun: Node) -> bool:
        if noun.upos != "NOUN" or "Gender=" in noun.feats:
            return False
        return all(
            "Gender=" not in e.feats for e in self.model.vocabulary.forms(noun.lemma, "NOUN")
        )

    def _may_take(self, lemma: str, upos: str, feats: str, name: str) -> bool:
        """Whether the word has this feature at all: `nuestro` has a gender, and `su` has none."""
        wanted = set(features.pairs(feats))
        known = self.model.bundles.by_upos.get(upos, ())
        if not any(wanted.issubset(features.pairs(bundle)) for bundle in known):
            return False
        seen = self.model.vocabulary.forms(lemma, upos)
        if upos == "ADJ" and not any(name in features.split(entry.feats) for entry in seen):
            share = self._rhymes(name).get(self.model.casing.fold(lemma)[-2:], 1.0)
            return share > _MOST and sum(entry.occurrences for entry in seen) < _NO_SLIP
        if upos != "DET":
            return True
        having = sum(entry.occurrences for entry in seen if name in features.split(entry.feats))
        return having > _ANNOTATED * sum(entry.occurrences for entry in seen)

    def _shares_by_ending(self, name: str) -> dict[str, float]:
        """How many adjectives have a feature: Spanish ones in `-vo` a gender, and few in `-al`."""
        having: dict[str, bool] = {}
        for (upos, feats), forms in self.model.lexicon.by_cell.items():
            for lemma in forms if upos == "ADJ" else ():
                having[lemma] = having.get(lemma, False) or name in features.split(feats)
        every = Counter(lemma[-2:] for lemma in having)
        some = Counter(lemma[-2:] for lemma, has in having.items() if has)
        return {ending: (some[ending] + 1) / (count + 1) for ending, count in every.items()}
