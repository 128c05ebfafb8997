"""Run any number of trees through a model, a batch at a time, and report what is amiss."""

import logging
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple, Self

from unparser.editing.blanks import is_blank
from unparser.editing.phrase import Phrase
from unparser.editing.unmet import unmet
from unparser.errors import InputError, UnparserError, located, unknown
from unparser.formats.parse import Parse
from unparser.runtime import goeswith
from unparser.runtime.draft import Draft, Keep
from unparser.runtime.flags import not_borne_out, without_guesses
from unparser.runtime.inventory import Inspector
from unparser.runtime.model import Model
from unparser.runtime.multiwords import misspelt
from unparser.runtime.phrases import parse_of
from unparser.runtime.pipeline import Candidate
from unparser.runtime.results import Sentence
from unparser.runtime.unlemmatised import inflected_twice

if TYPE_CHECKING:
    from unparser.grammar.wording import Wording

logger = logging.getLogger(__name__)
_BATCH_WORDS = 4000
#: The most sentences for a tree, and words in all of them. Each word takes about 6 kB.
MAX_NBEST, MAX_NBEST_WORDS = 10_000, 500_000
CONTRACTIONS = {"always": True, "never": False}
Result = list[Sentence] | InputError


class Options(NamedTuple):
    keep: Keep
    agree: bool
    strict: bool
    #: 0 asks for the one best sentence, without its probability.
    nbest: int
    #: Whether to refuse a tree that needs a guess.
    attested: bool = False
    complete: bool = False
    #: Whether to contract wherever the language allows. None leaves it to the model.
    contract: bool | None = None

    @classmethod
    def of(
        cls,
        keep: Collection[str],
        agree: bool,
        strict: bool,
        nbest: int = 0,
        *,
        attested: bool = False,
        complete: bool = False,
        contractions: str | None = None,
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
        if complete and names:
            raise UnparserError(
                "complete builds a new sentence, and so keeps no order or forms; "
                "rewrite edits an old one"
            )
        if contractions not in (None, *CONTRACTIONS):
            raise unknown("choice of contractions", contractions, CONTRACTIONS)
        kept, contract = (
            Keep("order" in names, "forms" in names),
            CONTRACTIONS.get(contractions or ""),
        )
        return cls(kept, agree, strict, nbest, attested, complete, contract)


class Inspected(NamedTuple):
    parse: Parse
    phrases: Sequence[Phrase | None] | None
    warnings: list[tuple[int, str]]
    wording: "Wording | None" = None
    #: The ids of the rows that the user left blank. Agreement blanks more.
    blanks: frozenset[int] = frozenset()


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
                items.append(item := _inspected(model, tree, options, inspector))
                words += len(item.parse.rows)
        except InputError as error:
            items.append(error)
            words += budget // 10
        if items and (words >= budget or tree is None):
            yield Batch(first, items, words >= budget)
            first, items, words = first + len(items), [], 0
    yield Batch(first, items, False)


def realise_batch(model: Model, batch: Batch, options: Options) -> Iterator[Result]:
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
    _require_room(given, options.nbest)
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


def _require_room(parse: Parse, nbest: int) -> None:
    if nbest > (most := MAX_NBEST_WORDS // len(parse.rows)):
        message = f"the limit for a tree of {len(parse.rows)} words is {most} sentences"
        raise InputError(message, parse.source, parse.line)


def _sentences(
    model: Model, item: Inspected, number: int, draft: Draft, candidates: list[Candidate]
) -> list[Sentence]:
    warnings, inflector, best = item.warnings, model.pipeline.inflector, candidates[0].sentence
    if draft.constraints.edited and inflector.rewrites:
        nodes = sorted(
            node for node in draft.constraints.edited if draft.rows[node].id in item.blanks
        )
        edits = {node: draft.rows[node].previous for node in nodes}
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
