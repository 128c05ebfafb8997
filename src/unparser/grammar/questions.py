"""Question words and relative pronouns, and the phrase that they bring to the front."""

from unparser.draft.word import DraftWord
from unparser.grammar.table import Table
from unparser.grammar.words import common_lemma
from unparser.ud.relations import CLAUSES


def fronted(table: Table, head: DraftWord) -> DraftWord | None:
    """The part of a clause, perhaps its head, that has a question word or relative pronoun."""
    word = next((w for w in head.subtree(CLAUSES) if _opens(table, head, w)), None)
    if word is None:  # What do you think he bought?
        thought = (other for other in head.children("ccomp") if is_thought(table, other))
        return next((w for other in thought if (w := fronted(table, other)) is not other), None)
    if word.deprel == "nmod" and word.lemma in table.questions.relatives and not word.dependents:
        return word  # Le livre dont je connais l'auteur.
    return _phrase_of(table, head, word)


def _phrase_of(table: Table, head: DraftWord, word: DraftWord) -> DraftWord:
    """The part of a clause that a question word takes along with it."""
    while word.head and head not in (word, word.head):
        if word.head.deprel == "xcomp" and word.head.upos == "VERB":
            return word  # What did he want to buy?
        word = word.head
    modifies = word.relation in ("det", "amod") or word.deprel == "nmod:poss"
    grades = head.upos == "ADJ" and word.deprel == "advmod" and word.lemma in table.questions.degree
    return head if modifies or grades else word


def is_thought(table: Table, head: DraftWord) -> bool:
    """Whether a clause is what the main clause thinks, which cannot hold a question of its own."""
    verb = head.head if head.deprel == "ccomp" else None
    marked = any(not word.added for word in head.children("mark"))
    return bool(
        verb and not marked and verb.deprel == "root" and verb.lemma in table.negation.raising
    )


def question_words(table: Table, head: DraftWord) -> list[DraftWord]:
    """The words of a clause that are spelt as question words."""
    return [word for word in head.subtree(CLAUSES) if common_lemma(word) in table.questions.words]


def _opens(table: Table, head: DraftWord, word: DraftWord) -> bool:
    questions = table.questions
    # `that` is a relative only as a pronoun, but `cuyo` and `donde` always are.
    relatives = questions.pronouns if word.upos == "PRON" else questions.relatives
    relative = head.deprel == "acl:relcl" and common_lemma(word) in relatives
    listed = common_lemma(word) in questions.words or relative
    listed &= not (word.deprel == "advmod" and word.lemma in table.degree.comparers)  # Ne … que.
    return listed and word.relation not in ("mark", "case") and not word.child("acl")
