"""The part of speech of a word that was given none: what its place allows, then the dictionary."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.formats.misc import Note
from unparser.lexicon.vocabulary import Entry, Vocabulary
from unparser.tree import ROOT, Node
from unparser.ud import features
from unparser.ud.relations import VERBS

if TYPE_CHECKING:  # Its schema is slow to import, and a tagged tree needs no table.
    from unparser.grammar.table import Table

_NOMINAL = "NOUN PROPN PRON NUM SYM ADJ"
_PREDICATE = "VERB ADJ NOUN PROPN PRON NUM ADV"
#: In each of these tables, the first tag is the one for a word that no dictionary has.
_BY_RELATION = {
    "acl advcl ccomp csubj parataxis xcomp": _PREDICATE,
    "appos dislocated iobj nmod nsubj obj obl vocative": _NOMINAL,
    "advmod": "ADV PART",
    "amod": "ADJ",
    "aux cop": "AUX",
    "case": "ADP PART",
    "cc": "CCONJ",
    "compound": "NOUN PROPN NUM",
    "compound:prt": "ADP ADV",
    "det": "DET",
    "discourse": "INTJ",
    "expl": "PRON",
    "mark": "SCONJ PART ADP",
    "nummod": "NUM",
    "punct": "PUNCT",
}
_BY_DEPENDENT = {
    "ccomp": "VERB ADJ",
    "iobj obj compound:prt aux:pass nsubj:pass obl:agent": "VERB",
    "acl amod appos case compound det nmod nummod": _NOMINAL,
    "cop": "ADJ NOUN PROPN PRON NUM ADV",
}
_BY_FEATURE = {
    "Degree": "ADJ ADV",
    "Definite": "NOUN PROPN DET ADJ SYM",
    "Poss PronType": "PRON DET ADV",
    "Reflex": "PRON DET ADV VERB",
    "VerbForm Voice": "VERB AUX",
}
_OF_CLAUSES = {"nsubj", "csubj", "expl", "aux", "Aspect", "ClauseType", "Mood", "Polarity", "Tense"}
_OF_NOUNS = {"amod", "compound", "det", "nmod", "nummod", "Number"}
_ANY = "NOUN VERB ADJ ADV PROPN PRON NUM INTJ SYM DET ADP AUX PART CCONJ SCONJ"
_NEVER_FIRST = ("obj", "iobj", "obl", "nmod", "appos", "conj")
_OF_NAMES = {"flat", "compound", "Definite", "named"}
#: An address, a file name, a handle or a serial number.
_CODE = re.compile(r"://|[@#_]\w|\w\.[a-z]{2}|^[a-z]+-?\d{2}")
_NUMBER = re.compile(r"[-+−]?[$£€¥]?[.,]?\d[\d.,:/\s]*(e[-+]?\d+)?%?")


def tag(
    draft: Draft,
    untagged: Collection[DraftWord],
    vocabulary: Vocabulary | None,
    table: "Table | None",
) -> None:
    """Give these words a UPOS, from the root down. Grammar then takes it as given."""
    if not (todo := set(untagged)):
        return
    for word in [word for word in draft.root.subtree() if word in todo]:
        if listed := table and _listed_tag(table, word):
            word.upos, word.given = listed, word.given._replace(upos=listed)
            continue
        below = (label for other in word.dependents for label in (other.deprel, other.relation))
        peer = word.head.upos if word.head and word.relation in ("conj", "flat") else ""
        node = Node(word.lemma, "", "", word.given.feats, word.deprel, ROOT)
        signs = frozenset((*below, *word.feats, *["named"] * _is_midway_capital(word, vocabulary)))
        node, guessed = _analysed(node, signs, peer, vocabulary)
        word.lemma, word.upos, word.feats = node.lemma, node.upos, dict(features.split(node.feats))
        word.given = word.given._replace(lemma=node.lemma, upos=node.upos, feats=node.feats)
        if guessed:
            word.notes[Note.GUESSED_TAG] = "Yes"


def _listed_tag(table: "Table", word: DraftWord) -> str:
    """The UPOS of a possessive or a personal pronoun that the table spells: `son` is no sound."""
    if word.deprel == "nmod:poss" and not word.dependents:
        forms = (entry.form for key in table.possessives.values() for entry in table.forms[key])
        return "DET" if word.lemma in forms else ""
    spelt = table.pronouns.spelt.get(word.lemma, ())
    argument = word.relation in ("nsubj", "obj", "iobj", "obl", "expl") and not word.child("det")
    spells = table.syntax.weak_pronouns and any(entry.form == word.lemma for entry in spelt)
    return "PRON" if argument and spells else ""


def _is_midway_capital(word: DraftWord, vocabulary: Vocabulary | None) -> bool:
    """Whether a word has a capital that neither the start of a sentence nor a custom explains."""
    if not (vocabulary and word.lemma.istitle() and word.deprel in _NEVER_FIRST):
        return False
    asks = any(other.feats.get("ClauseType") == "Int" for other in word.lineage())
    addresses = vocabulary.analyses(word.lemma, "PRON")[:1]
    return not (
        asks or any("Polite=" in entry.feats for entry in addresses) or len(word.lemma) == 1
    )


@lru_cache(maxsize=1 << 10)  # A template has most of its words again and again.
def _analysed(
    node: Node, signs: frozenset[str], peer: str, vocabulary: Vocabulary | None
) -> tuple[Node, bool]:
    """The word with its tag, and whether another would have fitted as well."""
    if not vocabulary:
        return node._replace(upos=_tag(node, signs, peer, ())), False
    return _tagged(node, signs, peer, vocabulary), not peer and _is_toss_up(node, signs, vocabulary)


def _tagged(node: Node, signs: frozenset[str], peer: str, vocabulary: Vocabulary) -> Node:
    """The word with its tag, and its lemma if a form such as `dogs` was typed for one."""
    known = _usual_tags(node.lemma, vocabulary) if len(_allowed(node.deprel, signs)) > 1 else []
    if "PronType=Prs" in node.feats and node.lemma != "_" and not _is_pronoun(node, vocabulary):
        signs -= {"PronType"}  # A noun may ask for its pronoun.
    upos = _tag(node, signs, peer, known)
    if not node.lemma.islower() or (not peer and _is_settled(node, upos, signs, vocabulary)):
        return node._replace(upos=upos)
    typed = vocabulary.analyses(node.lemma)
    if typed and typed[0].upos == "PRON" and not signs & _OF_NOUNS and typed[0].lemma != node.lemma:
        known.insert(0, "PRON")  # `mine` is seldom a pit.
    upos = _tag(node, signs, peer, [*known, *(entry.upos for entry in typed)])
    entry = next((entry for entry in typed if entry.upos == upos), None)
    return _lemmatised(node, entry, vocabulary) if entry else node._replace(upos=upos)


def _usual_tags(lemma: str, vocabulary: Vocabulary) -> list[str]:
    """A lemma's parts of speech, likeliest first. A noun such as `peak` is seldom a predicate."""
    known = list(vocabulary.parts_of_speech(lemma))
    if {"ADJ", "NOUN", "VERB"} <= {*known}:
        noun, adjective = (_occurrences(lemma, upos, vocabulary) for upos in ("NOUN", "ADJ"))
        known.sort(key=lambda upos: upos == "ADJ" and noun > 2 * adjective)
    return known


def _occurrences(lemma: str, upos: str, vocabulary: Vocabulary) -> int:
    return sum(entry.occurrences for entry in vocabulary.forms(lemma, upos))


def _is_pronoun(node: Node, vocabulary: Vocabulary) -> bool:
    word = node.lemma if len(node.lemma) > 2 else node.lemma.lower()
    return vocabulary.attests(word, "PRON") or vocabulary.attests(word, "DET")


def _is_settled(node: Node, upos: str, signs: frozenset[str], vocabulary: Vocabulary) -> bool:
    """Whether a word is a lemma of the kind that its place calls for, so no form need be tried."""
    nominal = upos == "NOUN" and node.deprel != "root" and not signs & _OF_CLAUSES
    called_for = nominal or upos == "VERB" or len(_allowed(node.deprel, signs)) == 1
    listed = called_for and vocabulary.lists(node.lemma, upos)
    return listed and not vocabulary.attests(node.lemma, "PRON")


def _lemmatised(node: Node, entry: Entry, vocabulary: Vocabulary) -> Node:
    """The word as an entry has it, unless it is a lemma itself. A treebank has a few by error."""
    upos, own = entry.upos, vocabulary.forms(node.lemma, entry.upos)
    if any(not 0 < other.occurrences < entry.occurrences / 10 for other in own):
        return node._replace(upos=upos)
    if upos == "PRON" and entry.form != entry.lemma and "Prs" not in entry.feats:
        same = vocabulary.forms(entry.lemma, upos, entry.feats)
        if any(other.form == other.lemma for other in same):
            return node._replace(upos=upos)  # No feature tells `esto` from `este`.
    shown = features.without(entry.feats, *(("Number", "Person") if upos in VERBS else ("Case",)))
    if upos in ("ADJ", "NOUN") and "Number=Sing" in shown:  # `nueva` and `alumna` have plurals.
        shown = features.without(shown, "Number")
    feats = features.join({**features.split(shown), **features.split(node.feats)})
    return node._replace(lemma=entry.lemma, upos=upos, feats=feats)


def _is_toss_up(node: Node, signs: frozenset[str], vocabulary: Vocabulary) -> bool:
    """Whether a predicate is often a verb and often not: "it opens", "it is open"."""
    tags = ("VERB", "ADJ")
    said = node.deprel == "xcomp" or signs & _OF_CLAUSES
    if not said or "Aspect=Prog" in node.feats or not {*tags} <= {*_allowed(node.deprel, signs)}:
        return False
    fewer, more = sorted(_occurrences(node.lemma, upos, vocabulary) for upos in tags)
    return fewer > 2 and 2 * fewer >= more


def _tag(node: Node, signs: frozenset[str], peer: str, known: Sequence[str]) -> str:
    """Choose a UPOS. `known` has the lemma's parts of speech, the usual one first."""
    if _NUMBER.fullmatch(node.lemma):
        return "NUM"
    allowed = list(_allowed(node.deprel, signs))
    if not any(map(str.isalnum, node.lemma)) and "SYM" in allowed:
        mark = unicodedata.category(node.lemma[0])[0] == "P" and node.lemma not in "%‰#&@"
        return "PUNCT" if mark else "SYM"
    known = [tag for tag in known if tag in allowed and tag != "PROPN"]
    if known[:1] == ["PRON"] and not _is_name(node, signs):
        return "PRON"
    if node.lemma != node.lemma.lower() and "PROPN" in allowed:
        return "ADJ" if signs & _OF_CLAUSES and known[:1] == ["ADJ"] else "PROPN"
    if "NOUN" in allowed and _CODE.search(node.lemma) and not signs & {"nummod", *_OF_CLAUSES}:
        return "X"
    return _common_tag(node, signs, peer, known, allowed)


def _is_name(node: Node, signs: frozenset[str]) -> bool:
    """Whether a word that is spelt as a pronoun is a name: "WHO", "Li He"."""
    part = node.deprel.startswith("flat") or bool(signs & _OF_NAMES)
    return node.lemma[1:] != node.lemma[1:].lower() or (node.lemma[0].isupper() and part)


def _common_tag(
    node: Node, signs: frozenset[str], peer: str, known: list[str], allowed: list[str]
) -> str:
    """The UPOS of a word that is no name: that of its first conjunct, or the usual one."""
    if peer and not signs & {"nsubj", "csubj"}:
        if peer in (known or allowed) and (known or peer not in ("PRON", "PROPN", "NUM")):
            return peer
    elif signs & _OF_CLAUSES and "VERB" in allowed:
        allowed.insert(0, "VERB")
    if "Prog" in features.split(node.feats).get("Aspect", "") and "VERB" in known:
        return "VERB"
    return _usual_tag(node, known, allowed)


def _usual_tag(node: Node, known: list[str], allowed: list[str]) -> str:
    if allowed[0] == "VERB":  # A noun is a predicate only with something to show it.
        known = [tag for tag in known if tag in ("VERB", "ADJ")] or known
    elif node.deprel != "root" and "NOUN" in allowed:
        # As `red` is in `in red`, an adjective is a noun only at need.
        known = [tag for tag in known if tag != "ADJ"] or known
    return (known or allowed)[0]


@lru_cache(maxsize=1 << 10)
def _allowed(deprel: str, signs: frozenset[str]) -> Sequence[str]:
    allowed = [*_ANY.split(), "PUNCT"]
    for tags in _clues(deprel, signs):
        allowed = [tag for tag in tags if tag in allowed] or allowed
    return allowed


def _clues(deprel: str, signs: Collection[str]) -> Iterator[list[str]]:
    yield from _lookup(_BY_RELATION, [deprel])
    yield from _lookup(_BY_RELATION, [deprel.partition(":")[0]])
    yield from _lookup(_BY_FEATURE, signs)
    yield from _lookup(_BY_DEPENDENT, signs)


def _lookup(table: Mapping[str, str], labels: Collection[str]) -> Iterator[list[str]]:
    for keys, tags in table.items():
        if any(key in labels for key in keys.split()):
            yield tags.split()
