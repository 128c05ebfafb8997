"""The points at which types of syntax differ. A new type is a subclass that settles each."""

from abc import ABC, abstractmethod

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.grammar.clause import Clause
from unparser.grammar.table import Table


class Syntax(ABC):
    name: str
    #: Whether object pronouns lean on a verb, and have stressed forms for other places.
    weak_pronouns: bool
    #: Whether coordinated verbs share their auxiliaries, as in "has come and gone".
    shares_auxiliaries: bool
    #: Whether an adverb can stand between the subject and a finite verb, as in "she often sings".
    adverbs_precede_verb: bool
    #: Whether adjectives and the first parts of compounds precede their noun.
    modifiers_precede: bool
    #: The form of a verb that stands in a noun's place.
    nominal_verb_form: str

    @abstractmethod
    def normalise(self, draft: Draft) -> None:
        """Turn what people type for a built tree into the table's own terms."""

    @abstractmethod
    def subjectless_form(self, draft: Draft, head: DraftWord, markers: set[str]) -> str | None:
        """The form of a built subordinate clause with no subject or tense, if it is to change."""

    @abstractmethod
    def needs_subject(self, table: Table, clause: Clause, values: dict[str, str]) -> bool:
        """Whether a built clause has its subject supplied or, in a command, removed."""

    @abstractmethod
    def supply(self, draft: Draft, clause: Clause, values: dict[str, str], finite: bool) -> None:
        """Add the prepositions, conjunctions and pronouns that a built clause's verb calls for."""

    @abstractmethod
    def subject_is_last(self, table: Table, clause: Clause, wh: DraftWord | None) -> bool:
        """Whether a built clause's subject follows all its verbs. `wh` asks its question."""

    @abstractmethod
    def set_clause_type(self, draft: Draft, clause: Clause, kind: str) -> None:
        """Add or remove the words that mark a real sentence as a question, but for its last."""

    @abstractmethod
    def require_promotable(self, draft: Draft, clause: Clause, word: DraftWord) -> None:
        """Raise `Refused` if an object of a real sentence cannot be the subject of a passive."""
