"""A user's `Phrase` as a model's input: labels checked, tags inferred and added words placed."""

from functools import partial

from unparser.editing.conversion import to_parse
from unparser.editing.phrase import Phrase
from unparser.editing.placing import placed
from unparser.editing.substitutes import fitted
from unparser.editing.tagging import tagged
from unparser.errors import InputError
from unparser.formats.parse import Parse
from unparser.lexicon.vocabulary import vocabulary_of
from unparser.ordering.repair import obey
from unparser.runtime.draft import Draft
from unparser.runtime.model import Model
from unparser.ud import features


def parse_of(model: Model, root: Phrase, keep_order: bool = False) -> tuple[Parse, list[Phrase]]:
    """The rows, and the phrase of each."""
    if keep_order and root.id is None:
        raise InputError("a tree that was built has no order to keep; pin its words instead")
    parse, phrases = to_parse(root)
    untagged = set()
    for row, phrase in zip(parse.rows, phrases, strict=True):
        if read := phrase._row:  # What a file said is the inspector's to report.
            typed = set(features.pairs(row.feats)) - set(features.pairs(read.feats))
            deprel = row.deprel * (row.deprel != read.deprel)
            model.labels.check(feats="|".join(typed), deprel=deprel, only_slips=True)
        else:
            # A UPOS is inferred from the other labels, which must then be known.
            model.labels.check(row.upos, row.feats, row.deprel, only_slips=bool(row.upos))
            untagged |= set() if row.upos else {row.id}
    relemmatised = any(p._row and p._row.lemma != p.lemma for p in phrases)
    if untagged or relemmatised or (root.id is not None and not all(p._row for p in phrases)):
        vocabulary = vocabulary_of(model.pipeline.inflector)
        parse = tagged(parse, untagged, vocabulary)
        if vocabulary and root.id is not None:
            marker = model.grammar.nouns.possessive
            parse, phrases = fitted(parse, phrases, vocabulary, marker.lemma if marker else "")
    return placed(parse, phrases, partial(_arrange, model)) if keep_order else (parse, phrases)


def _arrange(model: Model, parse: Parse) -> list[int]:
    draft = Draft(parse, model.meta["xpos"])
    [order] = model.pipeline.orderer.order([draft.for_ordering()])
    return [draft.sources[node] for node in obey(draft.tree, order, draft.constraints.chains)]
