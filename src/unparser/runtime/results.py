"""A realised sentence as the user sees it, linked to the input."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from unparser.editing.phrase import Phrase, phrases_of
from unparser.formats.comments import repeatable
from unparser.formats.writer import to_conllu
from unparser.runtime.draft import Draft
from unparser.runtime.pipeline import Candidate
from unparser.stages import GIVEN


class _Pair(NamedTuple):
    form: str
    node: Phrase


class Word(_Pair):
    """Programs unpack its form and node, so the origin is an attribute and no third item."""

    #: "given", "treebank", "dictionary" or "guess".
    origin: str = GIVEN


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
        phrases: Sequence[Phrase | None] | None,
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
        given, sources = self._phrases or (), self._draft.sources
        made = () if given and all(given) else phrases_of(self._draft.parse)

        def linked(form: str, node: int) -> Word:
            word = Word(form, (given and given[sources[node]]) or made[sources[node]])
            word.origin = self._sentence.origins[node]
            return word

        tokens = [
            Token(form, tuple(linked(*word) for word in words), space)
            for form, words, space in self._sentence.tokens
        ]
        return (*tokens[:-1], tokens[-1]._replace(space_after=""))

    @property
    def words(self) -> tuple[Word, ...]:
        return tuple(word for token in self.tokens for word in token.words)

    def to_json(self) -> dict[str, Any]:
        """What `--format jsonl` writes. A word's `id` is that of its row in the input."""
        rows, origins = self._draft.rows, self._sentence.origins
        words = [
            {"form": form, "lemma": row.lemma, "upos": row.upos, "id": row.id, "origin": origin}
            for form, node in self._sentence.words
            for row, origin in [(rows[node], origins[node])]
        ]
        record: dict[str, Any]
        record = {"sent_id": self.sent_id or str(self._number), "text": str(self), "words": words}
        if self.log_probability is not None:
            record |= {"rank": self._rank, "log_probability": round(self.log_probability, 4)}
        return record | {"warnings": list(self.warnings)}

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
