"""A syntax of operators: an auxiliary carries the negation, and opens a question."""

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.grammar.clause import FINITE, GERUND, INFINITIVE, Clause, is_impersonal
from unparser.grammar.syntax.base import Syntax
from unparser.grammar.table import Table


class English(Syntax):
    name = "english"
    weak_pronouns = False
    shares_auxiliaries = adverbs_precede_verb = modifiers_precede = True
    nominal_verb_form = GERUND

    def normalise(self, draft: Draft) -> None:
        """Nothing is typed in another way than the table has it."""

    def subjectless_form(self, draft: Draft, head: DraftWord, markers: set[str]) -> str | None:
        verbs = draft.table.verbs
        if markers and is_impersonal(draft.table, head):  # If it rains.
            return FINITE
        # Drinking water is important, but it is important to drink water.
        leads = head.relation == "csubj" and not (head.head and head.head.child("expl"))
        if markers & verbs.gerund_markers or leads:
            return GERUND
        if markers & verbs.same_time:  # If to go.
            draft.flag("doubt", head, f"{head!r} has no subject")
        return None if head.relation == "acl" else INFINITIVE

    def needs_subject(self, table: Table, clause: Clause, values: dict[str, str]) -> bool:
        """Only weather or a given person implies one. "Added 3 items" is a fragment."""
        head = clause.head
        implied = is_impersonal(table, head) or "Person" in head.feats
        return values["Mood"] == "Imp" or (implied and not clause.front)

    def supply(self, draft: Draft, clause: Clause, values: dict[str, str], finite: bool) -> None:
        """Objects have no preposition, and `that` may be left out."""

    def subject_is_last(self, table: Table, clause: Clause, wh: DraftWord | None) -> bool:
        return False

    def set_clause_type(self, draft: Draft, clause: Clause, kind: str) -> None:
        """Inversion alone marks a question."""

    def require_promotable(self, draft: Draft, clause: Clause, word: DraftWord) -> None:
        """Any object that passes the general tests can be promoted."""
