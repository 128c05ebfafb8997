"""Someone or something that a paragraph speaks of."""

from typing import NamedTuple

from unparser.draft.word import DraftWord


class Referent(NamedTuple):
    #: Its noun as the author wrote it.
    label: str
    #: The parts of its name and the lemmas of its nouns, in lower case.
    names: frozenset[str]
    #: Whether any of those is a proper name.
    named: bool
    gender: str | None
    number: str
    #: Whether it is a person or an animal. None if nothing shows that.
    person: bool | None
    #: Whether a pronoun is much likelier to stand for another of those that it may stand for.
    remote: bool = False

    def is_called(self, name: str) -> bool:
        parts = frozenset(name.casefold().split())
        return parts <= self.names or (self.named and self.names <= parts)


def key_of(word: DraftWord) -> int:
    """A word's id. A dropped subject has none, and takes the negative of its predicate's."""
    return -word.head.given.id if word.added and word.head else word.given.id
