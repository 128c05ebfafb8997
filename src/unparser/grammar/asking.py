"""Questions that are marked by a particle or an opening mark, and not by the order of verbs."""

from unparser.draft.draft import Draft
from unparser.draft.issue import Refused
from unparser.draft.word import DraftWord
from unparser.grammar import clitics, pronouns
from unparser.grammar.paradigms import plain
from unparser.grammar.reading import Clause
from unparser.grammar.sections import Template


def mark_built(draft: Draft, clause: Clause, wh: DraftWord | None) -> None:
    """`wh` is the phrase with the question word."""
    table, head, kind = draft.table, clause.head, clause.values["ClauseType"]
    opener = table.questions.fronted.get(wh.lemma) if wh and not wh.dependents else None
    words, relative = table.questions.particle, table.questions.relative
    if wh and wh is clause.front:  # Qui vient ? Qu'est-ce qui arrive ?
        words = (
            (*words[:-1], words[-1]._replace(lemma=relative.lemma)) if opener and relative else ()
        )
    if kind == "Int" and not head.child("mark") and wh is not head:
        for template in words:
            draft.add(template, head)
        if wh and opener:
            wh.spelling, wh.stale = opener, True
    mark = table.punctuation.opening.get(kind)
    if mark and not any(word.lemma == mark for word in head.children("punct")):
        others = [head, *head.dependents]
        opening = draft.add(Template(mark, "PUNCT", "punct"), head)
        for word in others:
            draft.precede(opening, word)


def set_clause_type(draft: Draft, clause: Clause, kind: str) -> None:
    """In a real sentence, all but the final mark."""
    table, head = draft.table, clause.head
    if not table.clitics.order:
        return
    for word in [w for w in draft.words if w.lemma in table.punctuation.opening.values()]:
        if any(other.upos != "PUNCT" for other in draft.words[: draft.place(word)]):
            raise Refused(f"{word!r} opens only a part of the sentence")
        draft.remove(word)
    if clause.values["ClauseType"] == "Int":
        _remove_particle(draft, clause)
        _straighten(draft, clause)
    opened = any(draft.place(w) < draft.place(clause.verbs[0]) for w in head.children("mark"))
    if kind == "Int" and (clause.values["Mood"] == "Imp" or opened or head.child("parataxis")):
        raise Refused(f"the clause of {head!r} is not a plain statement")
    if kind == "Int" and table.questions.particle:
        if not clause.front or clause.inverted:
            raise Refused(f"{head!r} has no subject before it")
        start = _start(draft, clause.front)
        draft.move([draft.add(word, head) for word in table.questions.particle], start)
    if mark := table.punctuation.opening.get(kind):
        draft.move([draft.add(Template(mark, "PUNCT", "punct"), head)], _start(draft, None))


def _start(draft: Draft, subject: DraftWord | None) -> DraftWord:
    """After any comma that precedes the subject, and inside quotes around the whole sentence."""
    words = draft.words
    if subject and (first := draft.span(subject)[0]) is not words[0]:
        before = words[: draft.place(first)]
        if before[-1].lemma == "," or all(w.relation in ("cc", "punct") for w in before):
            return first
    whole = words[0].upos == words[-1].upos == "PUNCT" and words[-2].upos == "PUNCT"
    return words[whole or words[0].lemma in "-–—"]


def _remove_particle(draft: Draft, clause: Clause) -> None:
    table = draft.table
    markers = sorted(clause.head.children("mark"), key=draft.place)
    if [plain(table, word) for word in markers] == [w.lemma for w in table.questions.particle]:
        for word in markers:
            draft.remove(word)
    elif markers:
        raise Refused(f"{markers[0]!r} makes a question of its own kind")


def _straighten(draft: Draft, clause: Clause) -> None:
    """As-tu fini: tu as fini. Marie vient-elle: Marie vient."""
    table, verb = draft.table, clause.verbs[0]
    joined = [w for w in clitics.enclitics(draft, verb) if clitics.slot(table, w) is None]
    for word in joined:
        if word.lemma in table.pronouns.neutral and clause.head.child("ccomp", "advcl", "csubj"):
            raise Refused(f"{word!r} makes a question of its own kind")
        if any(other is not word for other in clause.head.children("nsubj")):
            draft.remove(word)
            continue
        start = verb
        while (before := draft.beside(start, -1)) and (
            before in clause.negation or clitics.slot(table, before) is not None
        ):
            start = before
        clitics.respell(table, word)
        draft.move([word], start)
    if joined:
        draft.leaning[verb] = []
    elif table.questions.particle and clause.inverted and not pronouns.entry_of(table, verb):
        raise Refused(f"the subject of {clause.head!r} follows its verb")
