"""Exchange a clause's subject and object, for the passive or the active."""

from unparser.draft.draft import Draft
from unparser.draft.issue import Refused
from unparser.draft.word import DraftWord
from unparser.grammar import objects, pronouns
from unparser.grammar.placing import phrase
from unparser.grammar.reading import COPULA, Clause, form_of, is_finite
from unparser.grammar.sections import Template
from unparser.grammar.writing import INFINITIVE
from unparser.ud.punctuation import is_enclosing

_ASIDES = ("acl", "appos", "parataxis")


def to_passive(draft: Draft, clause: Clause) -> None:
    table, head, agent = draft.table, clause.head, clause.subject
    promoted = head.child("obj")
    if COPULA in clause.auxiliaries or head.upos != "VERB":
        raise Refused(f"{head!r} has no passive")
    if draft.ordered:
        _require_passive(draft, clause)
    elif agent and agent.deprel == "nsubj:pass":  # She was sent a code.
        return
    promoted = promoted or head.child("iobj")
    if promoted is None:
        if agent and not head.child("obl:agent"):
            draft.flag("unmet", head, f"{head!r} has no object to make its subject")
        return
    objects.unmark(draft, promoted)
    promoted.deprel = "nsubj:pass"
    clause.subject = clause.front = promoted
    if agent and draft.ordered:
        _exchange(draft, agent, promoted)
        parts = head.children("compound:prt", "xcomp")
        following = draft.beside(phrase(draft, agent)[-1], 1)
        if following in head.children("advmod") and following.lemma in table.adverbs.directions:
            parts.append(following)
        if head.lemma in table.passive.locative_verbs:
            parts += [w for w in head.children("obl") if following in w.children("case")]
        late = [word for part in parts for word in phrase(draft, part)]
        if late and draft.place(last := max(late, key=draft.place)) > draft.place(agent):
            draft.move(phrase(draft, agent), last, after=True)
    if agent and agent.lemma in table.passive.unnamed:
        draft.remove(agent)
    elif agent:
        _make_oblique(draft, agent, "obl:agent", table.passive.agent)
    if table.objects.recipient:
        objects.mark(draft, head)
    elif recipient := head.child("iobj"):
        favour = head.lemma in table.passive.beneficiary_verbs
        marker = table.passive.beneficiary if favour else table.passive.recipient
        if marker:
            _make_oblique(draft, recipient, "obl", marker)
    _recase(draft, promoted)


def to_active(draft: Draft, clause: Clause) -> None:
    head, demoted, marker = clause.head, clause.subject, draft.table.passive.agent
    agent = head.child("obl:agent")
    if not agent or not demoted or demoted is not clause.front or demoted.relation != "nsubj":
        raise Refused(f"{head!r} has no agent to make its subject")
    _require_movable(draft, head, demoted, agent)
    for word in agent.subtree(("nmod", "acl")):
        for case in word.children("case"):
            if marker and case.lemma == marker.lemma:
                draft.remove(case)
    agent.deprel, demoted.deprel = "nsubj", "iobj" if head.child("obj", "ccomp") else "obj"
    clause.subject = clause.front = agent
    particle = None if demoted.upos == "PRON" else head.child("compound:prt")
    _exchange(draft, demoted, agent, particle or head)
    _recase(draft, agent)
    _recase(draft, demoted)
    objects.mark(draft, head)


def _require_passive(draft: Draft, clause: Clause) -> None:
    table, head, agent = draft.table, clause.head, clause.subject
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
        if dangles and not is_finite(verb) and draft.place(verb) < draft.place(agent):
            raise Refused(f"{verb!r} would be said of the new subject")
    for verb in head.children("xcomp"):
        if form_of(table, verb) == INFINITIVE and not verb.child("mark"):
            raise Refused(f"{verb!r} cannot follow a passive")
    if table.clitics.order:
        objects.require_promotable(draft, clause, promoted)
    _require_movable(draft, head, agent, promoted)


def _require_movable(draft: Draft, head: DraftWord, subject: DraftWord, other: DraftWord) -> None:
    if not draft.place(subject) < draft.place(head) < draft.place(other):
        raise Refused(f"{other!r} is not in its usual place")
    for word in (subject, other):
        for part in word.subtree(("acl",)):
            if part.feats.get("PronType") in ("Rel", "Int") and part.deprel != "advmod":
                raise Refused(f"{part!r} must stay where it is")
        span = phrase(draft, word)
        if sum(is_enclosing(part.lemma) for part in span) % 2:
            raise Refused(f"the phrase of {word!r} has half of a pair of marks")
        if any(part.lemma in (":", ";", "--", "-", "—", "...") for part in span if _loose(part)):
            raise Refused(f"the phrase of {word!r} is too loosely joined to move")


def _loose(mark: DraftWord) -> bool:
    return bool(mark.head and mark.head.relation in (*_ASIDES, "conj", "list"))


def _exchange(
    draft: Draft, subject: DraftWord, other: DraftWord, after: DraftWord | None = None
) -> None:
    """An aside keeps its closing comma wherever words follow it."""
    first, second = phrase(draft, subject), phrase(draft, other)
    comma, closers = draft.table.punctuation.comma, []
    for word, span in ((subject, first), (other, second)):
        following = draft.beside(span[-1], 1)
        if _ends_in_aside(draft, word, span):
            closers.append((word, span))
            own = following and (word is subject or following in word.subtree())
            if following and own and following.lemma == comma.lemma:
                draft.remove(following)
    anchor = after or draft.beside(second[0], -1)
    assert anchor
    draft.move(second, first[0])
    draft.move(first, anchor, after=True)
    for word, span in closers:
        following = draft.beside(span[-1], 1)
        if following and following.upos != "PUNCT":
            draft.move([draft.add(comma, word)], span[-1], after=True)


def _ends_in_aside(draft: Draft, head: DraftWord, span: list[DraftWord]) -> bool:
    word: DraftWord | None = span[-1]
    while word and word is not head:
        before = draft.beside(phrase(draft, word)[0], -1)
        if before and before.lemma == "," and word.relation != "conj" and word.upos != "PUNCT":
            return word.relation != "amod" or draft.place(word) > draft.place(head)
        word = word.head
    return False


def _make_oblique(draft: Draft, word: DraftWord, deprel: str, marker: Template | None) -> None:
    word.deprel = deprel
    if marker and not any(case.lemma == marker.lemma for case in word.children("case")):
        first = phrase(draft, word)[0] if draft.ordered else word
        draft.move([draft.add(marker, word)], first)
    _recase(draft, word)


def _recase(draft: Draft, word: DraftWord) -> None:
    for conjunct in (word, *word.children("conj")) if draft.ordered else ():
        if pronouns.entry_of(draft.table, conjunct):
            pronouns.choose(draft.table, conjunct, {}, recase=True)
