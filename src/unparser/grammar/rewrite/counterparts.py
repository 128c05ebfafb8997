"""Write one word in another gender: a pronoun, a noun, or a word that agrees."""

from collections.abc import Iterator

from unparser.draft.draft import Draft
from unparser.draft.issue import Refused
from unparser.draft.word import DraftWord
from unparser.grammar import pronouns
from unparser.grammar.agreement import inflect
from unparser.grammar.gender import COM, FEM, MASC, is_common, pair_of
from unparser.grammar.paradigms import paradigm_of, possessor
from unparser.grammar.rewrite import people
from unparser.grammar.sections import Counterparts
from unparser.lexicon.vocabulary import Entry
from unparser.ud import features
from unparser.ud.features import AGREEMENT, omit, only


def set_pronoun(draft: Draft, word: DraftWord, gender: str) -> None:
    """The pronoun of the common gender is the plural, and its verb agrees with that."""
    if gender != COM:
        old = pronouns.entry_of(draft.table, word)
        onset = word.text.removesuffix(old.form) if old and word.text.endswith(old.form) else ""
        pronouns.choose(draft.table, word, {"Gender": gender})
        word.spelling = onset + word.spelling if onset.isalpha() else word.spelling  # Chamá-la.
    elif pronouns.implied(draft.table, word).get("Person") == "3":
        pronouns.choose(draft.table, word, {"Gender": gender, "Number": "Plur"})
        word.feats.pop("Gender", None)
        draft.edited[word] = set(AGREEMENT)


def counterpart(draft: Draft, noun: DraftWord, gender: str) -> str:
    """A listed noun's lemma in a gender. Of several, it is the one that fits the noun's use."""
    persons, lemma = draft.table.persons, people.listed_noun(draft, noun)
    if not (first := pair_of(draft.table, lemma)):
        return lemma
    pairs = [pair for pair in persons.pairs if lemma in (pair[0].lower(), pair[1].lower())]
    options = [word for pair in pairs or [first] if (word := _member(pair, gender))]
    if not options and gender == COM:
        draft.flag("doubt", noun, f"{noun!r} stays, since it has no word for Gender={gender}")
        return lemma
    if not options:
        raise Refused(f"{noun!r} has no form for Gender={gender}")
    name = people.name_of(draft, noun) if people.is_title(draft, noun) else []
    named = noun in name[:-1] or (name == [noun] and bool(noun.child("det", "nmod")))
    ruled = any(word.written[:1].isupper() for word in noun.having("nmod"))  # The lady of Harlech.
    if named or (ruled and not draft.table.gender.on_nouns):
        options.sort(key=lambda word: word.lower() not in persons.title_words)
    elif draft.table.gender.on_nouns and _is_relative(draft, noun):
        options.sort(key=lambda word: word not in persons.relatives)
    return options[0]


def set_noun(draft: Draft, noun: DraftWord, new: str, gender: str) -> None:
    """Make a listed noun its counterpart."""
    table, old, plural = draft.table, people.listed_noun(draft, noun), people.is_plural(draft, noun)
    feats = {"Gender": gender} if table.gender.on_nouns or "Gender" in noun.feats else {}
    if new.lower() == old:
        noun.feats |= feats
        return
    if old == f"{noun.text}." and (stop := draft.beside(noun, 1)):  # The stop is a token.
        if not new.endswith("."):
            draft.remove(stop)
        new = new.removesuffix(".")
    noun.change(feats | {"Number": "Plur" if plural else "Sing"}, new)
    noun.spelling = _plural(draft, noun, old, gender) if plural else new
    noun.upos, noun.stale = "NOUN" if noun.upos != "PRON" else "PRON", True


def _plural(draft: Draft, noun: DraftWord, old: str, gender: str) -> str:
    """The plural of a noun's new lemma, if it is regular. Otherwise the inflector chooses."""
    new, forms = noun.lemma, draft.vocabulary.forms
    if not draft.table.gender.on_nouns:
        return ""
    own = forms(new, "NOUN", "Number=Plur")
    if gender == MASC and own:
        return ""
    found = [entry.form for entry in (*own, *forms(old, "NOUN", f"Gender={gender}|Number=Plur"))]
    if old.startswith(new[:-1]):  # The rarer ending is the longer, and so the new lemma's.
        found += list(_by_ending(draft, noun, gender))[::-1]
    return next((form for form in found if form.startswith(new) and form != new), "")


def other_form(draft: Draft, noun: DraftWord, gender: str) -> str:
    """The dictionary's form of an unlisted noun in another gender, or nothing."""
    if not draft.table.gender.on_nouns or noun.upos != "NOUN":
        return ""
    vocabulary, wanted = draft.vocabulary, {"Gender": gender} | only(noun.feats, "Number")
    lemmas = sorted({entry.lemma for entry in vocabulary.analyses(noun.text)})
    entries = [e for lemma in lemmas for e in vocabulary.forms(lemma, "", features.join(wanted))]
    if not noun.child("det", "case"):  # Es tasador. But `el libro` has no feminine in `la libra`.
        regular = _by_ending(draft, noun, gender)
        entries += [entry for form in regular for entry in vocabulary.analyses(form)]
    found = (e.form for e in entries if e.upos in ("NOUN", "ADJ") and f"={gender}" in e.feats)
    return next((form for form in found if form != noun.text), "")


def set_unlisted(draft: Draft, noun: DraftWord, gender: str) -> None:
    noun.spelling = other_form(draft, noun, gender)
    noun.feats, noun.stale = noun.feats | {"Gender": gender}, True


def set_modifier(draft: Draft, word: DraftWord, gender: str, number: str | None) -> None:
    """Its form outranks its tags, which may have had the new gender all along."""
    if paradigm_of(draft.table, word) or not word.kept:
        word.feats = omit(word.feats, "Gender")
        inflect(draft, word, {"Gender": gender})
    elif form := _modifier_form(draft, word, gender, number or word.feats.get("Number", "Sing")):
        word.feats["Gender"], word.lemma = gender, word.lemma.lower()
        word.spelling, word.stale = form, form != word.text


def _modifier_form(draft: Draft, word: DraftWord, gender: str, number: str) -> str:
    """The dictionary's form, or else the regular one. A word that has neither is invariable."""
    found = draft.vocabulary.analyses(word.text)
    forms = _dictionary_forms(draft, word, gender, number)
    regular = list(_by_ending(draft, word, gender))
    ranked = _ranked(draft, forms, regular, gender)
    # A listed word with no masculine has one form, as `jesuita` has.
    single = gender == MASC and any(entry.listed for entry in found)
    if ranked or not regular or single or is_common(draft.table, word.lemma.lower()):
        return next(iter(ranked), "")
    if gender == MASC:  # Many words of one form end as a feminine does.
        draft.flag("guess", word, f"{regular[0]!r} is a guess: {word!r} is not in the dictionary")
    return regular[0]


def _dictionary_forms(draft: Draft, word: DraftWord, gender: str, number: str) -> list[Entry]:
    """The entries of this gender for each reading of a modifier, the likeliest reading first."""
    found = draft.vocabulary.analyses(word.text)
    readings = [e for e in found if e.upos in ("ADJ", "DET") or "VerbForm=Part" in e.feats]
    numbers = {features.split(e.feats).get("Number") for e in readings if e.listed} - {None}
    sure = len(numbers) == 1 and word.feats.get("Number") != number
    wanted = f"Gender={gender}|Number={numbers.pop() if sure else number}"
    readings.sort(key=lambda entry: (not entry.listed, entry.upos != word.upos))
    forms = (e for r in readings for e in draft.vocabulary.forms(r.lemma, r.upos, wanted))
    return [entry for entry in forms if entry.listed or entry.occurrences > 1]


def _ranked(draft: Draft, forms: list[Entry], regular: list[str], gender: str) -> list[str]:
    """The attested forms, best first: listed and regular, regular, listed, and then only seen."""
    analyses = draft.vocabulary.analyses
    known = [form for form in regular if any(f"={gender}" in e.feats for e in analyses(form))]
    listed = [entry.form for entry in forms if entry.listed and "Tense=Pres" not in entry.feats]
    return [*(f for f in listed if f in regular), *known, *listed, *(e.form for e in forms)]


def _by_ending(draft: Draft, word: DraftWord, gender: str) -> Iterator[str]:
    """The forms that the table's regular endings give, the likeliest first."""
    for pair in draft.table.adjectives.endings:
        old, new = _member(pair, FEM if gender == MASC else MASC), _member(pair, gender)
        if word.text.endswith(old):
            yield word.text.removesuffix(old) + new


def _member(pair: Counterparts, gender: str) -> str:
    return {MASC: pair.masculine, FEM: pair.feminine, COM: pair.either}.get(gender, "")


def _is_relative(draft: Draft, noun: DraftWord) -> bool:
    """Whether a noun says whose it is: "sa fille", "la femme du roi", but "un homme d'affaires"."""
    owned = any(possessor(draft.table, w) is not None or "Poss" in w.feats for w in noun.dependents)
    alone = not people.is_plural(draft, noun) and not noun.child("amod")
    owners = (word for word in noun.children("nmod") if word.child("case"))
    known = [(people.is_someone(draft, word), word.child("det")) for word in owners]
    return owned or any(person or (person is None and alone and not det) for person, det in known)
