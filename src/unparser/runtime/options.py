"""What a user may ask of a realiser, checked before any tree is read."""

from collections.abc import Callable, Collection
from typing import TYPE_CHECKING, NamedTuple, Self

from unparser.draft.draft import Draft, Keep
from unparser.draft.issue import Issue
from unparser.draft.word import DraftWord
from unparser.errors import InputError, UnparserError, unknown

if TYPE_CHECKING:
    from unparser.grammar.complete.reference import Discourse
    from unparser.grammar.rewrite.edit import Edit

#: The most sentences for a tree, and words in all of them. Each word takes about 6 kB.
MAX_NBEST, MAX_NBEST_WORDS = 10_000, 500_000
CONTRACTIONS = {"always": True, "never": False}
#: From a sentence, its edit and the ids of the words relied on, to a reason not to trust them.
Check = Callable[[Draft, Draft, frozenset[int]], Issue[DraftWord] | None]


class Options(NamedTuple):
    keep: Keep = Keep()
    agree: bool = False
    strict: bool = False
    #: 0 asks for the one best sentence, without its probability.
    nbest: int = 0
    #: Whether to refuse a tree that needs a guess.
    attested: bool = False
    complete: bool = False
    #: Whether to contract wherever the language allows. None leaves it to the model.
    contract: bool | None = None
    #: With an edit, each tree is a sentence to rewrite.
    edit: "Edit | None" = None
    check: Check | None = None
    #: With one, the trees are the sentences of a paragraph.
    discourse: "Discourse | None" = None

    @classmethod
    def of(
        cls,
        keep: Collection[str],
        agree: bool,
        strict: bool,
        attested: bool = False,
        complete: bool = False,
        contractions: str | None = None,
        *,
        nbest: int = 0,
    ) -> Self:
        names = [keep] if isinstance(keep, str) else list(keep)
        for name in names:
            if name not in Keep._fields:
                raise unknown("thing to keep", name, Keep._fields)
        if nbest > MAX_NBEST:
            raise UnparserError(
                f"{nbest} sentences for a tree is more than the limit of {MAX_NBEST}"
            )
        if agree and not names:
            raise UnparserError("agreement spreads an edit, so it needs order or forms to be kept")
        if complete and names:
            raise UnparserError(
                "complete builds a new sentence, and so keeps no order or forms; "
                "rewrite edits an old one"
            )
        if contractions not in (None, *CONTRACTIONS):
            raise unknown("choice of contractions", contractions, CONTRACTIONS)
        kept = Keep("order" in names, "forms" in names)
        contract = CONTRACTIONS.get(contractions or "")
        return cls(kept, agree, strict, nbest, attested, complete, contract)

    def require_room(self, draft: Draft) -> None:
        if self.nbest > (most := MAX_NBEST_WORDS // len(draft)):
            message = f"the limit for a tree of {len(draft)} words is {most} sentences"
            raise InputError(message, draft.parse.source, draft.parse.line)
