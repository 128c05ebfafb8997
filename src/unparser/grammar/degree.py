"""Comparison, by an ending or by a word such as `more`."""

import re

from unparser.draft.draft import Draft
from unparser.draft.issue import Refused
from unparser.draft.word import DraftWord
from unparser.grammar.articles import article_of, write_article
from unparser.grammar.noun_phrase import is_before
from unparser.grammar.paradigms import paradigm_of
from unparser.grammar.table import Table
from unparser.grammar.words import among, instances, modified_noun
from unparser.ud.features import omit


def write_degree(draft: Draft, word: DraftWord, degree: str) -> None:
    table = draft.table
    old, template = degree_marker(table, word), table.degree.markers.get(degree)
    if table.degree.article:
        _write_superlative(draft, word, degree)
    word.lemma = paradigm_of(table, word) or word.lemma
    if template and word.lemma in table.degree.irregular:
        word.change(omit(word.feats, "Degree"), table.degree.irregular[word.lemma])
        return
    if old and instances([old], template):
        old, degree = None, "Pos"
    elif template and not _takes_ending(table, word):
        draft.move([draft.add(template, word)], word)
        degree = "Pos"
    if old:
        draft.remove(old)
    if word.feats.get("Degree", "Pos") != degree:
        shown = degree != "Pos" or table.degree.endings  # Without endings, no word has Degree=Pos.
        word.change(word.feats | {"Degree": degree} if shown else omit(word.feats, "Degree"))


def degree_marker(table: Table, word: DraftWord) -> DraftWord | None:
    """The word, such as `more`, by which another is compared."""
    templates = table.degree.markers.values()
    return next((w for t in templates for w in instances(word.children(t.deprel), t)), None)


def is_manner(table: Table, word: DraftWord) -> bool:
    """Whether a word is an adverb such as `slowly`, which is compared but takes no ending."""
    return word.upos == "ADV" and _matches(table.degree.no_adverb_endings, word)


def _write_superlative(draft: Draft, word: DraftWord, degree: str) -> None:
    """Add or remove the article that makes a comparative a superlative: "la plus belle"."""
    table, noun = draft.table, modified_noun(word)
    role = "amod" if noun else "advmod" if word.upos == "ADV" else "predicate"
    if noun and (word.lemma in table.degree.irregular or draft.ordered) and is_before(draft, word):
        return
    marker, article = degree_marker(table, word), article_of(table, word)
    if degree != "Sup":
        if marker and article:
            draft.remove(article)
    elif any(
        not instances([verb], table.verbs.copula)
        for verb in among(word.children("cop"), table.verbs.copulas)
    ):
        raise Refused(f"the copula of {word!r} does not go with Degree=Sup")
    elif role in table.degree.article and not article:
        write_article(draft, word, "Def")
        if marker and (article := article_of(table, word)):
            draft.move([article], marker)


def _takes_ending(table: Table, word: DraftWord) -> bool:
    barred = _matches(table.degree.no_endings, word) or is_manner(table, word)
    return _matches(table.degree.endings, word) and not barred


def _matches(patterns: tuple[str, ...], word: DraftWord) -> bool:
    return any(re.fullmatch(pattern, word.lemma) for pattern in patterns)
