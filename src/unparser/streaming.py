"""Run any number of trees through a model, a batch at a time, and report what is amiss."""

import logging
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from unparser import editing
from unparser.draft import Draft, Keep
from unparser.errors import InputError, UnparserError, located, unknown
from unparser.formats.parse import Parse
from unparser.inflection.alone import inflect_alone
from unparser.inventory import Inspector
from unparser.model import Model
from unparser.phrase import Phrase, to_parse
from unparser.pipeline import Candidate
from unparser.realisation import Sentence

logger = logging.getLogger(__name__)
_BATCH_WORDS = 4000


class Options(NamedTuple):
    keep: Collection[str] = ()
    agree: bool = False
    strict: bool = False
    #: 0 asks for the one best sentence, without its probability.
    nbest: int = 0


class _Item(NamedTuple):
    draft: Draft
    phrases: Sequence[Phrase] | None
    #: The ids of the words that the user edited, before agreement added more.
    edits: Collection[int]
    warnings: list[tuple[int, str]]


def stream(
    model: Model, trees: Iterable[Parse | Phrase | InputError], options: Options
) -> Iterator[list[Sentence] | InputError]:
    """One result for each tree, in turn. A fault keeps its tree's place."""
    keep = _keep(options)
    inspector = model.inspector(options.strict)
    budget = _BATCH_WORDS // (12 if model.reranker else max(options.nbest, 1))
    pending: list[_Item | InputError] = []
    words = 0
    for tree in trees:
        try:
            if isinstance(tree, InputError):
                raise tree
            pending.append(item := _prepare(model, tree, keep, options.agree, inspector))
            words += len(item.draft.tree)
        except InputError as error:
            pending.append(error)
            words += budget // 10
        if words >= budget:
            yield from _batch(model, pending, options.nbest)
            pending, words = [], 0
    yield from _batch(model, pending, options.nbest)


def _prepare(
    model: Model, tree: Parse | Phrase, keep: Keep, agree: bool, inspector: Inspector
) -> _Item:
    parse, phrases = to_parse(tree) if isinstance(tree, Phrase) else (tree, None)
    if keep.order and phrases and phrases[0].id is None:
        raise InputError("a tree that was built has no order to keep; pin its words instead")
    warnings = inspector.inspect(parse)
    edits = [row.id for row in parse.rows if editing.is_blank(row)] if any(keep) else []
    if agree and edits:
        parse = editing.agree(parse, model.pipeline.inflector)
    return _Item(Draft(parse, model.meta["xpos"], keep), phrases, edits, warnings)


def _batch(
    model: Model, pending: Sequence[_Item | InputError], nbest: int
) -> Iterator[list[Sentence] | InputError]:
    drafts = [item.draft for item in pending if isinstance(item, _Item)]
    if not drafts:
        lists = []
    elif model.reranker:
        lists = model.reranker.choose(model.pipeline, drafts, max(nbest, 1))
    elif nbest:
        lists = model.pipeline.nbest(drafts, nbest)
    else:
        lists = [[Candidate(sentence)] for sentence in model.pipeline.realise(drafts)]
    found = iter(lists)
    for item in pending:
        yield item if isinstance(item, InputError) else _sentences(model, item, next(found))


def _sentences(model: Model, item: _Item, candidates: list[Candidate]) -> list[Sentence]:
    draft, warnings, inflector = item.draft, item.warnings, model.pipeline.inflector
    if draft.constraints.edited and inflector.rewrites:
        nodes = sorted(n for n in draft.constraints.edited if draft.rows[n].id in item.edits)
        edits = {node: draft.formers.get(node) for node in nodes}
        unmet = list(editing.unmet(draft.tree, candidates[0].sentence.words, edits, inflector))
        if not unmet and all(draft.keep) and str(candidates[0].sentence) == draft.parse.text:
            unmet = [(node, "the edit had no effect on the text") for node in nodes[:1]]
        warnings += [(draft.rows[node].line, message) for node, message in unmet]
    messages = [located(message, draft.parse.source, line) for line, message in warnings]
    for message in messages:
        logger.warning(message)
    return [Sentence(draft, candidate, item.phrases, messages) for candidate in candidates]


def inflect_words(model: Model, words: Sequence[Parse], strict: bool = False) -> list[str]:
    """Each parse has one word."""
    inspector = model.inspector(strict)
    for word in words:
        for line, message in inspector.unknown_labels(word):
            logger.warning(located(message, word.source, line))
    return inflect_alone(model.pipeline.inflector, [word.tree()[0].nodes[0] for word in words])


def _keep(options: Options) -> Keep:
    names = [options.keep] if isinstance(options.keep, str) else options.keep
    for name in names:
        if name not in Keep._fields:
            raise unknown("thing to keep", name, Keep._fields)
    if options.agree and not names:
        raise UnparserError("agreement spreads an edit, so it needs order or forms to be kept")
    return Keep("order" in names, "forms" in names)
