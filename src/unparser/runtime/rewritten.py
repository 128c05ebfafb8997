"""What became of a sentence that was given an edit."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from unparser.editing.phrase import Phrase
from unparser.runtime.draft import Draft
from unparser.runtime.pipeline import Candidate
from unparser.runtime.results import Sentence

CHANGED, NOT_APPLICABLE, FLAGGED = STATUSES = "changed", "not applicable", "flagged"


class Change(NamedTuple):
    """A word that was added has no previous form, and one that was removed has no form."""

    previous: str | None
    form: str | None
    origin: str | None


class Rewritten(Sentence):
    """Unless its status is "changed", it is the original, and its warnings say why."""

    def __init__(
        self,
        draft: Draft,
        candidate: Candidate,
        phrases: Sequence[Phrase | None] | None,
        warnings: Sequence[str],
        place: tuple[int, int],
        original: str,
        status: str,
        changes: Sequence[Change] = (),
    ) -> None:
        super().__init__(draft, candidate, phrases, warnings, *place)
        self.original, self.status, self.changes = original, status, tuple(changes)

    def to_json(self) -> dict[str, Any]:
        return {
            "sent_id": self.sent_id or str(self._number),
            "original": self.original,
            "result": str(self),
            "status": self.status,
            "changes": [change._asdict() for change in self.changes],
            "warnings": list(self.warnings),
        }
