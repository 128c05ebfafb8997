"""Edit parsed sentences by their features, and write again only what must change."""

import logging
from collections.abc import Callable, Iterable, Iterator, Sequence

from unparser.draft.draft import Draft as Sketch
from unparser.draft.issue import Inapplicable, Refused
from unparser.editing.blanks import is_blank
from unparser.editing.phrase import Phrase
from unparser.errors import InputError
from unparser.formats.parse import Parse
from unparser.grammar.edit import Edit
from unparser.grammar.rewrite.sentence import apply
from unparser.grammar.wording import Wording
from unparser.runtime.batching import BATCH_WORDS, Batch, in_batches
from unparser.runtime.draft import Draft, Keep
from unparser.runtime.edits import require_valid
from unparser.runtime.grammar import sketch_of, warnings_of
from unparser.runtime.model import Model
from unparser.runtime.outcomes import Attempt, result_of
from unparser.runtime.rewritten import CHANGED, FLAGGED, NOT_APPLICABLE, Rewritten

logger = logging.getLogger(__name__)
#: From a sentence and the ids of the words that an edit relies on, to a reason not to trust them.
Check = Callable[[Parse, frozenset[int]], str | None]
Item = Parse | InputError
Outcome = list[Rewritten] | InputError
_BOTH = Keep(order=True, forms=True)


def rewrite(
    model: Model, parses: Iterable[Parse | InputError], edit: Edit, check: Check | None = None
) -> Iterator[Outcome]:
    """One list for each sentence, in turn. It has one result, unless the edit is for each word."""
    require_valid(model, edit)
    for first, items, _ in batches(parses, edit):
        yield from rewrite_batch(model, items, edit, check, first)


def rewrite_one(
    model: Model,
    parse: Parse,
    phrases: Sequence[Phrase] | None,
    edit: Edit,
    check: Check | None = None,
) -> list[Rewritten]:
    require_valid(model, edit)
    [results] = rewrite_batch(model, [parse], edit, check, phrases=phrases)
    if isinstance(results, InputError):
        raise results
    for message in (message for result in results for message in result.warnings):
        logger.warning(message)
    return results


def batches(parses: Iterable[Item | None], edit: Edit) -> Iterator[Batch[Item]]:
    budget = BATCH_WORDS // (4 if edit.each else 1)

    def words(item: Item) -> int:
        return budget // 10 if isinstance(item, InputError) else len(item.rows)

    return in_batches(parses, words, budget)


def rewrite_batch(
    model: Model,
    batch: Sequence[Parse | InputError],
    edit: Edit,
    check: Check | None = None,
    first: int = 1,
    phrases: Sequence[Phrase] | None = None,
) -> list[Outcome]:
    """`phrases` are those of the rows, if the batch is one sentence."""
    items = [_with_forms(item) for item in batch]
    attempts = [_attempts(model, p, edit, check) if isinstance(p, Parse) else [] for p in items]
    drafts = [attempt.draft for found in attempts for attempt in found if attempt.draft]
    realised = iter(model.pipeline.realise(drafts) if drafts else ())
    outcomes: list[Outcome] = []
    for number, (parse, found) in enumerate(zip(items, attempts, strict=True), first):
        if isinstance(parse, InputError):
            outcomes.append(parse)
            continue
        results = []
        for rank, attempt in enumerate(found, 1):
            sentence, place = next(realised) if attempt.draft else None, (number, rank)
            results.append(result_of(model, parse, attempt, sentence, edit, phrases, place))
        outcomes.append(results)
    return outcomes


def _with_forms(parse: Parse | InputError) -> Parse | InputError:
    if isinstance(parse, Parse) and (blank := next(filter(is_blank, parse.rows), None)):
        message = "this word has no form to rewrite; run realise --format conllu on the tree first"
        return InputError(message, parse.source, blank.line)
    return parse


def _attempts(model: Model, parse: Parse, edit: Edit, check: Check | None) -> list[Attempt]:
    sketch = sketch_of(model, parse)
    picked = [sketch.place(word) for word in edit.picks(sketch)]
    if not picked:
        wanted = " and ".join(f"{key}={value}" for key, value in edit.where.items())
        return [Attempt(None, NOT_APPLICABLE, [(parse.line, f"no word has {wanted}")])]
    groups = [[place] for place in picked] if edit.each else [picked]
    sketches = [sketch, *(sketch_of(model, parse) for _ in groups[1:])]
    attempts = [_attempt(model, s, edit, check, g) for s, g in zip(sketches, groups, strict=True)]
    return [attempt for attempt in attempts if attempt.status != NOT_APPLICABLE] or attempts[:1]


def _attempt(
    model: Model, sketch: Sketch, edit: Edit, check: Check | None, places: Sequence[int]
) -> Attempt:
    parse = sketch.parse
    line, before = parse.rows[places[0]].line, list(sketch.words)
    try:
        apply(sketch, edit, [before[place] for place in places])
        wording = Wording.of(sketch)
    except Inapplicable as reason:
        return Attempt(None, NOT_APPLICABLE, [(line, str(reason))])
    except Refused as reason:
        return Attempt(None, FLAGGED, [(line, str(reason))])
    if fixed := next((w for w in before if w.stale and w.form is not None), None):
        return Attempt(None, FLAGGED, [(line, f"{fixed!r} cannot be written in another form")])
    kept = set(sketch.words)
    touched = (w.given.id for w in before if w.stale or w in sketch.consulted or w not in kept)
    if check and (doubt := check(parse, frozenset(touched))):
        return Attempt(None, FLAGGED, [(line, doubt)])
    return Attempt(
        Draft(sketch.to_parse(), model.meta["xpos"], _BOTH, wording), CHANGED, warnings_of(sketch)
    )
