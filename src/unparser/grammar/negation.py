"""The words that make a clause negative."""

from unparser.draft.word import DraftWord
from unparser.grammar.table import Table
from unparser.grammar.words import common_lemma, instances
from unparser.ud.relations import CLAUSES


def negators(table: Table, head: DraftWord) -> list[DraftWord]:
    """A predicate's plain negation: `not`, or `ne` and `pas`."""
    return instances(head.children("advmod"), *table.negation.words)


def negates(table: Table, word: DraftWord) -> bool:
    """Whether a phrase makes its clause negative: never, no longer, no car, neither he nor I."""
    words = (word, *word.children("det", "advmod", "cc:preconj"))
    return any(common_lemma(part).split(" ")[0] in table.negation.negatives for part in words)


def is_negative(table: Table, word: DraftWord) -> bool:
    return common_lemma(word) in table.negation.negatives and word.relation != "discourse"


def negative_words(table: Table, head: DraftWord) -> list[DraftWord]:
    """The words of this clause such as `nadie` and `jamais`. "Une personne" has none."""
    return [
        word
        for word in head.subtree(CLAUSES)
        if is_negative(table, word)
        if not (table.negation.concord and word.upos == "NOUN" and _is_determined(word))
    ]


def _is_determined(noun: DraftWord) -> bool:
    return "Definite" in noun.feats or bool(noun.child("det", "amod", "nummod"))
