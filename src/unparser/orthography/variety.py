"""The spellings in which the regions of a language differ: `traveled` and `travelled`."""

import re
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from unparser.draft.draft import Draft
from unparser.lexicon.dictionary import Dictionary
from unparser.sentence import Word, Words
from unparser.tree import Node
from unparser.ud import features
from unparser.ud.casing import PLAIN, is_shouted
from unparser.ud.relations import VERBS

if TYPE_CHECKING:
    from unparser.grammar.sections import Respelling


def respelt(
    rules: Iterable["Respelling"], form: str, feats: Mapping[str, str], lemma: str = ""
) -> str:
    """A form after each of the rules that its features and lemma call for."""
    for rule in rules:
        if features.split(rule.feats).items() <= feats.items() and re.fullmatch(rule.lemma, lemma):
            form = re.sub(rule.old, rule.new, form)
    return form


def in_variety(draft: Draft, words: Words, own: Dictionary) -> Words:
    """Respell the verbs that were inflected. `own` is the user's dictionary, which stands."""
    tree, kept = draft.request.tree, {*draft.request.constraints.forms}
    if draft.keep.forms:  # The author's own spelling stands in any role: she learnt, had learnt.
        kept |= {node for form, node in words if form == draft.word_at(node).written}
    return tuple(
        Word(form if node in kept else verb_form(draft.variety, form, tree.nodes[node], own), node)
        for form, node in words
    )


def verb_form(rules: Iterable["Respelling"], form: str, node: Node, own: Dictionary) -> str:
    plain, lemma = form.lower(), node.lemma.lower()
    if node.upos not in VERBS or plain == lemma:
        return form
    new = respelt(rules, plain, features.split(node.feats), lemma)
    if new == plain or any(plain == listed for *_, listed in own.paradigm(lemma)):
        return form
    return new.upper() if is_shouted(form) else PLAIN.like(new, form)
