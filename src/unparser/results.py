"""A realised or rewritten sentence as the caller sees it, linked to the input."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple, cast

from unparser import sentence
from unparser.draft.changes import Change, carried, changes
from unparser.draft.draft import Draft
from unparser.draft.html import marked_up
from unparser.draft.issue import Issue
from unparser.draft.offsets import Extent, extents
from unparser.draft.tagged import given_tags, tags_in_turn
from unparser.draft.word import DraftWord
from unparser.errors import located
from unparser.formats.comments import repeatable
from unparser.formats.gold import written
from unparser.formats.parse import Parse
from unparser.formats.writer import as_parse, serialised
from unparser.orthography.spacing import respaced, text_of
from unparser.phrase import Phrase, phrases_of
from unparser.stages import GIVEN

CHANGED, NOT_APPLICABLE, FLAGGED = STATUSES = "changed", "not applicable", "flagged"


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
        realised: sentence.Realised | None,
        issues: Sequence[Issue[DraftWord]],
        number: int = 1,
        rank: int = 1,
    ) -> None:
        """It is at `rank` among the sentences for the tree at `number` in the input."""
        self._draft, self._issues, self._number, self._rank = draft, issues, number, rank
        self._tags = given_tags(draft)
        if realised:
            self._realised = realised
        #: Of the word order; set by `nbest`.
        self.log_probability = realised.log_probability if realised else None
        #: The message of each issue.
        self.warnings = tuple(
            located(message, draft.parse.source, word.given.line if word else draft.parse.line)
            for _, word, message in issues
        )

    def __str__(self) -> str:
        return str(self._realised)

    def __repr__(self) -> str:
        return f"<Sentence {str(self)!r}>"

    @property
    def sent_id(self) -> str | None:
        return self._draft.parse.sent_id

    @cached_property
    def tokens(self) -> tuple[Token, ...]:
        tokens = [
            Token(form, tuple(self._words[self._draft.word_at(w.node)] for w in words), space)
            for form, words, space in self._realised.tokens
        ]
        return (*tokens[:-1], tokens[-1]._replace(space_after=""))

    @property
    def words(self) -> tuple[Word, ...]:
        return tuple(word for token in self.tokens for word in token.words)

    @property
    def issues(self) -> tuple[Issue[Word], ...]:
        """Guesses, features that were not met, doubts, and the reason why an edit was not made."""
        by_id = (
            {word.given.id: found for word, found in self._words.items()} if self._issues else {}
        )
        return tuple(
            Issue(kind, by_id.get(word.given.id) if word else None, message)
            for (kind, word, _), message in zip(self._issues, self.warnings, strict=True)
        )

    def to_html(self) -> str:
        """The text, escaped, with the elements that `Phrase.tag` put round its phrases."""
        line = [self._draft.word_at(node) for _, node in self._realised.words]
        tags = dict(zip(self._realised.order, tags_in_turn(line, self._tags), strict=True))
        *pieces, last = extents(self._realised.tokens, lambda node: node)
        # A token such as `du` goes with the phrase that its article opens.
        return marked_up(
            (piece.form, max((tags[node] for node in piece.ids), key=len), piece.space)
            for piece in (*pieces, last._replace(space=""))
        )

    def to_json(self) -> dict[str, Any]:
        """What `--format jsonl` writes. A word's `id` is that of its row in the input."""
        origins = self._realised.origins
        words = [
            {"form": form, "lemma": w.lemma, "upos": w.upos, "id": w.given.id, "origin": origin}
            for form, node in self._realised.words
            for w, origin in [(self._draft.word_at(node), origins[node])]
        ]
        record: dict[str, Any]
        record = {"sent_id": self.sent_id or str(self._number), "text": str(self), "words": words}
        if self.log_probability is not None:
            record |= {"rank": self._rank, "log_probability": round(self.log_probability, 4)}
        return record | issues_as_json(self.issues)

    def to_conllu(self, comments: Mapping[str, object] | None = None) -> str:
        """Valid UD, with the input's comments. `comments` are added, or replace their namesakes."""
        name, above = self.sent_id or self._number, self._draft.parse.comments
        if self._rank > 1:
            name, above = f"{name}-{self._rank}", repeatable(above)
        return serialised(self._as_parse(above, {"sent_id": name, **(comments or {})}))

    def _extents(self) -> list[Extent]:
        return extents(self._realised.tokens, lambda node: self._draft.word_at(node).given.id)

    def _as_parse(self, comments: Sequence[str], notes: Mapping[str, object]) -> Parse:
        draft, request = self._draft, self._draft.request
        rows = [draft.word_at(node).to_row() for node in range(len(request.tree))]
        for node in request.constraints.edited:
            rows[node] = rows[node]._replace(xpos="")
        return as_parse(request.tree, rows, self._realised, comments, notes)

    @cached_property
    def _realised(self) -> sentence.Realised:
        """A sentence that did not go through the stages is as its author wrote it."""
        draft = self._draft
        tokens = written(draft.parse, draft.request.places).tokens
        tokens = respaced(draft, tokens, text_of(draft.parse)[1])
        return sentence.Realised(tokens, [GIVEN] * len(draft.words), {})

    @cached_property
    def _words(self) -> dict[DraftWord, Word]:
        """Each is linked to the caller's phrase, or else to one that is made for it."""
        draft, found = self._draft, {}
        made = [] if all(word.source for word in draft.words) else phrases_of(draft.to_parse())
        for form, node in self._realised.words:
            word = draft.word_at(node)
            phrase = cast(Phrase | None, word.source) or made[draft.request.places[node]]
            found[word] = Word(form, phrase)
            found[word].origin = self._realised.origins[node]
        return found


class Paragraph:
    """Sentences that follow each other. `str()` gives the text."""

    def __init__(self, sentences: Iterable[Sentence]) -> None:
        self.sentences = tuple(sentences)
        #: The message of each issue.
        self.warnings = tuple(message for found in self.sentences for message in found.warnings)

    def __str__(self) -> str:
        return " ".join(map(str, self.sentences))

    def __repr__(self) -> str:
        return f"<Paragraph {str(self)!r}>"

    @property
    def issues(self) -> tuple[Issue[Word], ...]:
        return tuple(issue for found in self.sentences for issue in found.issues)

    def to_html(self) -> str:
        """Without a `<p>` of its own."""
        return " ".join(found.to_html() for found in self.sentences)


class Rewritten(Sentence):
    """A sentence after an edit, with what it was before."""

    original: str
    status: str

    @cached_property
    def changes(self) -> tuple[Change, ...]:
        if self.status != CHANGED:
            return ()
        return changes(self._draft, self._realised, text_of(self._draft.parse)[1])

    def span(self, start: int, end: int) -> tuple[int, int] | None:
        """The offsets in the result of `original[start:end]`, or None if its words are gone."""
        return carried(self._places, start, end) if self.status == CHANGED else (start, end)

    @cached_property
    def _places(self) -> tuple[Change, ...]:
        return changes(self._draft, self._realised, text_of(self._draft.parse)[1], every_word=True)

    def __str__(self) -> str:
        return super().__str__() if self.status == CHANGED else self.original

    def to_json(self) -> dict[str, Any]:
        return {"sent_id": self.sent_id or str(self._number), **edit_as_json(self)}


def edit_as_json(result: Any) -> dict[str, Any]:
    """The record of a rewritten sentence or text."""
    return {
        "original": result.original,
        "result": str(result),
        "status": result.status,
        "changes": [change._asdict() for change in result.changes],
        **issues_as_json(result.issues),
    }


def issues_as_json(issues: Sequence[Issue[Word]]) -> dict[str, Any]:
    records = [
        {"kind": kind, "word": word.form if word else None, "message": message}
        for kind, word, message in issues
    ]
    return {"warnings": [issue.message for issue in issues], "issues": records}
