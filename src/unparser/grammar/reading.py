"""Read a clause: its function words, and the features that they express."""

from dataclasses import dataclass, field

from unparser.draft.draft import Draft
from unparser.draft.issue import Refused
from unparser.draft.word import DraftWord
from unparser.grammar.sections import Auxiliary
from unparser.grammar.table import Table, has

CLAUSE_FEATURES = ("Tense", "Aspect", "Mood", "Polarity", "Voice", "ClauseType")
#: The roles of auxiliaries that mark no feature. The others are known by what they mark.
MODAL, SUPPORT, COPULA = "modal", "support", "copula"
PERFECT, PROGRESSIVE, PASSIVE = "Aspect=Perf", "Aspect=Prog", "Voice=Pass"
VERBS = ("VERB", "AUX")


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

    @property
    def verbs(self) -> list[DraftWord]:
        verbal = self.head.upos in VERBS and COPULA not in self.auxiliaries
        return [*self.auxiliaries.values(), *[self.head] * verbal]

    @property
    def finite(self) -> bool:
        return any(map(is_finite, self.verbs[:1]))


def is_finite(word: DraftWord) -> bool:
    return word.feats.get("VerbForm") == "Fin" or "Mood" in word.feats


def is_impersonal(table: Table, head: DraftWord) -> bool:
    """By its lemma, alone or with that of a dependent: `hacer frío`."""
    names = {head.lemma, *(f"{head.lemma} {word.lemma}" for word in head.dependents)}
    presents = head.lemma in table.verbs.presentative and head.child("obj")  # Il reste du pain.
    return bool(presents) or not names.isdisjoint(table.verbs.impersonal)


def negates(table: Table, word: DraftWord) -> bool:
    """Whether a phrase makes its clause negative: never, no longer, no car, neither he nor I."""
    words = (word, *word.children("det", "advmod", "cc:preconj"))
    return any(part.lemma.lower().split(" ")[0] in table.negation.negatives for part in words)


def form_of(table: Table, verb: DraftWord) -> str | None:
    """The table's name for a verb's non-finite form."""
    forms = table.verbs.forms.items()
    return next((name for name, found in forms if any(has(verb.feats, f) for f in found)), None)


def read(draft: Draft, head: DraftWord) -> Clause:
    table = draft.table
    auxiliaries, subject = head.children("aux", "cop"), head.child("nsubj", "csubj")
    negators = {word.lemma for word in (*table.negation.before, *table.negation.after)}
    negation = [word for word in head.children("advmod") if word.lemma in negators]
    if draft.ordered:
        auxiliaries.sort(key=draft.place)
    dummy = next((w for w in head.children("expl") if w.deprel in ("expl", "expl:subj")), None)
    if outer := head.child("nsubj:outer", "csubj:outer"):  # The problem is that he left.
        count = next((n for n, word in enumerate(auxiliaries, 1) if word.deprel == "cop"), 0)
        auxiliaries, subject, dummy = auxiliaries[:count], outer, None
        end = draft.place(auxiliaries[-1]) + 1 if auxiliaries else 0
        negation = [word for word in negation if draft.place(word) <= end]
    roles = {_role(table, word, head, auxiliaries): word for word in auxiliaries}
    if len(roles) < len(auxiliaries):
        raise Refused(f"the auxiliaries of {head!r} are not understood")
    sequence = [MODAL, SUPPORT, *(auxiliary.marks for auxiliary in table.auxiliaries), COPULA]
    if MODAL in roles and not table.verbs.modals:  # It inflects, and so can follow an auxiliary.
        outer_roles = [role for role in roles if role not in (PASSIVE, COPULA)]
        outer_roles.sort(key=lambda role: role == MODAL and not draft.ordered)
        sequence = [*outer_roles, PASSIVE, COPULA]
    roles = {role: roles[role] for role in sequence if role in roles}
    clause = Clause(head, roles, negation, subject, dummy or subject)
    if draft.ordered and clause.front and clause.verbs:
        clause.inverted = draft.place(clause.verbs[0]) < draft.place(clause.front)
    clause.values = _values(draft, clause)
    return clause


def final_mark(draft: Draft) -> DraftWord | None:
    """The mark that ends the sentence, perhaps inside closing quotes."""
    marks = "".join(draft.table.punctuation.final.values()) + "…"
    for word in reversed(draft.words if draft.ordered else draft.root.children("punct")):
        if not word.lemma.strip(marks):
            return word
        if word.upos not in ("PUNCT", "SYM"):
            break
    return None


def _role(table: Table, word: DraftWord, head: DraftWord, auxiliaries: list[DraftWord]) -> str:
    if word.deprel == "cop":
        return COPULA
    if table.verbs.support and word.lemma == table.verbs.support.lemma:
        return SUPPORT
    fitting = [entry for entry in table.auxiliaries if entry.word.lemma == word.lemma]
    if table.gendered and fitting:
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
    """Parsers often mistake the perfect `est parti` for a passive, and the reverse."""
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


def _values(draft: Draft, clause: Clause) -> dict[str, str]:
    table, auxiliaries = draft.table, clause.auxiliaries
    values = {name: table.features[name][0] for name in CLAUSE_FEATURES if name in table.features}
    if clause.finite:
        feats = clause.verbs[0].feats
        values |= {name: feats[name] for name in ("Tense", "Mood") if name in feats}
    if MODAL in auxiliaries and auxiliaries[MODAL].lemma in table.verbs.past_modals.values():
        values["Tense"] = "Past"
    values |= dict(role.split("=") for role in auxiliaries if "=" in role)
    if PERFECT in auxiliaries and PROGRESSIVE in auxiliaries:
        values["Aspect"] = "PerfProg"
    if clause.negation:
        values["Polarity"] = "Neg"
    if values.get("Mood") == "Cnd" and table.gendered:  # A treebank may give it a tense.
        values["Tense"] = table.features["Tense"][0]
    if clause.finite and clause.head is draft.root and not clause.head.child("mark", "nsubj"):
        commands = [
            feats for key, feats in table.verbs.finite.items() if has(values | {"Mood": "Imp"}, key)
        ]
        if commands and has(clause.verbs[0].feats, commands[0]):  # No cierres.
            values["Mood"] = "Imp"
    main = clause.head is draft.root
    if main and (mark := final_mark(draft)):
        for name in ("Exc", "Int"):
            if table.punctuation.final.get(name, " ") in mark.lemma:
                values["ClauseType"] = name
    elif main and clause.inverted and clause.verbs[0] in draft.words[:1]:
        values["ClauseType"] = "Int"
    return values
