"""Judge an edit once it has been realised, and fall back on the original."""

from collections.abc import Sequence
from typing import NamedTuple

from unparser.editing.blanks import is_blank
from unparser.editing.phrase import Phrase
from unparser.editing.unmet import clashes
from unparser.errors import located
from unparser.formats.parse import Parse
from unparser.grammar.edit import Edit
from unparser.runtime.draft import Draft
from unparser.runtime.flags import guess_message, unmet_message
from unparser.runtime.grammar import relinked
from unparser.runtime.model import Model
from unparser.runtime.pipeline import Candidate, Realised
from unparser.runtime.rewritten import (
    CHANGED,
    FLAGGED,
    NOT_APPLICABLE,
    Change,
    Rewritten,
    Unchanged,
)
from unparser.runtime.spacing import respaced, text_of
from unparser.stages import GUESS

Warnings = Sequence[tuple[int, str]]


class Attempt(NamedTuple):
    """An edit that is ready for the stages, or else the reason why there is none."""

    draft: Draft | None
    status: str
    warnings: Warnings


def result_of(
    model: Model,
    parse: Parse,
    attempt: Attempt,
    sentence: Realised | None,
    edit: Edit,
    phrases: Sequence[Phrase] | None,
    place: tuple[int, int],
) -> Rewritten:
    draft, status, warnings = attempt
    original, gaps = text_of(parse)
    if draft and sentence:
        sentence = respaced(sentence, draft, gaps)
        changes = _changes(parse, draft, sentence)
        unmet, guesses = _doubts(draft, sentence)
        if edit.agree and not model.grammar:
            unmet = unmet or _clashes(model, draft, sentence)
        warnings = unmet or [*warnings, *guesses]
        if unmet or (guesses and edit.attested):
            status = FLAGGED
        elif str(sentence) == original:
            status, warnings = NOT_APPLICABLE, [(parse.line, "the edit has no effect on the text")]
    messages = [located(message, parse.source, line) for line, message in warnings]
    if draft and sentence and status == CHANGED:
        linked = relinked(phrases, parse, draft.parse) if phrases else None
        candidate = Candidate(sentence)
        return Rewritten(draft, candidate, linked, messages, place, original, status, changes)
    return Unchanged(parse, phrases, messages, place, original, status)


def _doubts(draft: Draft, sentence: Realised) -> tuple[Warnings, Warnings]:
    """The new forms that do not bear out their features, and those that are guesses."""
    unmet: list[tuple[int, str]] = []
    guesses: list[tuple[int, str]] = []
    for form, node in sentence.words:
        row = draft.rows[node]
        if is_blank(row) and node in sentence.unmet:
            unmet.append((row.line, unmet_message(sentence.unmet[node], form)))
        elif is_blank(row) and sentence.origins[node] == GUESS:
            warning = row.line, guess_message(form, row.lemma, row.upos, row.feats)
            # Function words are irregular, so a guess at one is seldom a word.
            (unmet if row.upos in ("PRON", "DET", "AUX") else guesses).append(warning)
    return unmet, guesses


def _clashes(model: Model, draft: Draft, sentence: Realised) -> Warnings:
    """Only a grammar table can take away an article that a noun's new form rules out."""
    forms = {node: form for form, node in sentence.words}
    return [
        (draft.rows[node].line, message)
        for head in sorted(draft.constraints.edited)
        for node, message in clashes(draft.tree, forms, head, model.pipeline.inflector)
    ]


def _changes(parse: Parse, draft: Draft, sentence: Realised) -> list[Change]:
    """A capital that came or went with the first place is no change of the word."""
    previous = {row.id: row.form for row in parse.rows}
    changes = []
    for form, node in sentence.words:
        old = previous.pop(draft.rows[node].id, None)
        if old is None or old.lower() != form.lower():
            changes.append(Change(old, form, sentence.origins[node]))
    return changes + [Change(form, None, None) for form in previous.values()]
