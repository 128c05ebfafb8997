"""Rewrite whatever Python's caller has: CoNLL-U, a phrase, a parser's document or plain text."""

from collections.abc import Sequence

from conllu import TokenList

from unparser.editing.phrase import Phrase
from unparser.errors import InputError
from unparser.formats.lines import Source
from unparser.formats.reader import read_one
from unparser.grammar.edit import Edit
from unparser.runtime.draft import Keep
from unparser.runtime.model import Model
from unparser.runtime.options import Options
from unparser.runtime.parsed import prepared
from unparser.runtime.phrases import parse_of
from unparser.runtime.rewriting import rewrite_one
from unparser.runtime.rewritten import Rewritten
from unparser.runtime.streaming import stream
from unparser.runtime.text import RewrittenText, rewrite_text
from unparser.text.documents import Document, is_spacy, is_stanza, stanza_conllu
from unparser.text.pipelines import Pipeline


def rewrite_original(
    model: Model,
    tree: str | TokenList | Phrase | Document,
    parser: Source | Pipeline | None,
    edit: Edit,
) -> Sequence[Rewritten | RewrittenText]:
    if is_spacy(tree) or (parser is not None and isinstance(tree, str)):
        return rewrite_text(model, tree, parser, edit)
    if isinstance(tree, Phrase):
        if tree.id is not None and tree._source:
            parse, phrases = parse_of(model, tree, keep_order=True)
            if parse.rows == tree._source.rows:
                return rewrite_one(model, parse, phrases, edit)
        tree = _realised(model, tree)
    parse = read_one(stanza_conllu(tree) if is_stanza(tree) else tree)
    return rewrite_one(model, prepared(model, parse), None, edit)


def _realised(model: Model, phrase: Phrase) -> str:
    """A phrase that was built or changed has no text yet."""
    built = phrase.id is None
    keep, complete = () if built else Keep._fields, built and bool(model.grammar)
    [result] = stream(model, [phrase], Options.of(keep, False, False, complete=complete))
    if isinstance(result, InputError):
        raise result
    return result[0].to_conllu()
