"""Fill in the features that a word's input leaves out, and set aside XPOS that contradicts them."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from unparser.inflection.model import InflectionModel
from unparser.inflection.unmarked import LONE, OPEN, UNMARKED
from unparser.tree import Node
from unparser.ud import features

#: In log-odds: more than the network's opinion ever comes to.
_FIRM = 100.0
#: A set of features that so few words of an open class have is likely to be a slip.
_OPEN_CLASSES, _FEW, _SLIP = ("ADJ", "NOUN", "VERB"), 3, 3.0
_UNMARKED_ALONE = {"Gender": "Masc", "Number": "Sing", "Person": "3", "Case": "Nom"}
#: Nobody means these by leaving them out.
_UNASKED = ("Abbr", "Foreign", "Style", "Typo")


class _Options(NamedTuple):
    """The sets of features that include a word's own."""

    bundles: list[str]
    #: [features, bundles]
    table: np.ndarray
    bias: np.ndarray
    prices: np.ndarray
    #: [bundles, bundles]: whether two are the same kind of word, such as finite verbs.
    alike: np.ndarray


class Completion:
    def __init__(self, model: InflectionModel) -> None:
        self.bundles, self.constants, self.lexicon = model.bundles, model.constants, model.lexicon
        self._fuller = lru_cache(maxsize=1 << 12)(self._find_fuller)
        self._stale = lru_cache(maxsize=1 << 12)(self._is_stale)

    def trusted(self, node: Node, edited: bool) -> Node:
        stale = node.xpos and (edited or self._stale(node.xpos, node.feats))
        return node._replace(xpos="") if stale else node

    def complete(
        self, nodes: Sequence[Node], freedoms: Sequence[int], log_odds: np.ndarray
    ) -> list[str]:
        """The likeliest attested features that include each node's own."""
        completed = [node.feats for node in nodes]
        log_odds = np.ascontiguousarray(log_odds)  # Or each `take` would copy all of it.
        alike: dict[tuple[str, str, int], list[int]] = {}
        for index, node in enumerate(nodes):
            alike.setdefault((node.upos, node.feats, freedoms[index]), []).append(index)
        for key, indices in alike.items():
            if options := self._fuller(*key):
                scores = log_odds.take(indices, 0) @ options.table + options.bias
                # The kind comes first, or a past tense would give way to a past participle.
                scores = np.where(options.alike[scores.argmax(1)], scores - options.prices, -np.inf)
                for index, choice in zip(indices, scores.argmax(1).tolist(), strict=True):
                    completed[index] = options.bundles[choice]
        return completed

    def _find_fuller(self, upos: str, feats: str, freedom: int) -> _Options | None:
        given = set(features.pairs(feats))
        known = self.bundles.by_upos.get(upos, ())
        options = [bundle for bundle in known if given <= set(features.pairs(bundle))]
        if options in ([], [feats]):
            return None
        bias = self.constants.fuller_margin * np.array([option == feats for option in options])
        if upos == "NOUN" and "Number=" not in feats:
            bias -= self.constants.plural_price * np.array(["Number=Plur" in o for o in options])
        if upos in _OPEN_CLASSES:
            sizes = np.array([self.lexicon.sizes.get((upos, option), _FEW) for option in options])
            bias -= _SLIP * (sizes < _FEW) * (np.array(options) != feats)
        values = [features.split(option) for option in options]
        marks = [_marks(upos, option, features.split(feats), freedom) for option in values]
        kinds = np.array([f"{v.get('VerbForm')} {v.get('Mood') == 'Imp'}" for v in values])
        if feats in options and marks.count(0) == 1 and len(set(kinds)) == 1:
            return None  # Every addition is a marked value, so the network has no say.
        table = self.bundles.table(options).T
        return _Options(options, table, bias, _FIRM * np.array(marks), kinds[:, None] == kinds)

    def _is_stale(self, xpos: str, feats: str) -> bool:
        allowed = self.bundles.implied.get(xpos, [])
        names = {pair.partition("=")[0] for pair in allowed}
        given = features.split(feats).items()
        return any(name in names and f"{name}={value}" not in allowed for name, value in given)


def _marks(upos: str, option: Mapping[str, str], given: Mapping[str, str], freedom: int) -> int:
    """How many marked values an option would add."""
    added = {name: value for name, value in option.items() if name not in given}
    count = sum(name in added for name in _UNASKED)
    if freedom == LONE:
        nominal = upos in ("NOUN", "PROPN")  # Its gender is its own.
        plain = {n: v for n, v in _UNMARKED_ALONE.items() if not (nominal and n == "Gender")}
        count += sum(added.get(name, value) != value for name, value in plain.items())
    if freedom == OPEN or upos not in UNMARKED or not added:
        return count
    name, value = UNMARKED[upos]
    if name != "Tense":
        return count + (added.get(name, value) != value)
    if option.get("VerbForm") != "Fin" or option.get("Mood") == "Imp":
        return count
    moods = ("Ind",) if freedom == LONE or "Tense" in given else ("Ind", "Sub")
    count += "Mood" not in given and option.get("Mood") not in moods
    return count + ("Tense" not in given and option.get("Tense") != value)
