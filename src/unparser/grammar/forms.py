"""The form of a changed word, where the table or a dictionary's conjugation settles it."""

import re

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.grammar.agreement import agrees_after
from unparser.grammar.clause import auxiliaries_of, is_modal
from unparser.grammar.noun_phrase import is_before
from unparser.grammar.syntax import clitics
from unparser.grammar.table import Table, first_fitting, has
from unparser.grammar.words import is_finite, is_participle
from unparser.lexicon.vocabulary import own_words
from unparser.ud import features
from unparser.ud.casing import PLAIN
from unparser.ud.features import AGREEMENT, only
from unparser.ud.relations import AUXILIARIES, DATA, NOUNS, VERBS

_OF_VERBS = ("VerbForm", "Mood", "Tense")
_CELL = (*_OF_VERBS, *AGREEMENT)


def settle_forms(draft: Draft) -> None:
    """Give each word that grammar has changed its form, where a rule settles it."""
    clitics.rejoin(draft)
    for word in draft.words:
        if form := _own(draft, word):
            word.spelling, word.stale, word.listed = form, True, True
        elif word.stale:
            word.spelling = _form(draft, word)
            word.listed = bool(word.spelling) and _is_grammars_own(draft, word)
        if draft.completed and not word.spelling and (form := _evident(draft, word)):
            word.listed = form != word.given.lemma or (word.stale and word.upos not in DATA)
            word.spelling, word.stale = form, True


def _own(draft: Draft, word: DraftWord) -> str:
    """The form in the user's own dictionary, in the letter case of the lemma."""
    if word.kept or word.value or not own_words(draft.inflector).tables:
        return ""
    form = draft.vocabulary.own_form(word.lemma, word.upos, features.join(word.feats))
    return PLAIN.like(form, word.lemma) if form else ""


def _form(draft: Draft, word: DraftWord) -> str:
    """The form that grammar gives a word, or nothing if the inflector is to choose."""
    if word.relation == "case" and not word.lemma.isalpha():  # As `'s`, which fits its host.
        return ""
    if form := word.spelling or _authors(draft, word) or _tabled(draft, word):
        return form
    if _is_uninflected(draft.table, word):
        return word.lemma
    if form := _regular_plural(draft, word):
        return form
    return (
        _conjugated(draft, word) if word.upos in VERBS and draft.table.gender.trusts_forms else ""
    )


def _evident(draft: Draft, word: DraftWord) -> str:
    """The form of a built word that no context can change, so that no network need choose it."""
    table, lemma, feats = draft.table, word.lemma, word.feats
    if form := _before_name(draft, word):
        return form
    if word.upos in DATA:
        return _tabled(draft, word) if _data_varies(table, word) else lemma
    if word.upos in VERBS and not _is_specified(word):
        return ""
    if word.upos != "PRON" and (form := _tabled(draft, word) or _regular_plural(draft, word)):
        return form
    if _is_bare(table, word):
        return lemma
    if word.upos not in ("NOUN", "VERB", "ADJ") or not lemma.islower():
        return ""
    cell = only(feats, *_CELL, "Degree")
    return draft.vocabulary.usual_form(lemma, word.upos, features.join(cell)) if cell else ""


def _regular_plural(draft: Draft, noun: DraftWord) -> str:
    """The plural that the table's rules give to a noun with no known one."""
    rules, lemma = draft.table.nouns.plurals, noun.lemma
    plain = noun.upos == "NOUN" and lemma.isalpha() and lemma.islower()
    if not (rules and plain and noun.feats.get("Number") == "Plur"):
        return ""
    forms = (form for old, new in rules if (form := re.sub(old, new, lemma)) != lemma)
    return "" if draft.vocabulary.forms(lemma, "NOUN", "Number=Plur") else next(forms, "")


def _before_name(draft: Draft, word: DraftWord) -> str:
    """The form of a noun that is typed together with its name: "5 degrees Celsius"."""
    noun, _, name = word.lemma.partition(" ")
    if not (
        name[:1].isupper() and noun.islower() and word.upos in NOUNS and "Number" in word.feats
    ):
        return ""
    form = draft.vocabulary.usual_form(noun, "NOUN", f"Number={word.feats['Number']}")
    return form and f"{form} {name}"


def _data_varies(table: Table, word: DraftWord) -> bool:
    """Whether a numeral agrees, or a name is plural or has a treebank's lower-case lemma."""
    if word.upos == "NUM":
        return table.gender.modifiers_agree and word.lemma[-1].isalpha()
    lowered = word.original is not None and word.lemma.islower()
    return word.upos == "PROPN" and (lowered or word.feats.get("Number") == "Plur")


def _is_specified(verb: DraftWord) -> bool:
    """Whether a verb has all the features that its form depends on."""
    agreed = "Number" in verb.feats or verb.feats.get("Mood") == "Imp"
    return "VerbForm" in verb.feats and (agreed or not is_finite(verb))


def _is_bare(table: Table, word: DraftWord) -> bool:
    """Whether a word has no feature that could change it."""
    if word.upos in ("ADP", "CCONJ", "SCONJ", "PUNCT", "INTJ", "PART"):
        return word.lemma.isalpha() or word.relation != "case"  # `'s` fits its host.
    if word.upos == "ADV" or not table.gender.modifiers_agree:
        plain = {"Number": "Sing", "Degree": "Pos"} if word.upos != "ADJ" else {"Degree": "Pos"}
        unmarked = only(word.feats, *plain).items() <= plain.items()
        return unmarked and word.upos in ("ADV", "NOUN", "ADJ", "DET", "PRON")
    return False


def _is_grammars_own(draft: Draft, word: DraftWord) -> bool:
    """Whether a settled form is grammar's own, and not merely the lemma that a user typed."""
    own = draft.ordered or word.added or word.spelling != word.given.lemma
    return own or draft.table.gender.trusts_forms


def _tabled(draft: Draft, word: DraftWord) -> str:
    """The form in `[forms]`, under the word's lemma with its UPOS or without."""
    table, lemma = draft.table, word.lemma
    plain = (k for k in (lemma, lemma.lower()) if k in table.forms and _is_for(draft, k, word))
    keys = [f"{lemma} {word.upos}", *plain]
    if not (key := next((key for key in keys if key in table.forms), "")):
        return ""
    before, main = is_before(draft, word), word.relation not in AUXILIARIES
    place = {"Before": "Yes" if before else "No", "Main": "Yes" if main else "No"}
    cases = (case for other in word.children("obl") for case in other.children("case"))
    if case := next(cases, None):  # Lied to, but lay on.
        place["Preposition"] = case.lemma
    return table.form(key, word.feats | place)


def _is_for(draft: Draft, key: str, word: DraftWord) -> bool:
    """Whether an entry that names no UPOS is this word's, and not that of one spelt alike."""
    named = {
        name for entry in draft.table.forms.get(key, ()) for name in features.split(entry.feats)
    }
    if word.upos == "PROPN" or (named and named.isdisjoint(_OF_VERBS) == (word.upos in VERBS)):
        return False
    if (
        key in draft.table.forms
        and word.upos in ("NOUN", "ADV")
        and draft.table.gender.modifiers_agree
    ):
        return draft.vocabulary.parts_of_speech(key).keys() <= {word.upos, "PROPN", "VERB"}  # `son`
    return True


def _authors(draft: Draft, verb: DraftWord) -> str:
    """The form that goes with the author's own, where a verb has several: `lied`, not `lain`."""
    if verb.upos != "VERB" or not verb.written or "Tense=Past" not in verb.given.feats:
        return ""
    cell = features.join(only(verb.feats, "VerbForm", "Tense"))
    entries = draft.vocabulary.forms(verb.lemma, "VERB", cell) if "Tense=Past" in cell else []
    plain = {e.form for e in entries if e.listed and not only(features.split(e.feats), *AGREEMENT)}
    return verb.text if verb.text in plain and len(plain) > 1 else ""


def _is_uninflected(table: Table, word: DraftWord) -> bool:
    """Whether a word is written as its lemma."""
    agrees = table.gender.modifiers_agree
    if word.upos == "PRON":
        return agrees and word.lemma not in table.forms
    if word.upos == "DET":
        return word.added and not agrees
    if word.upos in VERBS:
        return is_modal(table, word) or any(has(word.feats, f) for f in table.verbs.as_lemma)
    return word.added or (word.upos == "ADJ" and word.lemma in table.adjectives.invariable)


def _passive_participle(draft: Draft, verb: DraftWord) -> str:
    """The participle of a verb that has two: "foi entregue", but "tinha entregado"."""
    short, auxiliaries = draft.table.verbs.passive_participles.get(verb.lemma), auxiliaries_of(verb)
    perfect = auxiliaries and not agrees_after(draft.table, auxiliaries)
    if not short or not is_participle(verb):
        return ""
    if perfect:  # A treebank has both forms here.
        regular = draft.vocabulary.forms(verb.lemma, "VERB", "Gender=Masc|Number=Sing")
        return next((e.form for e in regular if e.listed and e.form != short), "")
    cell = features.join(
        {"Gender": "Masc", "Number": "Sing"} | only(verb.feats, "Gender", "Number")
    )
    return next(iter(draft.vocabulary.dictionary.forms(short, "ADJ", cell)), "")


def _conjugated(draft: Draft, verb: DraftWord) -> str:
    """A verb's form from a dictionary with whole conjugations, which is surer than a treebank."""
    vocabulary, cell = draft.vocabulary, only(verb.feats, *_CELL)
    lemma = verb.lemma
    if verb.written:
        lemma = vocabulary.listed_lemma(lemma, "VERB", verb.written)
    if form := _passive_participle(draft, verb):
        return form
    rules = first_fitting(draft.table.verbs.participles, cell) if is_participle(verb) else None
    masculine = features.join(cell | {"Gender": "Masc", "Number": "Sing"})
    if rules is not None and (form := vocabulary.undisputed_form(lemma, "VERB", masculine)):
        for pattern, replacement in rules:
            form = re.sub(pattern, replacement, form, count=1)
        return form
    return vocabulary.undisputed_form(lemma, "VERB", features.join(cell))
