"""Fill in the features that a parse leaves out, where a word's form and place show them."""

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.grammar import pronouns
from unparser.grammar.clause import is_modal, subject_of
from unparser.grammar.table import Table
from unparser.grammar.words import first_conjunct, predicate_of
from unparser.ud import features
from unparser.ud.features import only
from unparser.ud.relations import AUXILIARIES, VERBS

_MAIN = ("root", "ccomp", "parataxis", "conj")
Bundle = dict[str, str]


def analyse(draft: Draft) -> None:
    """Add features without changing a form. Typed trees seldom have more than a tense or number."""
    table = draft.table
    for word in [word for word in draft.words if table and word.written]:
        if word.upos in VERBS and _lacks_form(table, word):
            word.feats = _of_verb(draft, word) | word.feats
        elif word.upos == "PRON" and "Person" not in word.feats and not table.gender.trusts_forms:
            word.feats = pronouns.implied(table, word)
        varies = word.upos in ("NOUN", "PRON") or (word.upos == "DET" and word.lemma in table.forms)
        if varies and "Number" not in word.feats:
            numbers = {bundle["Number"] for bundle in _bundles(draft, word) if "Number" in bundle}
            if len(numbers) == 1:
                word.feats["Number"] = numbers.pop()


def _lacks_form(table: Table, verb: DraftWord) -> bool:
    moodless = "Mood" not in verb.feats and verb.lemma not in table.verbs.modals
    return "VerbForm" not in verb.feats or (verb.feats["VerbForm"] == "Fin" and moodless)


def _of_verb(draft: Draft, verb: DraftWord) -> Bundle:
    head, bundles = predicate_of(verb), _bundles(draft, verb)
    first = min(head.children(*AUXILIARIES) or [head], key=draft.place)
    if verb.feats.get("VerbForm") == "Fin" or (verb is first and _seems_finite(verb, bundles)):
        return {"VerbForm": "Fin"} | _of_finite(draft.table, verb, bundles)
    found = [bundle for bundle in bundles if bundle.get("VerbForm") != "Fin"]
    if verb is not first and first.lemma in draft.table.verbs.modals:
        found.sort(key=lambda bundle: bundle.get("VerbForm") != "Inf")
    return only(next(iter(found), {}), "VerbForm", "Tense", "Mood")


def _seems_finite(verb: DraftWord, bundles: list[Bundle]) -> bool:
    """Whether a clause's first verb is finite, by its place and by what its form can be."""
    head, kinds = predicate_of(verb), {bundle.get("VerbForm") for bundle in bundles}
    shares = verb.deprel == "conj" and first_conjunct(verb).child("aux") and not verb.child("nsubj")
    if (shares and kinds - {"Fin"}) or (kinds and kinds <= {"Part", "Ger"}):
        return False
    marked = any(marker.upos == "PART" for marker in head.children("mark"))
    return not marked and bool(subject_of(head) or head.deprel in _MAIN)


def _of_finite(table: Table, verb: DraftWord, bundles: list[Bundle]) -> Bundle:
    """The mood and tense of a finite verb."""
    head, bare = predicate_of(verb), verb.written.lower() == verb.lemma
    subject = subject_of(head)
    if is_modal(table, verb):
        return {}
    if bare and head.deprel == "root" and not subject and not only(verb.feats, "Tense", "Person"):
        return {"Mood": "Imp"}
    found = [b for b in bundles if b.get("VerbForm") == "Fin" and b.get("Mood") in ("Ind", None)]
    if bare and table.verbs.as_lemma:  # `He put` can only be past, and `they put` is present.
        past = subject and _is_third_singular(table, subject)
        found = [b for b in found if past and b.get("Tense") == "Past"] or [{"Tense": "Pres"}]
    return {"Mood": "Ind"} | only(next(iter(found), {}), "Tense")


def _is_third_singular(table: Table, subject: DraftWord) -> bool:
    bare = (
        subject.written.lower() == subject.lemma.lower() and subject.feats.get("Number") != "Plur"
    )
    return bare and pronouns.implied(table, subject).get("Person", "3") == "3"


def _bundles(draft: Draft, word: DraftWord) -> list[Bundle]:
    """The features that the word's form can have, the commonest first."""
    tags, given = VERBS if word.upos in VERBS else (word.upos,), features.join(word.feats)
    return [
        dict(features.split(entry.feats))
        for entry in draft.vocabulary.forms(word.lemma)
        if entry.upos in tags
        and entry.form == word.text
        and features.compatible(entry.feats, given)
    ]
