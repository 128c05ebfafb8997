"""Run a model's grammar on a draft: complete it, or spread the caller's own edits through it."""

from unparser.draft.commas import punctuate_list
from unparser.draft.draft import Draft
from unparser.draft.splicing import coordinate
from unparser.errors import InputError, UnparserError
from unparser.formats.validation import require_length
from unparser.grammar.agreement import spread
from unparser.grammar.complete.sentence import OWN_FEATURES, complete
from unparser.grammar.complete.tagging import tag
from unparser.grammar.forms import settle_forms
from unparser.grammar.rewrite.analysis import analyse
from unparser.grammar.rewrite.contractions import keep_spellings
from unparser.grammar.table import FILE, Table
from unparser.grammar.values import read_values, write_values
from unparser.lexicon.vocabulary import vocabulary_of
from unparser.runtime.dictionary import give_own_genders
from unparser.runtime.model import Model
from unparser.runtime.options import Options
from unparser.ud import features

#: Many rules look up through the tree from each word.
MAX_DEPTH = 250


def require_shallow(draft: Draft) -> None:
    if len(draft) > MAX_DEPTH and any(len(word.lineage()) > MAX_DEPTH for word in draft.words):
        message = f"this tree is deeper than the limit of {MAX_DEPTH} words, for grammar to work on"
        raise InputError(message, draft.parse.source, draft.parse.line)


def require_table(model: Model, purpose: str) -> Table:
    if not model.grammar:
        raise UnparserError(
            f"{purpose} needs a grammar table, and the model {model.folder} has no {FILE}; "
            "docs/language-tables.md says how to write one"
        )
    return model.grammar


def equip(model: Model, draft: Draft) -> None:
    """Give a draft what grammar needs to know of its language, in its author's variety."""
    text = draft.parse.text or " ".join(row.form for row in draft.parse.rows)
    draft.table = model.grammar_of(text) if draft.keep.forms else model.grammar
    draft.inflector, draft.variety = model.pipeline.inflector, draft.table.variety.verbs


def localise(model: Model, draft: Draft) -> None:
    """Write the values and lists of a tree that is not to be completed, and choose its variety."""
    table, vocabulary = model.grammar, vocabulary_of(model.pipeline.inflector)
    if model.region:  # Otherwise a tree that is given whole is spelt as the treebank has it.
        author = draft.parse.text if draft.keep.forms else None
        draft.variety = (model.grammar_of(author) if author else table).variety.verbs
    if draft.has_words:
        if model.own and vocabulary:
            give_own_genders(draft, vocabulary)
        read_values(draft, table)
        write_values(draft, table, vocabulary)
        for first in coordinate(draft):
            draft.table = table
            draft.precede(first, *first.children("conj"))
            punctuate_list(draft, first)


def apply_grammar(model: Model, draft: Draft, options: Options) -> None:
    require_shallow(draft)
    if options.complete:
        _complete(model, draft, options)
    elif options.agree and not all(word.written for word in draft.words):
        equip(model, draft)
        analyse(draft)
        spread(draft)
        keep_spellings(draft)
        settle_forms(draft)
    if options.complete or options.contract is not None:
        draft.table = require_table(model, "the choice of contractions")
        for word in draft.words:
            word.leans = bool(options.contract or (word.added and word.leans))


def _complete(model: Model, draft: Draft, options: Options) -> None:
    table = require_table(model, "complete")
    equip(model, draft)
    tag(draft, [word for word in draft.words if not word.upos], draft.vocabulary, table)
    if model.own:
        give_own_genders(draft, draft.vocabulary)
    try:
        read_values(draft, table)
        if options.discourse:
            options.discourse.refer(draft)
        complete(draft)
        write_values(draft, table, draft.vocabulary)
    except InputError as error:
        raise InputError(error.message, draft.parse.source, draft.parse.line) from None
    require_length(len(draft), draft.parse)
    settle_forms(draft)
    for word in draft.words:  # What only grammar had to know is not for the model to see.
        word.deprel = table.relations.get(word.deprel, word.deprel)
        typed = () if word.added else features.split(word.given.feats)
        spent = (
            n for n in word.feats if n not in typed or n in table.features or n in OWN_FEATURES
        )
        if unknown := [name for name in spent if name not in model.inventory.features]:
            word.feats = features.omit(word.feats, *unknown)
