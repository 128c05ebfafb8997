"""Settle who takes part in a built clause: lists, pronouns for nouns, and the one addressed."""

from unparser.draft.draft import Draft
from unparser.draft.splicing import coordinate
from unparser.draft.word import DraftWord
from unparser.grammar import pronouns
from unparser.grammar.noun_phrase import pronoun_features
from unparser.grammar.paradigms import possessor
from unparser.grammar.sections import Template
from unparser.grammar.table import Table
from unparser.grammar.words import among, conjuncts
from unparser.ud import features
from unparser.ud.features import AGREEMENT, omit, only
from unparser.ud.relations import NOUNS, PREDICATES

#: The parts of a noun's phrase that its pronoun stands for.
_MODIFIERS = ("det", "amod", "nmod", "nummod", "compound", "flat", "acl", "appos", "conj")


def settle_participants(draft: Draft) -> None:
    coordinate(draft)
    for word in list(draft.root.subtree()):
        if word.feats.get("PronType") == "Prs" and word.upos in NOUNS:
            _pronominalise(draft, word)
        elif "Polite" in word.feats and word.upos != "PRON" and word.relation in PREDICATES:
            _address(draft, word)
    for word in list(draft.words):
        if word.upos == "PRON":
            _count_addressee(draft.table, word)
            _put_speaker_last(draft, word)
        elif word.upos in NOUNS and draft.table.nouns.repeated_prepositions:
            _repeat_preposition(draft, word)


def _repeat_preposition(draft: Draft, first: DraftWord) -> None:
    """Give each member of a list the preposition that its article joins: "du pain et de l'eau"."""
    table, members = draft.table, conjuncts(first)
    cases = among(first.children("case")[-1:], table.nouns.repeated_prepositions)
    determined = (
        "Definite" in w.feats or w.child("det") or w.lemma in table.places for w in members
    )
    if cases and any(determined):
        for word in members[1:]:
            if word.upos in NOUNS and not (word.original or word.child("case", "nsubj", "cop")):
                draft.add(Template(cases[0].lemma, "ADP", "case"), word)


def _pronominalise(draft: Draft, noun: DraftWord) -> None:
    feats = pronoun_features(draft, noun)
    for word in noun.children(*_MODIFIERS):
        draft.drop(word)
    noun.change(omit(noun.feats, "PronType", "Definite", "Mass") | feats, "_")
    noun.upos, noun.form = "PRON", None


def _address(draft: Draft, verb: DraftWord) -> None:
    """Pass a predicate's `Polite` to the pronouns of the second person, or add one as subject."""
    table, polite = draft.table, only(verb.feats, "Polite")
    if not table.pronouns.polite:
        return
    words = [word for word in verb.subtree() if is_addressee(table, word)]
    implied = verb.feats.get("Person") == "2" or verb.feats.get("Mood") == "Imp" or not words
    if (
        implied
        and not verb.child("nsubj", "csubj", "expl")
        and verb.feats.get("Person", "2") == "2"
    ):
        feats = features.join({"Number": "Sing", "Person": "2"} | only(verb.feats, *AGREEMENT))
        words.append(draft.add(Template("_", "PRON", "nsubj", feats), verb))
        verb.feats = omit(verb.feats, *AGREEMENT)
    for word in words:
        word.feats = polite | word.feats
    verb.feats = omit(verb.feats, "Polite") if words else verb.feats


def is_addressee(table: Table, word: DraftWord) -> bool:
    """Whether a word is a pronoun or possessive of the second person."""
    if word.upos not in ("PRON", "DET"):
        return False
    feats = possessor(table, word) or pronouns.implied(table, word)
    return word.feats.get("Person[psor]", feats.get("Person")) == "2"


def _count_addressee(table: Table, word: DraftWord) -> None:
    """Take a pronoun with `Polite` for one person, and a singular `vous` for a polite one."""
    if table.pronouns.polite_features.get("Number") and is_addressee(table, word):
        entry = pronouns.entry_of(table, word)
        if "Polite" in word.feats:
            word.feats.setdefault("Number", "Sing")
        elif entry and "Number=Plur" in entry.feats and word.feats.get("Number") == "Sing":
            word.feats["Polite"] = "Form"


def _put_speaker_last(draft: Draft, word: DraftWord) -> None:
    """Write "Ann and I" for "I and Ann", unless the list was read from a sentence."""
    first = word.head if word.head and word.deprel == "conj" else word
    members = conjuncts(first)
    if word is members[-1] or word.original or not first.head or first.child("nsubj", "cop"):
        return
    speaker = only(pronouns.implied(draft.table, word), "Person", "Number")
    if speaker != {"Person": "1", "Number": "Sing"} or any(w.child("nsubj") for w in members):
        return
    links = [member.children("cc", "punct", *["case"] * (member is first)) for member in members]
    line, head, deprel = [*(w for w in members if w is not word), word], first.head, first.deprel
    for member in members[1:]:
        draft.unpin(member)
    draft.unpin(first, line[0])
    head.dependents[head.dependents.index(first)] = line[0]
    for member, own in zip(line, links, strict=True):
        if member.head is first:
            first.dependents.remove(member)
        member.head = None
        for link in own:
            link.attach(member)
    line[0].head, line[0].deprel = head, deprel
    for member in line[1:]:
        member.attach(line[0], "conj")
