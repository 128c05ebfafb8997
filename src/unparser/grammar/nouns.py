"""A noun's article, and what else in its phrase depends on its number."""

from unparser.grammar.agreeing import inherent
from unparser.grammar.reading import Clause
from unparser.grammar.sketch import Inapplicable, Refused, Sketch, Word
from unparser.grammar.table import Table, has


def article_of(table: Table, noun: Word) -> Word | None:
    lemmas = {article.lemma for article in table.articles.values()}
    return next((word for word in noun.children("det") if word.lemma.lower() in lemmas), None)


def definiteness(table: Table, noun: Word) -> str | None:
    """What its article says. None if another word takes the article's place."""
    if article := article_of(table, noun):
        key = next(k for k, entry in table.articles.items() if entry.lemma == article.lemma.lower())
        return article.feats.get("Definite") or ("Def" if "Definite=Def" in key else "Ind")
    determiners = [
        word for word in noun.children("det", "nmod:poss") if word.deprel != "det:predet"
    ]
    return None if determiners else "Ind" if noun.feats.get("Number") == "Plur" else "None"


def counted(table: Table, noun: Word) -> tuple[Word, str] | None:
    """A numeral or quantifier of the noun, with the number that it demands."""
    nouns = table.nouns
    for word in noun.children("nummod", "det", "amod"):
        lemma = word.lemma.lower()
        if word.relation == "nummod":
            return word, "Sing" if lemma in nouns.one and not word.dependents else "Plur"
        if lemma in nouns.only_plural or (lemma in nouns.only_singular and word.relation == "det"):
            return word, "Plur" if lemma in nouns.only_plural else "Sing"
    return None


def write_article(sketch: Sketch, noun: Word, definite: str) -> None:
    table = sketch.table
    feats = {"Number": "Sing", **noun.feats, "Definite": definite}
    template = next((entry for key, entry in table.articles.items() if has(feats, key)), None)
    one = noun.child("nummod") and definite == "Ind"
    if one or (definite == "Ind" and noun.lemma.lower() in table.nouns.mass):
        template = None
    old = article_of(table, noun)
    if old and template and old.lemma.lower() == template.lemma:
        return
    if template:
        new = sketch.add(template, noun)
        sketch.unsettled.add(new)
        sketch.move([new], old or _opening(sketch, noun))
    if old:
        sketch.remove(old)


def complete(sketch: Sketch, noun: Word) -> None:
    """Its number from a numeral, its gender from the dictionary, and a possessor's ending."""
    table, feats = sketch.table, dict(noun.feats)
    if noun.upos == "NOUN" and "Number" not in feats:
        found = None if noun.relation == "compound" else counted(table, noun)
        demonstrative = (d.feats["Number"] for d in noun.children("det") if "Number" in d.feats)
        if number := found[1] if found else next(demonstrative, None):
            feats["Number"] = number
    gendered = any("Gender" in table.agreement.get(role, ()) for role in ("det", "predicate"))
    if gendered and (gender := sketch.inflector.vocabulary().gender(noun.lemma, noun.upos)):
        feats.setdefault("Gender", gender)
    noun.change(feats)
    if noun.deprel == "nmod:poss" and table.nouns.possessive and not noun.child("case"):
        last = [noun, *noun.children("conj")][-1]
        if not last.child("case"):
            sketch.add(table.nouns.possessive, noun)


def follow_subject(sketch: Sketch, clause: Clause) -> None:
    """An indefinite noun that is said of a plural subject is plural: they are doctors."""
    noun, subject = clause.head, clause.subject
    if subject and noun.upos == "NOUN" and "Number" not in noun.feats:
        plural = inherent(sketch.table, subject).get("Number") == "Plur" or subject.child("conj")
        settled = noun.child("det", "case", "nmod:poss") or noun.feats.get("Definite") == "Def"
        if plural and not settled and noun.lemma not in sketch.table.nouns.mass:
            noun.change(noun.feats | {"Number": "Plur"})


def set_definite(sketch: Sketch, noun: Word, definite: str) -> None:
    if noun.upos != "NOUN" or noun.relation in ("compound", "flat", "fixed"):
        raise Inapplicable(f"{noun!r} takes no article")
    if definiteness(sketch.table, noun) is None:
        raise Inapplicable(f"{noun!r} has another determiner in the article's place")
    bare = definiteness(sketch.table, noun) == "None" and not noun.child("nummod")
    if bare and (definite == "Ind" or noun.child("case")):  # At home, on holiday.
        raise Inapplicable(f"{noun!r} has no article, and so seems not to be counted")
    if noun.lemma.lower() in sketch.table.nouns.quantities or noun.deprel.endswith(":unmarked"):
        raise Inapplicable(f"{noun!r} is a measure")
    if definite != "Def" and (others := _singling(sketch, noun) or noun.children("det:predet")):
        raise Refused(f"{others[0]!r} needs the article that {noun!r} has")
    write_article(sketch, noun, definite)


def set_number(sketch: Sketch, noun: Word, number: str) -> None:
    """Its article follows, and any word that could not is a reason to refuse."""
    table, nouns = sketch.table, sketch.table.nouns
    definite = definiteness(table, noun) if table and noun.upos == "NOUN" else None
    if noun.upos == "PROPN":
        raise Inapplicable(f"{noun!r} is a name")
    if noun.relation in ("compound", "flat", "fixed") or noun.child("fixed", "goeswith"):
        raise Inapplicable(f"{noun!r} is part of a longer word")
    if noun.feats.get("Number") == "Ptan" or noun.lemma.lower() in (*nouns.mass, *nouns.plural):
        raise Inapplicable(f"{noun!r} has only one number")
    first = noun.head if noun.deprel == "conj" and not noun.child("cop") else None
    shares = first and first.child("det", "nmod:poss")
    if definite == "None" and not shares and not noun.child("nummod"):
        raise Inapplicable(f"{noun!r} has no article, and so seems not to be counted")
    if (found := counted(table, noun)) and found[1] != number:
        raise Refused(f"{found[0]!r} does not go with Number={number}")
    if found and found[0].relation == "nummod":  # As 60 mph, whatever its form.
        raise Inapplicable(f"{noun!r} has its number from {found[0]!r}")
    if noun.lemma.lower() in nouns.quantities and noun.child("nmod"):
        raise Refused(f"{noun!r} counts another noun")
    for word in noun.children("det", "amod", "advmod") if number == "Sing" else ():
        if word.lemma.lower() in nouns.need_plural:
            raise Refused(f"{word!r} does not go with Number={number}")
    if noun.deprel == "nmod:unmarked" or (noun.deprel == "obl:unmarked" and definite == "Ind"):
        raise Inapplicable(f"{noun!r} is a measure")
    if number == "Sing" and (reason := _needing_several(sketch, noun, definite)):
        raise Refused(f"{reason!r} does not go with Number=Sing")
    for other in noun.children("conj") if number == "Plur" and definite == "Ind" else ():
        if other.upos == "NOUN" and definiteness(table, other) == "None":
            raise Refused(f"{other!r} shares the article of {noun!r}")
    if names := [w for w in noun.children("appos", "flat") if w.upos in ("PROPN", "NUM")]:
        raise Refused(f"{noun!r} is named by {names[0]!r}")
    noun.change(noun.feats | {"Number": number})
    if definite in ("Def", "Ind") and not (shares and not article_of(table, noun)):
        write_article(sketch, noun, definite)


def _singling(sketch: Sketch, noun: Word) -> list[Word]:
    """The modifiers that call for the definite article: best, first, same."""
    return [
        word
        for word in noun.subtree(("nmod", "acl", "conj", "nsubj", "obl", "advcl"))
        if word.feats.get("Degree") == "Sup"
        or (word.deprel == "amod" and word.lemma in sketch.table.nouns.need_definite)
    ]


def _needing_several(sketch: Sketch, noun: Word, definite: str | None) -> Word | None:
    """One of the boys, among the boys, best pizzas."""
    nouns, head = sketch.table.nouns, noun.head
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
    return next(iter(_singling(sketch, noun)), None) if definite == "Ind" else None


def _opening(sketch: Sketch, noun: Word) -> Word:
    """The first word of the noun's phrase that an article would precede."""
    inner = noun.children("amod", "compound", "nummod", "nmod:unmarked", "nmod:desc")
    return min((noun, *(word for part in inner for word in part.subtree())), key=sketch.place)
