"""The number of a noun phrase, from its numerals, its quantifiers and its lemma."""

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.grammar import pronouns
from unparser.grammar.gender import MASC, is_person, listed_gender
from unparser.grammar.table import Table, key_listing
from unparser.grammar.words import conjuncts, instances
from unparser.ud.relations import VERBS


def counted(table: Table, noun: DraftWord) -> tuple[DraftWord, str] | None:
    """A numeral or quantifier of the noun, with the number that it demands."""
    nouns, counts = table.nouns, () if is_label(table, noun) else ("nummod",)
    for word in noun.children("det", "amod", *counts):
        lemma = word.lemma.lower()
        if word.relation == "nummod":
            # Only one seat, but twenty one seats, and one or two.
            alone = all(w.relation in ("advmod", "nmod", "punct") for w in word.dependents)
            return word, "Sing" if nouns.takes_singular(lemma) and alone else "Plur"
        spelt = word.written.lower() in nouns.only_plural and table.gender.trusts_forms
        if spelt or lemma in nouns.only_plural:
            return word, "Plur"
        if lemma in nouns.only_singular and word.relation == "det":
            return word, "Sing"
    return None


def is_label(table: Table, noun: DraftWord) -> bool:
    """Whether a noun's numeral names it and does not count it: "Room 12", but "12 rooms"."""
    if not (numeral := noun.child("nummod")):
        return False
    singular = "Number=Sing" in noun.given.feats and not table.nouns.takes_singular(numeral.lemma)
    if noun.lemma.lower() in table.nouns.labels:
        return singular or noun.lemma[0].isupper()
    return singular and "Definite=Def" in noun.given.feats  # El minuto 73.


def pronoun_features(draft: Draft, noun: DraftWord) -> dict[str, str]:
    """The person, number and gender of the pronoun for a phrase. A guess of gender is flagged."""
    table, members = draft.table, conjuncts(noun)
    bundles = [table.gender.as_controller(draft, w, inherent(table, w)) for w in members]
    count = None if "Number" in noun.feats else counted(table, noun)
    number = "Plur" if members[1:] else count[1] if count else bundles[0].get("Number", "Sing")
    feats = {"Person": min(bundle.get("Person", "3") for bundle in bundles)}
    feats["Number"] = "Sing" if number == "Sing" else "Plur"
    named = (key_listing(table.persons.names, word.lemma) for word in members)
    if genders := {b.get("Gender", name) for b, name in zip(bundles, named, strict=True)} - {""}:
        return feats | {"Gender": genders.pop() if len(genders) == 1 else MASC}
    unknown = noun.upos == "PROPN" or is_person(table, noun) or table.gender.on_nouns
    unknown &= noun.upos != "PRON"
    if unknown and feats["Person"] == "3" and (number == "Sing" or table.gender.on_nouns):
        draft.flag("guess", noun, f"the gender of {noun!r} is not known; give its Gender")
    unsexed = is_person(table, noun) and not table.gender.on_nouns  # Everyone came, didn't they?
    return feats | {"Gender": table.pronouns.gender} | ({"Number": "Plur"} if unsexed else {})


def inherent(table: Table, word: DraftWord) -> dict[str, str]:
    """A word's features as a controller of words outside its phrase."""
    feats = own_features(table, word)
    if noun := measured(table, word):
        return feats | {"Number": inherent(table, noun).get("Number", "Sing")}
    return feats


def measured(table: Table, word: DraftWord) -> DraftWord | None:
    """The noun whose number a quantity takes: "a number of people are", but "the number is"."""
    lemma = word.lemma.lower()
    if (
        not table
        or word.upos == "PROPN"
        or lemma not in table.nouns.quantities
        or word.upos in VERBS
    ):
        return None
    definite = any(d.feats.get("Definite") == "Def" for d in word.children("det"))
    relation = "obl" if word.upos in ("ADJ", "ADV") and not word.child("nmod") else "nmod"
    noun = word.child(relation) if not definite or lemma in table.nouns.portions else None
    return noun if noun and noun.child("case") else None


def own_features(table: Table, word: DraftWord) -> dict[str, str]:
    """A word's features with those that its lemma implies. It is singular by default."""
    if not table or word.upos in (*VERBS, "PUNCT", "ADP"):
        return word.feats
    lemma, feats = word.lemma.lower(), pronouns.implied(table, word)
    opens = lemma in table.questions.words or instances([word], table.questions.relative)
    if opens and word.upos == "PRON" and word.head and word.head.deprel == "acl:relcl":
        feats.setdefault("PronType", "Rel")
    if word.relation != "expl":
        feats.setdefault("Number", "Plur" if _is_plural(table, word) else "Sing")
    natural = None if table.gender.on_nouns else listed_gender(table, lemma)
    if gender := natural or key_listing(table.nouns.genders, lemma):
        feats.setdefault("Gender", gender)
    return feats


def is_before(draft: Draft, word: DraftWord) -> bool:
    """Whether a modifier precedes its noun."""
    if word.relation != "amod" or not word.head:
        return word.relation in ("det", "nummod")
    if draft.ordered:
        return draft.place(word) < draft.place(word.head)
    if draft.precedes(word, word.head) or draft.precedes(word.head, word):
        return draft.precedes(word, word.head)
    table, heavy = draft.table, word.child("obl", "xcomp", "ccomp", "advcl")
    if table.syntax.modifiers_precede:  # But: something new, a man proud of his son.
        return word.head.upos != "PRON" and not (
            heavy and (heavy.child("case") or heavy.relation != "obl")
        )
    ordinal = word.feats.get("NumType") == "Ord" or word.lemma[0].isdigit()
    graded = any(w.lemma not in table.degree.intensifiers for w in word.children("advmod"))
    listed = word.lemma in table.adjectives.before or ordinal
    pair = f"{word.head.lemma} {word.lemma}"
    listed |= pair in table.adjectives.before
    if pair in table.adjectives.after:  # Le mois dernier.
        listed = bool(word.head.child("nmod", "acl")) or word.head.feats.get("Number") == "Plur"
    return listed and not (heavy or graded or word.child("nmod", "conj"))


def _is_plural(table: Table, word: DraftWord) -> bool:
    """Whether a word is plural by its lemma: `police`, or a count that is not a year."""
    lemma = word.lemma.lower()
    year = len(lemma) == 4 and lemma.isdigit() and not word.child("nmod")
    counts = word.upos == "NUM" and not table.nouns.takes_singular(lemma) and not year
    named = word.upos == "PROPN" and not table.gender.on_nouns  # Only there are names listed.
    return counts or (lemma in table.nouns.plural and not named)
