"""Exchange a clause's subject and object, for the passive or the active."""

from unparser.grammar import objects, pronouns
from unparser.grammar.placing import phrase
from unparser.grammar.reading import COPULA, Clause, form_of, is_finite
from unparser.grammar.sections import Template
from unparser.grammar.sketch import Refused, Sketch, Word
from unparser.grammar.writing import INFINITIVE
from unparser.ud.punctuation import is_enclosing

_ASIDES = ("acl", "appos", "parataxis")


def to_passive(sketch: Sketch, clause: Clause) -> None:
    table, head, agent = sketch.table, clause.head, clause.subject
    promoted = head.child("obj")
    if COPULA in clause.auxiliaries or head.upos != "VERB":
        raise Refused(f"{head!r} has no passive")
    if sketch.ordered:
        _require_passive(sketch, clause)
    elif agent and agent.deprel == "nsubj:pass":  # She was sent a code.
        return
    promoted = promoted or head.child("iobj")
    if promoted is None:
        if agent and not head.child("obl:agent"):
            sketch.warnings.append((head.row.line, f"{head!r} has no object to make its subject"))
        return
    objects.unmark(sketch, promoted)
    promoted.deprel = "nsubj:pass"
    clause.subject = clause.front = promoted
    if agent and sketch.ordered:
        _exchange(sketch, agent, promoted)
        parts = head.children("compound:prt", "xcomp")
        following = sketch.beside(phrase(sketch, agent)[-1], 1)
        if following in head.children("advmod") and following.lemma in table.adverbs.directions:
            parts.append(following)
        if head.lemma in table.passive.locative_verbs:
            parts += [w for w in head.children("obl") if following in w.children("case")]
        late = [word for part in parts for word in phrase(sketch, part)]
        if late and sketch.place(last := max(late, key=sketch.place)) > sketch.place(agent):
            sketch.move(phrase(sketch, agent), last, after=True)
    if agent and agent.lemma in table.passive.unnamed:
        sketch.remove(agent)
    elif agent:
        _make_oblique(sketch, agent, "obl:agent", table.passive.agent)
    if table.objects.recipient:
        objects.mark(sketch, head)
    elif recipient := head.child("iobj"):
        favour = head.lemma in table.passive.beneficiary_verbs
        marker = table.passive.beneficiary if favour else table.passive.recipient
        if marker:
            _make_oblique(sketch, recipient, "obl", marker)
    _recase(sketch, promoted)


def to_active(sketch: Sketch, clause: Clause) -> None:
    head, demoted, marker = clause.head, clause.subject, sketch.table.passive.agent
    agent = head.child("obl:agent")
    if not agent or not demoted or demoted is not clause.front or demoted.relation != "nsubj":
        raise Refused(f"{head!r} has no agent to make its subject")
    _require_movable(sketch, head, demoted, agent)
    for word in agent.subtree(("nmod", "acl")):
        for case in word.children("case"):
            if marker and case.lemma == marker.lemma:
                sketch.remove(case)
    agent.deprel, demoted.deprel = "nsubj", "iobj" if head.child("obj", "ccomp") else "obj"
    clause.subject = clause.front = agent
    particle = None if demoted.upos == "PRON" else head.child("compound:prt")
    _exchange(sketch, demoted, agent, particle or head)
    _recase(sketch, agent)
    _recase(sketch, demoted)
    objects.mark(sketch, head)


def _require_passive(sketch: Sketch, clause: Clause) -> None:
    table, head, agent = sketch.table, clause.head, clause.subject
    promoted = head.child("obj") or (head.child("ccomp", "xcomp") and head.child("iobj"))
    if not promoted:
        raise Refused(f"{head!r} has no object to make its subject")
    if not agent or agent is not clause.front or agent.relation != "nsubj" or head.child("expl"):
        raise Refused(f"{head!r} has no subject to make its agent")
    measure = promoted.lemma in table.passive.times and promoted.child("nummod")
    if (
        head.lemma in table.passive.never
        or (measure and not promoted.child("nmod"))
        or f"{head.lemma} {promoted.lemma}" in table.passive.idioms
    ):
        raise Refused(f"{head!r} has no passive here")
    if "Reflex" in promoted.feats or promoted.feats.get("PronType") == "Rcp":
        raise Refused(f"{promoted!r} cannot be a subject")
    negative = any(word.lemma.lower() in table.negation.negatives for word in agent.subtree())
    scope = head.subtree(("acl",)) if negative else promoted.subtree(("acl",))
    adverbs = {word.lemma for word in head.children("advmod")}
    for word in scope if negative or adverbs & table.negation.negatives else ():
        if word.lemma in table.negation.polarity_items:
            raise Refused(f"{word!r} must follow the negation")
    for word in head.subtree(("acl", "advcl", "ccomp", "parataxis", "conj")):
        if "Reflex" in word.feats and word.head is not agent:
            raise Refused(f"{word!r} would lose the subject that it refers to")
    for verb in head.children("advcl"):
        dangles = not verb.child("nsubj", "csubj", "expl") and verb.upos == "VERB"
        if dangles and not is_finite(verb) and sketch.place(verb) < sketch.place(agent):
            raise Refused(f"{verb!r} would be said of the new subject")
    for verb in head.children("xcomp"):
        if form_of(table, verb) == INFINITIVE and not verb.child("mark"):
            raise Refused(f"{verb!r} cannot follow a passive")
    if table.clitics.order:
        objects.require_promotable(sketch, clause, promoted)
    _require_movable(sketch, head, agent, promoted)


def _require_movable(sketch: Sketch, head: Word, subject: Word, other: Word) -> None:
    if not sketch.place(subject) < sketch.place(head) < sketch.place(other):
        raise Refused(f"{other!r} is not in its usual place")
    for word in (subject, other):
        for part in word.subtree(("acl",)):
            if part.feats.get("PronType") in ("Rel", "Int") and part.deprel != "advmod":
                raise Refused(f"{part!r} must stay where it is")
        span = phrase(sketch, word)
        if sum(is_enclosing(part.lemma) for part in span) % 2:
            raise Refused(f"the phrase of {word!r} has half of a pair of marks")
        if any(part.lemma in (":", ";", "--", "-", "—", "...") for part in span if _loose(part)):
            raise Refused(f"the phrase of {word!r} is too loosely joined to move")


def _loose(mark: Word) -> bool:
    return bool(mark.head and mark.head.relation in (*_ASIDES, "conj", "list"))


def _exchange(sketch: Sketch, subject: Word, other: Word, after: Word | None = None) -> None:
    """An aside keeps its closing comma wherever words follow it."""
    first, second = phrase(sketch, subject), phrase(sketch, other)
    comma, closers = sketch.table.punctuation.comma, []
    for word, span in ((subject, first), (other, second)):
        following = sketch.beside(span[-1], 1)
        if _ends_in_aside(sketch, word, span):
            closers.append((word, span))
            own = following and (word is subject or following in word.subtree())
            if following and own and following.lemma == comma.lemma:
                sketch.remove(following)
    anchor = after or sketch.beside(second[0], -1)
    assert anchor
    sketch.move(second, first[0])
    sketch.move(first, anchor, after=True)
    for word, span in closers:
        following = sketch.beside(span[-1], 1)
        if following and following.upos != "PUNCT":
            sketch.move([sketch.add(comma, word)], span[-1], after=True)


def _ends_in_aside(sketch: Sketch, head: Word, span: list[Word]) -> bool:
    word: Word | None = span[-1]
    while word and word is not head:
        before = sketch.beside(phrase(sketch, word)[0], -1)
        if before and before.lemma == "," and word.relation != "conj" and word.upos != "PUNCT":
            return word.relation != "amod" or sketch.place(word) > sketch.place(head)
        word = word.head
    return False


def _make_oblique(sketch: Sketch, word: Word, deprel: str, marker: Template | None) -> None:
    word.deprel = deprel
    if marker and not any(case.lemma == marker.lemma for case in word.children("case")):
        first = phrase(sketch, word)[0] if sketch.ordered else word
        sketch.move([sketch.add(marker, word)], first)
    _recase(sketch, word)


def _recase(sketch: Sketch, word: Word) -> None:
    for conjunct in (word, *word.children("conj")) if sketch.ordered else ():
        if pronouns.entry_of(sketch.table, conjunct):
            pronouns.choose(sketch.table, conjunct, {}, recase=True)
