"""Errors of an English parse that only the dictionary gives away."""

import re

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.grammar.gender import is_person
from unparser.text.clauses import AUXILIARIES, NOMINAL_SUBJECTS, finite_verbs, has_verb, is_finite
from unparser.text.english.doubts import MODIFIERS
from unparser.text.english.lists import words
from unparser.ud import features


def verbs(draft: Draft) -> None:
    """A bare word that is joined to a verb, or that has a subject and no copula, is a verb."""
    for word in draft.words:
        if word.xpos == "VBG" and word.child("nsubj") and _is_base_form(draft, word):
            _retag(draft, word, {"Mood": "Ind", "Tense": "Pres", "VerbForm": "Fin"})  # Bees sting.
        if word.xpos == "VB":
            _mend_base_form(draft, word)
        if word.upos in ("NOUN", "ADJ") and not word.having(*MODIFIERS, *AUXILIARIES, "nummod"):
            _mend_bare_word(draft, word)


def _mend_base_form(draft: Draft, verb: DraftWord) -> None:
    """Give a tense to a supposed base form that is past, or is joined to a present."""
    if is_finite(verb) and not _is_base_form(draft, verb):  # Took it back.
        _retag(draft, verb, {"Mood": "Ind", "Tense": "Past", "VerbForm": "Fin"}, "VBD")
    joined = verb.head if verb.deprel == "conj" and verb.xpos == "VB" else None
    if joined and len(copulas := joined.having(*AUXILIARIES)) == 1 and copulas[0].deprel == "cop":
        joined = copulas[0]  # They are cheap and work well.
    if joined and joined.xpos == "VBP" and not verb.having(*AUXILIARIES, "mark"):
        _retag(draft, verb, joined.feats, joined.xpos)


def _mend_bare_word(draft: Draft, word: DraftWord) -> None:
    """Make a verb of a noun or adjective that is joined to one, or that heads a relative clause."""
    first = word.head if word.deprel == "conj" else None
    copula = next(iter(first.having("cop")), None) if first and word.having("xcomp") else None
    if copula and word.upos == "NOUN" and not word.having(*NOMINAL_SUBJECTS):
        _retag(draft, word, copula.feats, copula.xpos)  # I am tired and want to go.
    elif word.deprel == "acl:relcl" and word.having(*NOMINAL_SUBJECTS):
        third = {"Number": "Sing", "Person": "3"} if word.xpos == "NNS" else {}
        _retag(draft, word, {"Mood": "Ind", "Tense": "Pres", "VerbForm": "Fin"} | third)
    elif first and first.upos == "VERB" and draft.beside(first, 2) is word:
        _retag(draft, word, first.feats, first.xpos)


def conjuncts(draft: Draft) -> None:
    """A finite clause is joined to another, and not to an infinitive: "tried to go and fell"."""
    for verb, clause in list(finite_verbs(draft)):
        first = clause.head if clause.deprel == "conj" and clause.child("cc") else None
        if not first or has_verb(first) or not draft.vocabulary.trusted(verb.text, "VERB"):
            continue
        plain = verb.xpos in ("VBZ", "MD") or (verb.xpos == "VBD" and first.xpos == "VB")
        above = next(filter(has_verb, first.lineage()), None)
        if above and (plain or clause.child("nsubj", "expl")):
            clause.hang(above.head if above.deprel == "conj" else above)


def first_word(draft: Draft) -> None:
    """Its capital makes no name of a common noun, and no proper adjective of `Most`."""
    word = draft.words[0]
    if not word.lemma.istitle() or word.form is not None:
        return
    named = any(other.upos == "PROPN" for other in (*word.dependents, word.head) if other)
    common = draft.vocabulary.share(word.text, "NOUN") > 0.6 and not named
    seen = (
        draft.vocabulary.frequency(word.text) > 2
        and draft.vocabulary.share(word.text, "PROPN") < 0.1
    )
    if word.upos == "PROPN" and common and seen and word.deprel in NOMINAL_SUBJECTS:
        word.lemma, word.upos = word.text, "NOUN"
    elif word.upos == "ADJ" and word.xpos != "JJ":
        word.lemma = word.lemma.lower()


def recipient(draft: Draft) -> None:
    """A thing earns nothing of its own, so `her` is an object: "the film earned her praise"."""
    for word in draft.words:
        noun = word.head if word.text == "her" and word.deprel == "nmod:poss" else None
        verb = noun.head if noun and noun.deprel == "obj" else None
        if not verb or verb.lemma not in words("earning") or verb.child("iobj"):
            continue
        subject = verb.child("nsubj")
        if not subject or subject.upos != "NOUN" or is_person(draft.table, subject):
            continue
        if not re.fullmatch(draft.table.persons.possible, subject.lemma):
            word.lemma, word.xpos = "she", "PRP"
            word.feats = features.omit(word.feats, "Poss") | {"Case": "Acc"}
            word.hang(verb, "iobj")


def _is_base_form(draft: Draft, word: DraftWord) -> bool:
    return any(entry.lemma == word.text for entry in draft.vocabulary.trusted(word.text, "VERB"))


def _retag(draft: Draft, word: DraftWord, feats: dict[str, str], xpos: str = "") -> None:
    for entry in draft.vocabulary.trusted(word.written, "VERB"):
        if draft.vocabulary.explains(word.written, entry.lemma, "VERB", features.join(feats)):
            word.lemma, word.upos, word.feats = entry.lemma, "VERB", dict(feats)
            word.xpos = xpos or ("VBZ" if is_finite(word) and word.xpos == "NNS" else "VBP")
            return


STEPS = (verbs, conjuncts, first_word, recipient)
