"""An edit: which words to pick, and the features to give them."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from unparser.draft.draft import Draft
from unparser.draft.select import meets
from unparser.draft.word import DraftWord
from unparser.grammar import pronouns
from unparser.grammar.gender import listed_gender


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

    def picks(self, draft: Draft) -> list[DraftWord]:
        if not self.where:
            return [draft.root]
        return [
            word
            for word in draft.words
            if all(self._picks(draft, word, key, value) for key, value in self.where.items())
        ]

    def _picks(self, draft: Draft, word: DraftWord, key: str, value: str) -> bool:
        """An edit of gender also reaches `brother`, although a treebank gives it none."""
        table = draft.table
        asked = key == "Gender" and key in self.values and word.upos == "NOUN"
        if asked and not table.gender.on_nouns and (own := listed_gender(table, word.lemma)):
            return value == own
        return meets(word, key, value, pronouns.implied(table, word))
