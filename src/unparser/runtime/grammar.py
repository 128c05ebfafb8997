"""Run grammar on a tree before the stages: complete it, or spread an edit through it."""

from collections.abc import Sequence
from typing import NamedTuple

from unparser.draft.draft import Draft as Sketch
from unparser.editing.blanks import is_blank, with_previous_forms
from unparser.editing.phrase import Phrase
from unparser.editing.tagging import tagged
from unparser.errors import InputError, UnparserError
from unparser.formats.parse import Parse
from unparser.formats.validation import validate
from unparser.grammar.agreement import spread
from unparser.grammar.complete import sentence
from unparser.grammar.rewrite.analysis import analyse
from unparser.grammar.table import FILE, Table
from unparser.grammar.wording import Wording
from unparser.runtime.model import Model
from unparser.ud import features


class Prepared(NamedTuple):
    parse: Parse
    wording: Wording | None = None
    warnings: Sequence[tuple[int, str]] = ()


def require_table(model: Model, purpose: str) -> Table:
    if not model.grammar:
        raise UnparserError(
            f"{purpose} needs a grammar table, and the model {model.folder} has no {FILE}; "
            "docs/grammar-tables.md says how to write one"
        )
    return model.grammar


def sketch_of(model: Model, parse: Parse) -> Sketch:
    """A sentence that has its words and their order, to edit."""
    sketch = Sketch(parse, ordered=True)
    sketch.table, sketch.inflector = model.grammar, model.pipeline.inflector
    analyse(sketch)
    return sketch


def warnings_of(draft: Sketch) -> list[tuple[int, str]]:
    return [(w.given.line if w else draft.parse.line, message) for _, w, message in draft.issues]


def prepare(
    model: Model, parse: Parse, complete: bool, agree: bool, contract: bool | None
) -> Prepared:
    prepared = _completed(model, parse) if complete else _agreed(model, parse) if agree else None
    prepared = prepared or Prepared(parse)
    if contract is None and not complete:
        return prepared
    wording = prepared.wording or Wording(require_table(model, "the choice of contractions"))
    return prepared._replace(wording=wording.contracting(prepared.parse.rows, bool(contract)))


def _completed(model: Model, parse: Parse) -> Prepared:
    table, inflector = require_table(model, "complete"), model.pipeline.inflector
    if untagged := {row.id for row in parse.rows if not row.upos}:
        parse = tagged(parse, untagged, inflector.vocabulary())
    sketch = Sketch(parse)
    sketch.table, sketch.inflector = table, inflector
    try:
        sentence.complete(sketch)
    except InputError as error:
        raise InputError(error.message, parse.source, parse.line) from None
    wording = Wording.of(sketch)
    for word in sketch.words:  # What only grammar had to know is not for the model to see.
        word.deprel = table.relations.get(word.deprel, word.deprel)
        typed = (
            set() if word.added else features.split(word.given.feats).keys() - table.features.keys()
        )
        known = model.inventory.features.keys() | typed
        word.feats = {name: value for name, value in word.feats.items() if name in known}
    return Prepared(validate(sketch.to_parse()), wording, warnings_of(sketch))


def _agreed(model: Model, parse: Parse) -> Prepared:
    if not any(map(is_blank, parse.rows)):
        return Prepared(parse)
    sketch = sketch_of(model, with_previous_forms(parse))
    spread(sketch)
    wording = Wording.of(sketch)
    return Prepared(sketch.to_parse(), wording, warnings_of(sketch))


def relinked(phrases: Sequence[Phrase], before: Parse, after: Parse) -> list[Phrase | None]:
    """The user's phrase for each row, or None for a word that grammar added."""
    by_id = {row.id: phrase for row, phrase in zip(before.rows, phrases, strict=True)}
    return [by_id.get(row.id) for row in after.rows]
