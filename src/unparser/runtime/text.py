"""Rewrite plain text: edit each parsed sentence, and put the changes back among the same bytes."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from unparser.draft.issue import Issue, Refused
from unparser.draft.offsets import written_extents
from unparser.errors import InputError, located
from unparser.formats.lines import Source
from unparser.grammar.rewrite.edit import Edit
from unparser.results import (
    CHANGED,
    FLAGGED,
    NOT_APPLICABLE,
    Change,
    Rewritten,
    Token,
    Word,
    edit_as_json,
)
from unparser.runtime.batching import Batch
from unparser.runtime.driver import Result, run
from unparser.runtime.model import Model
from unparser.runtime.options import Options
from unparser.text.documents import Document
from unparser.text.doubts import doubt
from unparser.text.parsing import parsed
from unparser.text.passages import Passage, Placed, is_quoted, passage_of, require_short
from unparser.text.patching import Patch, patch, patched
from unparser.text.pipelines import Pipeline, open_pipeline, require_language

logger = logging.getLogger(__name__)


@dataclass(frozen=True, repr=False)
class RewrittenText:
    """Any number of sentences. If one is flagged, so is the whole, even if others changed."""

    original: str
    text: str
    status: str
    changes: tuple[Change, ...]
    issues: tuple[Issue[Word], ...]
    #: As the parser read them, without markup.
    sentences: tuple[Rewritten, ...]

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<RewrittenText {self.text!r}>"

    @property
    def warnings(self) -> tuple[str, ...]:
        return tuple(issue.message for issue in self.issues)

    @property
    def tokens(self) -> tuple[Token, ...]:
        return tuple(token for sentence in self.sentences for token in sentence.tokens)

    @property
    def words(self) -> tuple[Word, ...]:
        return tuple(word for sentence in self.sentences for word in sentence.words)

    def to_conllu(self, comments: Mapping[str, object] | None = None) -> str:
        return "".join(sentence.to_conllu(comments) for sentence in self.sentences)

    def to_json(self) -> dict[str, Any]:
        return edit_as_json(self)


class _Part(NamedTuple):
    """What became of one sentence."""

    status: str
    issues: Sequence[Issue[Word]]
    sentence: Rewritten | None = None
    patches: Sequence[Patch] = ()


def rewrite_text(
    model: Model, text: str | Document, parser: Source | Pipeline | None, edit: Edit
) -> list[RewrittenText]:
    """A string needs the parser. A spaCy `Doc` or `Span` has its parse."""
    if isinstance(text, str):
        require_short(text)
        passages = parsed(open_pipeline(parser, model.meta["language"]), model.proofreader, [text])
    else:
        require_language(text.doc.lang_, model.meta["language"])
        passages = [passage_of(text, model.proofreader)]
    [results] = rewrite_passages(model, passages, edit)
    for message in (message for result in results for message in result.warnings):
        logger.warning(message)
    return results


def rewrite_passages(
    model: Model, passages: Sequence[Passage], edit: Edit
) -> Iterator[list[RewrittenText]]:
    """One list for each passage. It has one result, unless the edit is for each word."""
    chosen = [_narration(passage, edit) for passage in passages]
    drafts = [placed.draft for found in chosen for placed in found]
    options = Options(edit=edit, check=partial(doubt, model.proofreader))
    outcomes = run(model, Batch(1, drafts, False), options)
    for passage, found in zip(passages, chosen, strict=True):
        parts = [part for placed in found for part in _parts(passage, placed, next(outcomes))]
        apart = [part for part in parts if edit.each and part.status != NOT_APPLICABLE]
        yield [_whole(passage, [part]) for part in apart] or [_whole(passage, parts)]


def _narration(passage: Passage, edit: Edit) -> list[Placed]:
    """Unless words are picked, the sentences that a passage quotes are left, if it has others."""
    return [s for s in passage.sentences if edit.where or not is_quoted(s)] or passage.sentences


def _parts(passage: Passage, placed: Placed, outcome: Result) -> Iterator[_Part]:
    if isinstance(outcome, InputError):
        yield _Part(FLAGGED, [Issue("refused", None, str(outcome))])
        return
    for sentence in outcome:
        assert isinstance(sentence, Rewritten)
        if sentence.status != CHANGED:
            yield _Part(sentence.status, sentence.issues, sentence)
            continue
        old = written_extents(sentence._draft.parse, placed.start)
        try:
            found = patch(passage.prose, old, sentence._extents())
            yield _Part(CHANGED, sentence.issues, sentence, [found])
        except Refused as reason:
            message = located(str(reason), passage.source, passage.line)
            yield _Part(FLAGGED, [Issue("refused", None, message)])


def _whole(passage: Passage, parts: Sequence[_Part]) -> RewrittenText:
    statuses, raw = {part.status for part in parts}, passage.prose.raw
    sentences = tuple(part.sentence for part in parts if part.sentence)
    return RewrittenText(
        raw,
        patched(raw, (found for part in parts for found in part.patches)),
        next((status for status in (FLAGGED, CHANGED) if status in statuses), NOT_APPLICABLE),
        tuple(change for sentence in sentences for change in sentence.changes),
        tuple(issue for part in parts for issue in part.issues),
        sentences,
    )
