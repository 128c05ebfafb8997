"""Fill in the features that a parse leaves out, where a word's form and place show them."""

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.grammar import pronouns
from unparser.grammar.reading import VERBS
from unparser.ud import features

_OF_VERBS = ("VerbForm", "Tense", "Mood")
_PREDICATES = ("root", "ccomp", "parataxis", "conj")


def analyse(draft: Draft) -> None:
    """No form changes. Trees that people type seldom have more than a tense or a number."""
    for word in draft.words if draft.table else ():
        if not word.written:
            continue
        if word.upos in VERBS and "VerbForm" not in word.feats:
            word.feats = _of_verb(draft, word) | word.feats
        elif word.upos in VERBS and word.feats["VerbForm"] == "Fin" and "Mood" not in word.feats:
            if word.lemma not in draft.table.verbs.modals:
                word.feats = _of_verb(draft, word) | word.feats
        elif word.upos == "PRON" and "Person" not in word.feats and not draft.table.gendered:
            word.feats = pronouns.implied(draft.table, word)
        if word.upos in ("NOUN", "DET", "PRON") and "Number" not in word.feats:
            numbers = {bundle.get("Number") for bundle in _bundles(draft, word)} - {None}
            varies = word.upos != "DET" or word.lemma in draft.table.forms
            if varies and len(numbers) == 1:
                word.feats["Number"] = str(numbers.pop())


def _of_verb(draft: Draft, verb: DraftWord) -> dict[str, str]:
    head = verb.head if verb.head and verb.relation in ("aux", "cop") else verb
    first = min(head.children("aux", "cop") or [head], key=draft.place)
    bundles, subject = _bundles(draft, verb), _subject(head)
    marked = any(marker.upos == "PART" for marker in head.children("mark"))
    shares = head.deprel == "conj" and verb is head and head.head and head.head.child("aux")
    finite = verb is first and not marked and (subject or head.deprel in _PREDICATES)
    kinds = {bundle.get("VerbForm") for bundle in bundles}
    if (shares and not head.child("nsubj") and kinds - {"Fin"}) or (
        kinds and kinds <= {"Part", "Ger"}
    ):
        finite = False
    if verb.feats.get("VerbForm") != "Fin" and not finite:
        found = [bundle for bundle in bundles if bundle.get("VerbForm") != "Fin"]
        if verb is not first and first.lemma in draft.table.verbs.modals:
            found.sort(key=lambda bundle: bundle.get("VerbForm") != "Inf")
        return {n: v for n, v in next(iter(found), {}).items() if n in _OF_VERBS}
    if verb.upos == "AUX" and verb.lemma in draft.table.verbs.modals:
        return {"VerbForm": "Fin"}
    if _commands(verb) and not subject:
        return {"VerbForm": "Fin", "Mood": "Imp"}
    found = [b for b in bundles if b.get("VerbForm") == "Fin" and b.get("Mood") in ("Ind", None)]
    # `He put` can only be past, and `they put` is taken for the present.
    third = subject and pronouns.implied(draft.table, subject).get("Person", "3") == "3"
    singular = third and subject and subject.written.lower() == subject.lemma.lower()
    if verb.written.lower() == verb.lemma and draft.table.verbs.as_lemma:
        past = singular and not (subject and subject.feats.get("Number") == "Plur")
        found = [b for b in found if past and b.get("Tense") == "Past"] or [{"Tense": "Pres"}]
    tense = {n: v for n, v in next(iter(found), {}).items() if n == "Tense"}
    return {"VerbForm": "Fin", "Mood": "Ind"} | tense


def _commands(verb: DraftWord) -> bool:
    head = verb.head if verb.head and verb.relation in ("aux", "cop") else verb
    bare = verb.written.lower() == verb.lemma and "Tense" not in verb.feats
    return (
        bare and head.deprel == "root" and not _subject(head) and verb.feats.get("Person") is None
    )


def _subject(head: DraftWord) -> DraftWord | None:
    while not (subject := head.child("nsubj", "csubj", "expl")) and head.deprel == "conj":
        assert head.head
        head = head.head
    return subject


def _bundles(draft: Draft, word: DraftWord) -> list[dict[str, str]]:
    """The features that the word's form can have, the commonest first."""
    tags, given = VERBS if word.upos in VERBS else (word.upos,), features.join(word.feats)
    return [
        dict(features.split(entry.feats))
        for entry in draft.vocabulary.forms(word.lemma)
        if entry.upos in tags
        and entry.form == word.written.lower().replace("’", "'")
        and features.compatible(entry.feats, given)
    ]
