"""Exchange a lemma or a name for another. Its inflection stays, and agreement follows."""

from collections.abc import Mapping
from typing import NamedTuple

from unparser.draft.draft import Draft
from unparser.draft.issue import Inapplicable, Refused
from unparser.draft.referent import key_of
from unparser.draft.word import DraftWord
from unparser.grammar import pronouns
from unparser.grammar.gender import gender_of, give_gender, guessed_gender, has_both
from unparser.grammar.rewrite import people
from unparser.grammar.table import key_listing
from unparser.ud.features import omit
from unparser.ud.relations import NOUNS


class Match(NamedTuple):
    words: list[DraftWord]
    new: str


def matches(draft: Draft, replace: Mapping[str, str]) -> list[Match]:
    """Where each old lemma or name stands. The longest wins, and no word is replaced twice."""
    found, taken = [], set[DraftWord]()
    for old in sorted(replace, key=lambda old: -len(old.split())):
        parts = old.split()
        for start in range(len(draft.words) - len(parts) + 1):
            words = draft.words[start : start + len(parts)]
            if taken.isdisjoint(words) and all(map(_is_spelt, words, parts)):
                found.append(Match(words, replace[old]))
                taken.update(words)
    return found


def exchange(draft: Draft, found: list[Match], replace: Mapping[str, str]) -> None:
    """Raises `Inapplicable` if the sentence has none of the words, nor a pronoun for one."""
    for words, new in found:
        if kept := [word for word in words if word in draft.words]:
            _exchange(draft, kept, new)
    if not _follow_pronouns(draft, replace) and not found:
        raise Inapplicable(f"no word is {' or '.join(map(repr, replace))}")


def _is_spelt(word: DraftWord, old: str) -> bool:
    """A name is known by its capital, so `Mark` is not `mark`."""
    if word.form is not None:
        return False
    if old != old.lower():
        return word.written in (old, old.upper()) and word.upos in (*NOUNS, "ADJ", "X")
    return old in (word.lemma.lower(), word.text) and not (
        word.upos == "PROPN" and word.written[0].isupper()
    )


def _exchange(draft: Draft, words: list[DraftWord], new: str) -> None:
    word = min(words, key=lambda word: len(word.lineage()))
    for other in words:
        if other is not word:
            draft.remove(other)
    name, was = word.upos == "PROPN" or not new.islower(), gender_of(draft, word)
    if word.relation not in ("aux", "cop") and _takes_another_auxiliary(draft, word, new):
        raise Refused(f"{new!r} takes another auxiliary than {word!r}")
    if name and new.islower() and not (word.original and word.original.opens):
        word.written = word.written.lower()
    word.change(word.feats, new)
    plural = word.feats.get("Number") == "Plur" and word.upos != "PROPN"
    word.spelling, word.stale = new if name and not plural else "", True
    if word.upos in NOUNS and draft.table.gender.on_nouns:
        _take_gender(draft, word, name, was)


def _take_gender(draft: Draft, noun: DraftWord, name: bool, was: str | None) -> None:
    """A noun for a person keeps its gender, and any other takes that of its new lemma."""
    table = draft.table
    if name:
        gender = key_listing(table.persons.names, noun.lemma.split()[0])
    elif (
        has_both(table, noun)
        and people.is_someone(draft, noun)
        and noun.written.lower() != noun.given.lemma.lower()
    ):
        gender = was or ""
    else:
        gender = _gender_of_lemma(draft, noun.lemma) or was or ""
    if gender:
        spelling = noun.spelling
        give_gender(table, noun, gender)
        noun.spelling = spelling or noun.spelling
        draft.edited.setdefault(noun, set()).add("Gender")


def _gender_of_lemma(draft: Draft, lemma: str) -> str | None:
    noun = DraftWord(draft.words[0].given._replace(form="_", lemma=lemma, upos="NOUN", feats=""))
    if has_both(draft.table, noun) and not people.gender_shown(draft, noun):
        return None
    return gender_of(draft, noun) or guessed_gender(draft.table, noun)


def _follow_pronouns(draft: Draft, replace: Mapping[str, str]) -> bool:
    """Give the pronouns for a replaced thing its new gender, and say if there were any."""
    changed = False
    for word in draft.words if draft.table.gender.on_nouns else ():
        found = (
            draft.referents.get(key_of(word), ()) if pronouns.entry_of(draft.table, word) else ()
        )
        things = [referent for referent in found if referent.person is False]
        new = next((replace[old] for old in replace for r in things if r.is_called(old)), None)
        gender = new and _gender_of_lemma(draft, new)
        if not gender or people.gender_shown(draft, word) in (None, gender):
            continue
        if len(found) > 1:
            raise Refused(f"{word!r} may stand for {found[0].label!r} or for {found[1].label!r}")
        word.feats = omit(word.feats, "Gender")
        pronouns.choose(draft.table, word, {"Gender": gender})
        draft.edited[word], changed = {"Gender"}, True
    return changed


def _takes_another_auxiliary(draft: Draft, verb: DraftWord, lemma: str) -> bool:
    """As `partir` does in "il a marché"."""
    special = (entry for entry in draft.table.auxiliaries if entry.verbs)
    return bool(verb.having("aux", "aux:tense")) and any(
        (verb.lemma in entry.verbs) != (lemma in entry.verbs) for entry in special
    )
