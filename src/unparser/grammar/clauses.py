"""Change the features of a clause in a real sentence, and of those coordinated with it."""

from unparser.draft.draft import Draft
from unparser.draft.issue import Inapplicable, Refused
from unparser.draft.word import DraftWord
from unparser.formats.misc import Note
from unparser.grammar import articles, asking, checks, clitics, doubts, placing, polarity, voice
from unparser.grammar.coordination import conjuncts
from unparser.grammar.habits import contraction, remember
from unparser.grammar.marks import set_final_mark
from unparser.grammar.questions import require_question, require_untagged
from unparser.grammar.reading import (
    MODAL,
    Clause,
    read,
)
from unparser.grammar.writing import share, write

#: The features that reach a coordinated clause.
_SHARED = ("Tense", "ClauseType")


def set_clause(draft: Draft, head: DraftWord, asked: dict[str, str]) -> None:
    clause = read(draft, head)
    if not clause.finite:
        raise Inapplicable(f"{head!r} is not the predicate of a finite clause")
    if "ClauseType" in asked and head is not draft.root:
        raise Inapplicable(f"{head!r} is not the main predicate")
    asked = _in_mood(draft, clause, asked)
    if not _change(draft, clause, asked):
        said = ", ".join(f"{name}={value}" for name, value in asked.items())
        if asked.get("Polarity") == "Pos":
            checks.require_positive(draft, clause)
        raise Inapplicable(f"{head!r} already has {said}")


def _in_mood(draft: Draft, clause: Clause, asked: dict[str, str]) -> dict[str, str]:
    """Another mood has only its default tense. The past of a conditional is its perfect."""
    table, values = draft.table, clause.values | asked
    if asked.get("Mood", "Ind") == "Ind" or values["Tense"] == table.features["Tense"][0]:
        return asked
    periphrastic = any(entry.marks == f"Mood={asked['Mood']}" for entry in table.auxiliaries)
    if values["Tense"] == "Past" and periphrastic:
        aspect = "PerfProg" if "Prog" in values["Aspect"] else "Perf"
        return asked | {"Tense": table.features["Tense"][0], "Aspect": aspect}
    return {"Tense": table.features["Tense"][0]} | asked


def _change(draft: Draft, old: Clause, asked: dict[str, str]) -> bool:
    """Whether anything had to change."""
    table, values = draft.table, old.values | asked
    changed = {name for name in asked if asked[name] != old.values[name]}
    inverted = old.inverted
    if "ClauseType" in changed and "Int" in (values["ClauseType"], old.values["ClauseType"]):
        inverted = values["ClauseType"] == "Int" and table.questions.inversion
        require_question(draft, old, inverted)
    sharers, others = conjuncts(draft, old, changed, inverted != old.inverted)
    if "ClauseType" in changed and old.head is draft.root:
        asking.set_clause_type(draft, old, values["ClauseType"])
    if changed:
        _rewrite(draft, old, values, inverted)
        doubts.note_clause(draft, old, values)
        for verb in sharers:
            share(draft, verb, old.head)
    if "ClauseType" in changed and old.head is draft.root:
        set_final_mark(draft, values["ClauseType"])
    reached = bool(changed)
    for other in others:
        passed = {name: asked[name] for name in _SHARED if name in asked}
        if "ClauseType" in passed:
            other.values["ClauseType"] = old.values["ClauseType"]
        if not other.front and asked.get("Mood") and "Mood" in changed:
            passed["Mood"] = asked["Mood"]
        if not other.front and "Aspect" in changed and table.clitics.order:
            passed["Aspect"] = asked["Aspect"]
        modal = MODAL in other.auxiliaries or other.values["Mood"] != "Ind"
        alike = other.values["Tense"] == old.values["Tense"]
        if modal and not (alike and _shifts(draft, other, passed)):
            passed.pop("Tense", None)
        reached |= _change(draft, other, passed)
    return reached


def _shifts(draft: Draft, clause: Clause, asked: dict[str, str]) -> bool:
    """Whether a coordinated modal has the tense. If not, it stays: he left and may return."""
    try:
        checks.require_expressible(draft, clause, clause.values | {"Tense": asked["Tense"]})
    except (Refused, KeyError):
        return False
    return True


def _rewrite(draft: Draft, old: Clause, values: dict[str, str], inverted: bool) -> None:
    checks.require_regular(draft, old)
    checks.require_expressible(draft, old, values)
    polarity.require_editable(draft, old, values)
    require_untagged(draft, old.head)
    _require_inflectable(draft, old, values)
    draft.consulted.update(filter(None, (old.head, old.subject, *old.verbs, *old.negation)))
    first = old.verbs[0]
    tokens = {word: contraction(draft, word) for word in (first, *old.negation)}
    new = write(draft, old, values, inverted)
    turns = values["Voice"] != old.values["Voice"]
    moves = turns or (new.verbs, new.negation, inverted) != (old.verbs, old.negation, old.inverted)
    moves |= clitics.must_move(draft, old, new)
    if moves:
        checks.require_plain_order(draft, old)
        if draft.table.questions.inversion:
            placing.straighten(draft, old)
        if turns:
            (voice.to_passive if values["Voice"] == "Pass" else voice.to_active)(draft, old)
            new.subject, new.front = old.subject, old.front
        with clitics.lifted(draft, old, new):
            placing.place(draft, old, new)
        if turns or bool(new.negation) != bool(old.negation):
            articles.follow_polarity(draft, old.head)
        if draft.table.questions.inversion:
            placing.invert(draft, new)
    if values["Mood"] == "Imp" != old.values["Mood"] and old.front:
        for word in draft.span(old.front):
            draft.remove(word)
    if not (moves or first.stale):
        return
    draft.contracted |= dict.fromkeys(new.verbs, False)
    remember(draft, old.head, Note.VERB, new.verbs[0], tokens[first])
    for word in (*old.negation, *new.negation)[-1:]:
        remember(draft, old.head, Note.NEGATION, word, tokens.get(word, ""))


def _require_inflectable(draft: Draft, clause: Clause, values: dict[str, str]) -> None:
    head, old = clause.head, clause.values
    habitual = head.lemma in draft.table.verbs.past_only and head.child("xcomp")
    plain = old["Voice"] == "Act" and not head.child("obj")
    if habitual and plain and any(values[n] != old[n] for n in ("Tense", "Aspect", "Mood")):
        raise Refused(f"{head!r} has only its past in this sense")
    existential = head.lemma in draft.table.verbs.operators and head.child("expl")
    if existential and "Prog" in values["Aspect"]:
        raise Refused(f"{head!r} has no progressive here")
