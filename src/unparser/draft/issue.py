"""What may be wrong with a sentence, and the reasons why an edit is not made."""

from typing import Generic, Literal, NamedTuple, TypeVar

WordT = TypeVar("WordT")
Kind = Literal["guess", "unmet", "doubt", "refused", "inapplicable"]


class Issue(NamedTuple, Generic[WordT]):
    """Something that the caller should know about a sentence."""

    kind: Kind
    #: The word that it is about, if it is about one.
    word: WordT | None
    message: str


class Inapplicable(Exception):
    """The edit has no meaning for this word. Others may still take it."""


class Refused(Exception):
    """The edit would spoil the sentence."""
