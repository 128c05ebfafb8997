"""Read a clause: its subject, its function words, and the features that they express."""

import re
from dataclasses import dataclass, field

from unparser.draft.draft import Draft
from unparser.draft.issue import Refused
from unparser.draft.word import DraftWord
from unparser.grammar.negation import negators
from unparser.grammar.sections import Auxiliary
from unparser.grammar.table import Table, first_fitting, has
from unparser.grammar.words import instances, is_copular, is_finite
from unparser.ud.features import only
from unparser.ud.relations import AUXILIARIES, VERBS

CLAUSE_FEATURES = ("Tense", "Aspect", "Mood", "Polarity", "Voice", "ClauseType")
#: The roles of auxiliaries that mark no feature. The others are known by what they mark.
MODAL, SUPPORT, COPULA = "modal", "support", "copula"
PERFECT, PROGRESSIVE, PASSIVE = "Aspect=Perf", "Aspect=Prog", "Voice=Pass"
#: The forms of a clause's first verb.
FINITE, INFINITIVE, GERUND = "finite", "infinitive", "gerund"


@dataclass
class Clause:
    head: DraftWord
    #: The auxiliaries and the copula by role, outermost first.
    auxiliaries: dict[str, DraftWord]
    negation: list[DraftWord]
    subject: DraftWord | None
    #: What stands in the subject's place: the subject, or `there`.
    front: DraftWord | None
    values: dict[str, str] = field(default_factory=dict)
    #: Whether the first verb precedes `front`.
    inverted: bool = False
    #: The words that were added after an auxiliary: `en train de`.
    link: list[DraftWord] = field(default_factory=list)

    @property
    def verbs(self) -> list[DraftWord]:
        verbal = self.head.upos in VERBS and COPULA not in self.auxiliaries
        return [*self.auxiliaries.values(), *[self.head] * verbal]

    @property
    def finite(self) -> bool:
        return any(map(is_finite, self.verbs[:1]))


def read_clause(draft: Draft, head: DraftWord) -> Clause:
    table = draft.table
    auxiliaries, subject = head.children(*AUXILIARIES), head.child("nsubj", "csubj")
    negation = negators(table, head)
    if draft.ordered:
        auxiliaries.sort(key=draft.place)
    dummy = next(iter(head.having("expl", "expl:subj")), None)
    if outer := head.child("nsubj:outer", "csubj:outer"):  # The problem is that he left.
        count = next((n for n, word in enumerate(auxiliaries, 1) if word.deprel == "cop"), 0)
        auxiliaries, subject, dummy = auxiliaries[:count], outer, None
        end = draft.place(auxiliaries[-1]) + 1 if auxiliaries else 0
        negation = [word for word in negation if draft.place(word) <= end]
    clause = Clause(head, _roles(draft, head, auxiliaries), negation, subject, dummy or subject)
    if draft.ordered and clause.front and clause.verbs:
        clause.inverted = draft.place(clause.verbs[0]) < draft.place(clause.front)
    clause.values = _values(table, clause)
    if head is draft.root:
        _read_force(draft, clause)
    return clause


def subject_of(head: DraftWord) -> DraftWord | None:
    """A predicate's subject or dummy subject, or the one that it shares by coordination."""
    subject = head.child("nsubj", "csubj", "expl")
    return subject_of(head.head) if not subject and head.head and head.deprel == "conj" else subject


def auxiliaries_of(word: DraftWord) -> list[DraftWord]:
    """A predicate's auxiliaries and copula, or those that it shares by coordination."""
    own = word.children(*AUXILIARIES)
    return own or (auxiliaries_of(word.head) if word.deprel == "conj" and word.head else [])


def finite_verb(head: DraftWord) -> DraftWord | None:
    """The verb that makes a predicate finite, if one does."""
    verbs = [] if head.relation in AUXILIARIES else [*head.children(*AUXILIARIES), head]
    return next((word for word in verbs if word.upos in VERBS and is_finite(word)), None)


def is_impersonal(table: Table, head: DraftWord) -> bool:
    """Whether a predicate has no real subject, by its lemma or with a dependent's: "hacer frío"."""
    if _tells_time(table, head):
        return True
    if head.upos == "PROPN":
        return False
    names = {head.lemma, *(f"{head.lemma} {word.lemma}" for word in head.dependents)}
    presents = head.lemma in table.verbs.presentative and head.child("obj")  # Il reste du pain.
    return bool(presents) or not names.isdisjoint(table.verbs.impersonal)


def _tells_time(table: Table, head: DraftWord) -> bool:
    """As in "it is Monday", but not "the deadline is Monday"."""
    if not is_copular(head) or any(word.upos != "PRON" for word in head.children("nsubj")):
        return False
    lemma = head.lemma.lower()
    return lemma in table.values.months or bool(re.fullmatch(table.values.times, lemma))


def is_modal(table: Table, verb: DraftWord) -> bool:
    """Whether a verb is a modal auxiliary that does not inflect."""
    return verb.upos == "AUX" and verb.lemma in table.verbs.modals


def has_past(table: Table, modal: DraftWord) -> bool:
    """Whether a modal is one of a pair such as `can` and `could`."""
    return any(modal.lemma in pair for pair in table.verbs.past_modals.items())


def is_operator(table: Table, verb: DraftWord) -> bool:
    """Whether this verb can itself be negated and inverted: `is` can, and `got` cannot."""
    support = table.verbs.support
    if not support or verb.lemma in table.verbs.operators or is_modal(table, verb):
        return True
    templates = (entry.word for entry in table.auxiliaries)
    return verb.upos == "AUX" and bool(instances([verb], support, *templates))


def form_of(table: Table, verb: DraftWord) -> str | None:
    """The table's name for a verb's non-finite form."""
    forms = table.verbs.forms.items()
    return next((name for name, found in forms if any(has(verb.feats, f) for f in found)), None)


def final_mark(draft: Draft) -> DraftWord | None:
    """The mark that ends the sentence, perhaps inside closing quotes."""
    marks = "".join(draft.table.punctuation.final.values()) + "…"
    for word in reversed(draft.words if draft.ordered else draft.root.children("punct")):
        if not word.lemma.strip(marks):
            return word
        if word.upos not in ("PUNCT", "SYM") and not word.added:  # That may not be placed yet.
            break
    return None


def _roles(draft: Draft, head: DraftWord, auxiliaries: list[DraftWord]) -> dict[str, DraftWord]:
    """The auxiliaries by role, outermost first."""
    table = draft.table
    roles = {_role(table, word, head, auxiliaries): word for word in auxiliaries}
    if len(roles) < len(auxiliaries):
        raise Refused(f"the auxiliaries of {head!r} are not understood")
    sequence = [MODAL, SUPPORT, *(auxiliary.marks for auxiliary in table.auxiliaries), COPULA]
    if MODAL in roles and not table.verbs.modals:  # It inflects, and so can follow an auxiliary.
        outer = [role for role in roles if role not in (PASSIVE, COPULA)]
        outer.sort(key=lambda role: role == MODAL and not draft.ordered)
        sequence = [*outer, PASSIVE, COPULA]
    return {role: roles[role] for role in sequence if role in roles}


def _role(table: Table, word: DraftWord, head: DraftWord, auxiliaries: list[DraftWord]) -> str:
    if word.deprel == "cop":
        return COPULA
    if instances([word], table.verbs.support):
        return SUPPORT
    fitting = [
        entry for entry in table.auxiliaries if entry.word.lemma == word.lemma and not entry.link
    ]
    if table.gender.participles_agree and fitting:
        return _role_by_sense(table, word, head, auxiliaries, fitting)
    if word.deprel == "aux:pass":
        return PASSIVE
    if len(fitting) > 1 and word is auxiliaries[-1] and not head.child("aux:pass"):
        fitting = [entry for entry in fitting if entry.takes == form_of(table, head)] or fitting
    return fitting[0].marks if fitting else MODAL


def _role_by_sense(
    table: Table,
    word: DraftWord,
    head: DraftWord,
    auxiliaries: list[DraftWord],
    fitting: list[Auxiliary],
) -> str:
    """Tell a perfect such as "est parti" from a passive, since parsers often confuse them."""
    last = word is auxiliaries[-1] and head.upos in VERBS
    if len(fitting) == 1:
        stative = last and fitting[0].marks == PROGRESSIVE and form_of(table, head) == "participle"
        return PASSIVE if stative else fitting[0].marks  # Está escrito.
    perfect = fitting[0]
    if not last:
        return perfect.marks
    if len(auxiliaries) > 1 or head.child("obl:agent"):
        return PASSIVE
    reflexive = any("Reflex" in other.feats for other in head.dependents)
    return perfect.marks if reflexive or head.lemma in perfect.verbs else PASSIVE


def _values(table: Table, clause: Clause) -> dict[str, str]:
    """The features that the clause's verbs and negation show."""
    auxiliaries = clause.auxiliaries
    values = {name: table.default(name) for name in CLAUSE_FEATURES if name in table.features}
    if clause.finite:
        values |= only(clause.verbs[0].feats, "Tense", "Mood")
    if values.get("Mood") == "Cnd" and table:  # A treebank may give it a tense.
        values["Tense"] = table.default("Tense")
    if MODAL in auxiliaries and auxiliaries[MODAL].lemma in table.verbs.past_modals.values():
        values["Tense"] = "Past"
    values |= dict(role.split("=") for role in auxiliaries if "=" in role)
    if PERFECT in auxiliaries and PROGRESSIVE in auxiliaries:
        values["Aspect"] = "PerfProg"
    if clause.negation:
        values["Polarity"] = "Neg"
    return values


def _read_force(draft: Draft, clause: Clause) -> None:
    """Find whether the main clause commands, asks or exclaims."""
    table, values = draft.table, clause.values
    if clause.finite and not clause.head.child("mark", "nsubj"):
        command = first_fitting(table.verbs.finite, values | {"Mood": "Imp"})
        if command is not None and has(clause.verbs[0].feats, command):  # No cierres.
            values["Mood"] = "Imp"
    if mark := final_mark(draft):
        for name in ("Exc", "Int"):
            if table.punctuation.final.get(name, " ") in mark.lemma:
                values["ClauseType"] = name
    elif clause.inverted and clause.verbs[0] is draft.words[0]:
        values["ClauseType"] = "Int"
