"""Write a clause's features as auxiliaries, negation and verb forms. The inverse of reading."""

from collections.abc import Mapping
from dataclasses import replace

from unparser.draft.draft import Draft
from unparser.draft.issue import Refused
from unparser.draft.word import DraftWord
from unparser.grammar.reading import (
    COPULA,
    MODAL,
    PASSIVE,
    PERFECT,
    PROGRESSIVE,
    SUPPORT,
    Clause,
    form_of,
    is_finite,
    is_impersonal,
)
from unparser.grammar.sections import Auxiliary
from unparser.grammar.table import Table, has
from unparser.ud import features

FINITE, INFINITIVE, GERUND = "finite", "infinitive", "gerund"
AGREEMENT = ("Person", "Number", "Gender")
_VERBAL = ("VerbForm", "Tense", "Mood", "Aspect", "Voice", *AGREEMENT)


def write(
    draft: Draft, old: Clause, values: dict[str, str], inverted: bool, form: str = FINITE
) -> Clause:
    """Reuse the words that the clause has. New ones are still to be placed."""
    table, head = draft.table, old.head
    values = _expressible(draft, old, values)
    marks = {f"{name}={value}" for name, value in values.items()}
    if "Aspect=PerfProg" in marks:
        marks |= {PERFECT, PROGRESSIVE}
    auxiliaries: dict[str, DraftWord] = {}
    if MODAL in old.auxiliaries:
        auxiliaries[MODAL] = old.auxiliaries[MODAL]
    for entry in table.auxiliaries:
        serves = not entry.verbs or _serves(table, entry, old, values)
        if entry.marks in marks and entry.marks not in auxiliaries and serves:
            auxiliaries[entry.marks] = old.auxiliaries.get(entry.marks) or draft.add(
                entry.word, head
            )
    if MODAL in auxiliaries and not table.verbs.modals:  # Ha podido venir, but puede haber venido.
        inner = [*list(old.auxiliaries)[list(old.auxiliaries).index(MODAL) + 1 :], PASSIVE]
        ranks = {role: 2 if role in inner else 0 for role in auxiliaries} | {MODAL: 1}
        auxiliaries = {
            role: auxiliaries[role] for role in sorted(auxiliaries, key=ranks.__getitem__)
        }
    if COPULA in old.auxiliaries:
        auxiliaries[COPULA] = old.auxiliaries[COPULA]
    new = replace(old, auxiliaries=auxiliaries, values=values, inverted=inverted, negation=[])
    if form == FINITE and table.verbs.support and _needs_support(table, old, new):
        support = old.auxiliaries.get(SUPPORT) or draft.add(table.verbs.support, head)
        new.auxiliaries = {SUPPORT: support, **auxiliaries}
    if values.get("Polarity") == "Neg":
        templates = (*table.negation.before, *table.negation.after)
        new.negation = old.negation or [draft.add(template, head) for template in templates]
    _inflect(draft, old, new, form)
    return new


def surplus(old: Clause, new: Clause) -> list[DraftWord]:
    """The function words that the clause no longer needs."""
    return [w for w in (*old.verbs, *old.negation) if w not in (*new.verbs, *new.negation)]


def is_operator(table: Table, verb: DraftWord) -> bool:
    """Whether this verb can itself be negated and inverted: `is` can, and `got` cannot."""
    auxiliaries = (entry.word.lemma for entry in table.auxiliaries)
    listed = verb.lemma in (*auxiliaries, *table.verbs.modals)
    lent = table.verbs.support is not None and verb.lemma == table.verbs.support.lemma
    auxiliary = verb.upos == "AUX" and (listed or lent)
    return not table.verbs.support or auxiliary or verb.lemma in table.verbs.operators


def shows_no_agreement(table: Table, verb: DraftWord) -> bool:
    return verb.lemma not in table.forms and any(has(verb.feats, f) for f in table.verbs.invariable)


def governed(table: Table, role: str) -> tuple[str, str]:
    """The form of the verb that follows an auxiliary, and any features that this gains."""
    entries = (entry for entry in table.auxiliaries if entry.marks == role)
    return next(((entry.takes, entry.gives) for entry in entries), (INFINITIVE, ""))


def share(draft: Draft, verb: DraftWord, model: DraftWord) -> None:
    """Give a conjunct the form of the verb whose auxiliaries it shares."""
    feats = {name: value for name, value in model.feats.items() if name in _VERBAL}
    _set(draft, verb, feats)
    if model in draft.unsettled:
        draft.unsettled.add(verb)


def _expressible(draft: Draft, old: Clause, values: dict[str, str]) -> dict[str, str]:
    """What the author wrote stands, even if the table would not write it."""
    verbs = draft.table.verbs
    if draft.ordered and all(values[n] == old.values[n] for n in ("Tense", "Mood", "Aspect")):
        return values
    for feats in verbs.lacking:
        if has(values, feats):
            raise Refused(f"the language has no form for {feats}")
    found = (feats for key, feats in verbs.equivalents.items() if has(values, key))
    return {**values, **features.split(next(found, ""))}


def _serves(table: Table, entry: Auxiliary, clause: Clause, values: dict[str, str]) -> bool:
    """Elle est sortie, but elle a sorti le chien and il a été sorti."""
    head = clause.head
    if values["Voice"] == "Pass" or clause.auxiliaries.keys() & {MODAL, COPULA}:
        return False
    if entry.reflexive and any(
        "Reflex" in w.feats and not w.child("case") for w in head.dependents
    ):
        return True
    return head.lemma in entry.verbs and (not head.child("obj") or is_impersonal(table, head))


def _needs_support(table: Table, old: Clause, new: Clause) -> bool:
    negative = new.values.get("Polarity") == "Neg"
    if new.values.get("Mood") == "Imp" and (negative or SUPPORT in old.auxiliaries):
        return negative or not old.negation
    emphatic = SUPPORT in old.auxiliaries and not old.negation and not old.inverted
    asks = new.inverted and (not old.inverted or is_operator(table, old.verbs[0]))  # Not: said he.
    return not is_operator(table, new.verbs[0]) and (negative or asks or emphatic)


def _inflect(draft: Draft, old: Clause, new: Clause, form: str) -> None:
    table, gives = draft.table, ""
    same_subject = old.verbs and old.values.get("Voice") == new.values.get("Voice")
    source = old.verbs[0].feats if same_subject else {}
    if (
        not draft.ordered
        and (old.head in old.verbs or not old.front)
        and "VerbForm" not in old.head.feats
    ):
        source = old.head.feats | source
    agreed: dict[str, str] = {name: source[name] for name in ("Person", "Number") if name in source}
    roles = {word: role for role, word in new.auxiliaries.items()}
    for verb in new.verbs:
        if form != FINITE:
            if verb.lemma in table.verbs.modals and verb.upos == "AUX":
                raise Refused(f"{verb!r} has no {form}")
            _set(draft, verb, features.split("|".join([table.verbs.forms[form][0], gives])))
            if table.gendered and verb is new.head and not same_subject and draft.ordered:
                verb.change({n: v for n, v in verb.feats.items() if n not in AGREEMENT})
                verb.stale = True
            if verb.stale or not table.gendered:
                draft.unsettled.add(verb)
        elif verb.lemma in table.verbs.modals and verb.upos == "AUX":
            tenses = table.verbs.past_modals
            if new.values.get("Tense") != "Past":
                tenses = {past: present for present, past in tenses.items()}
            lemma = tenses.get(verb.lemma, verb.lemma)
            if lemma != verb.lemma or not is_finite(verb):
                verb.change({"VerbForm": "Fin"}, lemma)
        else:
            feats = next(f for key, f in table.verbs.finite.items() if has(new.values, key))
            imperative = new.values.get("Mood") == "Imp"
            person = {} if imperative else agreed
            if imperative and table.verbs.addressee:
                person = {**features.split(table.verbs.addressee), **agreed}
            was = next((f for key, f in table.verbs.finite.items() if has(old.values, key)), "")
            kept = table.gendered and draft.ordered and same_subject and verb is old.verbs[0]
            if not (kept and was == feats):
                _set(draft, verb, {**person, **features.split(feats)})
            if (not imperative or agreed) and (verb.stale or not table.gendered):
                draft.unsettled.add(verb)
        form, gives = governed(table, roles.get(verb, ""))


def _set(draft: Draft, verb: DraftWord, wanted: Mapping[str, str]) -> None:
    """The author's spelling stays if the verb keeps its form."""
    table, before, stale = draft.table, verb.feats, verb.stale
    name = None if is_finite(verb) else form_of(table, verb)
    verb.change({n: v for n, v in before.items() if n not in _VERBAL} | dict(wanted))
    if draft.ordered and name and not is_finite(verb) and form_of(table, verb) == name:
        verb.feats = {n: before[n] for n in AGREEMENT if n in before} | verb.feats
        verb.stale = stale
