"""Write a clause's features as auxiliaries, negation and verb forms. The inverse of reading."""

from collections.abc import Mapping
from dataclasses import replace

from unparser.draft.draft import Draft
from unparser.draft.issue import Refused
from unparser.draft.word import DraftWord
from unparser.grammar.clause import (
    COPULA,
    FINITE,
    INFINITIVE,
    MODAL,
    PASSIVE,
    PERFECT,
    PROGRESSIVE,
    SUPPORT,
    Clause,
    form_of,
    is_impersonal,
    is_modal,
    is_operator,
)
from unparser.grammar.sections import Auxiliary, Template
from unparser.grammar.table import Table, first_fitting, has
from unparser.grammar.words import is_finite
from unparser.ud import features
from unparser.ud.features import AGREEMENT, omit, only

_VERBAL = ("VerbForm", "Tense", "Mood", "Aspect", "Voice", *AGREEMENT)


def write_verbs(
    draft: Draft, old: Clause, values: dict[str, str], inverted: bool, form: str = FINITE
) -> Clause:
    """The clause with these features. It reuses its words, and new ones are still to be placed."""
    table, head = draft.table, old.head
    values = _expressible(draft, old, values)
    auxiliaries = _auxiliaries(draft, old, values)
    new = replace(old, auxiliaries=auxiliaries, values=values, inverted=inverted, negation=[])
    if form == FINITE and table.verbs.support and _needs_support(table, old, new):
        support = old.auxiliaries.get(SUPPORT) or draft.add(table.verbs.support, head)
        new.auxiliaries = {SUPPORT: support, **auxiliaries}
    if values.get("Polarity") == "Neg":
        new.negation = old.negation or [draft.add(word, head) for word in table.negation.words]
    new.link = [draft.add(word, head) for word in link_of(table, new)[1]]
    roles, gives = {word: role for role, word in new.auxiliaries.items()}, ""
    agreed = _agreed(draft, old, new)
    for verb in new.verbs:
        if form != FINITE:
            _inflect_dependent(draft, old, new, verb, form, gives)
        elif is_modal(table, verb):
            _inflect_modal(table, verb, values)
        else:
            _inflect_finite(draft, old, new, agreed)
        form, gives = governed(table, roles.get(verb, ""))
    return new


def link_of(table: Table, clause: Clause) -> tuple[DraftWord | None, tuple[Template, ...]]:
    """The auxiliary of a clause that words link to the next verb, and those words."""
    linked = (e for e in table.auxiliaries if e.link and e.marks in clause.auxiliaries)
    return next(((clause.auxiliaries[entry.marks], entry.link) for entry in linked), (None, ()))


def surplus(old: Clause, new: Clause) -> list[DraftWord]:
    """The function words that the clause no longer needs."""
    return [w for w in (*old.verbs, *old.negation) if w not in (*new.verbs, *new.negation)]


def governed(table: Table, role: str) -> tuple[str, str]:
    """The form of the verb that follows an auxiliary, and any features that this gains."""
    entries = (entry for entry in table.auxiliaries if entry.marks == role)
    return next(((entry.takes, entry.gives) for entry in entries), (INFINITIVE, ""))


def share_form(draft: Draft, verb: DraftWord, model: DraftWord) -> None:
    """Give a conjunct the form of the verb whose auxiliaries it shares."""
    _set(draft, verb, only(model.feats, *_VERBAL))
    if model in draft.unsettled:
        draft.unsettled.add(verb)


def _expressible(draft: Draft, old: Clause, values: dict[str, str]) -> dict[str, str]:
    """The nearest features that the language has forms for. What an author wrote stands."""
    verbs = draft.table.verbs
    if draft.ordered and all(values[n] == old.values[n] for n in ("Tense", "Mood", "Aspect")):
        return values
    _require_form(draft.table, values)
    return {**values, **features.split(first_fitting(verbs.equivalents, values) or "")}


def _require_form(table: Table, values: dict[str, str]) -> None:
    for feats in table.verbs.lacking:
        if has(values, feats):
            raise Refused(f"the language has no form for {feats}")


def _auxiliaries(draft: Draft, old: Clause, values: dict[str, str]) -> dict[str, DraftWord]:
    """The auxiliaries for these features by role, with the clause's own modal and copula."""
    table, given = draft.table, old.auxiliaries
    marks = {f"{name}={value}" for name, value in values.items()}
    if "Aspect=PerfProg" in marks:
        marks |= {PERFECT, PROGRESSIVE}
    found = {MODAL: given[MODAL]} if MODAL in given else {}
    for entry in table.auxiliaries:
        if entry.marks in marks and entry.marks not in found and _serves(table, entry, old, values):
            found[entry.marks] = given.get(entry.marks) or draft.add(entry.word, old.head)
    if MODAL in found and not table.verbs.modals:  # Ha podido venir, but puede haber venido.
        inner = [*list(given)[list(given).index(MODAL) + 1 :], PASSIVE]
        roles = sorted(found, key=lambda role: (role in inner, role == MODAL))
        found = {role: found[role] for role in roles}
    return found | ({COPULA: given[COPULA]} if COPULA in given else {})


def _serves(table: Table, entry: Auxiliary, clause: Clause, values: dict[str, str]) -> bool:
    """Whether an auxiliary goes with this verb: "elle est sortie", but "elle a sorti le chien"."""
    head = clause.head
    if not entry.verbs:
        return True
    if values["Voice"] == "Pass" or clause.auxiliaries.keys() & {MODAL, COPULA}:
        return False
    reflexive = any(
        "Reflex" in w.feats and w.upos == "PRON" and not w.child("case") for w in head.dependents
    )
    intransitive = not head.child("obj") or is_impersonal(table, head)
    return (entry.reflexive and reflexive) or (head.lemma in entry.verbs and intransitive)


def _needs_support(table: Table, old: Clause, new: Clause) -> bool:
    """Whether the clause needs `do`."""
    negative = new.values.get("Polarity") == "Neg"
    if new.values.get("Mood") == "Imp" and (negative or SUPPORT in old.auxiliaries):
        return negative or not old.negation
    emphatic = SUPPORT in old.auxiliaries and not old.negation and not old.inverted
    asks = new.inverted and (not old.inverted or is_operator(table, old.verbs[0]))  # Not: said he.
    return not is_operator(table, new.verbs[0]) and (negative or asks or emphatic)


def _keeps_subject(old: Clause, new: Clause) -> bool:
    return bool(old.verbs) and old.values.get("Voice") == new.values.get("Voice")


def _agreed(draft: Draft, old: Clause, new: Clause) -> dict[str, str]:
    """The person and number that the clause's first verb had, or that its head was given."""
    source = old.verbs[0].feats if _keeps_subject(old, new) else {}
    speaks_for_verb = old.head in old.verbs or not old.front
    if not draft.ordered and speaks_for_verb and "VerbForm" not in old.head.feats:
        source = old.head.feats | source
    return only(source, "Person", "Number")


def _inflect_finite(draft: Draft, old: Clause, new: Clause, agreed: dict[str, str]) -> None:
    table, verb = draft.table, new.verbs[0]
    feats = first_fitting(table.verbs.finite, new.values)
    if feats is None:
        raise Refused(f"[verbs.finite] has no entry for {features.join(new.values)}")
    imperative, person = new.values.get("Mood") == "Imp", agreed
    if imperative:
        addressee = features.split(table.verbs.addressee)
        person = {**addressee, **agreed} if addressee else {}
        _require_form(table, new.values | person)
    stays = draft.ordered and _keeps_subject(old, new) and verb is old.verbs[0]
    stays = stays and first_fitting(table.verbs.finite, old.values) == feats
    if not (stays and table.gender.trusts_forms):
        _set(draft, verb, {**person, **features.split(feats)})
    if agreed or not imperative:
        _unsettle(draft, verb)


def _inflect_modal(table: Table, verb: DraftWord, values: dict[str, str]) -> None:
    tenses = table.verbs.past_modals
    if values.get("Tense") != "Past":
        tenses = {past: present for present, past in tenses.items()}
    lemma = tenses.get(verb.lemma, verb.lemma)
    if lemma != verb.lemma or not is_finite(verb):
        verb.change({"VerbForm": "Fin"}, lemma)


def _inflect_dependent(
    draft: Draft, old: Clause, new: Clause, verb: DraftWord, form: str, gives: str
) -> None:
    """Give a verb a non-finite form. A participle stops agreeing with a subject that it lost."""
    table = draft.table
    if is_modal(table, verb):
        raise Refused(f"{verb!r} has no {form}")
    _set(draft, verb, features.split("|".join([table.verbs.forms[form][0], gives])))
    turned = draft.ordered and verb is new.head and not _keeps_subject(old, new)
    if turned and table.gender.participles_agree:
        verb.feats, verb.stale = omit(verb.feats, *AGREEMENT), True
    _unsettle(draft, verb)


def _unsettle(draft: Draft, verb: DraftWord) -> None:
    if verb.stale or not draft.table.gender.trusts_forms:
        draft.unsettled.add(verb)


def _set(draft: Draft, verb: DraftWord, wanted: Mapping[str, str]) -> None:
    """Replace a verb's features. The author's spelling stays if it keeps its non-finite form."""
    table, before, stale = draft.table, verb.feats, verb.stale
    name = None if is_finite(verb) else form_of(table, verb)
    verb.change(omit(before, *_VERBAL) | dict(wanted))
    if draft.ordered and name and not is_finite(verb) and form_of(table, verb) == name:
        verb.feats, verb.stale = only(before, *AGREEMENT) | verb.feats, stale
