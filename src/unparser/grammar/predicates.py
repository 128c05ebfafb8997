"""Complete one clause of a built tree: its form, its features and the words that mark them."""

from unparser.draft.draft import Draft
from unparser.draft.issue import Refused
from unparser.draft.word import DraftWord
from unparser.grammar import marks, sequence, supplying, voice
from unparser.grammar.finiteness import CLAUSAL, form_for
from unparser.grammar.reading import (
    CLAUSE_FEATURES,
    COPULA,
    MODAL,
    PASSIVE,
    SUPPORT,
    VERBS,
    Clause,
    final_mark,
    form_of,
    negates,
    read,
)
from unparser.grammar.table import Table, require_value
from unparser.grammar.writing import FINITE, GERUND, INFINITIVE, share, surplus, write

_PREDICATIVE = ("ADJ", "NOUN", "PROPN", "PRON", "NUM", "ADV")


def complete_clause(
    draft: Draft, head: DraftWord, clauses: dict[DraftWord, Clause]
) -> Clause | None:
    table = draft.table
    if head.relation in ("aux", "cop") or (head.upos not in VERBS and head.relation not in CLAUSAL):
        return None
    if head.child("nsubj:outer", "csubj:outer"):  # Two clauses have one head, and are given whole.
        verbs = [word for word in (head, *head.children("aux", "cop")) if word.upos in VERBS]
        whole = all(word.given.xpos or "VerbForm" in word.feats for word in verbs)
        if not (whole and head.child("cop")):
            message = f"{head!r} has an outer subject, so give every verb with its VerbForm"
            draft.flag("doubt", head, message)
        return None
    old, asked = read(draft, head), _asked(table, head)
    above = clauses.get(head.head) if head.head else None
    first = above if head.deprel == "conj" else None
    if head.upos not in VERBS and COPULA not in old.auxiliaries:
        after_verb = (
            first and first.head in first.verbs and head.upos == "ADJ" and not head.given.xpos
        )
        said = old.front or old.auxiliaries or after_verb or _is_predicate(head, asked)
        if not table.verbs.copula or not said:
            _verbless(draft, old, asked)
            return None
        old.auxiliaries[COPULA] = draft.add(supplying.copula_for(table, head), head)
    bare = not (old.front or old.auxiliaries or old.negation or asked)
    if first and bare and _shares(table, head, first):
        if PASSIVE in first.auxiliaries and head.child("obj") and not head.given.xpos:
            raise Refused(f"{head!r} has an object, and so cannot share a passive")
        if "VerbForm" not in head.feats:
            share(draft, head, first.head)
        return None
    form = form_for(draft, old, asked, first)
    if form is None:
        return None
    inherited = {n: first.values[n] for n in ("Tense", "Mood", "ClauseType")} if first else {}
    if (
        first and bare and table.clitics.order and head.upos in VERBS
    ):  # Each has its own auxiliaries.
        inherited |= {"Aspect": first.values["Aspect"], "Voice": first.values["Voice"]}
    elif form == FINITE and supplying.wants_subjunctive(table, head):
        inherited["Mood"] = "Sub"
        if above and above.values["Tense"] in ("Past", "Imp") and table.verbs.past_subjunctive:
            inherited["Tense"] = "Imp"
    given = {n: v for n, v in old.values.items() if v != table.features[n][0] or old.finite}
    values = old.values | inherited | given | asked
    if form == FINITE and "VerbForm" not in head.feats:
        values |= supplying.shifted(table, head, _meant(asked, above))
    if head.child("nsubj:pass", "obl:agent") and "Voice" not in asked:
        values["Voice"] = "Pass"
    if not asked.get("ClauseType") and sequence.asks(draft, head) and not final_mark(draft):
        values["ClauseType"] = "Int"
    if form == FINITE and not old.auxiliaries and form_of(table, head) == GERUND:
        values["Aspect"] = "Prog"
    parts = head.children("advmod", "nsubj", "obj", "iobj")
    if not (old.negation or table.negation.before) and any(negates(table, w) for w in parts):
        values["Polarity"] = "Pos"  # `never` or `nobody` has said it already.
    _fit(draft, old, values, form)
    if values["Voice"] == "Pass" and PASSIVE not in old.auxiliaries:
        voice.to_passive(draft, old)
    _mark(draft, old, values, form)
    supplying.supply(draft, old, values, form == FINITE)
    if head not in old.verbs:
        head.feats = {n: v for n, v in head.feats.items() if n not in CLAUSE_FEATURES}
    head.feats = {n: v for n, v in head.feats.items() if n not in ("Polarity", "ClauseType")}
    new = write(draft, old, values, sequence.inverts(draft, old, values, first), form)
    for word in surplus(old, new):
        draft.remove(word)
    supplying.negate_by_concord(draft, new)
    return new


def _asked(table: Table, head: DraftWord) -> dict[str, str]:
    """The Tense of a participle is its own, and not its clause's."""
    own = head.feats.get("VerbForm") in ("Part", "Ger") and bool(head.child("aux"))
    names = [
        n for n in CLAUSE_FEATURES if n in head.feats and not (own and n in ("Tense", "Aspect"))
    ]
    if "VerbForm" in head.feats and head.child("obj"):  # As `sold`, typed for a lemma.
        names = [name for name in names if name != "Voice"]
    for name in names:
        if "VerbForm" not in head.feats:
            require_value(table, name, head.feats[name])
    return {name: head.feats[name] for name in names}


def _meant(asked: dict[str, str], above: Clause | None) -> dict[str, str]:
    """A clause's own tense and mood, or else those of the clause above it."""
    own = {name: value for name, value in asked.items() if name in ("Tense", "Mood")}
    if not own:
        return above.values if above else {}
    return own if own in ({"Tense": "Fut"}, {"Mood": "Cnd"}) else {}


def _is_predicate(head: DraftWord, asked: dict[str, str]) -> bool:
    timed = bool(asked.keys() - {"Polarity", "ClauseType"})
    timed |= "Person" in head.feats and head.upos != "PRON"  # Its subject is dropped.
    return timed and head.upos in _PREDICATIVE


def _verbless(draft: Draft, clause: Clause, asked: dict[str, str]) -> None:
    """Cheap but not good. What a day!"""
    head, negation = clause.head, draft.table.negation
    if head.upos not in _PREDICATIVE or head.given.xpos:
        return
    head.feats = {name: value for name, value in head.feats.items() if name not in asked}
    if asked.get("Polarity") == "Neg" and not clause.negation:
        negator = draft.add([*negation.before, *negation.after][-1], head)
        for word in (head, *head.children("det", "case", "amod", "advmod")):
            if word is not negator:
                draft.precede(head.child("cc"), negator, word)
    if "ClauseType" in asked and head is draft.root and not final_mark(draft):
        marks.add_final_mark(draft, asked["ClauseType"])


def _shares(table: Table, verb: DraftWord, first: Clause) -> bool:
    """The `do` of a negation stops at `but`: he did not score but played well."""
    contrasts = any(word.lemma in table.punctuation.contrasts for word in verb.children("cc"))
    apart = contrasts and bool(first.negation) and SUPPORT in first.auxiliaries
    apart |= bool(table.clitics.order) and first.finite
    return verb.upos in VERBS and first.head in first.verbs and not apart


def _fit(draft: Draft, clause: Clause, values: dict[str, str], form: str) -> None:
    """Where no verb can show the tense, the perfect stands for the past: may have gone."""
    table, modal = draft.table, clause.auxiliaries.get(MODAL)
    marked = {entry.marks for entry in table.auxiliaries}
    pasts = table.verbs.past_modals
    fixed = modal and modal.lemma in table.verbs.modals
    conditional = values["Mood"] == "Cnd" and "Mood=Cnd" in marked
    shifts = modal and modal.lemma in (*pasts, *pasts.values())
    if values["Tense"] == "Past" and (form != FINITE or conditional or (fixed and not shifts)):
        values["Aspect"] = "PerfProg" if "Prog" in values["Aspect"] else "Perf"
    elif values["Tense"] == "Fut" and (fixed or conditional or values["Mood"] == "Imp"):
        _unmet(draft, clause, "Tense=Fut")
    elif form == FINITE and not (fixed and conditional):
        return
    if fixed and conditional:
        values["Mood"] = "Ind"
        if not shifts:
            values["Tense"] = table.features["Tense"][0]
            return _unmet(draft, clause, "Mood=Cnd")
        values["Tense"] = "Past"
    else:
        values["Tense"] = table.features["Tense"][0]


def _unmet(draft: Draft, clause: Clause, pair: str) -> None:
    message = f"{pair} is not met: {clause.verbs[0]!r} cannot show it here"
    draft.flag("unmet", clause.head, message)


def _mark(draft: Draft, clause: Clause, values: dict[str, str], form: str) -> None:
    """Add the word that introduces the clause, or stands for its subject."""
    table, head = draft.table, clause.head
    governor = head.head.lemma if head.head and head.deprel == "xcomp" else ""
    passive = head.head and head.head.feats.get("Voice") == "Pass"
    bare = (governor in table.verbs.bare_infinitive_after and not passive) or head.deprel == "conj"
    marker = table.verbs.infinitive_marker
    modal = clause.auxiliaries.get(MODAL)
    marked = modal and modal.lemma in table.verbs.marked_modals
    infinitive = marker and form == INFINITIVE and not bare
    lacks = marker and all(word.lemma != marker.lemma for word in head.children("mark"))
    if marker and lacks and (marked or infinitive):
        draft.add(marker, head)
    if infinitive:
        return
    if head.deprel == "acl:relcl" and not clause.front and table.questions.relative:
        if "Person" in head.feats and table.verbs.drops_subject:  # El libro que leo.
            if not sequence.fronted(draft, head):
                draft.add(table.questions.relative._replace(deprel="obj"), head)
            return
        clause.subject = clause.front = draft.add(supplying.relative_for(draft, head), head)
    elif values["ClauseType"] == "Int" and head.relation in ("ccomp", "csubj"):
        introduced = head.child("mark") or sequence.fronted(draft, head)
        if table.questions.embedded and not introduced:
            draft.add(table.questions.embedded, head)
