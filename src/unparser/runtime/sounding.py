"""Fit inflected words to the sound that follows them, as far as the user has left them open."""

from dataclasses import replace
from functools import cached_property, partial
from itertools import pairwise
from pathlib import Path

from unparser.lexicon.vocabulary import vocabulary_of
from unparser.orthography.alternations import Alternations
from unparser.runtime.draft import Draft
from unparser.sentence import Words
from unparser.stages import Inflector, Request
from unparser.tree import Tree
from unparser.ud import features
from unparser.ud.casing import PLAIN

_STRAIGHT, _CURLY = "'", "’"


class Sounding:
    """The step between inflection and contraction. Without a table it changes nothing."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder

    @cached_property
    def table(self) -> Alternations | None:
        return Alternations.load(self.folder) if self.folder else None

    def fitted(self, inflector: Inflector, draft: Draft, words: Words) -> Words:
        return _fitted(self.table, draft, words, inflector) if self.table else words

    def for_joining(self, draft: Draft, words: Words) -> Request:
        request = draft.for_joining(words)
        return _joined(self.table, draft, request, words) if self.table else request


def _fitted(table: Alternations, draft: Draft, words: Words, inflector: Inflector) -> Words:
    """From the last word back, since each form depends on the next."""
    for position in reversed([i for i, w in enumerate(words) if _folded(w.form) in table.entries]):
        word = words[position]
        if draft.rows[word.node].id in draft.parse.literals:
            continue
        kept = _kept(draft, word.node)
        last = table.following(draft.tree, words, position).position
        if kept and _as_it_was(draft, words[position : last + 1]):
            form = _folded(kept)
        else:
            feats = partial(_features, draft.tree, word.node, inflector)
            form = table.fitting(_folded(word.form), draft.tree, words, position, feats)
        if form == _folded(kept):
            form = kept.lower()
        elif _STRAIGHT in form and _is_curly(draft):
            form = form.replace(_STRAIGHT, _CURLY)
        if form == word.form:
            continue
        # `A` alone does not show whether it is shouted, and nor does the acronym after it.
        models = [word.form[:1], *(other.form for other in words[position + 1 :])]
        shouted = form != kept.lower() and len(words) > last + 1 and "".join(models).isupper()
        form = PLAIN.as_contraction(form, models if shouted else [word.form])
        words = (*words[:position], word._replace(form=form), *words[position + 1 :])
    return words


def _joined(table: Alternations, draft: Draft, request: Request, words: Words) -> Request:
    """An elided word leans on the next; `à le` must contract, and `à l'` cannot."""
    if not table.joins:
        return request
    tree, constraints = request
    tokens, spaces = dict(constraints.tokens), dict(constraints.spaces)
    taken = {node for nodes in tokens for node in nodes}
    for (first, left), (second, right) in pairwise(words):
        if left in taken or right in taken:
            continue
        folded = _folded(first)
        if folded in table.entries and folded != _folded(_kept(draft, left)):
            spaces.pop((left, right), None)
        if (left, right) in spaces:
            continue
        if folded in table.entries and folded.endswith(_STRAIGHT):
            spaces[left, right] = ""
        elif folded in table.contractions and tree.nodes[left].upos == "ADP":
            token = table.contractions[folded].get(second.lower())
            literal = any(draft.rows[node].id in draft.parse.literals for node in (left, right))
            in_name = second.istitle()  # As de El Salvador.
            if token and tree.nodes[right].upos == "DET" and not literal and not in_name:
                tokens[left, right] = PLAIN.as_contraction(token, [first, second])
            elif _folded(second) in table.entries:
                spaces[left, right] = " "
        elif _STRAIGHT in folded[1:-1] and second[:1].isalnum():
            spaces[left, right] = " "  # `jusqu'à` looks like an elided word, but is whole.
    return Request(tree, replace(constraints, tokens=tokens, spaces=spaces))


def _folded(form: str) -> str:
    return form.lower().replace(_CURLY, _STRAIGHT)


def _is_curly(draft: Draft) -> bool:
    """Whether the author's apostrophes are, in the words that are kept or were edited."""
    previous = (row.previous or "" for row in draft.rows if draft.keep.forms)
    return any(_CURLY in form for form in (*draft.constraints.forms.values(), *previous))


def _kept(draft: Draft, node: int) -> str:
    """The author's own form, or nothing for a word that is new."""
    return "" if draft.rows[node].previous else draft.constraints.forms.get(node, "")


def _as_it_was(draft: Draft, words: Words) -> bool:
    """Whether the first of these words is still followed by what its author wrote."""
    rows = draft.rows
    if not (draft.keep.order or draft.constraints.edited or draft.parse.literals) and (
        max(row.id for row in rows) == len(rows)
    ):
        return True
    return all(
        rows[node].id == rows[previous].id + 1
        and form.lower() == (rows[node].previous or rows[node].form).lower()
        for (_, previous), (form, node) in pairwise(words)
    )


def _features(tree: Tree, index: int, inflector: Inflector) -> str:
    """A word's own features and, for a modifier, those of its noun where it has none."""
    node = tree.nodes[index]
    if node.upos not in ("DET", "NUM", "ADJ") or not index:
        return node.feats
    noun = tree.nodes[node.head]
    known = {**features.split(noun.feats), **features.split(node.feats)}
    if "Gender" not in known and (vocabulary := vocabulary_of(inflector)):
        known["Gender"] = vocabulary.gender(noun.lemma, noun.upos) or ""
    return features.join(known)
