"""Change the features of a clause in a real sentence, and of those coordinated with it."""

from unparser.grammar import checks, placing, voice
from unparser.grammar.habits import NEGATION, VERB, contraction, remember
from unparser.grammar.marks import set_final_mark
from unparser.grammar.reading import (
    COPULA,
    MODAL,
    PASSIVE,
    SUPPORT,
    VERBS,
    Clause,
    form_of,
    is_finite,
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
    if "Tense" not in asked and asked.get("Mood", "Ind") != "Ind":
        asked = asked | {"Tense": sketch.table.features["Tense"][0]}
    if not _change(sketch, clause, asked):
        said = ", ".join(f"{name}={value}" for name, value in asked.items())
        if asked.get("Polarity") == "Pos":
            checks.require_positive(sketch, clause)
        raise Inapplicable(f"{head!r} already has {said}")


def _change(sketch: Sketch, old: Clause, asked: dict[str, str]) -> bool:
    """Whether anything had to change."""
    table, values = sketch.table, old.values | asked
    changed = {name for name in asked if asked[name] != old.values[name]}
    inverted = old.inverted
    if "ClauseType" in changed and "Int" in (values["ClauseType"], old.values["ClauseType"]):
        inverted = values["ClauseType"] == "Int" and table.questions.inversion
        _require_question(sketch, old, inverted)
    sharers, others = _conjuncts(sketch, old, changed, inverted != old.inverted)
    if changed:
        _rewrite(sketch, old, values, inverted)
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
        modal = MODAL in other.helpers or other.values["Mood"] != "Ind"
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
    sketch.consulted.update(filter(None, (old.head, old.subject, *old.verbs, *old.negation)))
    first = old.verbs[0]
    tokens = {word: contraction(sketch, word) for word in (first, *old.negation)}
    new = write(sketch, old, values, inverted)
    turns = values["Voice"] != old.values["Voice"]
    moves = turns or (new.verbs, new.negation, inverted) != (old.verbs, old.negation, old.inverted)
    if moves:
        added = [word for word in (*new.verbs, *new.negation) if word.added]
        sketch.words = [word for word in sketch.words if word not in added] + added
        checks.require_plain_order(sketch, old)
        if sketch.table.questions.inversion:
            placing.straighten(sketch, old)
        if turns:
            (voice.to_passive if values["Voice"] == "Pass" else voice.to_active)(sketch, old)
            new.subject, new.front = old.subject, old.front
        placing.place(sketch, old, new)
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


def _conjuncts(
    sketch: Sketch, clause: Clause, changed: set[str], inverts: bool
) -> tuple[list[Word], list[Clause]]:
    """The verbs that share the clause's auxiliaries, and the finite clauses joined to it."""
    head, table = clause.head, sketch.table
    sharers, others = [], []
    verbal = head in clause.verbs
    for word in head.children("conj"):
        other = read(sketch, word)
        if not other.verbs:
            continue
        bare = not other.front and not other.helpers and not other.negation
        if other.finite:
            alike = is_finite(head) and other.values["Tense"] == clause.values["Tense"]
            either = any(cc.lemma in table.punctuation.disjunctions for cc in word.children("cc"))
            together = either or "Polarity" not in changed or inverts
            shares = bare and verbal and alike and together and bool(changed)
            shares &= other.values["Mood"] == clause.values["Mood"]
            shares |= bare and verbal and bool(changed) and _passes_for(sketch, word, clause)
        else:
            shares = bare and verbal and form_of(table, word) == form_of(table, head)
        if not other.front and "Voice" in changed:
            raise Refused(f"{word!r} shares the subject of {head!r}")
        if shares and (word.lemma in table.verbs.operators) == (
            head.lemma in table.verbs.operators
        ):
            sharers.append(word)
        elif not other.front and inverts and (other.finite or verbal):
            raise Refused(f"{word!r} cannot share the first verb of {head!r}")
        elif other.finite:
            others.append(other)
        elif not other.front and changed and (COPULA in other.helpers or word.upos in VERBS):
            in_place = changed == {"Tense"} and clause.values["Tense"] != "Fut" and not verbal
            if not in_place and (other.helpers or verbal):
                raise Refused(f"{word!r} shares the auxiliaries of {head!r}")
    return sharers, others


def _passes_for(sketch: Sketch, verb: Word, clause: Clause) -> bool:
    """A tagger may take `missed` for a past tense in `has scored and missed`."""
    name = form_of(sketch.table, clause.head)
    if not name or is_finite(clause.head) or PASSIVE in clause.helpers or SUPPORT in clause.helpers:
        return False
    entries = sketch.inflector.vocabulary().forms(
        verb.lemma, "VERB", sketch.table.verbs.forms[name][0]
    )
    return any(entry.form == verb.row.form.lower() for entry in entries)


def _require_question(sketch: Sketch, clause: Clause, inverted: bool) -> None:
    head, words = clause.head, sketch.table.questions.words
    before = sketch.words[: sketch.place(head) + 1]
    for word in head.subtree(("acl", "advcl", "ccomp", "conj", "csubj", "parataxis")):
        if word.lemma.lower() in words and (word in before or not word.child("acl", "advcl")):
            raise Refused(f"{word!r} makes a question of its own kind")
    if not inverted:
        for word in head.children("parataxis", "ccomp", "appos"):
            if word.relation != "ccomp" or read(sketch, word).inverted:
                raise Refused(f"the question may be that of {word!r}")
        return
    if not clause.front or clause.front.relation == "csubj" or clause.values["Mood"] == "Imp":
        raise Refused(f"{head!r} has no subject to ask about")
    if clause.inverted:
        raise Refused(f"the subject of {head!r} follows its verb")
    if sketch.place(head) < sketch.place(clause.front):
        raise Refused(f"{head!r} precedes its subject")
    for word in head.children("mark", "parataxis", "ccomp", "obj", "dislocated", "reparandum"):
        bracketed = sketch.span(word)[0].lemma in "([" and word.relation == "parataxis"
        if not bracketed and (word in before or word.relation == "parataxis"):
            raise Refused(f"the clause of {head!r} is not a plain statement, because of {word!r}")
