"""Which clauses can be made questions, or statements."""

from unparser.draft.draft import Draft
from unparser.draft.issue import Refused
from unparser.draft.word import DraftWord
from unparser.grammar.reading import (
    Clause,
    read,
)
from unparser.grammar.writing import is_operator


def require_question(draft: Draft, clause: Clause, inverted: bool) -> None:
    head, words = clause.head, draft.table.questions.words
    before = draft.words[: draft.place(head) + 1]
    for word in head.subtree(("acl", "advcl", "ccomp", "conj", "csubj", "parataxis")):
        if word.relation == "mark" and draft.table.questions.particle:
            continue
        if word.lemma.lower() in words and (word in before or not word.child("acl", "advcl")):
            raise Refused(f"{word!r} makes a question of its own kind")
    if not inverted:
        for word in head.children("parataxis", "ccomp", "appos"):
            if word.relation != "ccomp" or read(draft, word).inverted:
                raise Refused(f"the question may be that of {word!r}")
        return
    if not clause.front or clause.front.relation == "csubj" or clause.values["Mood"] == "Imp":
        raise Refused(f"{head!r} has no subject to ask about")
    if clause.inverted:
        raise Refused(f"the subject of {head!r} follows its verb")
    if draft.place(head) < draft.place(clause.front):
        raise Refused(f"{head!r} precedes its subject")
    for word in head.children("mark", "parataxis", "ccomp", "obj", "dislocated", "reparandum"):
        bracketed = draft.span(word)[0].lemma in "([" and word.relation == "parataxis"
        if not bracketed and (word in before or word.relation == "parataxis"):
            raise Refused(f"the clause of {head!r} is not a plain statement, because of {word!r}")


def require_untagged(draft: Draft, head: DraftWord) -> None:
    """A tag, as in `you know, don't you?`, would have to mirror any edit."""
    table = draft.table
    support = table.verbs.support.lemma if table.verbs.support else None
    joined = head.children("parataxis", "ccomp", "advcl", "conj")
    for word in (head, *joined) if joined and table.questions.inversion else ():
        tag = read(draft, word)
        bare = tag.verbs == [word] and not word.child("obj", "obl", "xcomp", "expl")
        auxiliary = is_operator(table, word) or word.lemma == support
        if bare and auxiliary and tag.inverted and tag.front and tag.front.upos == "PRON":
            raise Refused(f"the tag question with {word!r} would have to follow")
