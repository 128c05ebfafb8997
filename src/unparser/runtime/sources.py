"""Rewrite whatever Python's caller has: plain text, a parser's document, CoNLL-U or a phrase."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import Any

from conllu import TokenList

from unparser.errors import InputError
from unparser.formats.lines import Source
from unparser.formats.reader import read_one
from unparser.grammar.rewrite.edit import Edit
from unparser.phrase import Phrase
from unparser.runtime.driver import stream
from unparser.runtime.model import Model
from unparser.runtime.options import Options
from unparser.runtime.rewriting import checked, require_valid
from unparser.text.documents import is_spacy, is_stanza, stanza_conllu
from unparser.text.pipelines import Pipeline

_TEXT, _PHRASE, _TREE = range(3)


def rewrite_each(
    model: Model,
    items: Iterable[Any],
    edit: Edit,
    parser: Source | Pipeline | None,
    markup: str | None,
) -> Iterator[Sequence[Any]]:
    """The results for each item. A faulty edit is refused at once, before any item is read."""
    require_valid(model, edit)
    return _results(model, items, edit, parser, markup)


def _results(
    model: Model,
    items: Iterable[Any],
    edit: Edit,
    parser: Source | Pipeline | None,
    markup: str | None,
) -> Iterator[Sequence[Any]]:
    for kind, group in groupby(items, partial(_kind, parser is not None)):
        if kind == _TEXT:
            from unparser.runtime.text import rewrite_texts

            yield from rewrite_texts(model, map(_text, group), parser, edit, markup)
        elif kind == _PHRASE:
            yield from stream(model, group, Options(edit=edit))
        else:
            trees = (read_one(stanza_conllu(tree) if is_stanza(tree) else tree) for tree in group)
            yield from stream(model, trees, checked(model, edit))


def _kind(has_parser: bool, item: object) -> int:
    if isinstance(item, Phrase):
        return _PHRASE
    is_tree = isinstance(item, TokenList) or is_stanza(item)
    return _TEXT if is_spacy(item) or (has_parser and not is_tree) else _TREE


def _text(item: Any) -> Any:
    """None, NaN and pandas's NA are missing values."""
    if isinstance(item, str) or is_spacy(item):
        return item
    if str(item) in ("None", "nan", "<NA>"):
        return ""
    raise InputError(f"a text should be a string, not the {type(item).__name__} {item!r:.40}")
