"""Questions about a word and its place in the tree, which need no table."""

from collections.abc import Container, Iterable

from unparser.draft.issue import Refused
from unparser.draft.word import DraftWord
from unparser.grammar.sections import Template
from unparser.ud import features
from unparser.ud.relations import AUXILIARIES, DATA, VERBS


def is_finite(word: DraftWord) -> bool:
    return features.is_finite(word.feats)


def is_participle(word: DraftWord) -> bool:
    """Whether a word is a past participle."""
    feats = word.feats
    return word.upos in VERBS and feats.get("VerbForm") == "Part" and feats.get("Tense") != "Pres"


def is_relative(word: DraftWord) -> bool:
    """Whether a word is a relative pronoun."""
    return word.upos == "PRON" and "Rel" in word.feats.get("PronType", "")


def is_copular(head: DraftWord) -> bool:
    """Whether a word says what its subject is, as in "is a doctor" but not "is at home"."""
    return bool(head.child("cop")) and not head.child("case")


def predicate_of(word: DraftWord) -> DraftWord:
    """The word that an auxiliary or copula serves. Any other word is its own predicate."""
    return word.head if word.head and word.relation in AUXILIARIES else word


def first_conjunct(word: DraftWord) -> DraftWord:
    return word.head if word.head and word.deprel == "conj" else word


def conjuncts(word: DraftWord) -> list[DraftWord]:
    """A word and those coordinated after it."""
    return [word, *word.children("conj")]


def modified_noun(word: DraftWord) -> DraftWord | None:
    """The noun of an attributive adjective."""
    return word.head if word.deprel == "amod" else None


def among(words: Iterable[DraftWord], lemmas: Container[str]) -> list[DraftWord]:
    """The words that have one of these lemmas. A name is none of them, whatever it spells."""
    return [word for word in words if word.lemma in lemmas and word.upos != "PROPN"]


def common_lemma(word: DraftWord) -> str:
    """A word's lemma in lower case, to look for in the table's lists. Data has none."""
    return "" if word.upos in DATA else word.lemma.lower()


def instances(words: Iterable[DraftWord], *templates: Template | None) -> list[DraftWord]:
    """The words that are one of these function words of the table."""
    return among(words, [template.lemma for template in templates if template])


def refuse(words: Iterable[DraftWord], reason: str) -> None:
    """Raise `Refused` if there are any such words. The message is the first, then the reason."""
    if word := next(iter(words), None):
        raise Refused(f"{word!r} {reason}")
