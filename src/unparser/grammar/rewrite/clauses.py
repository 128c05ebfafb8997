"""Change the features of a clause in a real sentence, and of those coordinated with it."""

from collections.abc import Iterator

from unparser.draft.draft import Draft
from unparser.draft.issue import Inapplicable, Refused
from unparser.draft.select import is_quoted
from unparser.draft.word import DraftWord
from unparser.formats.misc import Note
from unparser.grammar import placing
from unparser.grammar.articles import follow_polarity
from unparser.grammar.clause import (
    COPULA,
    INFINITIVE,
    MODAL,
    PASSIVE,
    SUPPORT,
    Clause,
    final_mark,
    form_of,
    read_clause,
)
from unparser.grammar.punctuation import set_final_mark
from unparser.grammar.rewrite import guards
from unparser.grammar.rewrite.contractions import contraction, remember
from unparser.grammar.rewrite.tags import is_tag
from unparser.grammar.rewrite.voice import to_active, to_passive
from unparser.grammar.syntax import clitics
from unparser.grammar.table import Table, has
from unparser.grammar.tags import add_tag
from unparser.grammar.tense import PASTS, perfect_of, shifted, tenses_of
from unparser.grammar.verb_group import share_form, write_verbs
from unparser.grammar.words import among, is_finite
from unparser.ud import features
from unparser.ud.features import omit, only
from unparser.ud.relations import AUXILIARIES, VERBS


def set_clause(draft: Draft, head: DraftWord, asked: dict[str, str]) -> None:
    clause = read_clause(draft, head)
    if not clause.finite:
        raise Inapplicable(f"{head!r} is not the predicate of a finite clause")
    if not draft.table:
        return _set_ending(draft, clause, asked)
    if "ClauseType" in asked and head is not draft.root:
        raise Inapplicable(f"{head!r} is not the main predicate")
    meant = _in_past(draft.table, clause, _in_mood(draft.table, clause, asked))
    if _suggests(draft, clause) and list(asked) == ["Polarity"]:
        return _set_suggestion(draft, head.children("xcomp")[0], asked["Polarity"])
    if not _change(draft, clause, meant, asked):
        said = ", ".join(f"{name}={value}" for name, value in asked.items())
        if asked.get("Polarity") == "Pos":
            guards.require_positive(draft, clause)
        raise Inapplicable(f"{head!r} already has {said}")


def _set_ending(draft: Draft, clause: Clause, values: dict[str, str]) -> None:
    """Change a verb's own ending, which is all that a model with no table can do."""
    verb, *others = clause.verbs
    if others:
        raise Refused(f"{clause.head!r} has an auxiliary, and the model has no grammar table")
    if verb.feats.get("Mood") == "Imp":
        raise Refused(f"{verb!r} is an imperative")
    verb.change(verb.feats | values)
    for word in clause.head.children("conj"):
        if (other := read_clause(draft, word)).finite:
            _set_ending(draft, other, values)


def _in_mood(table: Table, clause: Clause, asked: dict[str, str]) -> dict[str, str]:
    """The features for a new mood, which has only the default tense. A past becomes a perfect."""
    values, default = clause.values | asked, {"Tense": table.default("Tense")}
    if asked.get("Mood", "Ind") == "Ind" or values["Tense"] == default["Tense"]:
        return asked
    if values["Tense"] == "Past" and table.marked_by_auxiliary(f"Mood={asked['Mood']}"):
        return asked | default | {"Aspect": perfect_of(values)}
    return default | asked


def _in_past(table: Table, clause: Clause, asked: dict[str, str]) -> dict[str, str]:
    """The features for a past that the first verb lacks: "should have gone", "allait partir"."""
    values, first = clause.values | asked, clause.verbs[0]
    if asked.get("Tense") != "Past" or clause.values["Tense"] == "Past":
        return asked
    if values["Mood"] == "Cnd" or (
        values["Mood"] == "Ind" and first.lemma in table.verbs.perfect_modals
    ):
        return omit(asked, "Tense") | {"Aspect": perfect_of(values)}
    following = [clause.head, *clause.head.children("xcomp")]
    following += [verb for word in following for verb in word.children(*AUXILIARIES)]
    infinitive = any(form_of(table, word) == INFINITIVE for word in following)
    imperfect = infinitive and first.lemma in table.verbs.imperfect_past
    return asked | {"Tense": "Imp"} if imperfect else asked


def _suggests(draft: Draft, clause: Clause) -> bool:
    """Whether a command is one like "let's go", whose negation stands by the second verb."""
    head = clause.head
    joined = any(contraction(draft, word) for word in head.children("obj"))
    plain = clause.values["Mood"] == "Imp" and not clause.negation
    return plain and joined and bool(head.child("xcomp"))


def _set_suggestion(draft: Draft, head: DraftWord, polarity: str) -> None:
    clause = read_clause(draft, head)
    if clause.values["Polarity"] == polarity or not clause.verbs:
        raise Inapplicable(f"{head!r} already has Polarity={polarity}")
    guards.require_expressible(draft, clause, clause.values | {"Polarity": polarity})
    for word in clause.negation:
        draft.remove(word)
    if polarity == "Neg":
        draft.move([draft.add(word, head) for word in draft.table.negation.words], clause.verbs[0])


def _change(draft: Draft, old: Clause, asked: dict[str, str], given: dict[str, str]) -> bool:
    """Edit a clause and its conjuncts, and say whether anything had to change.

    `given` is what the user said, and `asked` what that comes to in this clause.
    """
    table, values = draft.table, old.values | asked
    changed = {name for name in asked if asked[name] != old.values[name]}
    kind, inverted = values["ClauseType"], old.inverted
    if "ClauseType" in changed and "Int" in (kind, old.values["ClauseType"]):
        asks = kind == "Int" and table.questions.inversion
        guards.require_question(draft, old, asks)
        inverted = asks or (old.inverted and table.verbs.drops_subject)
    sharers, others = _coordinated(draft, old, changed, inverted != old.inverted)
    marks = "ClauseType" in changed and old.head is draft.root
    if marks:
        table.syntax.set_clause_type(draft, old, kind)
    if changed:
        _rewrite(draft, old, values, inverted)
        _flag_clash(draft, old, values)
        for verb in sharers:
            share_form(draft, verb, old.head)
    if marks:
        _end(draft, kind)
    reached = bool(changed)
    for other in others:
        passed = _passed(draft, old, other, given, changed)
        meant = _in_past(table, other, _in_mood(table, other, passed))
        reached |= _change(draft, other, meant, passed)
    return reached


def _end(draft: Draft, kind: str) -> None:
    """Give the sentence the final mark of its type, and any tag before that."""
    set_final_mark(draft, kind)
    if kind == "Tag" and (mark := final_mark(draft)):
        draft.move(add_tag(draft, read_clause(draft, draft.root)), mark)


def _rewrite(draft: Draft, old: Clause, values: dict[str, str], inverted: bool) -> None:
    values = _with_counterparts(draft, old, values)
    guards.require_editable(draft, old, values)
    draft.consulted.update(filter(None, (old.head, old.subject, *old.verbs, *old.negation)))
    first = old.verbs[0]
    tokens = {word: contraction(draft, word) for word in (first, *old.negation)}
    if forms := draft.table.forms.get(first.lemma) if any(map(tokens.get, old.negation)) else ():
        first.stale |= all(entry.form != first.text for entry in forms)  # The `ai` of `ain't`.
    new = write_verbs(draft, old, values, inverted)
    moves = (new.verbs, new.negation, inverted) != (old.verbs, old.negation, old.inverted)
    moves = moves or values["Voice"] != old.values["Voice"] or clitics.must_move(draft, old, new)
    if moves:
        _move(draft, old, new)
    if values["Mood"] == "Imp" != old.values["Mood"] and old.front:
        for word in draft.span(old.front):
            draft.remove(word)
    if moves or first.stale:
        for verb in new.verbs:
            verb.leans = False
        remember(draft, old.head, Note.VERB, new.verbs[0], tokens[first])
        for word in (*old.negation, *new.negation)[-1:]:
            remember(draft, old.head, Note.NEGATION, word, tokens.get(word, ""))


def _with_counterparts(draft: Draft, old: Clause, values: dict[str, str]) -> dict[str, str]:
    """Put `either` for `too` in a clause that is negated. `tampoco` before a verb needs no `no`."""
    negation = draft.table.negation
    if old.negation or values["Polarity"] != "Neg":
        return values
    for word in among(old.head.children("advmod"), negation.counterparts):
        following = draft.beside(word, 1)
        near = any(abs(verb.position - word.position) < 4 for verb in old.verbs)
        if near if negation.concord else following is None or following.upos == "PUNCT":
            guards.require_positive(draft, old)
            word.change({}, negation.counterparts[word.lemma])
            word.spelling = word.lemma
            if negation.concord == "after" and word in draft.before(old.verbs[0]):
                return values | {"Polarity": "Pos"}
    return values


def _move(draft: Draft, old: Clause, new: Clause) -> None:
    """Put the new clause's arguments, verbs and clitics in their places."""
    guards.require_plain_order(draft, old)
    turns = new.values["Voice"] != old.values["Voice"]
    with placing.uninverted(draft, old, new):
        if turns:
            (to_passive if new.values["Voice"] == "Pass" else to_active)(draft, old)
            new.subject, new.front = old.subject, old.front
        with clitics.lifted(draft, old, new):
            placing.place_verbs(draft, old, new)
        if turns or bool(new.negation) != bool(old.negation):
            follow_polarity(draft, old.head)


# Coordination.


def _coordinated(
    draft: Draft, clause: Clause, changed: set[str], inverts: bool
) -> tuple[list[DraftWord], list[Clause]]:
    """The verbs that share the clause's auxiliaries, and the finite clauses joined to it."""
    sharers, others = [], []
    for word in clause.head.children("conj"):
        if not (other := read_clause(draft, word)).verbs or is_tag(draft, word):
            continue
        if not other.front and "Voice" in changed:
            raise Refused(f"{word!r} shares the subject of {clause.head!r}")
        if _shares(draft, clause, other, changed, inverts):
            sharers.append(word)
            continue
        if not other.front:
            _require_apart(draft.table, clause, other, changed, inverts)
        if other.finite:
            others.append(other)
    return sharers, others


def _shares(draft: Draft, clause: Clause, other: Clause, changed: set[str], inverts: bool) -> bool:
    """Whether a coordinated verb is to take its form from the first."""
    table, head, verb = draft.table, clause.head, other.head
    if other.front or other.auxiliaries or other.negation or head not in clause.verbs:
        return False
    if (verb.lemma in table.verbs.operators) != (head.lemma in table.verbs.operators):
        return False
    if not other.finite:
        return form_of(table, verb) == form_of(table, head)
    alike = is_finite(head) and only(other.values, "Tense", "Mood") == only(
        clause.values, "Tense", "Mood"
    )
    either = among(verb.children("cc"), table.punctuation.disjunctions)
    between = draft.words[draft.place(head) + 1 : draft.place(verb)]
    paired = all(w.relation in ("cc", "conj", "punct") for w in between)  # He built and sold it.
    together = table.syntax.shares_auxiliaries and (
        bool(either or paired) or "Polarity" not in changed or inverts
    )
    return bool(changed) and ((alike and together) or _passes_for(draft, verb, clause))


def _passes_for(draft: Draft, verb: DraftWord, clause: Clause) -> bool:
    """Whether a verb tagged as finite may be a participle, as in "has scored and missed"."""
    name = form_of(draft.table, clause.head)
    if not name or is_finite(clause.head) or clause.auxiliaries.keys() & {PASSIVE, SUPPORT}:
        return False
    entries = draft.vocabulary.forms(verb.lemma, "VERB", draft.table.verbs.forms[name][0])
    return any(entry.form == verb.written.lower() for entry in entries)


def _require_apart(
    table: Table, clause: Clause, other: Clause, changed: set[str], inverts: bool
) -> None:
    """Refuse an edit of verbs on which a conjunct with no subject depends, and cannot follow."""
    head, word, verbal = clause.head, other.head, clause.head in clause.verbs
    if inverts and (other.finite or verbal):
        raise Refused(f"{word!r} cannot share the first verb of {head!r}")
    in_place = changed == {"Tense"} and clause.values["Tense"] != "Fut" and not verbal
    in_place = in_place and form_of(table, word) != INFINITIVE
    depends = (COPULA in other.auxiliaries or word.upos in VERBS) and (other.auxiliaries or verbal)
    if changed and not other.finite and depends and not in_place:
        raise Refused(f"{word!r} shares the auxiliaries of {head!r}")


def _passed(
    draft: Draft, first: Clause, other: Clause, asked: dict[str, str], changed: set[str]
) -> dict[str, str]:
    """The features of an edit that reach a coordinated clause."""
    passed = only(asked, "Tense", "ClauseType")
    if "ClauseType" in passed:
        other.values["ClauseType"] = first.values["ClauseType"]
    if not other.front:
        shared = {"Mood"} if draft.table.syntax.shares_auxiliaries else {"Mood", "Aspect"}
        passed |= only(asked, *shared & changed)
    if "Tense" in passed and (MODAL in other.auxiliaries or other.values["Mood"] != "Ind"):
        alike = other.values["Tense"] == first.values["Tense"]
        if not (alike and _shifts(draft, other, passed["Tense"])):
            del passed["Tense"]
    return passed


def _shifts(draft: Draft, clause: Clause, tense: str) -> bool:
    """Whether a coordinated modal has the tense. If not, it stays: "he left and may return"."""
    try:
        meant = _in_past(draft.table, clause, {"Tense": tense})
        guards.require_expressible(draft, clause, clause.values | meant)
    except Refused:
        return False
    return True


# What an edit leaves, and only the user can judge.


def flag_tenses(draft: Draft, head: DraftWord) -> None:
    """Flag each subordinate clause whose tense no longer goes with that of an edited clause."""
    main = read_clause(draft, head)
    if not (main.finite and main.verbs[0].stale):
        return
    words = [word for word in head.children("advcl") if not _in_step(draft, main, word)]
    if main.values["Tense"] in PASTS and draft.table.verbs.past_subjunctive:  # Quería que vinieras.
        clauses = (read_clause(draft, word) for word in head.children("ccomp", "csubj", "advcl"))
        words += [clause.head for clause in clauses if has(clause.values, "Mood=Sub|Tense=Pres")]
    words += [word for word in _beside(draft, head) if _is_left_behind(draft, main, word)]
    for word in words:
        message = f"the clause of {word!r} keeps its tense; pick its verb too to change it"
        draft.flag("doubt", word, message)


def _beside(draft: Draft, head: DraftWord) -> Iterator[DraftWord]:
    """The clauses that may be on a level with this one, although they are not its conjuncts."""
    yield from (word for word in head.children("parataxis") if not is_tag(draft, word))
    for clause in head.children("ccomp"):
        yield from (word for word in clause.children("conj") if not word.child("nsubj", "mark"))


def _is_left_behind(draft: Draft, main: Clause, word: DraftWord) -> bool:
    clause, was = read_clause(draft, word), features.split(main.verbs[0].given.feats).get("Tense")
    plain = clause.finite and clause.values["Mood"] == "Ind" and not is_quoted(word)
    return (
        plain
        and not clause.verbs[0].stale
        and clause.values["Tense"] == was != main.values["Tense"]
    )


def _in_step(draft: Draft, main: Clause, word: DraftWord) -> bool:
    """Whether a clause after `if` or `when` has a tense that goes with the main clause's."""
    clause = read_clause(draft, word)
    if not clause.finite:
        return True
    if wanted := shifted(draft.table, word, main.values):
        return wanted.items() <= clause.values.items()
    timed = among(word.children("mark", "advmod"), draft.table.verbs.same_time)
    return not timed or (main.values["Tense"] in PASTS) == (clause.values["Tense"] in PASTS)


def _flag_clash(draft: Draft, old: Clause, values: dict[str, str]) -> None:
    """Flag a tense or aspect that the clause's words rule out: "he will leave yesterday"."""
    for word in old.head.children("advmod", "obl"):
        if name := _ruled_out(tenses_of(draft.table, word), old.values, values):
            message = f"the time that {word!r} names does not go with {name}={values[name]}"
            draft.flag("doubt", word, message)
    verb = old.auxiliaries.get(COPULA, old.head)
    begins = "Prog" in values["Aspect"] and "Prog" not in old.values["Aspect"]
    if begins and verb.lemma in draft.table.verbs.stative:
        draft.flag("doubt", verb, f"{verb!r} names a state, and is seldom progressive")


def _ruled_out(tenses: list[str], old: dict[str, str], new: dict[str, str]) -> str | None:
    """The edited feature that does not go with a time that allows these tenses."""
    if new["Mood"] != "Ind":
        return None
    if old["Tense"] in tenses and new["Tense"] not in tenses:
        return "Tense"
    ahead = "Fut" in tenses and "Past" not in tenses
    return "Aspect" if ahead and _is_over(new) and not _is_over(old) else None


def _is_over(values: dict[str, str]) -> bool:
    return values["Tense"] == "Pres" and "Perf" in values["Aspect"]
