"""The reasons why a clause of a real sentence cannot take an edit."""

from collections.abc import Iterator
from itertools import pairwise

from unparser.draft.draft import Draft
from unparser.draft.issue import Refused
from unparser.draft.word import DraftWord
from unparser.grammar.placing import phrase
from unparser.grammar.reading import COPULA, MODAL, PERFECT, SUPPORT, Clause, form_of, is_finite
from unparser.grammar.sections import Lemmas
from unparser.grammar.supplying import negative_words
from unparser.grammar.writing import governed, is_operator

_CLAUSES = ("acl", "advcl", "ccomp", "conj", "csubj", "parataxis")


def require_regular(draft: Draft, clause: Clause) -> None:
    """Only a verb group that writing could have made is safe to write again."""
    table, verbs, head = draft.table, clause.verbs, clause.head
    roles = {word: role for role, word in clause.auxiliaries.items()}
    if head not in verbs and COPULA not in clause.auxiliaries:
        raise Refused(f"{head!r} has an auxiliary, but is no verb")
    for verb, following in pairwise(verbs):
        form = form_of(table, following)
        lenient = clause.values["Mood"] == "Imp" and is_finite(following)
        in_turn = draft.place(verb) < draft.place(following)
        if not in_turn or (form != governed(table, roles[verb])[0] and not lenient):
            raise Refused(f"{following!r} is not the form that {verb!r} takes")
    for word in (*verbs, *clause.negation):
        if word.child("goeswith", "fixed") or (word is not head and word.child("conj")):
            raise Refused(f"{word!r} is part of a longer expression")
    for name, value in clause.values.items():
        if value not in table.features[name]:
            raise Refused(f"the grammar table does not cover {name}={value}")
    if len(clause.negation) > len(table.negation.before) + len(table.negation.after):
        raise Refused(f"{head!r} is negated twice")


def require_plain_order(draft: Draft, clause: Clause) -> None:
    """Verbs can be added and moved only around a subject in its usual place."""
    first = clause.verbs[0]
    if clause.inverted and clause.front and draft.table.questions.inversion:
        between = draft.words[draft.place(first) + 1 : draft.place(phrase(draft, clause.front)[0])]
        asks = clause.values["ClauseType"] == "Int" or first is not clause.verbs[-1]
        if not asks or not is_operator(draft.table, first) or set(between) - {*clause.negation}:
            raise Refused(f"the subject of {clause.head!r} follows its verb")
        if clause.verbs[1:] and draft.place(clause.verbs[1]) < draft.place(clause.front):
            raise Refused(f"the subject of {clause.head!r} follows its verb")
    if draft.table.verbs.support and clause.negation:
        if not is_operator(draft.table, first):
            raise Refused(f"the negation of {first!r} is not understood")
        if draft.place(clause.negation[0]) < draft.place(first):
            raise Refused(f"the negation of {first!r} is not understood")


def require_expressible(draft: Draft, clause: Clause, values: dict[str, str]) -> None:
    table, head, old = draft.table, clause.head, clause.values
    changed = {name for name, value in values.items() if value != old[name]}
    marks = [f"{name}={values[name]}" for name in ("Mood", "Tense")]
    if table.verbs.modals and (modal := clause.auxiliaries.get(MODAL)):
        pasts = table.verbs.past_modals
        shifts = modal.lemma in (*pasts, *pasts.values()) and values["Tense"] != "Fut"
        shifts &= PERFECT not in clause.auxiliaries
        for name in changed & ({"Mood"} if shifts else {"Mood", "Tense"}):
            raise Refused(f"{modal!r} has no form for {name}={values[name]}")
    elif (
        "Mood=Cnd" in marks and "Tense" in changed and values["Tense"] != table.features["Tense"][0]
    ):
        raise Refused(f"a conditional has no Tense={values['Tense']}; try Aspect")
    if "Imp" in (old["Mood"], values["Mood"]) and changed - {"Polarity", "ClauseType"}:
        addressed = clause.front and clause.front.feats.get("Person") == "2"
        if old["Mood"] == "Imp" or not addressed or clause.inverted:
            raise Refused(f"an imperative cannot take this edit, or {head!r} cannot be one")
    elliptical = head.upos == "AUX" and head.lemma not in table.verbs.operators
    if elliptical and table.verbs.support and changed - {"Polarity"}:
        raise Refused(f"{head!r} has no main verb")
    if "Polarity" in changed:
        _require_polarity(draft, clause, values)
    stated = "ClauseType" in changed and old["ClauseType"] == "Int"
    if stated and values["Polarity"] == "Pos" and not negative_words(table, head):
        for word in _needing(draft, clause, clause.verbs[0], table.questions.polarity_items):
            raise Refused(f"{word!r} needs the question")
    if changed - {"Tense", "Polarity"} and SUPPORT in clause.auxiliaries and old["Mood"] == "Imp":
        raise Refused("an imperative cannot take this edit")


def require_positive(draft: Draft, clause: Clause) -> None:
    for word in clause.head.subtree(_CLAUSES):
        if word.lemma.lower() in draft.table.negation.negatives and word.relation != "discourse":
            raise Refused(f"the clause is negative because of {word!r}, which cannot be changed")


def _require_polarity(draft: Draft, clause: Clause, values: dict[str, str]) -> None:
    negation, asks = draft.table.negation, values["ClauseType"] == "Int"
    if values["Polarity"] == "Neg":
        # I like it too; but it is too big.
        for word in clause.head.children("advmod") if not negation.concord else ():
            grades = clause.head not in clause.verbs and draft.beside(word, 1) is clause.head
            grades &= word.lemma in draft.table.degree.intensifiers
            if word.lemma in negation.positive_items and not grades and not asks:
                raise Refused(f"{word!r} does not go with a negation")
        return require_positive(draft, clause)
    for word in clause.negation:
        if word.dependents:
            raise Refused(f"{word.dependents[0]!r} needs the negation")
    if clause.values["ClauseType"] == "Int":  # A question also allows `any`.
        return
    for word in _needing(draft, clause, clause.negation[-1], negation.polarity_items):
        raise Refused(f"{word!r} needs the negation")


def _needing(draft: Draft, clause: Clause, first: DraftWord, items: Lemmas) -> Iterator[DraftWord]:
    """The words like `any` and `ever` that follow `first` and are within its reach."""
    start, scope = draft.place(first), set(_scope(draft, clause.head))
    for word, following in pairwise([*draft.words[start + 1 :], clause.head]):
        pair = f"{word.lemma} {following.lemma}"
        compares = word.deprel == "advmod" and word.head and word.head.feats.get("Degree") == "Cmp"
        if word in scope and items & {word.lemma, pair} and not compares:
            yield word


def _scope(draft: Draft, head: DraftWord) -> Iterator[DraftWord]:
    """The words that a negation reaches: those of its clause, and of what is thought."""
    for word in head.subtree(_CLAUSES):
        yield word
        for other in word.children("conj", "ccomp", "advcl"):
            thought = other.relation == "ccomp" and word.lemma in draft.table.negation.raising
            if thought or (other.relation == "conj" and not other.child("nsubj", "aux", "cop")):
                yield from _scope(draft, other)
            elif word is head:
                yield from other.children("mark")
