"""Change the features of a clause in a real sentence, and of those coordinated with it."""

from unparser.grammar import articles, asking, checks, clitics, doubts, placing, polarity, voice
from unparser.grammar.coordination import conjuncts
from unparser.grammar.habits import NEGATION, VERB, contraction, remember
from unparser.grammar.marks import set_final_mark
from unparser.grammar.questions import require_question, require_untagged
from unparser.grammar.reading import (
    MODAL,
    Clause,
    read,
)
from unparser.grammar.sketch import Inapplicable, Refused, Sketch, Word
from unparser.grammar.writing import share, write

#: The features that reach a coordinated clause.
_SHARED = ("Tense", "ClauseType")


def set_clause(sketch: Sketch, head: Word, asked: dict[str, str]) -> None:
    clause = read(sketch, head)
    if not clause.finite:
        raise Inapplicable(f"{head!r} is not the predicate of a finite clause")
    if "ClauseType" in asked and head is not sketch.root:
        raise Inapplicable(f"{head!r} is not the main predicate")
    asked = _in_mood(sketch, clause, asked)
    if not _change(sketch, clause, asked):
        said = ", ".join(f"{name}={value}" for name, value in asked.items())
        if asked.get("Polarity") == "Pos":
            checks.require_positive(sketch, clause)
        raise Inapplicable(f"{head!r} already has {said}")


def _in_mood(sketch: Sketch, clause: Clause, asked: dict[str, str]) -> dict[str, str]:
    """Another mood has only its default tense. The past of a conditional is its perfect."""
    table, values = sketch.table, clause.values | asked
    if asked.get("Mood", "Ind") == "Ind" or values["Tense"] == table.features["Tense"][0]:
        return asked
    periphrastic = any(entry.marks == f"Mood={asked['Mood']}" for entry in table.auxiliaries)
    if values["Tense"] == "Past" and periphrastic:
        aspect = "PerfProg" if "Prog" in values["Aspect"] else "Perf"
        return asked | {"Tense": table.features["Tense"][0], "Aspect": aspect}
    return {"Tense": table.features["Tense"][0]} | asked


def _change(sketch: Sketch, old: Clause, asked: dict[str, str]) -> bool:
    """Whether anything had to change."""
    table, values = sketch.table, old.values | asked
    changed = {name for name in asked if asked[name] != old.values[name]}
    inverted = old.inverted
    if "ClauseType" in changed and "Int" in (values["ClauseType"], old.values["ClauseType"]):
        inverted = values["ClauseType"] == "Int" and table.questions.inversion
        require_question(sketch, old, inverted)
    sharers, others = conjuncts(sketch, old, changed, inverted != old.inverted)
    if "ClauseType" in changed and old.head is sketch.root:
        asking.set_clause_type(sketch, old, values["ClauseType"])
    if changed:
        _rewrite(sketch, old, values, inverted)
        doubts.note_clause(sketch, old, values)
        for verb in sharers:
            share(sketch, verb, old.head)
    if "ClauseType" in changed and old.head is sketch.root:
        set_final_mark(sketch, values["ClauseType"])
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
        if modal and not (alike and _shifts(sketch, other, passed)):
            passed.pop("Tense", None)
        reached |= _change(sketch, other, passed)
    return reached


def _shifts(sketch: Sketch, clause: Clause, asked: dict[str, str]) -> bool:
    """Whether a coordinated modal has the tense. If not, it stays: he left and may return."""
    try:
        checks.require_expressible(sketch, clause, clause.values | {"Tense": asked["Tense"]})
    except (Refused, KeyError):
        return False
    return True


def _rewrite(sketch: Sketch, old: Clause, values: dict[str, str], inverted: bool) -> None:
    checks.require_regular(sketch, old)
    checks.require_expressible(sketch, old, values)
    polarity.require_editable(sketch, old, values)
    require_untagged(sketch, old.head)
    _require_inflectable(sketch, old, values)
    sketch.consulted.update(filter(None, (old.head, old.subject, *old.verbs, *old.negation)))
    first = old.verbs[0]
    tokens = {word: contraction(sketch, word) for word in (first, *old.negation)}
    new = write(sketch, old, values, inverted)
    turns = values["Voice"] != old.values["Voice"]
    moves = turns or (new.verbs, new.negation, inverted) != (old.verbs, old.negation, old.inverted)
    moves |= clitics.must_move(sketch, old, new)
    if moves:
        checks.require_plain_order(sketch, old)
        if sketch.table.questions.inversion:
            placing.straighten(sketch, old)
        if turns:
            (voice.to_passive if values["Voice"] == "Pass" else voice.to_active)(sketch, old)
            new.subject, new.front = old.subject, old.front
        with clitics.lifted(sketch, old, new):
            placing.place(sketch, old, new)
        if turns or bool(new.negation) != bool(old.negation):
            articles.follow_polarity(sketch, old.head)
        if sketch.table.questions.inversion:
            placing.invert(sketch, new)
    if values["Mood"] == "Imp" != old.values["Mood"] and old.front:
        for word in sketch.span(old.front):
            sketch.remove(word)
    if not (moves or first.stale):
        return
    sketch.contracted |= dict.fromkeys(new.verbs, False)
    remember(sketch, old.head, VERB, new.verbs[0], tokens[first])
    for word in (*old.negation, *new.negation)[-1:]:
        remember(sketch, old.head, NEGATION, word, tokens.get(word, ""))


def _require_inflectable(sketch: Sketch, clause: Clause, values: dict[str, str]) -> None:
    head, old = clause.head, clause.values
    habitual = head.lemma in sketch.table.verbs.past_only and head.child("xcomp")
    plain = old["Voice"] == "Act" and not head.child("obj")
    if habitual and plain and any(values[n] != old[n] for n in ("Tense", "Aspect", "Mood")):
        raise Refused(f"{head!r} has only its past in this sense")
    existential = head.lemma in sketch.table.verbs.operators and head.child("expl")
    if existential and "Prog" in values["Aspect"]:
        raise Refused(f"{head!r} has no progressive here")
