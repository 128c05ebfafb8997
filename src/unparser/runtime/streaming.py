"""Run any number of trees through a model, a batch at a time."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from unparser.editing.blanks import is_blank
from unparser.editing.phrase import Phrase
from unparser.errors import InputError, located
from unparser.formats.parse import Parse
from unparser.runtime.batching import BATCH_WORDS, Batch, in_batches
from unparser.runtime.draft import Draft
from unparser.runtime.flags import faults, without_guesses
from unparser.runtime.model import Model
from unparser.runtime.options import Options
from unparser.runtime.phrases import parse_of
from unparser.runtime.pipeline import Candidate
from unparser.runtime.results import Sentence
from unparser.store.inventory import Inspector

if TYPE_CHECKING:
    from unparser.grammar.wording import Wording

logger = logging.getLogger(__name__)
Result = list[Sentence] | InputError


class Inspected(NamedTuple):
    parse: Parse
    phrases: Sequence[Phrase | None] | None
    warnings: list[tuple[int, str]]
    wording: "Wording | None" = None
    #: The ids of the rows that the user left blank. Agreement blanks more.
    blanks: frozenset[int] = frozenset()


#: A fault keeps its tree's place.
Item = Inspected | InputError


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
) -> Iterator[Batch[Item]]:
    """All that depends on the trees before happens here, so each batch can be realised alone."""
    inspector = model.inspector(options.strict)
    budget = BATCH_WORDS // max(options.nbest, 4 if model.rerank else 1)

    def inspected(tree: Parse | Phrase | InputError | None) -> Item | None:
        if tree is None or isinstance(tree, InputError):
            return tree
        try:
            return _inspected(model, tree, options, inspector)
        except InputError as error:
            return error

    def words(item: Item) -> int:
        return budget // 10 if isinstance(item, InputError) else len(item.parse.rows)

    return in_batches(map(inspected, trees), words, budget)


def realise_batch(model: Model, batch: Batch[Item], options: Options) -> Iterator[Result]:
    reranker, pipeline = model.load()
    valid = (item for item in batch.items if isinstance(item, Inspected))
    drafts = [Draft(i.parse, model.meta["xpos"], options.keep, i.wording) for i in valid]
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


def _inspected(
    model: Model, tree: Parse | Phrase, options: Options, inspector: Inspector
) -> Inspected:
    """Grammar has its turn here, since it may refuse a tree."""
    given, phrases = (
        parse_of(model, tree, options.keep.order) if isinstance(tree, Phrase) else (tree, None)
    )
    options.require_room(given)
    blanks = frozenset(row.id for row in given.rows if any(options.keep) and is_blank(row))
    if not (options.complete or options.agree) and options.contract is None:
        return Inspected(given, phrases, inspector.inspect(given), None, blanks)
    from unparser.runtime import grammar

    parse, wording, warnings = grammar.prepare(
        model, given, options.complete, options.agree, options.contract
    )
    linked = grammar.relinked(phrases, given, parse) if phrases and wording else phrases
    warnings = [*inspector.inspect(parse if options.complete else given), *warnings]
    return Inspected(parse, linked, warnings, wording, blanks)


def _sentences(
    model: Model, item: Inspected, number: int, draft: Draft, candidates: list[Candidate]
) -> list[Sentence]:
    warnings = (*item.warnings, *faults(model.pipeline, draft, candidates[0].sentence, item.blanks))
    messages = [located(message, draft.parse.source, line) for line, message in warnings]
    return [
        Sentence(draft, candidate, item.phrases, messages, number, rank)
        for rank, candidate in enumerate(candidates, 1)
    ]
