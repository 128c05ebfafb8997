"""Questions that are marked by a particle or an opening mark, and not by the order of verbs."""

from unparser.grammar import clitics, pronouns
from unparser.grammar.paradigms import plain
from unparser.grammar.reading import Clause
from unparser.grammar.sections import Template
from unparser.grammar.sketch import Refused, Sketch, Word


def mark_built(sketch: Sketch, clause: Clause, wh: Word | None) -> None:
    """`wh` is the phrase with the question word."""
    table, head, kind = sketch.table, clause.head, clause.values["ClauseType"]
    opener = table.questions.fronted.get(wh.lemma) if wh and not wh.dependents else None
    words, relative = table.questions.particle, table.questions.relative
    if wh and wh is clause.front:  # Qui vient ? Qu'est-ce qui arrive ?
        words = (
            (*words[:-1], words[-1]._replace(lemma=relative.lemma)) if opener and relative else ()
        )
    if kind == "Int" and not head.child("mark") and wh is not head:
        for template in words:
            sketch.add(template, head)
        if wh and opener:
            wh.spelling, wh.stale = opener, True
    mark = table.punctuation.opening.get(kind)
    if mark and not any(word.lemma == mark for word in head.children("punct")):
        others = [head, *head.dependents]
        opening = sketch.add(Template(mark, "PUNCT", "punct"), head)
        for word in others:
            sketch.precede(opening, word)


def set_clause_type(sketch: Sketch, clause: Clause, kind: str) -> None:
    """In a real sentence, all but the final mark."""
    table, head = sketch.table, clause.head
    if not table.clitics.order:
        return
    for word in [w for w in sketch.words if w.lemma in table.punctuation.opening.values()]:
        if any(other.upos != "PUNCT" for other in sketch.words[: sketch.place(word)]):
            raise Refused(f"{word!r} opens only a part of the sentence")
        sketch.remove(word)
    if clause.values["ClauseType"] == "Int":
        _remove_particle(sketch, clause)
        _straighten(sketch, clause)
    opened = any(sketch.place(w) < sketch.place(clause.verbs[0]) for w in head.children("mark"))
    if kind == "Int" and (clause.values["Mood"] == "Imp" or opened or head.child("parataxis")):
        raise Refused(f"the clause of {head!r} is not a plain statement")
    if kind == "Int" and table.questions.particle:
        if not clause.front or clause.inverted:
            raise Refused(f"{head!r} has no subject before it")
        start = _start(sketch, clause.front)
        sketch.move([sketch.add(word, head) for word in table.questions.particle], start)
    if mark := table.punctuation.opening.get(kind):
        sketch.move([sketch.add(Template(mark, "PUNCT", "punct"), head)], _start(sketch, None))


def _start(sketch: Sketch, subject: Word | None) -> Word:
    """After any comma that precedes the subject, and inside quotes around the whole sentence."""
    words = sketch.words
    if subject and (first := sketch.span(subject)[0]) is not words[0]:
        before = words[: sketch.place(first)]
        if before[-1].lemma == "," or all(w.relation in ("cc", "punct") for w in before):
            return first
    whole = words[0].upos == words[-1].upos == "PUNCT" and words[-2].upos == "PUNCT"
    return words[whole or words[0].lemma in "-–—"]


def _remove_particle(sketch: Sketch, clause: Clause) -> None:
    table = sketch.table
    markers = sorted(clause.head.children("mark"), key=sketch.place)
    if [plain(table, word) for word in markers] == [w.lemma for w in table.questions.particle]:
        for word in markers:
            sketch.remove(word)
    elif markers:
        raise Refused(f"{markers[0]!r} makes a question of its own kind")


def _straighten(sketch: Sketch, clause: Clause) -> None:
    """As-tu fini: tu as fini. Marie vient-elle: Marie vient."""
    table, verb = sketch.table, clause.verbs[0]
    joined = [w for w in clitics.enclitics(sketch, verb) if clitics.slot(table, w) is None]
    for word in joined:
        if word.lemma in table.pronouns.neutral and clause.head.child("ccomp", "advcl", "csubj"):
            raise Refused(f"{word!r} makes a question of its own kind")
        if any(other is not word for other in clause.head.children("nsubj")):
            sketch.remove(word)
            continue
        start = verb
        while (before := sketch.beside(start, -1)) and (
            before in clause.negation or clitics.slot(table, before) is not None
        ):
            start = before
        clitics.respell(table, word)
        sketch.move([word], start)
    if joined:
        sketch.leaning[verb] = []
    elif table.questions.particle and clause.inverted and not pronouns.entry_of(table, verb):
        raise Refused(f"the subject of {clause.head!r} follows its verb")
