"""A noun's article, chosen by the noun's features and by what stands around it."""

from unparser.draft.draft import Draft
from unparser.draft.issue import Refused
from unparser.draft.word import DraftWord
from unparser.formats.misc import Note
from unparser.grammar.negation import negators
from unparser.grammar.noun_phrase import is_before, measured
from unparser.grammar.paradigms import paradigm_of, plain_form
from unparser.grammar.table import Table, first_fitting, has
from unparser.grammar.words import among, conjuncts, first_conjunct


def article_of(table: Table, noun: DraftWord) -> DraftWord | None:
    return next(iter(_words(table, noun)), None)


def definiteness(table: Table, noun: DraftWord) -> str | None:
    """What a noun's article says. None if another word takes the article's place."""
    if article := article_of(table, noun):
        tagged = None if table.gender.trusts_forms else article.feats.get("Definite")
        definite = _name(table, noun) in table.article_lemmas("Definite=Def")
        return tagged or ("Def" if definite else "Ind")
    if any(word.deprel != "det:predet" for word in noun.children("det", "nmod:poss")):
        return None
    plural = {"Definite": "Ind", "Number": "Plur", "Mass": "No"}
    bare = not any(has(plural, key) for key in table.articles)
    return "Ind" if bare and noun.feats.get("Number") == "Plur" else "None"


def write_article(draft: Draft, noun: DraftWord, definite: str, name: str | None = None) -> None:
    """Replace a noun's article by the one that the table chooses, or by that called `name`."""
    table = draft.table
    feats = _surroundings(draft, noun) | {"Definite": definite}
    named = (entry for entry in table.articles.values() if entry and entry.lemma == name)
    template = next(named, None) or first_fitting(table.articles, feats)
    old = _words(table, noun)
    counted = noun.child("nummod") and noun.upos != "SYM"  # Un 5 %.
    if template and not (counted and definite == "Ind"):
        if old and _name(table, noun) == template.lemma:
            return
        for part in table.compound_articles.get(template.lemma, (template,)):
            new = draft.add(part, noun)
            if table.gender.modifiers_agree or new.lemma in table.forms:
                draft.unsettled.add(new)
            draft.move([new], old[0] if old else _opening(draft, noun))
    for word in old:
        draft.remove(word)


def follow_polarity(draft: Draft, head: DraftWord) -> None:
    """Fit the articles of a verb's objects to its negation: "du pain", but "pas de pain"."""
    table = draft.table
    if not (negative := table.article_lemmas("Polarity")):
        return
    for noun in _objects(head):
        name, negated = _name(table, noun), _is_negated(table, noun)
        if not name and not negated and among(noun.children("case"), negative):
            raise Refused(f"the article of {noun!r} is not understood")
        again = noun.lemma in table.passive.times and len(head.children("obj")) > 1  # Une fois.
        if definiteness(table, noun) != "Ind" or not name or again or measured(table, noun):
            continue
        draft.consulted.add(noun)
        if negated and not among(noun.children("amod"), table.degree.absolute):
            noun.notes.setdefault(Note.ARTICLE, name)
            write_article(draft, noun, "Ind")
        elif not negated and name in negative:
            write_article(draft, noun, "Ind", noun.notes.get(Note.ARTICLE))


def _words(table: Table, noun: DraftWord) -> list[DraftWord]:
    """The words of a noun's article."""
    found = [w for w in noun.children("det") if _lemma(table, w) in table.article_lemmas()]
    return [part for word in found for part in (word, *word.children("fixed"))]


def _lemma(table: Table, word: DraftWord) -> str:
    return paradigm_of(table, word) or word.lemma.lower()


def _name(table: Table, noun: DraftWord) -> str:
    """The table's lemma for a noun's article, which may be of several words."""
    lemmas = [_lemma(table, word) for word in _words(table, noun)]
    compounds = table.compound_articles.items()
    found = (name for name, parts in compounds if [part.lemma for part in parts] == lemmas)
    return next(found, lemmas[0] if lemmas else "")


def _surroundings(draft: Draft, noun: DraftWord) -> dict[str, str]:
    """A noun's features, and what else `[articles]` may ask about."""
    table = draft.table
    feats = {"Number": "Sing", **noun.feats}
    mass = noun.lemma.lower() in table.nouns.mass and feats["Number"] == "Sing"
    feats.setdefault("Mass", "Yes" if mass else "No")
    negated = table.article_lemmas("Polarity") and _is_negated(table, noun)
    feats["Polarity"] = "Neg" if negated else "Pos"
    if preposition := noun.child("case") or first_conjunct(noun).child("case"):
        feats["Preposition"] = preposition.lemma
    if modifier := noun.child("amod"):
        feats["Modifier"] = modifier.lemma
    if any(is_before(draft, word) for word in noun.children("amod")):
        feats["Adjective"] = "Before"
    return feats


def _objects(verb: DraftWord) -> list[DraftWord]:
    """A verb's objects, with those of its infinitives and what follows a dummy subject."""
    own = verb.children("obj", *["nsubj"] * bool(verb.child("expl:subj")))
    found = [noun for word in own for noun in conjuncts(word)]
    infinitives = [word for word in verb.children("xcomp") if not word.child("mark")]
    return found + [noun for word in infinitives for noun in _objects(word)]


def _is_negated(table: Table, noun: DraftWord) -> bool:
    """Whether a noun is an object of a negated verb. A linking verb has none."""
    verb = next((word for word in noun.lineage()[1:] if negators(table, word)), None)
    if not verb:
        return False
    dummy, subjects = table.verbs.dummy, verb.children("nsubj", "expl:subj")
    impersonal = dummy and any(plain_form(table, word) == dummy.lemma for word in subjects)
    linking = verb.lemma in table.verbs.linking and not impersonal  # Ne reste pas une énigme.
    return not linking and noun in _objects(verb) and not noun.child("mark", "advmod")


def _opening(draft: Draft, noun: DraftWord) -> DraftWord:
    """The first word of the noun's phrase that an article would precede."""
    inner = noun.children("amod", "compound", "nummod", "nmod:unmarked", "nmod:desc")
    return min((noun, *(word for part in inner for word in part.subtree())), key=draft.place)
