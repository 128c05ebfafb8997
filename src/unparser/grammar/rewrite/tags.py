"""The tag of "you know, don't you?", which mirrors the first verb of its clause."""

from collections.abc import Iterator
from contextlib import contextmanager

from unparser.draft.draft import Draft
from unparser.draft.issue import Refused
from unparser.draft.word import DraftWord
from unparser.grammar.clause import is_operator, read_clause
from unparser.grammar.negation import negative_words
from unparser.grammar.tags import mirror
from unparser.grammar.words import instances

_JOINED = ("parataxis", "ccomp", "advcl", "conj")


def is_tag(draft: Draft, word: DraftWord) -> bool:
    """Whether a word is a bare auxiliary before its pronoun, joined to another clause."""
    table = draft.table
    if not (table.questions.inversion and (word.relation in _JOINED or word.child(*_JOINED))):
        return False
    if not any(subject.upos == "PRON" for subject in word.rights()):
        return False
    tag = read_clause(draft, word)
    bare = tag.verbs == [word] and not word.child("obj", "obl", "xcomp")
    bare = bare and not (word.child("expl") and word.child("nsubj"))
    auxiliary = is_operator(table, word) or instances([word], table.verbs.support)
    return bool(bare and auxiliary and tag.inverted and tag.front and tag.front.upos == "PRON")


def tag_of(draft: Draft, head: DraftWord) -> DraftWord | None:
    return next((word for word in head.children(*_JOINED) if is_tag(draft, word)), None)


@contextmanager
def mirrored(draft: Draft) -> Iterator[None]:
    """Write the main clause's tag again, if an edit changes the verb, negation or subject."""
    head = draft.root
    if not (verb := tag_of(draft, head)):
        yield
        return
    old, tag = read_clause(draft, head), read_clause(draft, verb)
    yield
    new = read_clause(draft, head)
    same = (new.verbs[:1], new.negation) == (old.verbs[:1], old.negation)
    resubjected = new.subject is not None and new.subject.stale
    if same and not resubjected and not any(word.stale for word in new.verbs[:1]):
        return
    if bool(old.negation) == bool(tag.negation) and not negative_words(draft.table, head):
        raise Refused(f"the tag question with {verb!r} does not mirror its clause")
    words = mirror(draft, new)
    draft.move(words, verb)
    pronoun = words[0].children("nsubj", "expl")[0]
    if tag.front and not resubjected:  # The author knows whom the subject names.
        draft.move([tag.front], pronoun)
        tag.front.attach(words[0])
        draft.remove(pronoun)
    for mark in verb.children("punct"):
        mark.attach(words[0])
    draft.drop(verb)
