"""An edit: which words to pick, and the features to give them."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from unparser.draft.draft import Draft
from unparser.draft.select import NONE, meets
from unparser.draft.word import DraftWord
from unparser.grammar import pronouns
from unparser.grammar.gender import FEM, MASC, SWAP
from unparser.grammar.rewrite.entities import mentions
from unparser.grammar.rewrite.people import gender_shown

#: The condition that picks a name or a noun, and the pronouns for it.
ENTITY = "entity"


@dataclass(frozen=True)
class Edit:
    values: Mapping[str, str]
    #: Conditions as `select` has them. With none, the edit is of the main predicate.
    where: Mapping[str, str] = field(default_factory=dict)
    #: Whether each word picked makes a sentence of its own.
    each: bool = False
    agree: bool = True
    #: Whether a form that would have to be guessed is a reason to refuse.
    attested: bool = False
    #: The new lemma or name for each old one, wherever it stands.
    replace: Mapping[str, str] = field(default_factory=dict)

    @property
    def swaps(self) -> bool:
        return self.values.get("Gender") == SWAP

    @property
    def picks_words(self) -> bool:
        """Whether it is of certain words, wherever they are, and not of the main predicate."""
        return bool(self.where or self.swaps or not self.values)

    @property
    def picks_outright(self) -> bool:
        """Whether the caller has named what is meant, and not just a kind of word."""
        return not self.picks_words or not self.where.keys().isdisjoint(("form", "lemma", ENTITY))

    def picks(self, draft: Draft) -> list[DraftWord]:
        if not self.picks_words:
            return [draft.root]
        if not self.where:
            return [w for w in draft.words if self.swaps and gender_shown(draft, w) in (MASC, FEM)]
        return [
            word
            for word in draft.words
            if all(self._picks(draft, word, key, value) for key, value in self.where.items())
        ]

    def _picks(self, draft: Draft, word: DraftWord, key: str, value: str) -> bool:
        """An edit of gender also reaches `brother`, although a treebank gives it none."""
        if key == ENTITY:
            return mentions(draft, word, value)
        if key == "Gender" and key in self.values and draft.table:
            return value == (gender_shown(draft, word) or NONE)
        return meets(word, key, value, pronouns.implied(draft.table, word))
