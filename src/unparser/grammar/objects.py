"""The prepositions of objects, and how the passive changes a verb's arguments."""

from unparser.draft.draft import Draft
from unparser.draft.issue import Refused
from unparser.draft.word import DraftWord
from unparser.grammar import placing, pronouns
from unparser.grammar.clause import COPULA, Clause
from unparser.grammar.gender import is_person
from unparser.grammar.noun_phrase import counted
from unparser.grammar.sections import Template
from unparser.grammar.syntax import clitics
from unparser.grammar.table import Table
from unparser.grammar.words import conjuncts, instances


def mark_objects(draft: Draft, verb: DraftWord) -> None:
    """Give a verb's objects their prepositions. A pronoun that becomes a clitic needs none."""
    table = draft.table
    for word in verb.children("obj", "iobj"):
        weak = pronouns.is_personal(table, word) or clitics.is_clitic(table, word)
        if word.child("case") or (weak and not _is_crowded(table, word)):
            continue
        marker = table.objects.recipient if word.relation == "iobj" else _personal(draft, word)
        if not marker:
            continue
        for member in conjuncts(word):
            draft.move([draft.add(marker, member)], draft.span(member)[member is not word])
        # Clitics double objects only in a language that marks persons by a preposition.
        last = verb.lemma in table.verbs.subject_last | table.verbs.unaccusative
        if word.relation == "iobj" and last and table.objects.personal:
            number = found[1] if (found := counted(table, word)) else word.feats.get("Number")
            plural = word.child("conj") or number == "Plur"
            feats = f"Number={'Plur' if plural else 'Sing'}|Person=3"
            draft.add(Template("_", "PRON", "iobj", feats), verb)  # A Ana le gusta.


def _is_crowded(table: Table, word: DraftWord) -> bool:
    """Whether a dative cannot be a clitic beside its verb's object: "il te présente à lui"."""
    verb = word.head
    if not verb or word.relation != "iobj":
        return False
    objects = [pronouns.implied(table, w) for w in verb.children("obj") if not w.dependents]
    if "Reflex" in pronouns.implied(table, word):
        return any("Reflex" in feats for feats in objects)
    reflexive = any("Reflex" in f for f in (verb.feats, *objects)) and not table.verbs.drops_subject
    return reflexive or any(
        feats.get("Person") in ("1", "2") and pronouns.as_subject(table, feats)["Person"] != "3"
        for feats in objects
    )


def require_passive(clause: Clause) -> None:
    if COPULA in clause.auxiliaries or clause.head.upos != "VERB":
        raise Refused(f"{clause.head!r} has no passive")


def promote(draft: Draft, clause: Clause, word: DraftWord) -> None:
    """Make an object the subject of a passive."""
    for member in conjuncts(word):
        for case in instances(member.children("case"), draft.table.objects.personal):
            draft.remove(case)
    word.deprel = "nsubj:pass"
    clause.subject = clause.front = word


def demote(draft: Draft, head: DraftWord, agent: DraftWord | None) -> None:
    """Give a passive's former subject, and any recipient, their prepositions."""
    passive = draft.table.passive
    if agent and agent.lemma in passive.unnamed:
        draft.remove(agent)
    elif agent:
        _make_oblique(draft, agent, "obl:agent", passive.agent)
    favour = head.lemma in passive.beneficiary_verbs
    marker = passive.beneficiary if favour else passive.recipient
    if draft.table.objects.recipient:
        mark_objects(draft, head)
    elif marker and (recipient := head.child("iobj")):
        _make_oblique(draft, recipient, "obl", marker)


def recase(table: Table, word: DraftWord) -> None:
    """Give the pronouns of a phrase the case of its new relation."""
    for conjunct in conjuncts(word):
        if pronouns.entry_of(table, conjunct):
            pronouns.choose(table, conjunct, {}, recase=True)


def _make_oblique(draft: Draft, word: DraftWord, deprel: str, marker: Template | None) -> None:
    word.deprel = deprel
    if marker and not instances(word.children("case"), marker):
        first = placing.phrase(draft, word)[0] if draft.ordered else word
        draft.move([draft.add(marker, word)], first)
    if draft.ordered:
        recase(draft.table, word)


def _personal(draft: Draft, noun: DraftWord) -> Template | None:
    """The preposition of a direct object that is a particular person: "veo a Ana"."""
    objects = draft.table.objects
    if not objects.personal or not noun.head or noun.head.lemma in objects.unmarked_after:
        return None
    acted_on = noun.head.lemma in draft.table.persons.object_of
    determined = _is_particular(noun, acted_on)
    if is_person(draft.table, noun) or noun.lemma in objects.pronouns:
        return objects.personal if determined or noun.upos != "NOUN" else None
    if determined and noun.lemma in objects.groups and acted_on:
        message = f"{noun!r} is taken for people, and so has {objects.personal.lemma!r}"
        draft.flag("guess", noun, message)
        return objects.personal
    places = draft.table.places
    if noun.lemma in places and any(w.lemma in places for w in noun.head.children("nsubj")):
        return objects.personal  # España venció a Francia.
    if noun.upos == "PROPN" and not determined and noun.lemma not in places:
        message = f"if {noun!r} is a person, it needs {objects.personal.lemma!r} as its case"
        draft.flag("doubt", noun, message)
    return None


def _is_particular(noun: DraftWord, acted_on: bool) -> bool:
    """Whether an object is a particular one. If it is indefinite, that depends on its verb."""
    determined = "Definite" in noun.feats or bool(noun.child("det", "nmod:poss"))
    if noun.feats.get("Definite") == "Ind" or (noun.child("nummod") and not determined):
        return acted_on  # Atendió a 12 pacientes, but ganó 200 clientes.
    return determined
