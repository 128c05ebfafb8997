"""Question words and relative pronouns, and the phrase that they bring to the front."""

from unparser.draft.word import DraftWord
from unparser.grammar.table import Table
from unparser.ud.relations import CLAUSES


def fronted(table: Table, head: DraftWord) -> DraftWord | None:
    """The part of a clause, perhaps its head, that has a question word or relative pronoun."""
    word = next((w for w in head.subtree(CLAUSES) if _opens(table, head, w)), None)
    if word is None:
        return None
    while word.head and head not in (word, word.head):
        if word.head.deprel == "xcomp" and word.head.upos == "VERB":
            return word  # What did he want to buy?
        word = word.head
    modifies = word.relation in ("det", "amod") or word.deprel == "nmod:poss"
    grades = head.upos == "ADJ" and word.deprel == "advmod" and word.lemma in table.questions.degree
    return head if modifies or grades else word


def question_words(table: Table, head: DraftWord) -> list[DraftWord]:
    """The words of a clause that are spelt as question words."""
    return [word for word in head.subtree(CLAUSES) if word.lemma.lower() in table.questions.words]


def _opens(table: Table, head: DraftWord, word: DraftWord) -> bool:
    questions = table.questions
    relative = head.deprel == "acl:relcl" and word.upos == "PRON"
    listed = word.lemma.lower() in questions.words or (
        relative and word.lemma in questions.pronouns
    )
    return listed and word.relation not in ("mark", "case") and not word.child("acl")
