"""The parts of a clause as a parser left them, and the moves that every repair makes."""

from collections.abc import Iterable, Iterator

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.ud import features
from unparser.ud.relations import VERBS

#: Without `aux:caus`: a causative and its infinitive are two verbs.
AUXILIARIES = ("aux", "aux:pass", "aux:tense", "cop")
NOMINAL_SUBJECTS = ("nsubj", "nsubj:pass")
SUBJECTS = (*NOMINAL_SUBJECTS, "expl:subj")


def is_finite(word: DraftWord) -> bool:
    return word.upos in VERBS and features.is_finite(word.feats)


def is_participle(word: DraftWord) -> bool:
    return word.feats.get("VerbForm") == "Part"


def is_relative(word: DraftWord) -> bool:
    return "Rel" in word.feats.get("PronType", "")


def clause_of(word: DraftWord) -> DraftWord:
    """The predicate that an auxiliary serves, or else the word itself."""
    return word.head if word.head and word.deprel in AUXILIARIES else word


def verbs_of(clause: DraftWord) -> list[DraftWord]:
    """Its auxiliaries in turn, and then the predicate."""
    return [*clause.having(*AUXILIARIES), clause]


def has_verb(clause: DraftWord) -> bool:
    return any(map(is_finite, verbs_of(clause)))


def finite_verbs(draft: Draft) -> Iterator[tuple[DraftWord, DraftWord]]:
    """Each finite verb with the head of its clause."""
    return ((word, clause_of(word)) for word in draft.words if is_finite(word))


def texts(words: Iterable[DraftWord]) -> set[str]:
    return {word.text for word in words}


def fits(draft: Draft, word: DraftWord, **values: str) -> bool:
    """Whether the word's form may stand with these values in place of its own."""
    feats = features.join(word.feats | values)
    return draft.vocabulary.allows(word.written, word.lemma, word.upos, feats)


def hang_all(words: Iterable[DraftWord], head: DraftWord, deprel: str = "") -> None:
    for word in list(words):
        word.hang(head, deprel)


def relabel_all(words: Iterable[DraftWord], deprel: str) -> None:
    for word in words:
        word.deprel = deprel


def adopt(head: DraftWord, word: DraftWord, deprel: str) -> None:
    """Hang a word on another, which takes its place if it was below it."""
    if word is head:
        return
    if word in head.lineage():
        head.hang(word.head, word.deprel)
    word.hang(head, deprel)


def promote(word: DraftWord, demoted_to: str) -> None:
    """Give a word the place and the dependents of its head, which becomes one more of them."""
    if head := word.head:
        adopt(word, head, demoted_to)
        hang_all(head.dependents, word)
