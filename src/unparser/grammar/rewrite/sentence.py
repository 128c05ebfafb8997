"""Carry out an edit on a sentence's tree: each kind of feature by the part of grammar for it."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from functools import partial

from unparser.draft.draft import Draft
from unparser.draft.issue import Inapplicable
from unparser.draft.select import NONE
from unparser.draft.word import DraftWord
from unparser.grammar import pronouns
from unparser.grammar.agreement import agree
from unparser.grammar.clause import CLAUSE_FEATURES, MODAL, read_clause
from unparser.grammar.gender import COM, SWAP
from unparser.grammar.noun_phrase import inherent
from unparser.grammar.rewrite import entities
from unparser.grammar.rewrite.clauses import flag_tenses, set_clause
from unparser.grammar.rewrite.contractions import keep_spellings
from unparser.grammar.rewrite.edit import ENTITY, Edit
from unparser.grammar.rewrite.gender import set_gender
from unparser.grammar.rewrite.leftovers import check_followers, merge_alternatives
from unparser.grammar.rewrite.nominals import set_definite, set_degree
from unparser.grammar.rewrite.politeness import set_polite
from unparser.grammar.rewrite.replacing import exchange, matches
from unparser.grammar.rewrite.subjects import flag_pronouns, set_agreeing
from unparser.grammar.rewrite.tags import mirrored, tag_of
from unparser.grammar.syntax import clitics
from unparser.grammar.tense import shifted
from unparser.grammar.words import first_conjunct, is_finite, predicate_of
from unparser.ud.features import AGREEMENT, omit, only

_OUTER = ("nsubj:outer", "csubj:outer")
Step = tuple[Callable[[Draft, DraftWord, dict[str, str]], None], DraftWord, dict[str, str]]


def apply(draft: Draft, edit: Edit, picked: Sequence[DraftWord]) -> None:
    """Raises `Inapplicable` if no word can take the edit, and `Refused` if one must not."""
    clausal, agreeing = only(edit.values, *CLAUSE_FEATURES), only(edit.values, *AGREEMENT)
    others = omit(edit.values, *clausal, *agreeing)
    if edit.agree and (tag := tag_of(draft, draft.root)):  # It follows its clause.
        picked = [word for word in picked if tag not in word.lineage()] or picked
    of_people = _of_people(draft, edit, picked)
    if draft.table:
        agreeing, others = _without_gender(agreeing), omit(others, "Polite")
    heads = _predicates(draft, picked, clausal)
    steps = _word_steps(edit, picked, agreeing, others)
    steps += _clause_steps(draft, picked, heads, clausal)
    subjects = {w: dict(inherent(draft.table, w)) for w in draft.words if w.relation == "nsubj"}
    clitics.mark_reflexives(draft)
    with mirrored(draft) if edit.agree else nullcontext():
        _run(draft, steps, of_people)
        merge_alternatives(draft)
        agree(draft, edit.agree)
    if draft.table and only(clausal, "Tense", "Mood"):
        for head in heads:
            flag_tenses(draft, head)
    if only(edit.values, *AGREEMENT) and edit.agree:
        for word, was in subjects.items():
            flag_pronouns(draft, word, was)
            if agreeing:
                check_followers(draft, word, was)
    keep_spellings(draft)


def _word_steps(
    edit: Edit, picked: Sequence[DraftWord], agreeing: dict[str, str], others: dict[str, str]
) -> list[Step]:
    """The steps that change each picked word: first the features of agreement, then the others."""
    # A conjunct goes first, while the article that it shares still stands.
    ranked = sorted(picked, key=lambda word: word.deprel != "conj")
    steps: list[Step] = [
        (partial(set_agreeing, edit), word, agreeing) for word in ranked if agreeing
    ]
    steps += [(_set_other, word, {n: v}) for word in picked for n, v in others.items()]
    return steps


def _clause_steps(
    draft: Draft, picked: Sequence[DraftWord], heads: list[DraftWord], values: dict[str, str]
) -> list[Step]:
    """The steps that change each clause, with those after a copula first."""
    steps: list[Step] = [
        (_set_inner, head, values) for head in heads if _is_inner_picked(draft, head, picked)
    ]
    steps += [(set_clause, head, _backshifted(draft, head, heads, values)) for head in heads]
    return steps


def _of_people(draft: Draft, edit: Edit, picked: Sequence[DraftWord]) -> list[Callable[[], None]]:
    """The steps that take the whole sentence at once, since many words show who is meant."""
    steps: list[Callable[[], None]] = []
    if entity := edit.where.get(ENTITY):
        entities.require_certain(draft, picked, entity)
    if draft.table and picked and "Gender" in edit.values:
        steps.append(partial(set_gender, edit, draft, picked))
    if draft.table and picked and "Polite" in edit.values:
        steps.append(partial(set_polite, draft, picked, edit.values["Polite"]))
    if edit.replace:
        steps.append(partial(exchange, draft, matches(draft, edit.replace), edit.replace))
    return steps


def _without_gender(values: dict[str, str]) -> dict[str, str]:
    """The gender is edited apart, but a pronoun of another person or number needs it too."""
    return (
        {}
        if list(values) == ["Gender"]
        else {n: v for n, v in values.items() if v not in (COM, SWAP)}
    )


def _run(draft: Draft, steps: list[Step], first: list[Callable[[], None]]) -> None:
    reasons = []
    for whole in first:
        try:
            whole()
        except Inapplicable as reason:
            reasons.append(reason)
    for step, word, values in steps:
        try:
            if word in draft.words:  # An earlier step may have removed it.
                draft.consulted.add(word)
                step(draft, word, values)
        except Inapplicable as reason:
            reasons.append(reason)
    if len(reasons) == len(first) + len(steps):
        raise reasons[0]


def _predicates(
    draft: Draft, picked: Sequence[DraftWord], values: dict[str, str]
) -> list[DraftWord]:
    """The heads of the clauses that are to take these features."""
    heads = list(dict.fromkeys(map(predicate_of, picked))) if values else []
    if values != {"Tense": "Past"} or not draft.table:
        return heads
    moving = [head for head in heads if not _timeless(draft, head)] or heads
    verbs = draft.table.verbs
    for head in (head for head in heads if head not in moving):
        modal = read_clause(draft, head).auxiliaries.get(MODAL)
        if (
            modal
            and verbs.modals
            and modal.lemma not in (*verbs.past_modals.values(), *verbs.perfect_modals)
        ):
            draft.flag("doubt", modal, f"{modal!r} stays, since it has no past")
    return moving


def _timeless(draft: Draft, head: DraftWord) -> bool:
    """Whether a clause stays while others move into the past: "he knew that she would"."""
    clause = read_clause(draft, head)
    modal = clause.auxiliaries.get(MODAL) if draft.table.verbs.modals else None
    fixed = modal is not None and modal.lemma not in draft.table.verbs.past_modals
    return fixed or clause.values.get("Mood") == "Cnd"


def _backshifted(
    draft: Draft, head: DraftWord, heads: list[DraftWord], values: dict[str, str]
) -> dict[str, str]:
    """A future is a conditional under a past, or beside its condition: "thought he would"."""
    if values != {"Tense": "Past"} or "Cnd" not in draft.table.features.get("Mood", ()):
        return values
    first = first_conjunct(head)
    below = first.relation in ("ccomp", "acl", "advcl", "csubj") and set(first.lineage()[1:]) & {
        *heads
    }
    conditions = [word for word in first.children("advcl") if word in heads]
    supposed = any(shifted(draft.table, word, {"Mood": "Cnd"}) for word in conditions)
    ahead = (below or supposed) and read_clause(draft, head).values["Tense"] == "Fut"
    return {"Mood": "Cnd"} if ahead else values


def _is_inner_picked(draft: Draft, head: DraftWord, picked: Sequence[DraftWord]) -> bool:
    """Whether both verbs of "the problem is that he knows" are picked."""
    outer = read_clause(draft, head).auxiliaries.values() if head.child(*_OUTER) else ()
    own = [word for word in picked if predicate_of(word) is head and is_finite(word)]
    return bool(outer) and len(own) > 1


def _set_inner(draft: Draft, head: DraftWord, values: dict[str, str]) -> None:
    """Edit the clause after a copula, which shares its head with the copula's own clause."""
    outer = read_clause(draft, head)
    hidden = [*outer.auxiliaries.values(), *outer.negation, *head.children(*_OUTER)]
    head.dependents = [word for word in head.dependents if word not in hidden]
    try:
        ahead = values == {"Tense": "Past"} and read_clause(draft, head).values["Tense"] == "Fut"
        set_clause(draft, head, {"Mood": "Cnd"} if ahead else omit(values, "ClauseType"))
    finally:
        head.dependents = hidden + head.dependents


def _set_other(draft: Draft, word: DraftWord, values: dict[str, str]) -> None:
    [(name, value)] = values.items()
    if name == "Definite":
        set_definite(draft, word.head if word.relation == "det" and word.head else word, value)
    elif name == "Degree" and draft.table:
        set_degree(draft, word, value)
    elif pronouns.entry_of(draft.table, word) and value != NONE:
        pronouns.choose(draft.table, word, values)
    elif name in word.feats or draft.vocabulary.forms(word.lemma, word.upos, f"{name}={value}"):
        word.change({n: v for n, v in (word.feats | values).items() if v != NONE})
        draft.edited[word] = {name}
    else:
        raise Inapplicable(f"{word!r} has no form for {name}={value}")
