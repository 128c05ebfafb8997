"""What the stages make of a tree, and the gold pairs that they learn from."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from unparser.tree import Tree

Order = tuple[int, ...]
UNLINKED = -1


class Word(NamedTuple):
    """A syntactic word. `node` indexes the tree; only raw seq2seq output can be `UNLINKED`."""

    form: str
    node: int


class Token(NamedTuple):
    """A written token: one word, or several as in French `du`."""

    form: str
    words: tuple[Word, ...]
    space_after: str = " "

    @classmethod
    def of(cls, word: Word) -> "Token":
        return cls(word.form, (word,))


Words = tuple[Word, ...]
Tokens = tuple[Token, ...]


@dataclass(frozen=True)
class Sentence:
    tokens: Tokens

    @cached_property
    def words(self) -> Words:
        return words_of(self.tokens)

    @cached_property
    def order(self) -> Order:
        return tuple(word.node for word in self.words)

    def __str__(self) -> str:
        body = "".join(token.form + token.space_after for token in self.tokens[:-1])
        return body + self.tokens[-1].form if self.tokens else ""


@dataclass(frozen=True)
class Realised(Sentence):
    """A sentence with what the inflector said of each node; see `Inflection`."""

    origins: Sequence[str]
    unmet: Mapping[int, str]
    #: Of its order, where that was asked for.
    log_probability: float | None = None


@dataclass(frozen=True)
class Example:
    """A tree with its reference, which only training and scoring see.

    `corrections` gives, for each node that is misspelt, the right form or else an empty string.
    """

    tree: Tree
    sentence: Sentence
    text: str
    corrections: tuple[tuple[int, str], ...] = ()

    def correct_words(self) -> Words:
        """The words as they should be learned. A form is empty where the right one is unknown."""
        corrections = dict(self.corrections)
        return tuple(Word(corrections.get(node, form), node) for form, node in self.sentence.words)


def words_of(tokens: Iterable[Token]) -> Words:
    return tuple(word for token in tokens for word in token.words)


def first_word(forms: Iterable[str]) -> int:
    """The position that a sentence's capital falls on: the first that is not punctuation."""
    return next((i for i, form in enumerate(forms) if any(map(str.isalnum, form))), -1)
