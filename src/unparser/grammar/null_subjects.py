"""While words agree, a verb with no subject has a pronoun of its own person and number."""

from collections.abc import Iterator
from contextlib import contextmanager

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.grammar.reading import VERBS, is_finite, is_impersonal
from unparser.grammar.sections import Template
from unparser.ud import features

_SHOWN = ("Person", "Number", "Gender")


@contextmanager
def implied_subjects(draft: Draft) -> Iterator[None]:
    nulls = []
    for head in list(draft.root.subtree()) if draft.table.gendered else ():
        verb = finite_verb(head)
        if not verb or head.child("nsubj", "csubj", "expl:subj") or _shares(draft, head, verb):
            continue
        feats = {n: v for w in (head, verb) for n, v in w.feats.items() if n in _SHOWN}
        feats = {"PronType": "Rel"} if _is_relative(draft, head, verb) else feats
        nulls.append(null := draft.add(Template("_", "X", "nsubj", features.join(feats)), head))
        draft.edited[null] = draft.edited.get(verb, set()) | draft.edited.get(head, set())
    try:
        yield
    finally:
        for null in nulls:
            draft.remove(null)
            del draft.edited[null]


def finite_verb(head: DraftWord) -> DraftWord | None:
    verbs = [] if head.relation in ("aux", "cop") else [*head.children("aux", "cop"), head]
    return next((word for word in verbs if word.upos in VERBS and is_finite(word)), None)


def as_written(word: DraftWord) -> tuple[str, str | None]:
    """Its person and number before the edit."""
    feats = features.split(word.given.feats)
    return feats.get("Person", "3"), feats.get("Number")


def _shares(draft: Draft, head: DraftWord, verb: DraftWord) -> bool:
    """Whether a coordinated verb has the subject of the first."""
    first = finite_verb(head.head) if head.deprel == "conj" and head.head else None
    if not first or is_impersonal(draft.table, head):
        return False
    own, other = as_written(verb), as_written(first)
    return own == other or None in (*own, *other) or not draft.table.verbs.drops_subject


def _is_relative(draft: Draft, head: DraftWord, verb: DraftWord) -> bool:
    """A treebank may take the subject of a relative clause for a conjunction."""
    relative, markers = draft.table.questions.relative, head.children("mark")
    if head.relation != "acl" or not head.head or not relative or len(markers) != 1:
        return False
    bare = markers[0].lemma == relative.lemma and not markers[0].dependents
    return bare and as_written(verb) == as_written(head.head)
