"""Exchange the subject and object of a real sentence, for the passive or the active."""

from unparser.draft.draft import Draft
from unparser.draft.issue import Refused
from unparser.draft.word import DraftWord
from unparser.grammar import placing
from unparser.grammar.clause import INFINITIVE, Clause, final_mark, form_of
from unparser.grammar.objects import demote, mark_objects, promote, recase, require_passive
from unparser.grammar.paradigms import plain_form
from unparser.grammar.punctuation import add_final_mark
from unparser.grammar.table import Table
from unparser.grammar.words import among, instances, is_finite, is_participle, refuse
from unparser.ud.punctuation import is_enclosing
from unparser.ud.relations import VERBS

#: The words that an agent can follow, and still be read as its verb's.
_LONGEST_CROSSED = 4
_LOOSE = ("acl", "appos", "parataxis", "conj", "list")


def to_passive(draft: Draft, clause: Clause) -> None:
    table, head, agent = draft.table, clause.head, clause.subject
    require_passive(clause)
    promoted = head.child("obj") or (head.child("ccomp", "xcomp") and head.child("iobj"))
    if not promoted:
        raise Refused(f"{head!r} has no object to make its subject")
    if not agent or agent is not clause.front or agent.relation != "nsubj" or head.child("expl"):
        raise Refused(f"{head!r} has no subject to make its agent")
    _require_transitive(table, head, promoted)
    _require_same_reach(draft, head, agent, promoted)
    table.syntax.require_promotable(draft, clause, promoted)
    _require_movable(draft, head, agent, promoted)
    _require_complete(draft, head, promoted)
    _require_plain_agent(draft, head, agent)
    _require_known_number(promoted)
    promote(draft, clause, promoted)
    _exchange(draft, agent, promoted)
    _postpone(draft, head, agent)
    demote(draft, head, agent)
    recase(table, promoted)


def to_active(draft: Draft, clause: Clause) -> None:
    table, head, demoted = draft.table, clause.head, clause.subject
    agent = head.child("obl:agent")
    if not agent or not demoted or demoted is not clause.front or demoted.relation != "nsubj":
        raise Refused(f"{head!r} has no agent to make its subject")
    _require_movable(draft, head, demoted, agent)
    for word in agent.subtree(("nmod", "acl")):
        for case in instances(word.children("case"), table.passive.agent):
            draft.remove(case)
    agent.deprel, demoted.deprel = "nsubj", "iobj" if head.child("obj", "ccomp") else "obj"
    clause.subject = clause.front = agent
    particle = None if demoted.upos == "PRON" else head.child("compound:prt")
    _exchange(draft, demoted, agent, particle or head)
    recase(table, agent)
    recase(table, demoted)
    mark_objects(draft, head)


def _require_transitive(table: Table, head: DraftWord, promoted: DraftWord) -> None:
    passive = table.passive
    measure = (
        promoted.lemma in passive.times and promoted.child("nummod") and not promoted.child("nmod")
    )
    if head.lemma in passive.never or measure or f"{head.lemma} {promoted.lemma}" in passive.idioms:
        raise Refused(f"{head!r} has no passive here")
    opening = min(promoted.subtree(), key=lambda word: word.position)
    if head.lemma in table.verbs.prepositional.get(plain_form(table, opening), ()):
        raise Refused(f"{promoted!r} may be no direct object")  # Il parle d'horribles choses.
    if "Reflex" in promoted.feats or promoted.feats.get("PronType") == "Rcp":
        raise Refused(f"{promoted!r} cannot be a subject")


def _require_same_reach(
    draft: Draft, head: DraftWord, agent: DraftWord, promoted: DraftWord
) -> None:
    """Refuse a passive that would part a word from the negation or the subject that it needs."""
    table, negation = draft.table, draft.table.negation
    negative = any(word.lemma.lower() in negation.negatives for word in agent.subtree())
    if negative or among(head.children("advmod"), negation.negatives):
        scope = (head if negative else promoted).subtree(("acl",))
        refuse(among(scope, negation.polarity_items), "must follow the negation")
    words = head.subtree(("acl", "advcl", "ccomp", "parataxis", "conj"))
    reflexives = (word for word in words if "Reflex" in word.feats and word.head is not agent)
    refuse(reflexives, "would lose the subject that it refers to")
    for verb in head.children("advcl"):
        dangles = not verb.child("nsubj", "csubj", "expl") and verb.upos == "VERB"
        if dangles and not is_finite(verb) and draft.place(verb) < draft.place(agent):
            raise Refused(f"{verb!r} would be said of the new subject")
    bare = [verb for verb in head.children("xcomp") if not verb.child("mark")]
    bare += [word for verb in bare for word in verb.children("aux", "cop")]
    refuse((verb for verb in bare if form_of(table, verb) == INFINITIVE), "cannot follow a passive")


def _require_movable(draft: Draft, head: DraftWord, subject: DraftWord, other: DraftWord) -> None:
    if not draft.place(subject) < draft.place(head) < draft.place(other):
        raise Refused(f"{other!r} is not in its usual place")
    for word in (subject, other):
        parts = (part for part in word.subtree(("acl",)) if part.deprel != "advmod")
        refuse(
            (p for p in parts if p.feats.get("PronType") in ("Rel", "Int")), "must stay where it is"
        )
        span = placing.phrase(draft, word)
        edges = {span[0], span[-1]} - {word}
        if any(w.upos in ("CCONJ", "SCONJ") and w.deprel != "cc:preconj" for w in edges):
            raise Refused(f"it is not clear where the phrase of {word!r} ends")
        if final_mark(draft) in span:
            raise Refused(f"the phrase of {word!r} holds the sentence's final mark")
        unparted = [w for w in word.rights("appos") if w.child("det") and not w.lefts("punct")]
        refuse(
            [*word.rights("nmod:unmarked"), *unparted], f"may be no part of the phrase of {word!r}"
        )
        if sum(is_enclosing(part.lemma) for part in span) % 2:
            raise Refused(f"the phrase of {word!r} has half of a pair of marks")
        marks = among(span, (":", ";", "--", "-", "—", "..."))
        if span[-1] in marks or any(m.head and m.head.relation in _LOOSE for m in marks):
            raise Refused(f"the phrase of {word!r} is too loosely joined to move")


def _require_plain_agent(draft: Draft, head: DraftWord, agent: DraftWord) -> None:
    """Refuse to move a subject with the sentence's opening, or away from what describes it."""
    span = placing.phrase(draft, agent)
    early = [word for word in span if word.position < agent.position]
    opener = span[0] is not agent and (span[0].upos == "ADP" and span[0].deprel == "case")
    if opener or any(word.lemma == "," for word in early) or is_participle(agent):
        raise Refused(f"it is not clear where the phrase of {agent!r} starts")
    for word in head.lefts():
        between = word.position > agent.position and word.relation == "obl"
        bare = word.upos in ("NOUN", "ADJ") or is_participle(word)
        introduced = word.child("case", "mark", "det", "nsubj", "nummod", "advmod") or word is agent
        describes = bare and not introduced and word.lemma not in draft.table.passive.times
        if between or (describes and draft.table.gender.modifiers_agree and word.relation != "aux"):
            raise Refused(f"{word!r} would be said of the new subject")


def _require_known_number(promoted: DraftWord) -> None:
    """Refuse a list that may be one thing, as in "a pen and paper test": its verb must agree."""
    others = promoted.children("conj")
    unjoined = others and not any(word.child("cc") for word in others)
    counted = any(word.feats.get("Definite") == "Ind" for word in promoted.children("det"))
    sharing = [
        w for w in others if counted and not w.child("det") and w.feats.get("Number") == "Sing"
    ]
    if unjoined or sharing:
        raise Refused(f"{others[0]!r} may be no conjunct of {promoted!r}")


def _require_complete(draft: Draft, head: DraftWord, promoted: DraftWord) -> None:
    """Refuse to move an object away from words that may be part of it."""
    rest = draft.after(placing.phrase(draft, promoted)[-1])
    if any(word.feats.get("Degree") == "Cmp" for word in promoted.subtree()):
        refuse(among(rest, draft.table.degree.comparers), f"may belong to {promoted!r}")
    if not (word := next((other for other in rest if other.upos != "PUNCT"), None)):
        return
    top = next((above for above in word.lineage() if above.head is head), None)
    if not top:
        return
    if top.relation == "obl" and instances(top.children("case"), draft.table.passive.agent):
        raise Refused(f"{top!r} would be read as a second agent")
    graded = word.upos == "ADV" and word.feats.get("Degree") == "Cmp" and promoted.child("conj")
    if graded or _may_modify_noun(top, word):
        raise Refused(f"{word!r} may belong to {promoted!r}")


def _may_modify_noun(top: DraftWord, first: DraftWord) -> bool:
    """Whether a verb's phrase that opens with `first` may be part of the noun before it."""
    if top.relation == "conj":
        return top.upos not in VERBS and not top.child("cop", "nsubj")
    stray = top.relation in ("dep", "appos", "acl", "obj", "amod", "det", "nmod", "list", "flat")
    bare = top.relation == "obl" and not top.child("case") and top.upos in ("PROPN", "NUM")
    describes = (
        top.relation == "advcl" and first is top and (is_participle(top) or top.upos == "ADJ")
    )
    return stray or bare or describes or "Rel" in first.feats.get("PronType", "")


def _postpone(draft: Draft, head: DraftWord, agent: DraftWord) -> None:
    """Move the agent past the words that belong with the verb: "was put away by him"."""
    table, parts = draft.table, head.children("compound:prt", "xcomp")
    following = draft.beside(placing.phrase(draft, agent)[-1], 1)
    if following and following.deprel == "advmod" and following.lemma in table.adverbs.directions:
        parts += [word for word in head.children("advmod") if following in word.subtree()]
    if head.lemma in table.passive.locative_verbs:
        parts += [w for w in head.children("obl") if following in w.children("case")]
    late = [word for part in parts for word in placing.phrase(draft, part)]
    if any(map(is_finite, late)) or len(late) > _LONGEST_CROSSED:
        raise Refused(f"the agent of {head!r} would seem to belong to another clause")
    if late and draft.place(last := max(late, key=draft.place)) > draft.place(agent):
        draft.move(placing.phrase(draft, agent), last, after=True)


def _exchange(
    draft: Draft, subject: DraftWord, other: DraftWord, after: DraftWord | None = None
) -> None:
    """Swap two phrases. An aside keeps its closing comma wherever words follow it."""
    first, second = placing.phrase(draft, subject), placing.phrase(draft, other)
    comma, closers = draft.table.punctuation.comma, []
    for word, span in ((subject, first), (other, second)):
        following = draft.beside(span[-1], 1)
        if _ends_in_aside(draft, word, span):
            closers.append((word, span))
            own = following and (word is subject or following in word.subtree())
            if following and own and following.lemma == comma.lemma:
                draft.remove(following)
        elif (
            word is subject and following and following.lemma == comma.lemma and among(span, [","])
        ):
            draft.remove(following)  # It closes an aside that the parser has cut short.
    last = all(word.added for word in draft.after(second[-1]))
    shares_stop = last and second[-1].written.endswith(".")  # In the U.S.
    anchor = after or draft.beside(second[0], -1)
    assert anchor
    draft.move(second, first[0])
    draft.move(first, anchor, after=True)
    if shares_stop:
        add_final_mark(draft, "Dec")
    for word, span in closers:
        following = draft.beside(span[-1], 1)
        if following and following.upos != "PUNCT":
            draft.move([draft.add(comma, word)], span[-1], after=True)


def _ends_in_aside(draft: Draft, head: DraftWord, span: list[DraftWord]) -> bool:
    word: DraftWord | None = span[-1]
    while word and word is not head:
        before = draft.beside(placing.phrase(draft, word)[0], -1)
        if before and before.lemma == "," and word.relation != "conj" and word.upos != "PUNCT":
            return word.relation != "amod" or draft.place(word) > draft.place(head)
        word = word.head
    return False
