"""A noun's article, and what else in its phrase depends on its number."""

from unparser.draft.draft import Draft
from unparser.draft.issue import Inapplicable, Refused
from unparser.draft.word import DraftWord
from unparser.grammar import genders
from unparser.grammar.agreeing import inherent
from unparser.grammar.articles import article_of, definiteness, write_article
from unparser.grammar.reading import Clause
from unparser.grammar.table import Table


def counted(table: Table, noun: DraftWord) -> tuple[DraftWord, str] | None:
    """A numeral or quantifier of the noun, with the number that it demands."""
    nouns = table.nouns
    for word in noun.children("nummod", "det", "amod"):
        lemma = word.lemma.lower()
        if word.relation == "nummod":
            # Only one seat, but twenty one seats, and one or two.
            alone = all(w.relation in ("advmod", "nmod", "punct") for w in word.dependents)
            return word, "Sing" if nouns.takes_singular(lemma) and alone else "Plur"
        written = word.written.lower() in nouns.only_plural and table.gendered
        if written:
            return word, "Plur"
        if lemma in nouns.only_plural or (lemma in nouns.only_singular and word.relation == "det"):
            return word, "Plur" if lemma in nouns.only_plural else "Sing"
    return None


def complete(draft: Draft, noun: DraftWord) -> None:
    """Its number from a numeral, its gender from the dictionary, and a possessor's ending."""
    table, feats = draft.table, dict(noun.feats)
    if noun.upos == "NOUN" and "Number" not in feats:
        found = None if noun.relation == "compound" else counted(table, noun)
        demonstrative = (d.feats["Number"] for d in noun.children("det") if "Number" in d.feats)
        if number := found[1] if found else next(demonstrative, None):
            feats["Number"] = number
    lemma = _behind_plural(draft, noun) if noun.upos == "NOUN" and not table.gendered else ""
    if lemma and feats.setdefault("Number", "Plur") == "Plur" and not noun.given.xpos:
        noun.spelling = noun.lemma
        noun.change(feats, lemma)
    noun.change(feats)
    if table.gendered:
        _give_gender(draft, noun)
    if noun.deprel == "nmod:poss" and table.nouns.possessive and not noun.child("case"):
        last = [noun, *noun.children("conj")][-1]
        if not last.child("case"):
            draft.add(table.nouns.possessive, noun)


def _behind_plural(draft: Draft, noun: DraftWord) -> str:
    """The lemma of a noun typed as a plural, as `jeans` and `sales` are, but not `fish`."""
    nouns, typed = draft.table.nouns, noun.lemma.lower()
    if typed in nouns.plural or typed in nouns.mass:
        return noun.lemma if typed in nouns.plural else ""
    entries = draft.vocabulary.analyses(typed, "NOUN")
    own = [entry.feats for entry in entries if entry.lemma == entries[0].lemma]
    plural = own and all("Number=Plur" in feats or "Number=Ptan" in feats for feats in own)
    return entries[0].lemma if plural else ""


def _give_gender(draft: Draft, noun: DraftWord) -> None:
    """It is flagged if nothing but a default can say what agrees with it."""
    table = draft.table
    typed = (word.feats["Gender"] for word in noun.children("det") if "Gender" in word.feats)
    gender = genders.gender_of(draft, noun) or next(typed, None)
    gender = gender or (genders.MASC if genders.has_both(table, noun) else None)
    subject = noun.head.child("nsubj") if noun.deprel == "conj" and noun.head else None
    subject = (noun.child("nsubj") or subject) if "Gender" not in noun.feats else None
    if subject and genders.is_person(table, noun):  # Ella es profesora.
        own = inherent(table, subject).get("Gender") or genders.gender_of(draft, subject)
        gender = own if own and genders.has_both(table, noun) else gender
    if gender or (noun.upos == "NOUN" and (gender := genders.guessed_gender(table, noun))):
        noun.change(noun.feats | {"Gender": gender})
        genders.settle(draft, noun)
    for word in noun.children("det"):
        word.feats = {n: v for n, v in word.feats.items() if n not in ("Gender", "Number")}


def follow_subject(draft: Draft, clause: Clause) -> None:
    """An indefinite noun that is said of a plural subject is plural: they are doctors."""
    noun, subject = clause.head, clause.subject
    if subject and noun.upos == "NOUN" and "Number" not in noun.feats:
        plural = inherent(draft.table, subject).get("Number") == "Plur" or subject.child("conj")
        settled = noun.child("det", "case", "nmod:poss") or noun.feats.get("Definite") == "Def"
        if plural and not settled and noun.lemma not in draft.table.nouns.mass:
            noun.change(noun.feats | {"Number": "Plur"})
            noun.spelling = ""


def set_definite(draft: Draft, noun: DraftWord, definite: str) -> None:
    if noun.upos != "NOUN" or noun.relation in ("compound", "flat", "fixed"):
        raise Inapplicable(f"{noun!r} takes no article")
    if definiteness(draft.table, noun) is None:
        raise Inapplicable(f"{noun!r} has another determiner in the article's place")
    bare = definiteness(draft.table, noun) == "None" and not noun.child("nummod")
    if bare and (definite == "Ind" or noun.child("case")):  # At home, on holiday.
        raise Inapplicable(f"{noun!r} has no article, and so seems not to be counted")
    if noun.lemma.lower() in draft.table.nouns.quantities or noun.deprel.endswith(":unmarked"):
        raise Inapplicable(f"{noun!r} is a measure")
    if definite != "Def" and (others := _singling(draft, noun) or noun.children("det:predet")):
        raise Refused(f"{others[0]!r} needs the article that {noun!r} has")
    write_article(draft, noun, definite)


def set_number(draft: Draft, noun: DraftWord, number: str) -> None:
    """Its article follows, and any word that could not is a reason to refuse."""
    table, nouns = draft.table, draft.table.nouns
    definite = definiteness(table, noun) if table and noun.upos == "NOUN" else None
    if noun.upos == "PROPN":
        raise Inapplicable(f"{noun!r} is a name")
    if noun.relation in ("compound", "flat", "fixed") or noun.child("fixed", "goeswith"):
        raise Inapplicable(f"{noun!r} is part of a longer word")
    plurals = draft.vocabulary.forms(noun.lemma, "NOUN", "Number=Plur") if table.gendered else []
    mass = (
        () if definite == "Def" and any(e.occurrences for e in plurals) else nouns.mass
    )  # Las aguas.
    if noun.feats.get("Number") == "Ptan" or noun.lemma.lower() in (*mass, *nouns.plural):
        raise Inapplicable(f"{noun!r} has only one number")
    first = noun.head if noun.deprel == "conj" and not noun.child("cop") else None
    shares = first and first.child("det", "nmod:poss")
    said = first or noun  # Il est médecin, ils deviennent champions.
    calling = table.gendered and said.child("cop") and not said.child("case")
    calling = calling and noun.lemma not in nouns.quantities
    calling = calling or (said.deprel == "xcomp" and genders.is_person(table, noun))
    if definite == "None" and not shares and not calling and not noun.child("nummod"):
        raise Inapplicable(f"{noun!r} has no article, and so seems not to be counted")
    if (found := counted(table, noun)) and found[1] != number:
        raise Refused(f"{found[0]!r} does not go with Number={number}")
    if found and found[0].relation == "nummod":  # As 60 mph, whatever its form.
        raise Inapplicable(f"{noun!r} has its number from {found[0]!r}")
    for word in noun.children("det", "amod"):  # Tout le monde.
        if word.lemma in nouns.predeterminers and article_of(table, noun):
            raise Refused(f"{word!r} does not go with Number={number}")
    if noun.lemma.lower() in nouns.quantities and noun.child("nmod"):
        raise Refused(f"{noun!r} counts another noun")
    for word in noun.children("det", "amod", "advmod") if number == "Sing" else ():
        if word.lemma.lower() in nouns.need_plural:
            raise Refused(f"{word!r} does not go with Number={number}")
    if noun.deprel == "nmod:unmarked" or (noun.deprel == "obl:unmarked" and definite == "Ind"):
        raise Inapplicable(f"{noun!r} is a measure")
    if number == "Sing" and (reason := _needing_several(draft, noun, definite)):
        raise Refused(f"{reason!r} does not go with Number=Sing")
    for other in noun.children("conj") if number == "Plur" and definite == "Ind" else ():
        if other.upos == "NOUN" and definiteness(table, other) == "None":
            raise Refused(f"{other!r} shares the article of {noun!r}")
    if names := [w for w in noun.children("appos", "flat") if w.upos in ("PROPN", "NUM")]:
        raise Refused(f"{noun!r} is named by {names[0]!r}")
    gender = genders.gender_of(draft, noun) if table.gendered else None
    noun.change(noun.feats | {"Number": number} | ({"Gender": gender} if gender else {}))
    if table.gendered:
        genders.settle(draft, noun)
    if definite in ("Def", "Ind") and not (shares and not article_of(table, noun)):
        write_article(draft, noun, definite)


def _singling(draft: Draft, noun: DraftWord) -> list[DraftWord]:
    """The modifiers that call for the definite article: best, first, same."""
    return [
        word
        for word in noun.subtree(("nmod", "acl", "conj", "nsubj", "obl", "advcl"))
        if word.feats.get("Degree") == "Sup"
        or (word.deprel == "amod" and word.lemma in draft.table.nouns.need_definite)
    ]


def _needing_several(draft: Draft, noun: DraftWord, definite: str | None) -> DraftWord | None:
    """One of the boys, among the boys, best pizzas."""
    nouns, head = draft.table.nouns, noun.head
    for word in noun.children("case"):
        if word.lemma in nouns.need_plural and not noun.child("conj"):
            return word
    partitive = head and noun.deprel == "nmod" and noun.child("case")
    if (
        head
        and partitive
        and (head.upos in ("NUM", "DET", "ADJ") or head.lemma in nouns.quantities)
    ):
        return head
    return next(iter(_singling(draft, noun)), None) if definite == "Ind" else None
