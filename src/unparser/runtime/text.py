"""Rewrite plain text: edit each parsed sentence, and put the changes back among the same bytes."""

import logging
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from unparser.draft.changes import Change, carried
from unparser.draft.issue import Issue, Kind, Refused
from unparser.draft.offsets import written_extents
from unparser.errors import InputError
from unparser.formats.lines import Source
from unparser.grammar.rewrite.edit import Edit
from unparser.results import (
    CHANGED,
    FLAGGED,
    NOT_APPLICABLE,
    Rewritten,
    Token,
    Word,
    edit_as_json,
)
from unparser.runtime.batching import Batch, in_batches
from unparser.runtime.driver import run
from unparser.runtime.model import Model
from unparser.runtime.rewriting import Reader, checked
from unparser.text.documents import Document, is_spacy, require_parse
from unparser.text.markup import Text, require_markup
from unparser.text.parsing import parsed
from unparser.text.passages import Passage, Placed, passages_of, require_short
from unparser.text.patching import Patch, patch
from unparser.text.pipelines import Pipeline, open_pipeline, require_language
from unparser.text.prose import Prose

logger = logging.getLogger(__name__)
BATCH_CHARACTERS = 20_000
_QUOTED = "this sentence is quoted, and is edited only if its words are picked"


class Outcome(NamedTuple):
    """What became of one sentence, and its place in the author's text."""

    sentence: Rewritten
    patch: Patch
    prose: Prose
    placed: Placed

    def changes(self, every_word: bool) -> Iterator[Change]:
        """With offsets in the author's text, and in that of the patch."""
        if self.sentence.status != CHANGED:
            start, end, text, _ = self.patch
            yield from [Change(text, text, None, start, end, 0, len(text))] * every_word
            return
        pairs = [*zip(self.sentence._extents(), self.patch.places, strict=True)]
        starts = {word.start: start for word, (start, _) in pairs}
        ends = {0: starts[0]} | {word.end: end for word, (_, end) in pairs}
        prose, offset = self.prose, self.placed.start
        for change in self.sentence._places if every_word else self.sentence.changes:
            end = prose.ends[offset + change.end - 1] if change.end else prose.starts[offset]
            start = prose.starts[offset + change.start] if change.previous else end
            new_end = ends[change.new_end]
            new_start = starts[change.new_start] if change.form else new_end
            yield change._replace(start=start, end=end, new_start=new_start, new_end=new_end)


class RewrittenText:
    """Any number of sentences. If one is flagged, so is the whole, even if others changed."""

    def __init__(
        self, raw: str, outcomes: Sequence[Outcome], start: int = 0, end: int | None = None
    ) -> None:
        """A stretch of the author's text, with the outcomes of the sentences in it."""
        self._outcomes, self._start = outcomes, start
        self.original = raw[start:end]
        pieces = list[str]()
        for outcome in outcomes:
            pieces += raw[start : outcome.patch.start], outcome.patch.text
            start = outcome.patch.end
        self.text = "".join(pieces) + raw[start:end]
        #: As the parser read them, without markup.
        self.sentences = tuple(outcome.sentence for outcome in outcomes)
        self.status = status_of(sentence.status for sentence in self.sentences)
        self.warnings = tuple(warning for s in self.sentences for warning in s.warnings)

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<RewrittenText {self.text!r}>"

    @cached_property
    def changes(self) -> tuple[Change, ...]:
        return self._changes(every_word=False)

    def span(self, start: int, end: int) -> tuple[int, int] | None:
        """The offsets in the result of `original[start:end]`, or None if its words are gone."""
        return carried(self._places, start, end)

    @cached_property
    def _places(self) -> tuple[Change, ...]:
        return self._changes(every_word=True)

    def _changes(self, every_word: bool) -> tuple[Change, ...]:
        found, growth = list[Change](), -self._start
        for outcome in self._outcomes:
            start, end, text, _ = outcome.patch
            found += [c.shifted(-self._start, start + growth) for c in outcome.changes(every_word)]
            growth += len(text) - (end - start)
        return tuple(found)

    @property
    def issues(self) -> tuple[Issue[Word], ...]:
        return tuple(issue for sentence in self.sentences for issue in sentence.issues)

    @property
    def tokens(self) -> tuple[Token, ...]:
        return tuple(token for sentence in self.sentences for token in sentence.tokens)

    @property
    def words(self) -> tuple[Word, ...]:
        return tuple(word for sentence in self.sentences for word in sentence.words)

    def to_conllu(self, comments: Mapping[str, object] | None = None) -> str:
        return "".join(
            sentence.to_conllu({"sent_id": number, **(comments or {})})
            for number, sentence in enumerate(self.sentences, 1)
        )

    def to_json(self) -> dict[str, Any]:
        return edit_as_json(self) | {"sentences": list(map(sentence_as_json, self.sentences))}


def sentence_as_json(sentence: Rewritten) -> dict[str, str]:
    return {"original": sentence.original, "result": str(sentence), "status": sentence.status}


def rewrite_texts(
    model: Model,
    texts: Iterable[str | Document],
    parser: Source | Pipeline | None,
    edit: Edit,
    markup: str | None = None,
) -> Iterator[list[RewrittenText]]:
    """The results for each text, with their warnings logged. A string needs the parser."""
    require_markup(markup)
    for first, batch, _ in in_batches(texts, lambda text: len(str(text)) + 10, BATCH_CHARACTERS):
        given = [Text(str(text), markup=markup) for text in batch]
        strings = [text for text, item in zip(given, batch, strict=True) if not is_spacy(item)]
        for number, (text, item) in enumerate(zip(given, batch, strict=True), first):
            if not is_spacy(item):
                require_short(text.raw, f"text {number}" if number > 1 else "")
        from_strings = iter(parse_texts(model, parser, strings) if strings else ())
        found = [
            _read(model, item, text) if is_spacy(item) else next(from_strings)
            for text, item in zip(given, batch, strict=True)
        ]
        for text, outcomes in zip(given, edited(model, found, edit), strict=True):
            groups = variants(outcomes, edit.each)
            results = [RewrittenText(text.raw, group) for group in groups]
            for message in (message for result in results for message in result.warnings):
                logger.warning(message)
            yield results


def parser_for(model: Model, parser: Source | Pipeline) -> Pipeline:
    return open_pipeline(parser, model.meta["language"], model.inventory.relations)


def parse_texts(
    model: Model, parser: Source | Pipeline, texts: Sequence[Text]
) -> list[list[Passage]]:
    return parsed(parser_for(model, parser), model.proofreader, texts)


def edited(model: Model, texts: Sequence[Sequence[Passage]], edit: Edit) -> list[list[Outcome]]:
    """For the paragraphs of each text, an outcome for each sentence, or with `each` several."""
    passages = [passage for text in texts for passage in text]
    todo = [[s.draft for s in p.sentences if not _left_alone(s, edit)] for p in passages]
    drafts = [draft for found in todo for draft in found]
    for passage in passages:
        reader = Reader(model, edit)
        for placed in passage.sentences:
            if not placed.draft.issues:
                reader.read(placed.draft)
    results = dict(
        zip(drafts, run(model, Batch(1, [*drafts], False), checked(model, edit)), strict=True)
    )

    def outcomes(prose: Prose, placed: Placed) -> list[Outcome]:
        if isinstance(found := results.get(placed.draft), InputError):
            return [_unchanged(prose, placed, "refused", found.message)]
        if found is None:
            kind, _, message = next(iter(placed.draft.issues), Issue("inapplicable", None, _QUOTED))
            return [_unchanged(prose, placed, kind, message)]
        return [_outcome(prose, placed, s) for s in found if isinstance(s, Rewritten)]

    return [[o for p in text for s in p.sentences for o in outcomes(p.prose, s)] for text in texts]


def variants(outcomes: Sequence[Outcome], each: bool) -> list[Sequence[Outcome]]:
    """All the outcomes together or, with `each`, every edit that applies apart."""
    apart = [[o] for o in outcomes if each and o.sentence.status != NOT_APPLICABLE]
    return [*apart] or [outcomes]


def status_of(statuses: Iterable[str]) -> str:
    return min(statuses, key=(FLAGGED, CHANGED, NOT_APPLICABLE).index, default=NOT_APPLICABLE)


def _read(model: Model, document: Document, text: Text) -> list[Passage]:
    require_language(document.doc.lang_, model.meta["language"])
    require_parse(document, model.inventory.relations)
    return passages_of(document, text, model.proofreader)


def _left_alone(placed: Placed, edit: Edit) -> bool:
    """Whether it has no tree, or is quoted and no words are picked."""
    return bool(placed.draft.issues) or (placed.quoted and not edit.picks_words)


def _outcome(prose: Prose, placed: Placed, sentence: Rewritten) -> Outcome:
    if sentence.status != CHANGED:
        return Outcome(sentence, _as_it_was(prose, placed), prose, placed)
    try:
        found = patch(prose, written_extents(placed.draft.parse, placed.start), sentence._extents())
    except Refused as reason:
        return _unchanged(prose, placed, "refused", str(reason))
    return Outcome(sentence, found, prose, placed)


def _unchanged(prose: Prose, placed: Placed, kind: Kind, message: str) -> Outcome:
    sentence = Rewritten(placed.draft, None, [Issue(kind, None, message)])
    sentence.original = prose.text[placed.start : placed.end]
    sentence.status = FLAGGED if kind == "refused" else NOT_APPLICABLE
    return Outcome(sentence, _as_it_was(prose, placed), prose, placed)


def _as_it_was(prose: Prose, placed: Placed) -> Patch:
    start, end = prose.starts[placed.start], prose.ends[placed.end - 1]
    return Patch(start, end, prose.raw[start:end])
