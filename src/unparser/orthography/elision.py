"""Fit inflected words to the sound that follows them, as far as the user has left them open."""

from functools import partial
from itertools import pairwise

from unparser.draft.draft import Draft
from unparser.lexicon.vocabulary import vocabulary_of
from unparser.orthography.alternations import Alternations
from unparser.orthography.spacing import Joins
from unparser.sentence import Words
from unparser.stages import Inflector
from unparser.tree import Tree
from unparser.ud import features
from unparser.ud.casing import CURLY, PLAIN, STRAIGHT, folded


def fitted(table: Alternations, draft: Draft, words: Words, inflector: Inflector) -> Words:
    """Choose between `a` and `an`, or `le` and `l'`. It starts from the last word."""
    tree = draft.request.tree
    for position in reversed([i for i, w in enumerate(words) if folded(w.form) in table.entries]):
        word = words[position]
        if _is_literal(draft, word.node):
            continue
        kept, last = _kept(draft, word.node), table.following(tree, words, position).position
        if kept and _as_it_was(draft, words[position : last + 1]):
            form = folded(kept)
        else:
            feats = partial(_features, tree, word.node, inflector)
            form = table.fitting(folded(word.form), tree, words, position, feats)
        if form == folded(kept):
            form = kept.lower()
        elif STRAIGHT in form:
            form = form.replace(STRAIGHT, apostrophe_of(draft))
        if form == word.form:
            continue
        # `A` alone does not show whether it is shouted, and nor does the acronym after it.
        models = [word.form[:1], *(other.form for other in words[position + 1 :])]
        shouted = form != kept.lower() and len(words) > last + 1 and "".join(models).isupper()
        form = PLAIN.as_contraction(form, models if shouted else [word.form])
        words = (*words[:position], word._replace(form=form), *words[position + 1 :])
    return words


def join(table: Alternations, draft: Draft, words: Words, joins: Joins) -> None:
    """Lean an elided word on the next. `à le` must contract, and `à l'` cannot."""
    nodes, (tokens, spaces) = draft.request.tree.nodes, joins
    taken = {node for members in tokens for node in members}
    for (first, left), (second, right) in pairwise(words):
        if left in taken or right in taken:
            continue
        plain = folded(first)
        if plain in table.entries and plain != folded(_kept(draft, left)):
            spaces.pop((left, right), None)
        if (left, right) in spaces:
            continue
        if plain in table.entries and plain.endswith(STRAIGHT):
            spaces[left, right] = ""
        elif plain in table.contractions and nodes[left].upos == "ADP":
            token = table.contractions[plain].get(second.lower())
            if token and _is_free_article(draft, left, right, second):
                tokens[left, right] = PLAIN.as_contraction(token, [first, second])
            elif folded(second) in table.entries:
                spaces[left, right] = " "
        elif STRAIGHT in plain[1:-1] and second[:1].isalnum():
            spaces[left, right] = " "  # `jusqu'à` looks like an elided word, but is whole.


def _is_free_article(draft: Draft, preposition: int, node: int, form: str) -> bool:
    """Whether a word is an article that may fuse with its preposition, unlike "de El Salvador"."""
    fixed = form.istitle() or _is_literal(draft, preposition) or _is_literal(draft, node)
    return draft.request.tree.nodes[node].upos == "DET" and not fixed


def apostrophe_of(draft: Draft) -> str:
    """The kind that the author uses."""
    rows = draft.parse.rows if draft.keep.forms else ()
    forms = (*draft.request.constraints.forms.values(), *(r.previous + r.form for r in rows))
    return CURLY if any(CURLY in form for form in forms) else STRAIGHT


def _is_literal(draft: Draft, node: int) -> bool:
    return node in draft.request.constraints.forms and draft.word_at(node).form is not None


def _kept(draft: Draft, node: int) -> str:
    """The author's own form, or nothing for a word that is new."""
    return draft.word_at(node).kept if draft.keep.forms else ""


def _as_it_was(draft: Draft, words: Words) -> bool:
    """Whether the first of these words is still followed by what its author wrote."""
    unedited = all(word.kept and word.form is None for word in draft.words)
    if unedited and not draft.keep.order and not draft.has_lost_words:
        return True
    line = [(draft.word_at(node), form.lower()) for form, node in words]
    return all(
        word.followed(before) and form == (word.previous or word.written).lower()
        for (before, _), (word, form) in pairwise(line)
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
