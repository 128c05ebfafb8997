"""The one route of every call, a batch at a time.

read → complete or rewrite → order → inflect → spell → contract → detokenise → judge
"""

import logging
from collections.abc import Iterable, Iterator, Sequence

from unparser.draft.draft import BOTH, Draft, Keep
from unparser.draft.splicing import listed
from unparser.errors import InputError
from unparser.formats.parse import Parse
from unparser.orthography.capitals import share_token_capitals
from unparser.phrase import Phrase
from unparser.results import Sentence
from unparser.runtime.batching import BATCH_WORDS, Batch, in_batches
from unparser.runtime.judge import judge, without_guesses
from unparser.runtime.model import Model
from unparser.runtime.options import Options
from unparser.runtime.reading import read
from unparser.sentence import Realised
from unparser.store.inventory import Inspector

logger = logging.getLogger(__name__)
#: A draft has been read already. A fault keeps its tree's place.
Input = Parse | Phrase | Draft | InputError
Item = Draft | InputError
#: The sentences for one tree: the best few, or one for each word that an edit picks.
Result = Sequence[Sentence] | InputError


def stream(model: Model, trees: Iterable[Input], options: Options) -> Iterator[Sequence[Sentence]]:
    """The sentences for each tree in turn, with their warnings logged. A fault is raised."""
    for batch in batches(model, trees, options):
        for result in run(model, batch, options):
            if isinstance(result, InputError):
                raise result
            for sentence in result if options.edit else result[:1]:
                for message in sentence.warnings:
                    logger.warning(message)
            yield result


def batches(model: Model, trees: Iterable[Input | None], options: Options) -> Iterator[Batch[Item]]:
    """Do all that depends on the trees before, so that each batch can be run alone."""
    inspector = model.inspector(options.strict)
    several = model.rerank or (options.edit and options.edit.each)
    budget = BATCH_WORDS // max(options.nbest, 4 if several else 1)

    def prepared() -> Iterator[Item | None]:
        for tree in trees:
            if not isinstance(tree, Parse | Phrase):
                yield tree
                continue
            try:
                yield _prepared(model, tree, options, inspector)
            except InputError as error:
                yield error

    def words(item: Item) -> int:
        return budget // 10 if isinstance(item, InputError) else len(item)

    return in_batches(prepared(), words, budget)


def run(model: Model, batch: Batch[Item], options: Options) -> Iterator[Result]:
    """One result for each item of a batch."""
    attempts = [_attempts(model, item, options) for item in batch.items]
    drafts = [draft for found in attempts for draft in found if not draft.abandoned]
    written = dict(zip(drafts, _written(model, drafts, options), strict=True))
    for number, (item, found) in enumerate(zip(batch.items, attempts, strict=True), batch.first):
        if isinstance(item, InputError):
            yield item
        elif options.edit:
            from unparser.runtime.rewriting import outcome

            yield [
                outcome(model, item, draft, written.get(draft), options.edit, number, rank)
                for rank, draft in enumerate(found, 1)
            ]
        else:
            yield _sentences(model, item, written[item], options, number)


def _prepared(model: Model, tree: Parse | Phrase, options: Options, inspector: Inspector) -> Draft:
    """Read a tree, and give grammar its turn, since that may refuse it."""
    if options.edit:
        from unparser.runtime.grammar import require_shallow
        from unparser.runtime.rewriting import to_edit

        text = tree if isinstance(tree, Parse) or tree.is_as_read() else _as_text(model, tree)
        draft = to_edit(model, text)
        require_shallow(draft)
        if text is tree:
            inspector.inspect(draft)
        return draft
    draft = read(model, tree, options.keep)
    options.require_room(draft)
    if not options.complete:
        if model.region or (isinstance(tree, Phrase) and (model.own or _has_data(draft))):
            from unparser.runtime.grammar import localise

            localise(model, draft)
        inspector.inspect(draft)
    if options.complete or options.agree or options.contract is not None:
        from unparser.runtime.grammar import apply_grammar

        apply_grammar(model, draft, options)
    if options.complete:
        inspector.inspect(draft)
    return draft


def _has_data(draft: Draft) -> bool:
    """Whether a tree has a value, a numeral or a list, which only the grammar table can write."""
    return any(
        word.value or "NumType" in word.feats or "NumForm" in word.feats or listed(word)
        for word in draft.words
    )


def _as_text(model: Model, phrase: Phrase) -> Sentence:
    """Realise a phrase that was built or changed, since an edit is made to a sentence's words."""
    built = not phrase.original
    options = Options(Keep() if built else BOTH, complete=built and bool(model.grammar))
    [result] = (
        found for batch in batches(model, [phrase], options) for found in run(model, batch, options)
    )
    if isinstance(result, InputError):
        raise result
    return result[0]


def _attempts(model: Model, item: Item, options: Options) -> list[Draft]:
    if isinstance(item, InputError):
        return []
    if not options.edit:
        return [item]
    from unparser.runtime.rewriting import attempts

    return attempts(model, item, options.edit, options.check)


def _written(model: Model, drafts: Sequence[Draft], options: Options) -> list[list[Realised]]:
    """Run the stages. Each draft gets its best sentence, or as many as were asked for."""
    reranker, pipeline = model.load()
    for draft in drafts:
        if draft.keep.forms:
            share_token_capitals(draft)
    if not drafts:
        return []
    if reranker and not options.edit:
        return reranker.choose(pipeline, drafts, max(options.nbest, 1))
    if options.nbest:
        return pipeline.nbest(drafts, options.nbest)
    return [[sentence] for sentence in pipeline.realise(drafts)]


def _sentences(
    model: Model, draft: Draft, ranked: list[Realised], options: Options, number: int
) -> Result:
    try:
        ranked = without_guesses(draft, ranked) if options.attested else ranked
    except InputError as error:
        return error
    issues = [*draft.issues, *judge(model.pipeline, draft, ranked[0], guesses=False)]
    return [Sentence(draft, found, issues, number, rank) for rank, found in enumerate(ranked, 1)]
