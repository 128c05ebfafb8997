"""A realised sentence as the user sees it, linked to the input."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from unparser.editing.phrase import Phrase, phrases_of
from unparser.formats.comments import repeatable
from unparser.formats.writer import to_conllu
from unparser.runtime.draft import Draft
from unparser.runtime.pipeline import Candidate


class Word(NamedTuple):
    form: str
    node: Phrase


class Token(NamedTuple):
    """What is written as a unit: one word, or several as in `didn't`."""

    form: str
    words: tuple[Word, ...]
    space_after: str


class Sentence:
    """`str()` gives the text."""

    def __init__(
        self,
        draft: Draft,
        candidate: Candidate,
        phrases: Sequence[Phrase] | None,
        warnings: Sequence[str],
        number: int = 1,
        rank: int = 1,
    ) -> None:
        """It is at `rank` among the sentences for the tree at `number` in the input."""
        self._number, self._rank = number, rank
        self._draft, self._sentence, self._phrases = draft, candidate.sentence, phrases
        #: Of the word order; set by `nbest`.
        self.log_probability = candidate.log_probability
        #: Edits that had no effect or could not be met, and labels new to the model.
        self.warnings = tuple(warnings)

    def __str__(self) -> str:
        return str(self._sentence)

    def __repr__(self) -> str:
        return f"<Sentence {str(self)!r}>"

    @property
    def sent_id(self) -> str | None:
        return self._draft.parse.sent_id

    @cached_property
    def tokens(self) -> tuple[Token, ...]:
        phrases, sources = self._phrases or phrases_of(self._draft.parse), self._draft.sources
        tokens = [
            Token(form, tuple(Word(w.form, phrases[sources[w.node]]) for w in words), space)
            for form, words, space in self._sentence.tokens
        ]
        return (*tokens[:-1], tokens[-1]._replace(space_after=""))

    @property
    def words(self) -> tuple[Word, ...]:
        return tuple(word for token in self.tokens for word in token.words)

    def to_conllu(self, comments: Mapping[str, object] | None = None) -> str:
        """Valid UD, with the input's comments. `comments` are added, or replace their namesakes."""
        draft = self._draft
        edited = draft.constraints.edited  # Their XPOS is stale.
        rows = [row._replace(xpos="") if n in edited else row for n, row in enumerate(draft.rows)]
        name, above = self.sent_id or self._number, draft.parse.comments
        if self._rank > 1:
            name, above = f"{name}-{self._rank}", repeatable(above)
        notes = {"sent_id": name, **(comments or {})}
        return to_conllu(draft.tree, rows, self._sentence, above, notes)
