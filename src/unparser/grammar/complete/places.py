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
    for name in [word for word in draft.words if word.upos == "PROPN" and not word.kept]:
        known = name.lemma in draft.table.places and name.form is None
        if known and not name.child("det", "nmod:poss", "flat"):
            _complete_place(draft, name)


def _complete_place(draft: Draft, name: DraftWord) -> None:
    table, first = draft.table, first_conjunct(name)
    asked = name.feats.get("Definite")
    own = features.split(key_listing(table.places.articles, name.lemma))
    name.feats = {**own, **name.feats}
    if asked == "None" or (first.relation in _BARE and not first.child("case", "nsubj")):
        return
    if own and (words := _after_article(table, name)):
        name.lemma = words
    if own:
        name.feats.setdefault("Definite", "Def")
        name.form = name.lemma
    recipient = first.relation == "iobj" or (
        first.head and first.head.lemma in table.verbs.indirect
    )
    if len(cases := name.children("case")) == 1 and not recipient:
        _fit_preposition(table, name, cases[0], asked or "None")


def _after_article(table: Table, name: DraftWord) -> str:
    """The rest of a name that begins with its article: `Havre`."""
    first, _, rest = name.lemma.partition(" ")
    articles = (table.forms.get(lemma, ()) for lemma in table.article_lemmas("Definite=Def"))
    return rest if any(e.form == first.lower() for forms in articles for e in forms) else ""


def _fit_preposition(table: Table, name: DraftWord, case: DraftWord, asked: str) -> None:
    """Apply the table's rules to the preposition, with `+` after it for the article."""
    text = case.lemma + "+" * (name.feats.get("Definite") == "Def")
    text = respelt(table.places.prepositions, text, name.feats | {"Definite": asked}, name.lemma)
    case.change(case.feats, text.removesuffix("+"))
    if not text.endswith("+"):
        name.feats = omit(name.feats, "Definite")
