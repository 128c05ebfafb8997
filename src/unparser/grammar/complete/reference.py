"""Make a later mention a pronoun, or leave it to its verb, where no reader could mistake it.

A mention's rivals are the other things that its sentence and the one before it name. It stays a
noun if its pronoun would fit any of them.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.grammar import pronouns
from unparser.grammar.articles import article_of, definiteness
from unparser.grammar.clause import Clause
from unparser.grammar.gender import FEM, MASC, gender_of, guessed_gender, has_both, is_person
from unparser.grammar.noun_phrase import counted, inherent, is_label
from unparser.grammar.words import conjuncts
from unparser.ud.relations import NOUNS

_NEUT = "Neut"
_SEXES, _ANY = frozenset({MASC, FEM}), frozenset({MASC, FEM, _NEUT})
#: A noun with one of these relations is part of another's name or description.
_PARTS = ("appos", "compound", "fixed", "flat", "xcomp")
_TIES = ("case", "cc", "mark", "punct")
_SUBJECT, _OBJECT, _RECIPIENT, _OBLIQUE, _POSSESSOR = "nsubj", "obj", "iobj", "obl", "nmod:poss"


class Mention(NamedTuple):
    word: DraftWord
    #: What all uses of the caller's phrase have in common.
    referent: object
    #: Its words, which a later use must repeat for a pronoun to lose nothing.
    content: tuple[str, ...]
    #: Its relation once any passive is made, or nothing where no pronoun could stand.
    role: str
    plural: bool
    #: Those that it may have.
    genders: frozenset[str]


class Discourse:
    """What a paragraph has named so far."""

    def __init__(self) -> None:
        self._named: set[object] = set()
        self._previous: list[Mention] = []

    def refer(self, draft: Draft) -> None:
        """Mark the nouns of the next sentence that are to be pronouns."""
        current = [mention for word in draft.words for mention in _mentions(draft, word)]
        unsaid: set[DraftWord] = set()
        for mention in current:
            word = mention.word
            if word in unsaid or word.upos not in NOUNS:
                continue
            if word.feats.get("PronType") == "Prs" or self._shorten(draft, mention, current):
                unsaid.update(list(word.subtree())[1:])
            elif mention.referent in self._named:
                _make_definite(draft, word)
        self._previous = [mention for mention in current if mention.word not in unsaid]
        self._named.update(mention.referent for mention in self._previous)

    def _shorten(self, draft: Draft, mention: Mention, current: list[Mention]) -> bool:
        """Make a mention a reflexive, a silent subject or a pronoun, if it can be one."""
        word, binders = mention.word, _binders(mention, current)
        same = [m for m in (*self._previous, *binders) if m[1:3] == mention[1:3]]
        unknown = word.upos == "PROPN" and not ("Gender" in word.feats or word.child("conj"))
        if not (same and mention.role) or unknown:
            return False
        rivals = self._rivals(draft, mention, current)
        bound = any(m.word.head is word.head for m in same) and mention.role != _SUBJECT
        if _can_be_silent(draft, mention, same, rivals):
            word.silent = True
            if has_both(draft.table, word) and len(mention.genders) > 1:  # As it is written.
                word.feats["Gender"] = MASC
        elif not _has_pronoun(draft, mention):
            return False
        elif bound and word.relation in (_OBJECT, _RECIPIENT):
            word.feats["Reflex"] = "Yes"
        elif bound or not _can_be_pronoun(draft, mention, rivals):
            return False
        word.feats["PronType"] = "Prs"
        return True

    def _rivals(self, draft: Draft, mention: Mention, current: list[Mention]) -> list[Mention]:
        """The mentions of others that a reader could take a pronoun to stand for."""
        near = [*self._previous, *(m for m in current if _competes(draft, m, mention))]
        return [m for m in near if m.referent is not mention.referent]


def drop_silent_subject(draft: Draft, clause: Clause) -> None:
    """Leave out a subject that its verb shows well enough, once other words agree with it."""
    if clause.subject and clause.subject.silent:
        draft.unpin(clause.subject)
        draft.drop(clause.subject)
        clause.subject = clause.front = None


def _mentions(draft: Draft, word: DraftWord) -> Iterator[Mention]:
    """What a word names. Members of a list are also named together."""
    table, source = draft.table, word.source
    if not _refers(draft, word):
        return
    referent = (source and source.referent) or source or word
    below = (
        w for w in word.subtree() if w is word or w.head is not word or w.relation not in _TIES
    )
    content = tuple(sorted(f"{w.lemma} {w.feats.get('Number')}" for w in below))
    count = counted(table, word)
    plural = (count[1] if count else inherent(table, word).get("Number", "Sing")) != "Sing"
    own = Mention(word, referent, content, _role(word), plural, _genders(draft, word))
    if others := conjuncts(word)[1:]:
        feminine = all(_genders(draft, member) == {FEM} for member in (word, *others))
        yield own._replace(referent=object(), role="")
        yield own._replace(plural=True, genders=frozenset({FEM if feminine else MASC}))
    else:
        yield own
    if _is_listed(word):
        yield Mention(word, object(), (), "", True, _ANY)


def _refers(draft: Draft, word: DraftWord) -> bool:
    """Whether a pronoun of the third person could be taken for this word."""
    if word.upos == "PRON":
        feats = pronouns.as_subject(draft.table, pronouns.implied(draft.table, word))
        return feats.get("Person", "3") == "3" and not (
            word.relation == "expl" or "Reflex" in feats
        )
    predicate = word.child("nsubj", "cop") and not word.child("case")
    time = word.relation == _OBLIQUE and not word.child("case")
    time |= word.relation == _OBLIQUE and word.lemma.lower() in draft.table.values.months
    return word.upos in (*NOUNS, "X") and not (word.relation in _PARTS or predicate or time)


def _is_listed(word: DraftWord) -> bool:
    """Whether a word is one of several subjects or objects."""
    single = word.relation in (_SUBJECT, _OBJECT, _RECIPIENT)
    return bool(single and word.head and word.head.having(word.deprel)[1:])


def _role(word: DraftWord) -> str:
    head = word.head
    if not head or _is_listed(word) or (word.relation == _SUBJECT and head.child("expl")):
        return ""
    passive = head.feats.get("Voice") == "Pass" and head.child(_OBJECT)
    if passive and word.relation in (_SUBJECT, _OBJECT):
        return _SUBJECT if word.relation == _OBJECT else _OBLIQUE
    if word.deprel == _POSSESSOR or word.relation in (_SUBJECT, _OBJECT, _RECIPIENT, _OBLIQUE):
        return _POSSESSOR if word.deprel == _POSSESSOR else word.relation
    return ""


def _genders(draft: Draft, word: DraftWord) -> frozenset[str]:
    table = draft.table
    gender = inherent(table, word).get("Gender")
    if table.gender.on_nouns and word.upos in NOUNS:
        gender = (
            gender_of(draft, word) or (word.upos == "NOUN" and guessed_gender(table, word)) or None
        )
    if gender in _ANY:
        return frozenset({gender})
    if word.upos != "NOUN" or table.gender.on_nouns:
        return _ANY
    if is_person(table, word):
        return _SEXES
    unsure = re.fullmatch(table.persons.possible, word.lemma.split()[-1].lower())
    return _ANY if unsure else frozenset({_NEUT})


def _has_pronoun(draft: Draft, mention: Mention) -> bool:
    """Whether it is known which pronoun stands for it."""
    return len(mention.genders) == 1 or (mention.plural and not draft.table.gender.on_nouns)


def _binders(mention: Mention, current: list[Mention]) -> list[Mention]:
    """The subjects of a mention's clause and of those above it."""
    above = mention.word.lineage()
    subjects = (m for m in current if m.role == _SUBJECT and m.word not in above)
    return [m for m in subjects if m.word.head in above]


def _competes(draft: Draft, other: Mention, mention: Mention) -> bool:
    """Whether a reader could take a pronoun for another word of its own sentence."""
    word, head = mention.word, mention.word.head
    lineage = other.word.lineage()
    if word in lineage:
        return False
    if mention.role == _POSSESSOR:
        return other.word is not head
    if mention.role != _SUBJECT:  # That would take a reflexive.
        return not (other.role == _SUBJECT and other.word.head is head)
    sibling = next((w for w in lineage if w.head is head), None)
    return not sibling or any(draft.precedes(sibling, later) for later in (word, head) if later)


def _can_be_silent(
    draft: Draft, mention: Mention, same: list[Mention], rivals: list[Mention]
) -> bool:
    """A verb shows only the number of its subject, and is taken to keep the one before."""
    continues = mention.role == _SUBJECT and any(m.role == _SUBJECT for m in same)
    alone = all(rival.plural != mention.plural for rival in rivals)
    return draft.table.verbs.drops_subject and continues and alone


def _can_be_pronoun(draft: Draft, mention: Mention, rivals: list[Mention]) -> bool:
    table, role, word = draft.table, mention.role, mention.word
    shown = not mention.plural  # English has one plural.
    if table.syntax.weak_pronouns:
        named = word.head and word.head.upos in NOUNS and role == _SUBJECT  # C'est une ville.
        stressed = role == _OBLIQUE or (role == _SUBJECT and table.verbs.drops_subject)
        person = word.upos == "PROPN" or is_person(table, word)
        if (stressed or named or role == _RECIPIENT) and not person:
            return False
        if role == _POSSESSOR:  # `su` shows nothing of its owner.
            return not rivals
        shown = role != _RECIPIENT and not (role == _OBJECT and table.verbs.dummy)  # l', les
    return not any(
        rival.plural == mention.plural and (not shown or rival.genders & mention.genders)
        for rival in rivals
    )


def _make_definite(draft: Draft, noun: DraftWord) -> None:
    """What was "a van" is "the van" from then on, and "3 vans" is "the 3 vans" as a subject."""
    article = article_of(draft.table, noun)
    if article and definiteness(draft.table, noun) == "Ind" and not article.dependents:
        draft.unpin(article)
        draft.drop(article)
        noun.feats["Definite"] = "Def"
    elif noun.feats.get("Definite") == "Ind":
        noun.feats["Definite"] = "Def"
    elif _role(noun) == _SUBJECT and _is_only_counted(draft, noun):
        noun.feats.setdefault("Definite", "Def")


def _is_only_counted(draft: Draft, noun: DraftWord) -> bool:
    bare = noun.upos == "NOUN" and not noun.child("det", "nmod:poss")
    return bare and bool(noun.child("nummod")) and not is_label(draft.table, noun)
