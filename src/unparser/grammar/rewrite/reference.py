"""Follow people and things through a paragraph, to find whom each pronoun may stand for."""

import re
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from unparser.draft.draft import Draft
from unparser.draft.referent import Referent, key_of
from unparser.draft.word import DraftWord
from unparser.grammar import pronouns
from unparser.grammar.agreement import null_subjects
from unparser.grammar.gender import FEM, MASC, gender_of, paired_gender
from unparser.grammar.paradigms import possessor
from unparser.grammar.rewrite import people
from unparser.grammar.table import key_listing
from unparser.grammar.words import conjuncts, first_conjunct
from unparser.ud.relations import NOUNS

#: How many mentions a reader is taken to remember.
_MEMORY = 100
_CORE = ("nsubj", "obj", "iobj")


class _Mention(NamedTuple):
    referent: Referent
    sentence: int
    word: DraftWord
    #: Whether a reader would think of it at all where there is a likelier one.
    salient: bool


class Paragraph:
    """The mentions so far. Give it each sentence in turn."""

    def __init__(self) -> None:
        self._mentions: deque[_Mention] = deque(maxlen=_MEMORY)
        self._sentence = 0

    def read(self, draft: Draft) -> dict[int, tuple[Referent, ...]]:
        """What each noun names, and all that each pronoun may stand for, by `key_of` the word."""
        self._sentence += 1
        found: dict[int, tuple[Referent, ...]] = {}
        with null_subjects(draft):
            nouns = {w: m for w in draft.words if (m := self._of_noun(draft, w))}
            for word in sorted(draft.words, key=_place):
                if word in nouns:
                    mentions = [nouns[word]]
                elif feats := _anaphoric(draft, word):
                    mentions = self._of_pronoun(draft, word, feats, list(nouns.values()))
                else:
                    continue
                self._mentions += (m for m in mentions if not m.referent.remote)
                found[key_of(word)] = tuple(mention.referent for mention in mentions)
        return found

    def _of_noun(self, draft: Draft, noun: DraftWord) -> _Mention | None:
        """A predicate, an apposition or a later part of a name is no mention of its own."""
        if noun.upos not in NOUNS or noun.relation in people.PARTS:
            return None
        if people.said_of(draft, noun) and (noun.relation == "appos" or noun.upos == "NOUN"):
            return None
        referent = _referent(draft, noun)
        earlier = {
            m.referent.names: m.referent for m in self._mentions if _is_same(m.referent, referent)
        }
        if len(earlier) == 1:
            [known] = earlier.values()
            person = referent.person if known.person is None else known.person
            referent = known._replace(gender=referent.gender or known.gender, person=person)
        return _Mention(referent, self._sentence, noun, _is_salient(referent, noun))

    def _of_pronoun(
        self, draft: Draft, word: DraftWord, feats: dict[str, str], later: list[_Mention]
    ) -> list[_Mention]:
        """The referents of the first group in which any fits. With none, it is someone new."""
        subject = _local_subject(draft, word)
        bound = [mention for mention in self._mentions if mention.word is subject]
        barred = bound[0].referent.names if len(bound) == 1 and "Reflex" not in feats else None
        for group in [bound] if "Reflex" in feats else self._groups(word, feats, later):
            fitting = {
                referent.names: referent
                for referent, _, other, _ in group
                if referent.names != barred
                and _fits(draft, referent, feats)
                and not _contains(other, word)
            }
            if len(fitting) == 1:
                [sure] = fitting.values()
                fitting[sure.names] = sure._replace(gender=sure.gender or feats.get("Gender"))
            if fitting:
                found = self._with_distance(word, list(fitting.values()))
                return [_Mention(referent, self._sentence, word, True) for referent in found]
        found = _stranger(word, feats)
        found = (found and self._personified(draft, feats)) or found
        return [_Mention(referent, self._sentence, word, True) for referent in found]

    def _personified(self, draft: Draft, feats: dict[str, str]) -> list[Referent]:
        """The ship that a `she` with no person in sight stands for."""
        recent = (m for m in self._mentions if m.sentence >= self._sentence - 1)
        subjects = (m.referent for m in recent if m.word.relation == "nsubj")
        things = [r for r in subjects if r.names & draft.table.persons.personified]
        return [r for r in things if r.number == "Sing" and feats.get("Gender") == FEM][-1:]

    def _with_distance(self, pronoun: DraftWord, found: list[Referent]) -> list[Referent]:
        """In "John said that he left", anyone from the sentence before is only a remote rival."""
        here = {m.referent.names for m in self._mentions if m.sentence == self._sentence}
        near = any(referent.names in here and referent.person for referent in found)
        if not near or pronoun.relation != "nsubj":
            return found
        return [referent._replace(remote=referent.names not in here) for referent in found]

    def _groups(
        self, word: DraftWord, feats: dict[str, str], later: list[_Mention]
    ) -> Iterator[list[_Mention]]:
        """The mentions that a reader would think of, the nearest first."""
        recent = [m for m in self._mentions if m.sentence >= self._sentence - 1]
        here = [m for m in recent if m.sentence == self._sentence]
        if "Poss" in feats:
            yield [m for m in here if m.salient]
        likely = [m for m in recent if m.salient and (m not in here or _may_recur(m, word))]
        yield likely + _anticipated(word, later)
        yield [m for m in recent if m.referent.person is None or _is_neuter(feats)]
        yield from ([m] for m in reversed(self._mentions) if m.referent.person)


def _is_salient(referent: Referent, noun: DraftWord) -> bool:
    """A person always is. An unknown name is as often a place's, unless it acts or owns."""
    role = first_conjunct(noun)
    if referent.named and referent.person is None:
        return role.relation == "nsubj" or role.deprel == "nmod:poss"
    return bool(referent.person) or role.relation in _CORE


def _stranger(word: DraftWord, feats: dict[str, str]) -> list[Referent]:
    """Whoever a pronoun with no antecedent stands for, if it is likely to be a person."""
    gender = feats.get("Gender")
    if _is_neuter(feats) or not (word.relation == "nsubj" or "Poss" in feats) or word.added:
        return []
    names = frozenset([f"{gender} {feats.get('Number')}"])
    return [Referent("someone else", names, False, gender, feats.get("Number", "Sing"), None)]


def _may_recur(mention: _Mention, pronoun: DraftWord) -> bool:
    """Within a sentence, a thing is taken up from another clause, and seldom as an agent."""
    noun, clause = mention.word, pronoun.head
    if mention.referent.person is not False or not clause or noun.upos not in NOUNS:
        return True
    if noun in pronoun.lineage() or (noun.head is clause and pronoun.deprel != "nmod:poss"):
        return False
    if pronoun.relation != "nsubj":
        return pronoun.deprel in ("obj", "nmod:poss", "det")
    return noun.relation == "nsubj" or bool(clause.child("cop", "aux:pass"))


def _referent(draft: Draft, noun: DraftWord) -> Referent:
    """Whoever a noun names, with the names and nouns that stand beside it."""
    table, words = draft.table, _naming_words(noun)
    names = [word for word in words if people.is_name(draft, word)]
    gender = _referent_gender(draft, noun, words, names)
    keys = frozenset((w.written if w in names else w.lemma).casefold() for w in words)
    person = people.is_someone(draft, noun)
    if person is False and not names and re.fullmatch(table.persons.possible, noun.lemma.lower()):
        person = None
    number = "Plur" if people.is_plural(draft, noun) else "Sing"
    return Referent(noun.written, keys, bool(names), gender, number, person)


def _naming_words(noun: DraftWord) -> list[DraftWord]:
    """A noun, its appositions and the parts of their names."""
    words = [noun, *(w for w in noun.children("appos", "flat", "compound") if w.upos in NOUNS)]
    words += [part for word in words[1:] for part in word.children("flat", "compound")]
    return [w for w in words if w.upos == "PROPN" or w.relation != "compound" or w is noun]


def _referent_gender(
    draft: Draft, noun: DraftWord, words: list[DraftWord], names: list[DraftWord]
) -> str | None:
    """The gender of a noun for people, or of the given name, or else the noun's grammatical one."""
    table = draft.table
    listed = (
        paired_gender(table, people.listed_noun(draft, w))
        for w in words
        if w not in names and people.is_someone(draft, w)
    )
    given = (
        key_listing(table.persons.names, word.written) for word in sorted(names, key=_place)[:1]
    )
    gender = next(filter(None, (*listed, *given)), None)
    if gender or names or not table.gender.on_nouns:
        return gender
    if people.listed_noun(draft, noun):
        return people.gender_shown(draft, noun)
    return gender_of(draft, noun)


def _anaphoric(draft: Draft, word: DraftWord) -> dict[str, str] | None:
    """The features of a pronoun, a possessive or a dropped subject of the third person."""
    table = draft.table
    if word.added:
        feats = dict(word.feats)
    elif (owner := possessor(table, word)) is not None:
        feats = owner | {"Poss": "Yes"}
    elif pronouns.entry_of(table, word):
        feats = pronouns.implied(table, word)
    else:
        return None
    return feats if feats.get("Person") == "3" and not people.is_dummy(draft, word) else None


def _fits(draft: Draft, referent: Referent, feats: dict[str, str]) -> bool:
    gender = feats.get("Gender")
    if feats.get("Number", referent.number) != referent.number:
        return False
    if _is_neuter(feats):
        return not referent.person or not (referent.gender or referent.named)
    if gender and not draft.table.gender.on_nouns and referent.person is False:
        return False
    return {gender, referent.gender} != {MASC, FEM}


def _is_neuter(feats: dict[str, str]) -> bool:
    return feats.get("Gender") == "Neut"


def _is_same(first: Referent, second: Referent) -> bool:
    """Whether one has only names of the other's: `Anna`, or `Smith`, after `Anna Smith`."""
    alike = first.number == second.number and {first.gender, second.gender} != {MASC, FEM}
    return alike and (first.names <= second.names or second.names <= first.names)


def _local_subject(draft: Draft, pronoun: DraftWord) -> DraftWord | None:
    """The subject that an object can stand for only if it is reflexive."""
    argument = pronoun.relation in ("obj", "iobj", "expl") or "Reflex" in pronouns.implied(
        draft.table, pronoun
    )
    if not argument or not pronoun.head:
        return None
    return (
        pronoun.head
        if pronoun.head.upos in NOUNS and not pronoun.head.child("cop")
        else people.subject_of(pronoun.head)
    )


def _anticipated(pronoun: DraftWord, later: list[_Mention]) -> list[_Mention]:
    """The later mentions of people that a pronoun may stand for: "when she left, Anna waved"."""
    return [m for m in later if m.referent.person is not False and _anticipates(pronoun, m.word)]


def _anticipates(pronoun: DraftWord, noun: DraftWord) -> bool:
    """Whether a noun is the subject of a clause that opens with the pronoun's phrase."""
    if noun.relation != "nsubj" or _place(noun) < _place(pronoun):
        return False
    return any(w.head is noun.head and w.relation in ("advcl", "obl") for w in pronoun.lineage())


def _contains(noun: DraftWord, pronoun: DraftWord) -> bool:
    """Whether a pronoun is part of a noun's own phrase, or is coordinated with it."""
    return (pronoun.head is noun and noun.upos in NOUNS) or noun in conjuncts(
        first_conjunct(pronoun)
    )


def _place(word: DraftWord) -> float:
    """A dropped subject stands before its verbs and their clitics."""
    if word.added and word.head:
        return (
            min(
                w.position
                for w in (word.head, *word.head.children("aux", "cop", "obj", "iobj", "expl"))
            )
            - 0.5
        )
    return word.position
