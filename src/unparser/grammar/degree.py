"""Comparison, by an ending or by a word such as `more`."""

import re

from unparser.draft.draft import Draft
from unparser.draft.issue import Inapplicable, Refused
from unparser.draft.word import DraftWord
from unparser.grammar.articles import article_of, definiteness, write_article
from unparser.grammar.paradigms import is_before, paradigm_of
from unparser.grammar.sections import Template
from unparser.grammar.table import Table


def write_degree(draft: Draft, word: DraftWord, degree: str) -> None:
    table = draft.table
    old = _marker(table, word)
    template = _templates(table).get(degree)
    if table.degree.article:
        _write_superlative(draft, word, degree)
    word.lemma = paradigm_of(table, word) or word.lemma
    if degree == "Sup" and not draft.ordered:
        _single_out(table, word)
    if template and word.lemma in table.degree.irregular:
        feats = {name: value for name, value in word.feats.items() if name != "Degree"}
        word.change(feats, table.degree.irregular[word.lemma])
        return
    if old and template and old[1].lemma == template.lemma:
        template, old = None, None
        degree = "Pos"
    if template and not _takes_ending(table, word):
        draft.move([draft.add(template, word)], word)
        degree = "Pos"
    if old:
        draft.remove(old[1])
    if word.feats.get("Degree", "Pos") != degree:
        word.change(word.feats | {"Degree": degree})


def set_degree(draft: Draft, word: DraftWord, degree: str) -> None:
    table = draft.table
    function = any(word.lemma == template.lemma for template in _templates(table).values())
    gradable = word.upos == "ADJ" or "Degree" in word.feats or _is_manner(table, word)
    if not gradable or function or "NumType" in word.feats or word.lemma[0].isupper():
        raise Inapplicable(f"{word!r} is not compared")
    hyphenated = any(w and w.lemma == "-" for w in (draft.beside(word, -1), draft.beside(word, 1)))
    if word.lemma in table.degree.absolute or word.child("compound", "fixed") or hyphenated:
        raise Inapplicable(f"{word!r} is not compared")
    marker = _marker(table, word)
    if table.degree.article and marker:
        draft.consulted.add(marker[1])
        owner = word.head if word.deprel == "amod" and word.head and not word.child("det") else word
        if definiteness(table, owner) == "Def" and degree == "Cmp" and owner is not word:
            raise Refused(f"the article of {owner!r} makes {word!r} a superlative")
        marker = ("Sup" if definiteness(table, owner) == "Def" else "Cmp", marker[1])
    if degree == (marker[0] if marker else word.feats.get("Degree", "Pos")):
        raise Inapplicable(f"{word!r} already has Degree={degree}")
    for other in word.children("advmod", "det"):
        if other.lemma in table.degree.intensifiers or other.relation == "det":
            raise Refused(f"{other!r} does not go with Degree={degree}")
    noun = word.head if word.deprel == "amod" and word.head else word
    early = table.degree.article and "amod" not in table.degree.article and is_before(word, draft)
    if early and (paradigm_of(table, word) or word.lemma) not in table.degree.irregular:
        raise Refused(f"{word!r} is not compared before its noun")
    for other in noun.subtree():
        if other.lemma in table.degree.comparers:
            raise Refused(f"{other!r} does not go with Degree={degree}")
    if degree == "Sup" and noun is not word and definiteness(table, noun) not in ("Def", None):
        write_article(draft, noun, "Def")
    write_degree(draft, word, degree)


def _single_out(table: Table, word: DraftWord) -> None:
    """The cheapest model. A plural or a mass noun may do without: best wishes, most people."""
    noun = word.head if word.deprel == "amod" else None
    if not noun or noun.child("det", "nmod:poss") or noun.given.xpos:
        return
    several = noun.feats.get("Number") == "Plur" or noun.lemma in table.nouns.mass
    if table.degree.article or not (several or word.lemma in table.nouns.need_plural):
        noun.feats.setdefault("Definite", "Def")


def _write_superlative(draft: Draft, word: DraftWord, degree: str) -> None:
    """Where it is the comparative with an article: la plus belle, la maison la plus belle."""
    table = draft.table
    noun = word.head if word.deprel == "amod" else None
    role = "amod" if noun else "advmod" if word.upos == "ADV" else "predicate"
    if noun and (word.lemma in table.degree.irregular or draft.ordered) and is_before(word, draft):
        return
    if degree == "Sup" and any(w.lemma in table.verbs.copulas for w in word.children("cop")):
        raise Refused(f"the copula of {word!r} does not go with Degree=Sup")
    if degree == "Sup" and role in table.degree.article and not article_of(table, word):
        write_article(draft, word, "Def")
        if (marker := _marker(table, word)) and (article := article_of(table, word)):
            draft.move([article], marker[1])
    elif degree != "Sup" and _marker(table, word) and (article := article_of(table, word)):
        draft.remove(article)


def _templates(table: Table) -> dict[str, Template]:
    found = {"Cmp": table.degree.Cmp, "Sup": table.degree.Sup}
    return {degree: template for degree, template in found.items() if template}


def _marker(table: Table, word: DraftWord) -> tuple[str, DraftWord] | None:
    for degree, template in _templates(table).items():
        for other in word.children(template.deprel):
            if other.lemma == template.lemma:
                return degree, other
    return None


def _is_manner(table: Table, word: DraftWord) -> bool:
    return word.upos == "ADV" and _matches(table.degree.no_adverb_endings, word)


def _takes_ending(table: Table, word: DraftWord) -> bool:
    barred = _matches(table.degree.no_endings, word) or _is_manner(table, word)
    return _matches(table.degree.endings, word) and not barred


def _matches(patterns: tuple[str, ...], word: DraftWord) -> bool:
    return any(re.fullmatch(pattern, word.lemma) for pattern in patterns)
