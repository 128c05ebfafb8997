"""The steps that complete a built tree, in turn."""

from unparser.draft.commas import is_aside, punctuate_list, set_off
from unparser.draft.draft import Draft
from unparser.draft.issue import Refused
from unparser.draft.word import DraftWord
from unparser.errors import InputError
from unparser.formats.misc import Note
from unparser.formats.parse import BLANK
from unparser.grammar.clause import Clause, final_mark
from unparser.grammar.complete.clauses import (
    complete_clause,
    conjugate_for_subject,
    drop_addressee,
    mark_clause_type,
)
from unparser.grammar.complete.nominals import complete_nominals
from unparser.grammar.complete.order import order
from unparser.grammar.complete.participants import settle_participants
from unparser.grammar.complete.places import complete_places
from unparser.grammar.complete.reference import drop_silent_subject
from unparser.grammar.complete.unmet import check_word
from unparser.grammar.punctuation import add_final_mark
from unparser.grammar.syntax import clitics
from unparser.grammar.values import complete_values
from unparser.ud import features

#: The features that grammar reads whatever the table lists.
OWN_FEATURES = ("Polite", "Inversion")


def complete(draft: Draft) -> None:
    for word in draft.words:
        _read_xpos(draft, word)
        if word.lemma == BLANK and word.upos == "PRON":  # It is known only by its features.
            word.written = ""
        if Note.GUESSED_TAG in word.notes:  # The tag decides between `opens` and `is open`.
            message = f"{word!r} may be VERB or ADJ, and is taken for {word.upos}; give its UPOS"
            draft.flag("guess", word, message)
    try:
        draft.table.syntax.normalise(draft)
        settle_participants(draft)
        complete_values(draft)
        complete_places(draft)
        clitics.mark_reflexives(draft)
        clauses = _complete_clauses(draft)
        _set_off_asides(draft, clauses)
        complete_nominals(draft, clauses)
        for clause in clauses.values():
            conjugate_for_subject(draft.table, clause)
            drop_addressee(draft, clause)
            drop_silent_subject(draft, clause)
        final = _end(draft, clauses.get(draft.root))
    except Refused as reason:
        raise InputError(str(reason), draft.parse.source, draft.parse.line) from None
    for word in draft.words:
        if word.given.feats and not word.added:
            check_word(draft, word, word in clauses)
    order(draft, clauses, final)
    draft.completed = True


def _end(draft: Draft, main: Clause | None) -> DraftWord | None:
    """Mark the sentence as a statement or a question, and give its final mark."""
    final = final_mark(draft)
    if main and main.finite:
        final = final or add_final_mark(draft, main.values["ClauseType"])
        mark_clause_type(draft, main)
    return final


def _read_xpos(draft: Draft, word: DraftWord) -> None:
    """Give a word the features of its tag, unless its own contradict them."""
    implied = draft.table.tags.get(word.xpos)
    if implied and features.compatible(implied, word.given.feats):
        word.feats = {**features.split(implied), **word.feats}
        word.given = word.given._replace(feats=features.join(word.feats))


def _complete_clauses(draft: Draft) -> dict[DraftWord, Clause]:
    clauses: dict[DraftWord, Clause] = {}
    for word in list(draft.root.subtree()):
        if word.child("conj"):
            punctuate_list(draft, word)
        if clause := complete_clause(draft, word, clauses):
            clauses[word] = clause
    return clauses


def _set_off_asides(draft: Draft, clauses: dict[DraftWord, Clause]) -> None:
    for word in list(draft.words):
        if is_aside(word):
            ends = word.head is draft.root and draft.root not in clauses  # Hello, Ann
            set_off(draft, word, ends and not draft.precedes(word, draft.root))
