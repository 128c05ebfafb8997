"""What became of a sentence that was given an edit."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple

from unparser.editing.phrase import Phrase
from unparser.formats.gold import written
from unparser.formats.parse import Parse
from unparser.runtime.draft import Draft
from unparser.runtime.pipeline import Candidate, Realised
from unparser.runtime.results import Sentence
from unparser.runtime.spacing import respaced, text_of
from unparser.stages import GIVEN

CHANGED, NOT_APPLICABLE, FLAGGED = STATUSES = "changed", "not applicable", "flagged"


class Change(NamedTuple):
    """A word that was added has no previous form, and one that was removed has no form."""

    previous: str | None
    form: str | None
    origin: str | None


class Rewritten(Sentence):
    """A sentence after an edit, with what it was before."""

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


class Unchanged(Rewritten):
    """The original, with warnings that say why. Its tree is made only if it is asked for."""

    def __init__(
        self,
        parse: Parse,
        phrases: Sequence[Phrase] | None,
        warnings: Sequence[str],
        place: tuple[int, int],
        original: str,
        status: str,
    ) -> None:
        self._parse, self._phrases, (self._number, self._rank) = parse, phrases, place
        self.original, self.status, self.changes = original, status, ()
        self.warnings, self.log_probability = tuple(warnings), None

    def __str__(self) -> str:
        return self.original

    @cached_property
    def _draft(self) -> Draft:  # type: ignore[override]
        return Draft(self._parse)

    @cached_property
    def _sentence(self) -> Realised:  # type: ignore[override]
        parse, draft = self._parse, self._draft
        sentence = Realised(written(parse, draft.sources).tokens, [GIVEN] * len(parse.rows), {})
        return respaced(sentence, draft, text_of(parse)[1])
