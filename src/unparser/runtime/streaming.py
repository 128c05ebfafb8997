"""Run any number of trees through a model, a batch at a time, and report what is amiss."""

import logging
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple, Self

from unparser.editing.blanks import is_blank
from unparser.editing.phrase import Phrase
from unparser.editing.spreading import agree
from unparser.editing.unmet import unmet
from unparser.errors import InputError, UnparserError, located, unknown
from unparser.formats.parse import Parse
from unparser.runtime import goeswith
from unparser.runtime.draft import Draft, Keep
from unparser.runtime.flags import not_borne_out, without_guesses
from unparser.runtime.model import Model
from unparser.runtime.multiwords import misspelt
from unparser.runtime.phrases import parse_of
from unparser.runtime.pipeline import Candidate
from unparser.runtime.results import Sentence
from unparser.runtime.unlemmatised import inflected_twice

logger = logging.getLogger(__name__)
_BATCH_WORDS = 4000
MAX_NBEST = 10_000
Result = list[Sentence] | InputError


class Options(NamedTuple):
    keep: Keep
    agree: bool
    strict: bool
    #: 0 asks for the one best sentence, without its probability.
    nbest: int
    #: Whether to refuse a tree that needs a guess.
    attested: bool = False

    @classmethod
    def of(
        cls,
        keep: Collection[str],
        agree: bool,
        strict: bool,
        nbest: int = 0,
        *,
        attested: bool = False,
    ) -> Self:
        names = [keep] if isinstance(keep, str) else list(keep)
        for name in names:
            if name not in Keep._fields:
                raise unknown("thing to keep", name, Keep._fields)
        if nbest > MAX_NBEST:
            raise UnparserError(
                f"{nbest} sentences for a tree is more than the limit of {MAX_NBEST}"
            )
        if agree and not names:
            raise UnparserError("agreement spreads an edit, so it needs order or forms to be kept")
        return cls(Keep("order" in names, "forms" in names), agree, strict, nbest, attested)


class Inspected(NamedTuple):
    parse: Parse
    phrases: Sequence[Phrase] | None
    warnings: list[tuple[int, str]]


class Batch(NamedTuple):
    #: The number, from 1, of its first tree.
    first: int
    #: A fault keeps its tree's place.
    items: list[Inspected | InputError]
    #: Whether it ended for its size, and not at a pause or the end of the input.
    full: bool


def stream(
    model: Model, trees: Iterable[Parse | Phrase | InputError], options: Options
) -> Iterator[Result]:
    """One result for each tree, in turn."""
    for batch in batches(model, trees, options):
        for result in realise_batch(model, batch, options):
            for message in () if isinstance(result, InputError) else result[0].warnings:
                logger.warning(message)
            yield result


def batches(
    model: Model, trees: Iterable[Parse | Phrase | InputError | None], options: Options
) -> Iterator[Batch]:
    """All that depends on the trees before happens here, so each batch can be realised alone.

    None is a pause in the input, which ends a batch.
    """
    inspector = model.inspector(options.strict)
    budget = _BATCH_WORDS // max(options.nbest, 4 if model.rerank else 1)
    items: list[Inspected | InputError] = []
    first, words = 1, 0
    for tree in trees:
        try:
            if isinstance(tree, InputError):
                raise tree
            if tree is not None:
                parse, phrases = (
                    parse_of(model, tree, options.keep.order)
                    if isinstance(tree, Phrase)
                    else (tree, None)
                )
                items.append(Inspected(parse, phrases, inspector.inspect(parse)))
                words += len(parse.rows)
        except InputError as error:
            items.append(error)
            words += budget // 10
        if items and (words >= budget or tree is None):
            yield Batch(first, items, words >= budget)
            first, items, words = first + len(items), [], 0
    yield Batch(first, items, False)


def realise_batch(model: Model, batch: Batch, options: Options) -> Iterator[Result]:
    reranker, pipeline = model.load()
    drafts = [_draft(model, i.parse, options) for i in batch.items if isinstance(i, Inspected)]
    if not drafts:
        lists = []
    elif reranker:
        lists = reranker.choose(pipeline, drafts, max(options.nbest, 1))
    elif options.nbest:
        lists = pipeline.nbest(drafts, options.nbest)
    else:
        lists = [[Candidate(sentence)] for sentence in pipeline.realise(drafts)]
    found = zip(drafts, lists, strict=True)
    for number, item in enumerate(batch.items, batch.first):
        if isinstance(item, InputError):
            yield item
            continue
        draft, candidates = next(found)
        kept = without_guesses(draft, candidates) if options.attested else candidates
        yield kept if isinstance(kept, InputError) else _sentences(model, item, number, draft, kept)


def _draft(model: Model, parse: Parse, options: Options) -> Draft:
    if options.agree and any(map(is_blank, parse.rows)):
        parse = agree(parse, model.pipeline.inflector)
    return Draft(parse, model.meta["xpos"], options.keep)


def _sentences(
    model: Model, item: Inspected, number: int, draft: Draft, candidates: list[Candidate]
) -> list[Sentence]:
    warnings, inflector, best = item.warnings, model.pipeline.inflector, candidates[0].sentence
    if draft.constraints.edited and inflector.rewrites:
        own = {row.id for row in item.parse.rows if is_blank(row)}  # Agreement blanks more.
        nodes = sorted(node for node in draft.constraints.edited if draft.rows[node].id in own)
        edits = {node: draft.formers.get(node) for node in nodes}
        faults = list(unmet(draft.tree, best.words, edits, inflector))
        if not faults and all(draft.keep) and str(best) == draft.parse.text:
            faults = [(node, "the edit had no effect on the text") for node in nodes[:1]]
        warnings = warnings + [(draft.rows[node].line, message) for node, message in faults]
    warnings = [
        *warnings,
        *not_borne_out(draft, best),
        *goeswith.left_out(draft),
        *inflected_twice(draft, best.words, inflector),
        *misspelt(draft, best, model.pipeline.contractor),
    ]
    messages = [located(message, draft.parse.source, line) for line, message in warnings]
    return [
        Sentence(draft, candidate, item.phrases, messages, number, rank)
        for rank, candidate in enumerate(candidates, 1)
    ]
