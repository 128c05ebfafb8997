"""The article of a place's name, and the preposition that goes with it: "au Canada, en France"."""

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.grammar.table import Table, key_listing
from unparser.grammar.words import first_conjunct
from unparser.orthography.variety import respelt
from unparser.ud import features
from unparser.ud.features import omit

#: A name with one of these relations is a heading, a label or a part of another name.
_BARE = ("root", "appos", "compound", "flat", "list", "vocative")


def complete_places(draft: Draft) -> None:
    for name in draft.words:
        free = name.upos == "PROPN" and not name.kept and name.form is None
        if free and not name.child("det", "nmod:poss", "flat") and _is_place(draft.table, name):
            _complete_place(draft.table, name)


def _is_place(table: Table, name: DraftWord) -> bool:
    """Whether a name is listed, or has an article after a preposition that only places have."""
    lemmas = (case.lemma for case in name.children("case") if "Definite" in name.feats)
    rules = table.places.prepositions
    return name.lemma in table.places or any(respelt(rules, word, {}) != word for word in lemmas)


def _complete_place(table: Table, name: DraftWord) -> None:
    first, asked = first_conjunct(name), name.feats.get("Definite")
    own = features.split(key_listing(table.places.articles, name.lemma))
    name.feats = {**own, **name.feats}
    if asked == "None" or (first.relation in _BARE and not first.child("case", "nsubj")):
        return
    if own:
        name.feats.setdefault("Definite", "Def")
    recipient = first.relation == "iobj" or (
        first.head and first.head.lemma in table.verbs.indirect
    )
    if len(cases := name.children("case")) == 1 and not recipient:
        origin = not asked and first.head and first.head.lemma in table.places.origins
        _fit_preposition(table, name, cases[0], "None" if origin else "Def")
    _use_own_article(table, name)
    name.form = name.lemma


def _fit_preposition(table: Table, name: DraftWord, case: DraftWord, definite: str) -> None:
    """Apply the table's rules to the preposition, with `+` after it for the article."""
    text = case.lemma + "+" * (name.feats.get("Definite") == "Def")
    feats = {"Number": "Sing"} | name.feats | {"Definite": definite}
    text = respelt(table.places.prepositions, text, feats, name.lemma)
    case.change(case.feats, text.removesuffix("+"))
    if not text.endswith("+"):
        name.feats = omit(name.feats, "Definite")


def _use_own_article(table: Table, name: DraftWord) -> None:
    """A name's first word may be its article, and then leaves it only to contract: "au Havre"."""
    article, _, rest = name.lemma.partition(" ")
    pairs = table.nouns.name_articles
    if any(f"{case.lemma} {article}" in pairs for case in name.children("case")):
        name.lemma = rest
    elif any(pair.endswith(f" {article}") for pair in pairs):
        name.feats = omit(name.feats, "Definite")
