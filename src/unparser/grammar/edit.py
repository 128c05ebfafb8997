"""An edit: which words to pick, and the features to give them."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.formats.gold import written
from unparser.formats.parse import Parse, Row, misc_value
from unparser.grammar import pronouns
from unparser.grammar.gender import listed_gender
from unparser.orthography.quotation import quotations

#: The value that takes a feature away, as for a simple aspect or no article.
NONE = "None"
COLUMNS = ("form", "lemma", "upos", "deprel", "quoted")


@dataclass(frozen=True)
class Edit:
    values: Mapping[str, str]
    #: Conditions on `COLUMNS` or on features. With none, the edit is of the main predicate.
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
        return _meets(draft, word, key, value)


def _meets(draft: Draft, word: DraftWord, key: str, value: str) -> bool:
    if key == "deprel":
        return value in (word.deprel, word.relation)
    if key == "quoted":
        return _is_quoted(draft.parse, word.given) == (value.lower() in ("yes", "true"))
    if key in COLUMNS:
        own = word.written if key == "form" else getattr(word, key)
        return own.casefold() == value.casefold()
    return value in pronouns.implied(draft.table, word).get(key, NONE).split(",")


def _is_quoted(parse: Parse, row: Row) -> bool:
    """A quotation may span sentences, so in plain text the word has been marked already."""
    if marked := misc_value(row.misc, "Quoted"):
        return marked == "Yes"
    sentence, start = written(parse, range(len(parse.rows))), 0
    for form, words, space in sentence.tokens:
        if any(parse.rows[word.node].id == row.id for word in words):
            break
        start += len(form + space)
    return any(start in span for span in quotations(str(sentence)))
