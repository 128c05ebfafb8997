"""Complete the nouns, pronouns, adjectives and numerals of a built tree, and make them agree."""

import re
from collections.abc import Mapping

from unparser.draft.draft import Draft
from unparser.draft.issue import Refused
from unparser.draft.word import DraftWord
from unparser.grammar import pronouns
from unparser.grammar.agreement import agree, agrees_after
from unparser.grammar.articles import article_of, definiteness, write_article
from unparser.grammar.clause import Clause
from unparser.grammar.complete.unmet import flag_unmet
from unparser.grammar.degree import write_degree
from unparser.grammar.gender import (
    MASC,
    gender_of,
    give_gender,
    guessed_gender,
    has_both,
    is_person,
    paired_gender,
)
from unparser.grammar.noun_phrase import counted, inherent
from unparser.grammar.paradigms import POSSESSOR, paradigm_of, possessor, set_possessor
from unparser.grammar.table import Table, require_value
from unparser.grammar.words import among, conjuncts, first_conjunct, instances, modified_noun
from unparser.ud.features import AGREEMENT, omit, only
from unparser.ud.relations import AUXILIARIES, DATA, NOUNS

_DIGITS = re.compile(r"-?\d[\d.,]*")
#: In `1.200`, the point may separate thousands.
_DECIMAL = re.compile(r"-?(0\.\d+|\d+\.(\d\d?|\d{4,}))")


def complete_nominals(draft: Draft, clauses: Mapping[DraftWord, Clause]) -> None:
    for word in list(draft.words):
        _compare(draft, word)
        _mark_relation(draft, word)
        _share_article(draft.table, word)
        _complete_word(draft, word)
    for word in draft.words if draft.table.gender.on_nouns else ():
        _follow_whole(draft, word)
    for clause in clauses.values():
        _follow_subject(draft.table, clause)
    for word in list(draft.words):
        _determine(draft, word)
        _leave_to_agreement(draft, word)
    agree(draft)
    for word in draft.words:
        _spell_numeral(draft.table, word)
        _flag_unknown_gender(draft, word)
    for word in draft.words:
        _flag_name_article(draft, word)
        _flag_definite_one(draft, word)


def _compare(draft: Draft, word: DraftWord) -> None:
    """Write a degree. A superlative makes its noun definite, but for "best wishes" and the like."""
    table, degree, noun = draft.table, word.feats.get("Degree", ""), modified_noun(word)
    if word.upos not in ("ADJ", "ADV") or degree not in table.features.get("Degree", ()):
        return
    if word.added:
        return
    lemma = word.lemma
    write_degree(draft, word, degree)
    if degree == "Sup" and noun and not noun.child("det", "nmod:poss"):
        several = noun.feats.get("Number") == "Plur" or noun.lemma in table.nouns.mass
        if table.degree.article or not (several or lemma in table.nouns.need_plural):
            noun.feats.setdefault("Definite", "Def")


def _mark_relation(draft: Draft, word: DraftWord) -> None:
    """Write `whom` after a preposition and `by` before an agent, and find predeterminers."""
    table, noun = draft.table, word.head
    if word.child("case") and word.lemma in table.questions.oblique:
        word.change(word.feats, table.questions.oblique[word.lemma])
    if word.deprel == "obl:agent" and table.passive.agent and not word.child("case"):
        draft.add(table.passive.agent, word)
    if noun and word.relation == "det" and word.lemma in table.nouns.predeterminers:
        definite = "Definite" in noun.feats or len(noun.children("det", "nmod:poss")) > 1
        word.deprel = "det:predet" if definite else word.deprel


def _share_article(table: Table, owner: DraftWord) -> None:
    """Give a bare plural owner the article of its noun: "the parents' meeting"."""
    if owner.deprel != "nmod:poss" or not table.nouns.possessive or not owner.head:
        return
    bare = owner.upos == "NOUN" and not owner.child("det", "nmod:poss", "nummod")
    if bare and owner.feats.get("Number") == "Plur" and owner.head.feats.get("Definite") == "Def":
        owner.feats.setdefault("Definite", "Def")


def _complete_word(draft: Draft, word: DraftWord) -> None:
    table, feats = draft.table, word.feats
    described = (
        word.upos == "PRON" and feats.keys() & {"Person", "Reflex"} and "PronType" not in feats
    )
    if table.possessives and (owner := _owner(table, word)):
        set_possessor(draft, word, owner)
    elif pronouns.entry_of(table, word) or described:
        _complete_pronoun(table, word)
    elif word.upos in ("NOUN", *DATA):
        if word.upos in NOUNS:
            (_give_number if word.upos == "NOUN" else _give_name_number)(draft, word)
        if word.upos in NOUNS and table.gender.on_nouns:
            _give_gender(draft, word)
        marked = word.child("case") or conjuncts(word)[-1].child("case")
        if word.deprel == "nmod:poss" and table.nouns.possessive and not marked:
            draft.add(table.nouns.possessive, word)


def _owner(table: Table, word: DraftWord) -> dict[str, str]:
    """The person and number of a possessive, given as a determiner, features or a pronoun."""
    if word.deprel not in ("det", "nmod:poss") or word.upos not in ("DET", "PRON"):
        return {}
    if (own := possessor(table, word)) is not None:
        described = "Person" in word.feats and "PronType" not in word.feats
        layers = {
            name: word.feats[layer] for name, layer in POSSESSOR.items() if layer in word.feats
        }
        own |= (only(word.feats, *POSSESSOR) if described else {}) | layers
        return only(pronouns.as_subject(table, own | only(word.feats, "Polite")), *POSSESSOR)
    feats = pronouns.as_subject(table, pronouns.implied(table, word))
    return only(feats, *POSSESSOR) if "Person" in feats else {}


def _complete_pronoun(table: Table, word: DraftWord) -> None:
    """Choose a pronoun by its features, then by its lemma. A reflexive is left to agreement."""
    given = dict(word.feats)
    word.stale = True
    try:
        pronouns.choose(table, word, given)
    except Refused:
        pronouns.choose(table, word, given | {"Gender": table.pronouns.gender})
    if "Reflex" in word.feats:
        fixed = () if table.syntax.weak_pronouns else given  # `se` stands for any person.
        word.feats = omit(word.feats, *AGREEMENT) | only(word.feats, *fixed)


def _give_number(draft: Draft, noun: DraftWord) -> None:
    """Give a noun the number of its numeral or determiner, or the plural that it was typed in."""
    table, feats = draft.table, dict(noun.feats)
    found = None if noun.relation == "compound" else counted(table, noun)
    demonstrative = (d.feats["Number"] for d in noun.children("det") if "Number" in d.feats)
    if number := found[1] if found else next(demonstrative, None):
        feats.setdefault("Number", number)
    lemma = "" if table.gender.on_nouns else _behind_plural(draft, noun)
    if lemma and feats.setdefault("Number", "Plur") == "Plur":
        noun.spelling = noun.lemma
        noun.change(feats, lemma)
    noun.change(feats)


def _give_name_number(draft: Draft, name: DraftWord) -> None:
    """Make a name plural if it is counted, or if it is typed as a plural with its article."""
    table, pattern = draft.table, draft.table.nouns.plural_names
    found = None if name.relation == "compound" or name.child("flat") else counted(table, name)
    last = [name, *name.children("flat")][-1].lemma
    definite = name.feats.get("Definite") == "Def" or definiteness(table, name) == "Def"
    typed = definite and pattern and re.fullmatch(pattern, last)
    if typed or (found and found[1] == "Plur"):
        name.change({"Number": "Plur"} | name.feats)
    if typed:
        name.spelling, name.stale = name.lemma, True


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
    """Give a noun its gender, or that of its subject or determiner. Its determiners then follow."""
    table = draft.table
    typed = (word.feats["Gender"] for word in noun.children("det") if "Gender" in word.feats)
    gender = gender_of(draft, noun) or next(typed, None)
    if has_both(table, noun):
        gender = _subject_gender(draft, noun) or gender or paired_gender(table, noun.lemma) or MASC
    if gender or (noun.upos == "NOUN" and (gender := guessed_gender(table, noun))):
        give_gender(table, noun, gender)
    for word in noun.children("det"):
        word.feats = omit(word.feats, "Gender", "Number")


def _subject_gender(draft: Draft, noun: DraftWord) -> str | None:
    """The gender of whoever a noun for people is said of, as in "ella es profesora"."""
    subject = noun.child("nsubj") or first_conjunct(noun).child("nsubj")
    if noun.head and noun.deprel == "xcomp":  # La nombraron directora.
        subject = noun.head.child("obj") or noun.head.child("nsubj")
    if not subject or "Gender" in noun.feats or not is_person(draft.table, noun):
        return None
    return inherent(draft.table, subject).get("Gender") or gender_of(draft, subject)


def _follow_whole(draft: Draft, part: DraftWord) -> None:
    """Give a numeral or a pronoun the gender of what it picks from: "una de las facturas"."""
    table, whole = draft.table, part.child("nmod")
    if not whole or "Gender" in part.given.feats or whole.feats.get("Number") != "Plur":
        return
    determined = "Definite" in whole.feats or whole.child("det")
    picks = determined and instances(whole.children("case"), table.values.linker)
    listed = part.lemma in table.forms and not ("Definite" in part.feats or part.child("det"))
    if picks and (listed or part.upos == "NUM") and "Gender" in whole.feats:
        part.upos = "PRON" if part.upos == "NOUN" else part.upos
        part.change(part.feats | only(whole.feats, "Gender"))


def _follow_subject(table: Table, clause: Clause) -> None:
    """Make an indefinite noun plural if it is said of a plural subject: "they are doctors"."""
    noun, subject = clause.head, clause.subject
    if subject and noun.upos == "NOUN" and "Number" not in noun.feats:
        plural = inherent(table, subject).get("Number") == "Plur" or subject.child("conj")
        settled = noun.child("det", "case", "nmod:poss") or noun.feats.get("Definite") == "Def"
        if plural and not settled and noun.lemma not in table.nouns.mass:
            noun.change(noun.feats | {"Number": "Plur"})
            noun.spelling = ""


def _determine(draft: Draft, word: DraftWord) -> None:
    """Write a noun's article, and give it a number if it still has none."""
    table = draft.table
    _precede_possessive(draft, word)
    if "Definite" in word.feats and word.relation != "det":
        definite = word.feats.pop("Definite")
        require_value(table, "Definite", definite)
        if definiteness(table, word) and not article_of(table, word):
            write_article(draft, word, definite)
        elif _contradicts(table, word, definite):
            flag_unmet(draft, word, "Definite", definite)
    if word.upos == "NOUN":
        plural = word.lemma in table.nouns.plural and word.lemma not in table.nouns.quantities
        word.feats = {"Number": "Plur" if plural else "Sing"} | omit(word.feats, "Mass")


def _precede_possessive(draft: Draft, noun: DraftWord) -> None:
    """Write the article that some languages have before a possessive: "a sua conta"."""
    table, when = draft.table, draft.table.nouns.possessed_article
    if when == "never" or noun.relation == "vocative" or article_of(table, noun):
        return
    owners = [word for word in noun.children("det") if "Poss" in word.feats]
    definite = noun.feats.get("Definite", "Def" if when == "always" else "")
    others = (word for word in noun.having("det") if word not in owners)
    if owners and definite == "Def" and all(w.lemma in table.nouns.predeterminers for w in others):
        write_article(draft, noun, "Def")
        if article := article_of(table, noun):
            draft.precede(article, owners[0])


def _contradicts(table: Table, noun: DraftWord, definite: str) -> bool:
    """Whether the determiner that a noun was given rules out the definiteness that it asks for."""
    if article_of(table, noun):
        return definiteness(table, noun) != definite
    words = noun.children("det", "nmod:poss")
    owned = any(word.relation == "nmod" or "Poss" in word.feats for word in words)
    if definite == "Ind":
        return owned or any(word.feats.get("PronType") == "Dem" for word in words)
    return definite == "Def" and not owned and not among(words, table.forms)


def _leave_to_agreement(draft: Draft, word: DraftWord) -> None:
    gender, paradigm = draft.table.gender, paradigm_of(draft.table, word)
    if paradigm or (gender.modifiers_agree and word.upos == "ADJ"):
        word.lemma, word.stale = paradigm or word.lemma, True
    verbal = "VerbForm" in word.feats and gender.participles_agree
    varies = gender.modifiers_agree or not (word.added or word.upos == "ADJ")
    if (varies and word.upos in ("DET", "ADJ", "NUM")) or "Reflex" in word.feats or verbal:
        draft.unsettled.add(word)


def _spell_numeral(table: Table, numeral: DraftWord) -> None:
    """Write a numeral's digits as typed, and its words in agreement with its noun."""
    if numeral.upos != "NUM" or numeral.written:
        return
    typed, noun = numeral.lemma, numeral.head if numeral.relation == "nummod" else None
    if _DIGITS.fullmatch(typed):  # A treebank may know the lemma `1200` only as `1,200`.
        fraction = noun and _DECIMAL.fullmatch(typed)
        numeral.spelling = typed.replace(".", table.punctuation.decimal) if fraction else typed
    elif noun and table.gender.modifiers_agree and not typed.isalnum():
        numeral.spelling = _in_gender(table, typed, noun.feats.get("Gender", ""))
    numeral.stale |= bool(numeral.spelling)


def _in_gender(table: Table, numeral: str, gender: str) -> str:
    """A numeral that agrees after its last million: "doscientos millones quinientas mil"."""
    parts = re.split("([ -])", numeral)
    for place in reversed(range(len(parts))):
        if parts[place] in table.nouns.millions:
            break
        parts[place] = table.form(parts[place], {"Gender": gender, "Before": "Yes"}) or parts[place]
    return "".join(parts)


def _flag_unknown_gender(draft: Draft, noun: DraftWord) -> None:
    """Flag a noun whose gender nothing shows, if a word agrees with it."""
    table, head = draft.table, noun.head if noun.relation == "nsubj" else None
    if not table.gender.on_nouns or noun.upos not in NOUNS or "Gender" in noun.feats:
        return
    said = (
        head
        and "Gender" in head.feats
        and (head.upos == "ADJ" or agrees_after(table, head.children(*AUXILIARIES)))
    )
    if (said or noun.child("det", "amod")) and not has_both(table, noun):
        draft.flag("guess", noun, f"the gender of {noun!r} is not known; give its Gender")


def _flag_definite_one(draft: Draft, noun: DraftWord) -> None:
    """Where 1 is read as the indefinite article, no determiner precedes it: "le 1 passager"."""
    table, numeral = draft.table, noun.child("nummod")
    articles = table.article_lemmas("Definite=Ind") & table.nouns.one
    if not (articles and numeral) or numeral.lemma not in ("1", *articles) or numeral.dependents:
        return
    counts = counted(table, noun) and noun.lemma.lower() not in table.values.months
    if counts and noun.upos == "NOUN" and noun.child("det"):
        message = f"{noun!r} has a determiner, so leave out its 1, or give a label as flat"
        draft.flag("doubt", numeral, message)


def _flag_name_article(draft: Draft, name: DraftWord) -> None:
    """Flag a name whose article contracts only if it is a place: "au Havre", "à Le Corbusier"."""
    article, _, rest = name.lemma.partition(" ")
    for marker in name.children("case"):
        if rest and f"{marker.lemma} {article}" in draft.table.nouns.name_articles:
            draft.flag("doubt", name, f"if {name!r} is a place, give {rest!r} with Definite=Def")
