"""Edit a noun's article or number, or an adjective's degree."""

from collections.abc import Iterator

from unparser.draft.draft import Draft
from unparser.draft.issue import Inapplicable, Refused
from unparser.draft.word import DraftWord
from unparser.grammar.articles import article_of, definiteness, write_article
from unparser.grammar.degree import degree_marker, is_manner, write_degree
from unparser.grammar.gender import gender_of, give_gender, is_person
from unparser.grammar.noun_phrase import counted, is_before
from unparser.grammar.paradigms import paradigm_of
from unparser.grammar.table import Table
from unparser.grammar.words import among, instances, is_copular, modified_noun, refuse
from unparser.ud.casing import is_shouted

_PARTS = ("compound", "flat", "fixed")


def set_definite(draft: Draft, noun: DraftWord, definite: str) -> None:
    if noun.upos != "NOUN" or noun.relation in _PARTS:
        raise Inapplicable(f"{noun!r} takes no article")
    if (own := definiteness(draft.table, noun)) is None:
        raise Inapplicable(f"{noun!r} has another determiner in the article's place")
    bare = own == "None" and not noun.child("nummod")
    if bare and (definite == "Ind" or noun.child("case")):  # At home, on holiday.
        raise Inapplicable(f"{noun!r} has no article, and so seems not to be counted")
    if noun.lemma.lower() in draft.table.nouns.quantities or noun.deprel.endswith(":unmarked"):
        raise Inapplicable(f"{noun!r} is a measure")
    if definite != "Def":
        others = _singling(draft, noun) + noun.children("det:predet")
        refuse(others, f"needs the article that {noun!r} has")
    write_article(draft, noun, definite)


def set_number(draft: Draft, noun: DraftWord, number: str) -> None:
    """Change a noun's number and its article. Any word that could not follow refuses the edit."""
    table = draft.table
    definite = definiteness(table, noun) if table and noun.upos == "NOUN" else None
    first = noun.head if noun.deprel == "conj" and not noun.child("cop") else None
    shares = first and first.child("det", "nmod:poss")
    _require_two_numbers(draft, noun, definite)
    if definite == "None" and not (
        shares or noun.child("nummod") or _is_calling(table, noun, first)
    ):
        raise Inapplicable(f"{noun!r} has no article, and so seems not to be counted")
    _require_uncounted(table, noun, number)
    _require_free(draft, noun, number, definite)
    gender = gender_of(draft, noun) if table.gender.on_nouns else None
    noun.change(noun.feats | {"Number": number})
    noun.spelling = ""
    if table.gender.on_nouns:
        give_gender(table, noun, gender)
    if definite in ("Def", "Ind") and not (shares and not article_of(table, noun)):
        write_article(draft, noun, definite)


def _require_two_numbers(draft: Draft, noun: DraftWord, definite: str | None) -> None:
    nouns, lemma = draft.table.nouns, noun.lemma.lower()
    acronym = is_shouted(noun.written) and not draft.vocabulary.forms(lemma, "NOUN", "Number=Plur")
    inner = noun.original is not None and not noun.original.opens and noun.written.istitle()
    if noun.upos == "PROPN" or acronym or (inner and not is_person(draft.table, noun)):
        raise Inapplicable(f"{noun!r} is a name")
    if noun.relation in _PARTS or noun.child("fixed", "goeswith"):
        raise Inapplicable(f"{noun!r} is part of a longer word")
    mass = lemma in nouns.mass
    if mass and definite == "Def" and draft.table.gender.on_nouns:  # Las aguas.
        mass = all(entry.listed for entry in draft.vocabulary.forms(lemma, "NOUN", "Number=Plur"))
    if mass or lemma in nouns.plural or noun.feats.get("Number") == "Ptan":
        raise Inapplicable(f"{noun!r} has only one number")


def _is_calling(table: Table, noun: DraftWord, first: DraftWord | None) -> bool:
    """Whether a bare noun is counted all the same: "il est médecin", "they became champions"."""
    said = first or noun
    stated = table.gender.on_nouns and is_copular(said) and noun.lemma not in table.nouns.quantities
    return stated or (said.deprel == "xcomp" and is_person(table, noun))


def _require_uncounted(table: Table, noun: DraftWord, number: str) -> None:
    """Refuse a number that a numeral or quantifier rules out."""
    nouns, clash = table.nouns, f"does not go with Number={number}"
    if (found := counted(table, noun)) and found[1] != number:
        raise Refused(f"{found[0]!r} {clash}")
    if found and found[0].relation == "nummod":  # As 60 mph, whatever its form.
        raise Inapplicable(f"{noun!r} has its number from {found[0]!r}")
    if article_of(table, noun):  # Tout le monde.
        refuse(among(noun.children("det", "amod"), nouns.predeterminers), clash)
    if noun.lemma.lower() in nouns.quantities and noun.child("nmod"):
        raise Refused(f"{noun!r} counts another noun")
    if number == "Sing":
        words = noun.children("det", "amod", "advmod")
        refuse((word for word in words if word.lemma.lower() in nouns.need_plural), clash)


def _require_free(draft: Draft, noun: DraftWord, number: str, definite: str | None) -> None:
    """Refuse a number that the noun's place, its conjuncts or its name rule out."""
    if noun.deprel == "nmod:unmarked" or (noun.deprel == "obl:unmarked" and definite == "Ind"):
        raise Inapplicable(f"{noun!r} is a measure")
    if number == "Sing":
        refuse(_needing_several(draft, noun, definite), "does not go with Number=Sing")
    if number == "Plur" and definite == "Ind":
        others = (word for word in noun.children("conj") if word.upos == "NOUN")
        bare = (word for word in others if definiteness(draft.table, word) == "None")
        refuse(bare, f"shares the article of {noun!r}")
    if names := [w for w in noun.children("appos", "flat") if w.upos in ("PROPN", "NUM")]:
        raise Refused(f"{noun!r} is named by {names[0]!r}")


def _singling(draft: Draft, noun: DraftWord) -> list[DraftWord]:
    """The modifiers that call for the definite article: best, first, same."""
    return [
        word
        for word in noun.subtree(("nmod", "acl", "conj", "nsubj", "obl", "advcl"))
        if word.feats.get("Degree") == "Sup"
        or (word.deprel == "amod" and word.lemma in draft.table.nouns.need_definite)
    ]


def _needing_several(draft: Draft, noun: DraftWord, definite: str | None) -> Iterator[DraftWord]:
    """The words that need a plural: "among the boys", "one of the boys", "best pizzas"."""
    nouns, head = draft.table.nouns, noun.head
    if not noun.child("conj"):
        yield from among(noun.children("case"), nouns.need_plural)
    partitive = noun.deprel == "nmod" and noun.child("case")
    if (
        head
        and partitive
        and (head.upos in ("NUM", "DET", "ADJ") or head.lemma in nouns.quantities)
    ):
        yield head
    if definite == "Ind":
        yield from _singling(draft, noun)


def set_degree(draft: Draft, word: DraftWord, degree: str) -> None:
    table, noun = draft.table, modified_noun(word)
    if not _is_gradable(draft, word):
        raise Inapplicable(f"{word!r} is not compared")
    if degree == _degree_of(draft, word, degree):
        raise Inapplicable(f"{word!r} already has Degree={degree}")
    clash, graders = f"does not go with Degree={degree}", word.children("advmod", "det")
    refuse(
        (w for w in graders if w.lemma in table.degree.intensifiers or w.relation == "det"), clash
    )
    early = table.degree.article and "amod" not in table.degree.article and is_before(draft, word)
    if early and (paradigm_of(table, word) or word.lemma) not in table.degree.irregular:
        raise Refused(f"{word!r} is not compared before its noun")
    refuse(among((noun or word).subtree(), table.degree.comparers), clash)
    if degree == "Sup" and noun and definiteness(table, noun) not in ("Def", None):
        write_article(draft, noun, "Def")
    write_degree(draft, word, degree)


def _is_gradable(draft: Draft, word: DraftWord) -> bool:
    table = draft.table
    fixed = word.lemma in table.degree.absolute or instances([word], *table.degree.markers.values())
    hyphenated = among(filter(None, (draft.beside(word, -1), draft.beside(word, 1))), ["-"])
    part = hyphenated or word.child("compound", "fixed")
    if fixed or part or "NumType" in word.feats or word.lemma[0].isupper():
        return False
    return word.upos == "ADJ" or "Degree" in word.feats or is_manner(table, word)


def _degree_of(draft: Draft, word: DraftWord, asked: str) -> str:
    """The degree that a word has. Where an article makes the superlative, that decides."""
    table = draft.table
    if not (marker := degree_marker(table, word)):
        return word.feats.get("Degree", "Pos")
    if not table.degree.article:
        return next(name for name, t in table.degree.markers.items() if t.lemma == marker.lemma)
    draft.consulted.add(marker)
    owner = word if word.child("det") else modified_noun(word) or word
    definite = definiteness(table, owner) == "Def"
    if definite and asked == "Cmp" and owner is not word:
        raise Refused(f"the article of {owner!r} makes {word!r} a superlative")
    return "Sup" if definite else "Cmp"
