"""A feature that is left out has its unmarked value, unless the word or the tree shows another."""

from collections import Counter
from functools import cache, lru_cache

from unparser.inflection.cues import cues, may_show
from unparser.inflection.model import InflectionModel
from unparser.inflection.pronouns import treebank_lemma
from unparser.tree import Node, Tree
from unparser.ud import features

#: The features that a word has of itself, and not by agreement.
UNMARKED = {
    "NOUN": ("Number", "Sing"),
    "PROPN": ("Number", "Sing"),
    "ADJ": ("Degree", "Pos"),
    "ADV": ("Degree", "Pos"),
    "VERB": ("Tense", "Pres"),
    "AUX": ("Tense", "Pres"),
}
#: The features of a main verb that has a subject, and none of these dependents.
_STATEMENT, _AUXILIARIES = {"Mood": "Ind", "VerbForm": "Fin"}, ("aux", "cop", "mark")
_CLOSED, _LEXICAL = ("DET", "PRON"), ("Definite=", "Poss=", "PronType=")
#: How far completion is free: to give only unmarked values, to give any, or, for a word with
#: nothing to agree with, to give only unmarked values even to the features of agreement.
PLAIN, OPEN, LONE = range(3)
#: The share of a lemma's own uses that makes a marked value its own, as with `people` and `more`.
_INHERENT = 0.8
#: The share of lemmas that must be annotated with a value for that to be no slip.
_ANNOTATED = 0.02


class Unmarked:
    def __init__(self, model: InflectionModel) -> None:
        self.bundles, self.vocabulary, self.telling = model.bundles, model.vocabulary, model.cues
        self.lexicon = model.lexicon
        self._usual = cache(self._find_usual)
        self._ranks = cache(self._find_ranks)
        self._left_out = lru_cache(maxsize=1 << 12)(self._find_left_out)
        self._lexical = lru_cache(maxsize=1 << 12)(self._with_lexical)
        self._own = lru_cache(maxsize=1 << 14)(self._find_own)

    def fill(self, tree: Tree, index: int, node: Node) -> tuple[Node, int]:
        """The node with the values that it is sure to have, and how far the rest are free."""
        if node.upos in _CLOSED:
            lemma, feats = self._lexical(node.lemma, node.upos, node.feats, node.deprel)
            if feats != node.feats or lemma != node.lemma:
                node = node._replace(lemma=lemma, feats=feats)
        left_out = self._left_out(node.upos, node.feats)
        if not left_out and index:
            return node, PLAIN
        below = [tree.nodes[child].deprel for child in tree.children[index]]
        subject = any(deprel.startswith(("nsubj", "csubj", "expl")) for deprel in below)
        added, freedom = {}, PLAIN if index or subject or node.upos == "PRON" else LONE
        if "Gender" in left_out:
            added["Gender"] = self.vocabulary.gender(node.lemma, node.upos)
        main = subject and not index and not any(d.startswith(_AUXILIARIES) for d in below)
        if main and node.upos == "VERB":
            added |= {name: value for name, value in _STATEMENT.items() if name in left_out}
        name, plain = UNMARKED.get(node.upos, ("", ""))
        if name in left_out:
            value = self._shown(tree, index, node, name, plain)
            if value is None or (name == "Tense" and value not in ("", plain)):
                freedom = OPEN  # Only the network knows whether a verb is finite.
            elif name != "Tense":
                added[name] = value
        if known := {name: value for name, value in added.items() if value}:
            node = node._replace(feats=features.join({**features.split(node.feats), **known}))
        return node, freedom

    def _shown(self, tree: Tree, index: int, node: Node, name: str, plain: str) -> str | None:
        """Empty where the treebank gives this word no such feature, and None where in doubt."""
        implied = [
            pair.partition("=")[2]
            for pair in self.bundles.implied.get(node.xpos, ())
            if pair.startswith(f"{name}=")
        ]
        if implied and plain not in implied:
            # Where the unmarked value goes unsaid, the same XPOS may stand for that as well.
            return implied[0] if len(implied) == 1 and self._usual(node.upos) else None
        own, marked = self._own(node.lemma, node.upos)
        if not marked or own not in ("", plain):
            return None if node.upos == "AUX" and not own else own
        if self.telling is None:
            return None if any(may_show(c, plain) for c in cues(tree, index, name)) else own
        ranks = self._ranks(node.upos)
        found = [ranks[cue] for cue in cues(tree, index, name) if cue in ranks]
        return min(found)[1] if found and not implied else own

    def _find_own(self, lemma: str, upos: str) -> tuple[str, bool]:
        """The value that the lemma has as it stands, and whether it may take another."""
        name, plain = UNMARKED[upos]
        usual = self._usual(upos)
        if upos == "VERB":
            return usual, True
        seen = [e for e in self.vocabulary.attested(self.vocabulary.fold(lemma)) if e.upos == upos]
        values: Counter[str] = Counter()
        for _, feats, form, count in seen:
            if upos == "AUX" or form == self.vocabulary.fold(lemma):
                values[features.split(feats).get(name, "")] += count
        if upos == "AUX":
            return ("", False) if values[""] > _INHERENT * values.total() else (usual, True)
        own = next((v for v, n in values.items() if n > _INHERENT * (values.total() + 1)), usual)
        if name == "Number":
            own = "Ptan" if 2 * values["Ptan"] > values.total() else own
            if not values and (listed := self.vocabulary.forms(lemma, upos)):
                bare = {features.split(e.feats).get(name) for e in listed if e.form == e.lemma}
                own = "Plur" if bare == {"Plur"} else own
            return own or usual, True
        # `very` has no degree, and `early` has one although the treebank may not always say so.
        marked = any(
            features.split(entry.feats).get(name, plain) != plain and entry.form != entry.lemma
            for entry in self.vocabulary.forms(lemma, upos)
        )
        if not marked and any(name not in features.split(entry.feats) for entry in seen):
            return own if own not in ("", plain) else "", False
        return own or usual, marked

    def _with_lexical(self, lemma: str, upos: str, feats: str, deprel: str) -> tuple[str, str]:
        """The lemma and the features that say which word it is: `un` may be taken for definite."""
        if "Poss=" not in feats or deprel.startswith(("nmod", "det")):  # Not `mine` and `theirs`.
            lemma = treebank_lemma(self.lexicon, self.vocabulary.fold(lemma), upos, feats) or lemma
        seen = [e for e in self.vocabulary.attested(self.vocabulary.fold(lemma)) if e.upos == upos]
        if feats and any(entry.feats == feats for entry in seen):
            return lemma, feats
        counts: Counter[str] = Counter()
        for entry in seen:
            counts.update(dict.fromkeys(features.pairs(entry.feats), entry.occurrences))
        least = _INHERENT * (sum(entry.occurrences for entry in seen) + 1)
        own = "|".join(p for p, n in counts.items() if n > least and p.startswith(_LEXICAL))
        return lemma, features.join({**features.split(own), **features.split(feats)})

    def _find_left_out(self, upos: str, feats: str) -> frozenset[str]:
        """Those of the features settled here that some fuller set of features would add."""
        if upos not in UNMARKED:
            return frozenset()
        names = {UNMARKED[upos][0], *{"NOUN": ["Gender"], "VERB": [*_STATEMENT]}.get(upos, ())}
        given = features.split(feats)
        fuller = [b for b in self.bundles.by_upos.get(upos, ()) if features.compatible(b, feats)]
        if upos == "VERB" and not any("VerbForm=Fin" in bundle for bundle in fuller):
            return frozenset()
        return frozenset(n for b in fuller for n in features.split(b) if n in names - given.keys())

    def _find_usual(self, upos: str) -> str:
        """The unmarked value, or nothing where the treebank leaves that unsaid."""
        name, plain = UNMARKED[upos]
        lemmas: Counter[bool] = Counter()
        for (tag, feats), size in self.lexicon.sizes.items():
            if tag == upos:
                lemmas[features.split(feats).get(name) == plain] += size
        return plain if lemmas[True] > _ANNOTATED * lemmas.total() else ""

    def _find_ranks(self, upos: str) -> dict[str, tuple[int, str]]:
        listed = (item.rpartition("\t") for item in (self.telling or {}).get(upos, ()))
        return {cue: (rank, value) for rank, (cue, _, value) in enumerate(listed)}
