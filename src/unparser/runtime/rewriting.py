"""Edit parsed sentences by their features, and write again only what must change."""

import logging
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from unparser.editing.applying import apply
from unparser.editing.blanks import is_blank
from unparser.editing.edit import COLUMNS, NONE, Edit
from unparser.editing.phrase import Phrase
from unparser.errors import InputError, UnparserError, located
from unparser.formats.gold import written
from unparser.formats.parse import Parse
from unparser.grammar.completing import require_value
from unparser.grammar.sketch import Inapplicable, Refused, Sketch
from unparser.grammar.wording import Wording
from unparser.runtime.draft import Draft, Keep
from unparser.runtime.flags import guess_message, unmet_message
from unparser.runtime.grammar import relinked, require_table
from unparser.runtime.model import Model
from unparser.runtime.pipeline import Candidate, Realised
from unparser.runtime.rewritten import CHANGED, FLAGGED, NOT_APPLICABLE, Change, Rewritten
from unparser.sentence import Token
from unparser.stages import GIVEN, GUESS

logger = logging.getLogger(__name__)
#: From a sentence and the ids of the words that an edit relies on, to a reason not to trust them.
Check = Callable[[Parse, frozenset[int]], str | None]
Outcome = list[Rewritten] | InputError
Warnings = Sequence[tuple[int, str]]
_BATCH_WORDS = 4000
_BOTH = Keep(order=True, forms=True)
_NEED_A_TABLE = ("Aspect", "Polarity", "Voice", "ClauseType", "Definite")


class Attempt(NamedTuple):
    """An edit that is ready for the stages, or else the reason why there is none."""

    draft: Draft | None
    status: str
    warnings: Warnings


def rewrite(
    model: Model, parses: Iterable[Parse | InputError], edit: Edit, check: Check | None = None
) -> Iterator[Outcome]:
    """One list for each sentence, in turn. It has one result, unless the edit is for each word."""
    for outcomes in rewrite_in_batches(model, parses, edit, check):
        yield from outcomes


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


def rewrite_in_batches(
    model: Model,
    parses: Iterable[Parse | InputError | None],
    edit: Edit,
    check: Check | None = None,
) -> Iterator[list[Outcome]]:
    """None is a pause in the input, which ends a batch."""
    require_valid(model, edit)
    batch: list[Parse | InputError] = []
    first, words = 1, 0
    for parse in parses:
        if parse is not None:
            batch.append(parse)
            words += len(parse.rows) if isinstance(parse, Parse) else _BATCH_WORDS // 10
        if words >= _BATCH_WORDS // (4 if edit.each else 1) or (parse is None and batch):
            yield rewrite_batch(model, batch, edit, check, first)
            first, batch, words = first + len(batch), [], 0
    yield rewrite_batch(model, batch, edit, check, first)


def require_valid(model: Model, edit: Edit) -> None:
    if not edit.values:
        raise UnparserError("an edit needs a feature to set, such as Tense=Past")
    for name, value in (*edit.values.items(), *edit.where.items()):
        if name in ("upos", "deprel") and name in edit.where:
            model.labels.check(**{name: value.upper() if name == "upos" else value})
        elif not name[:1].isupper() and (name not in COLUMNS or name in edit.values):
            also = "" if name in edit.values else f", or one of: {', '.join(COLUMNS)}"
            raise UnparserError(f"{name!r} should be a feature, which has a capital{also}")
        elif name not in COLUMNS and value != NONE:
            model.labels.check(feats=f"{name}={value}")
    for name, value in edit.values.items():
        known = model.inventory.features.get(name, ())
        if name in _NEED_A_TABLE or name in model.grammar.features:
            require_value(require_table(model, f"an edit of {name}"), name, value)
        elif value not in (*known, NONE):
            choices = f"; choose from: {', '.join(known)}" if known else ""
            raise UnparserError(f"the model's treebank has no {name}={value}{choices}")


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
        results = [
            _result(parse, a, next(realised) if a.draft else None, edit, phrases, (number, rank))
            for rank, a in enumerate(found, 1)
        ]
        outcomes.append(results)
    return outcomes


def _with_forms(parse: Parse | InputError) -> Parse | InputError:
    if isinstance(parse, Parse) and (blank := next(filter(is_blank, parse.rows), None)):
        message = "this word has no form to rewrite; run realise --format conllu on the tree first"
        return InputError(message, parse.source, blank.line)
    return parse


def _attempts(model: Model, parse: Parse, edit: Edit, check: Check | None) -> list[Attempt]:
    sketch = Sketch(parse, model.grammar, model.pipeline.inflector, ordered=True)
    picked = [sketch.place(word) for word in edit.picks(sketch)]
    if not picked:
        wanted = " and ".join(f"{key}={value}" for key, value in edit.where.items())
        return [Attempt(None, NOT_APPLICABLE, [(parse.line, f"no word has {wanted}")])]
    groups = [[place] for place in picked] if edit.each else [picked]
    attempts = [_attempt(model, parse, edit, check, group) for group in groups]
    return [attempt for attempt in attempts if attempt.status != NOT_APPLICABLE] or attempts[:1]


def _attempt(
    model: Model, parse: Parse, edit: Edit, check: Check | None, places: Sequence[int]
) -> Attempt:
    sketch = Sketch(parse, model.grammar, model.pipeline.inflector, ordered=True)
    line, before = parse.rows[places[0]].line, list(sketch.words)
    try:
        apply(sketch, edit, [before[place] for place in places])
        wording = Wording.of(sketch)
    except Inapplicable as reason:
        return Attempt(None, NOT_APPLICABLE, [(line, str(reason))])
    except Refused as reason:
        return Attempt(None, FLAGGED, [(line, str(reason))])
    kept = set(sketch.words)
    touched = (w.row.id for w in before if w.stale or w in sketch.consulted or w not in kept)
    if check and (doubt := check(parse, frozenset(touched))):
        return Attempt(None, FLAGGED, [(line, doubt)])
    return Attempt(Draft(sketch.to_parse(), model.meta["xpos"], _BOTH, wording), CHANGED, ())


def _result(
    parse: Parse,
    attempt: Attempt,
    sentence: Realised | None,
    edit: Edit,
    phrases: Sequence[Phrase] | None,
    place: tuple[int, int],
) -> Rewritten:
    draft, status, warnings = attempt
    tokens = written(parse, range(len(parse.rows))).tokens
    gaps = _gaps(parse, tokens)
    spaced = _spaced(tokens, [gaps.get(parse.rows[t.words[-1].node].id) for t in tokens])
    original = str(Realised(spaced, (), {}))
    if draft and sentence:
        found = [gaps.get(draft.rows[token.words[-1].node].id) for token in sentence.tokens]
        sentence = replace(sentence, tokens=_spaced(sentence.tokens, found))
        changes = _changes(parse, draft, sentence)
        unmet, guesses = _doubts(draft, sentence)
        warnings = unmet or guesses
        if unmet or (guesses and edit.attested):
            status = FLAGGED
        elif str(sentence) == original:
            status, warnings = NOT_APPLICABLE, [(parse.line, "the edit has no effect on the text")]
    messages = [located(message, parse.source, line) for line, message in warnings]
    if draft and sentence and status == CHANGED:
        linked = relinked(phrases, parse, draft.parse) if phrases else None
        candidate = Candidate(sentence)
        return Rewritten(draft, candidate, linked, messages, place, original, status, changes)
    draft = Draft(parse)
    tokens = written(parse, draft.sources).tokens
    spaced = _spaced(tokens, [token.space_after for token in spaced])
    candidate = Candidate(Realised(spaced, [GIVEN] * len(parse.rows), {}))
    return Rewritten(draft, candidate, phrases, messages, place, original, status)


def _doubts(draft: Draft, sentence: Realised) -> tuple[Warnings, Warnings]:
    """The new forms that do not bear out their features, and those that are guesses."""
    unmet, guesses = [], []
    for form, node in sentence.words:
        row = draft.rows[node]
        if is_blank(row) and node in sentence.unmet:
            unmet.append((row.line, unmet_message(sentence.unmet[node], form)))
        elif is_blank(row) and sentence.origins[node] == GUESS:
            guesses.append((row.line, guess_message(form, row.lemma, row.upos, row.feats)))
    return unmet, guesses


def _changes(parse: Parse, draft: Draft, sentence: Realised) -> list[Change]:
    """A capital that came or went with the first place is no change of the word."""
    previous = {row.id: row.form for row in parse.rows}
    changes = []
    for form, node in sentence.words:
        old = previous.pop(draft.rows[node].id, None)
        if old is None or old.lower() != form.lower():
            changes.append(Change(old, form, sentence.origins[node]))
    return changes + [Change(form, None, None) for form in previous.values()]


def _gaps(parse: Parse, tokens: Sequence[Token]) -> dict[int, str]:
    """The unusual runs of space in the text, by the id of the word before."""
    text, gaps, start = parse.text or "", {}, 0
    for token in tokens if re.search(r"\s\s|[^\S ]", text) else ():
        if not text.startswith(token.form, start):
            return {}
        rest = text[start + len(token.form) :]
        gap = rest[: len(rest) - len(rest.lstrip())]
        gaps[parse.rows[token.words[-1].node].id] = gap
        start += len(token.form) + len(gap)
    return gaps


def _spaced(tokens: Sequence[Token], gaps: Sequence[str | None]) -> tuple[Token, ...]:
    return tuple(
        token._replace(space_after=gap) if gap and token.space_after else token
        for token, gap in zip(tokens, gaps, strict=True)
    )
