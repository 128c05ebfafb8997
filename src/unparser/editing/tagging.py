"""The part of speech of a word that was given none: what its place allows, then the dictionary."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from unparser.formats.misc import Note, with_notes
from unparser.formats.parse import Parse, Row
from unparser.lexicon.vocabulary import Vocabulary
from unparser.tree import ROOT, children_of, depth_first
from unparser.ud import features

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
    "Definite": "NOUN PROPN DET ADJ",
    "Poss PronType Reflex": "PRON DET ADV",
    "VerbForm Voice": "VERB AUX",
}
_OF_CLAUSES = {"nsubj", "csubj", "expl", "aux", "Aspect", "ClauseType", "Mood", "Polarity", "Tense"}
_OF_NOUNS = {"amod", "compound", "det", "nmod", "nummod", "Number"}
_VERBS = ("VERB", "AUX")
_ANY = "NOUN VERB ADJ ADV PROPN PRON NUM INTJ SYM DET ADP AUX PART CCONJ SCONJ"
_NUMBER = re.compile(r"[-+−]?[$£€¥]?[.,]?\d[\d.,:/\s]*(e[-+]?\d+)?%?")


def tagged(parse: Parse, untagged: Collection[int], vocabulary: Vocabulary | None) -> Parse:
    """Give a UPOS to the rows with these ids."""
    rows = list(parse.rows)
    place = {row.id: index for index, row in enumerate(rows)} | {0: ROOT}
    heads = [place[row.head] for row in rows]
    children = children_of(heads)
    for index in depth_first(children, heads.index(ROOT)):
        if (row := rows[index]).id in untagged:
            below = [rows[child].deprel for child in children[index]]
            peer = rows[heads[index]] if row.deprel.startswith(("conj", "flat")) else None
            signs = {*below, *(d.partition(":")[0] for d in below), *features.split(row.feats)}
            rows[index] = _analysed(row, frozenset(signs), peer, vocabulary)
    return replace(parse, rows=tuple(rows))


@lru_cache(maxsize=1 << 10)  # A template has most of its words again and again.
def _analysed(
    row: Row, signs: frozenset[str], peer: Row | None, vocabulary: Vocabulary | None
) -> Row:
    """People also type a form, as `dogs` or `him`, where a lemma is meant."""
    known = list(vocabulary.parts_of_speech(row.lemma)) if vocabulary else []
    typed = vocabulary.analyses(row.lemma) if vocabulary and row.lemma.islower() else []
    if typed and typed[0].upos == "PRON" and not signs & _OF_NOUNS and typed[0].lemma != row.lemma:
        known.insert(0, "PRON")  # `mine` is seldom a pit.
    upos = _tag(row, signs, peer, [*known, *(entry.upos for entry in typed)])
    if vocabulary and not peer and _is_toss_up(row, signs, vocabulary):
        row = row._replace(misc=with_notes(row.misc, {Note.GUESSED_TAG: "Yes"}))
    entry = next((entry for entry in typed if entry.upos == upos), None)
    # A treebank has a few forms for lemmas, by a slip of its own.
    own = vocabulary.forms(row.lemma, upos) if vocabulary and entry else []
    if entry is None or any(not 0 < e.occurrences < entry.occurrences / 10 for e in own):
        return row._replace(upos=upos)
    same = vocabulary.forms(entry.lemma, upos, entry.feats) if vocabulary and upos == "PRON" else []
    if (
        entry.form != entry.lemma
        and any(e.form == e.lemma for e in same)
        and "Prs" not in entry.feats
    ):
        return row._replace(upos=upos)  # No feature tells `esto` from `este`.
    shown = features.without(entry.feats, *(("Number", "Person") if upos in _VERBS else ("Case",)))
    feats = features.join({**features.split(shown), **features.split(row.feats)})
    return row._replace(lemma=entry.lemma, upos=upos, feats=feats)


def _is_toss_up(row: Row, signs: frozenset[str], vocabulary: Vocabulary) -> bool:
    """The shop opens, or the shop is open: a predicate that is often a verb and often not."""
    tags = ("VERB", "ADJ")
    said = row.deprel == "xcomp" or signs & _OF_CLAUSES
    if not said or "Aspect=Prog" in row.feats or not {*tags} <= {*_allowed(row.deprel, signs)}:
        return False
    fewer, more = sorted(sum(e.occurrences for e in vocabulary.forms(row.lemma, t)) for t in tags)
    return fewer > 2 and 2 * fewer >= more


def _tag(row: Row, signs: frozenset[str], peer: Row | None, known: Sequence[str]) -> str:
    """`known` has the lemma's parts of speech, the usual one first."""
    if _NUMBER.fullmatch(row.lemma):
        return "NUM"
    allowed = list(_allowed(row.deprel, signs))
    if not any(map(str.isalnum, row.lemma)) and "SYM" in allowed:
        mark = unicodedata.category(row.lemma[0])[0] == "P" and row.lemma not in "%‰#&@"
        return "PUNCT" if mark else "SYM"
    known = [tag for tag in known if tag in allowed and tag != "PROPN"]
    if known[:1] == ["PRON"] and row.lemma[1:] == row.lemma[1:].lower():
        return "PRON"
    if row.lemma != row.lemma.lower() and "PROPN" in allowed:
        return "ADJ" if signs & _OF_CLAUSES and known[:1] == ["ADJ"] else "PROPN"
    if peer and not signs & {"nsubj", "csubj"}:
        if peer.upos in (known or allowed) and (known or peer.upos not in ("PRON", "PROPN", "NUM")):
            return peer.upos
    elif signs & _OF_CLAUSES and "VERB" in allowed:
        allowed.insert(0, "VERB")
    if "Prog" in features.split(row.feats).get("Aspect", "") and "VERB" in known:
        return "VERB"
    if allowed[0] == "VERB":  # A noun is a predicate only with something to show it.
        known = [tag for tag in known if tag in ("VERB", "ADJ")] or known
    elif row.deprel != "root" and "NOUN" in allowed:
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
