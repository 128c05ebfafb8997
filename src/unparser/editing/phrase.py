"""Trees as users build and edit them in Python."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Self

from conllu import TokenList

from unparser.errors import InputError
from unparser.formats.parse import BLANK, Parse, Row
from unparser.formats.reader import parse_feats, read_one
from unparser.formats.validation import MAX_CHARACTERS, validate
from unparser.language import features

_KEEP_SEQUENCE = ("conj", "flat")


class Phrase:
    """A word with its dependents.

    A keyword with a capital is a feature. Any other is a relation, with `_` for `:`, and takes a
    phrase or a list of them. `form` is written exactly as given.

        Phrase("bark", "VERB", Tense="Past", nsubj=Phrase("dog", "NOUN", Number="Plur"))
    """

    def __init__(
        self,
        lemma: str,
        upos: str,
        /,
        *,
        form: str | None = None,
        xpos: str = "",
        **parts: "str | int | Phrase | Sequence[Phrase]",
    ) -> None:
        self.lemma, self.upos, self.xpos, self.form = lemma, upos, xpos, form
        self.features: dict[str, str] = {}
        self.deprel = "root"
        self.head: Phrase | None = None
        self.dependents: list[Phrase] = []
        #: The word's ID in the CoNLL-U that it was read from.
        self.id: int | None = None
        self._pins: list[Sequence[Phrase]] = []
        self._row: Row | None = None
        # A tree that was read shares these: its source, and its words in their present order.
        self._source: Parse | None = None
        self._sequence: list[Phrase] = []
        for name, part in parts.items():
            if name[0].isupper() and isinstance(part, str | int):
                self.features[name] = str(part)
            else:
                for dependent in part if isinstance(part, list | tuple) else [part]:
                    self._attach(name, dependent)

    @classmethod
    def read(cls, tree: str | TokenList) -> "Phrase":
        """The root of one CoNLL-U sentence, to edit."""
        return next(phrase for phrase in phrases_of(read_one(tree)) if phrase.head is None)

    def __iter__(self) -> Iterator["Phrase"]:
        """This word and all below it: in sentence order if it was read, else as written."""
        found = [self]
        stack = self.dependents[::-1]
        while stack:
            found.append(stack.pop())
            stack += found[-1].dependents[::-1]
        members = set(found)
        return iter([word for word in self._sequence if word in members] or found)

    def __repr__(self) -> str:
        return f"<Phrase {self.lemma!r} {self.upos} {self.deprel}>"

    def find(self, lemma: str) -> "Phrase":
        """The first word in this phrase with this lemma."""
        for word in self:
            if word.lemma == lemma:
                return word
        lemmas = ", ".join(word.lemma for word in self)
        raise InputError(f"no word here has the lemma {lemma!r}; there are: {lemmas}")

    def set(self, lemma: str | None = None, **values: str | int | None) -> Self:
        """Change the lemma or features of this word, so that it is regenerated. None removes."""
        for name in values:
            if not name[0].isupper():
                raise InputError(
                    f"set takes a lemma and features, which have a capital; not {name!r}"
                )
        self.lemma = lemma or self.lemma
        merged = {**self.features, **values}
        self.features = {name: str(value) for name, value in merged.items() if value is not None}
        return self

    def pin(self, *words: "Phrase | str") -> Self:
        """Fix the sequence of some dependents, and perhaps this word. Give phrases or lemmas."""
        free: list[Phrase] = [self, *self.dependents]
        pinned = []
        for word in words:
            found = next((other for other in free if word in (other, other.lemma)), None)
            if found is None:
                raise InputError(f"cannot pin {word!r}: it is not {self!r} or a dependent of it")
            free.remove(found)
            pinned.append(found)
        self._pins.append(pinned)
        return self

    def drop(self) -> None:
        """Remove this word and all below it from their tree."""
        if self.head is None:
            raise InputError("the root cannot be dropped")
        self.head.dependents.remove(self)
        self.head = None

    def move(self, *, before: "Phrase | None" = None, after: "Phrase | None" = None) -> None:
        """Move this phrase beside another, or beside the word itself if that is above this one."""
        anchor = before or after
        if anchor is None or (before and after):
            raise InputError("give either before= or after=")
        moved = list(self)
        if self._row is None or anchor._sequence is not self._sequence or anchor in moved:
            raise InputError("move takes two separate phrases of a tree that was read; see pin")
        span = [anchor] if self in list(anchor) else list(anchor)
        rest = [word for word in self._sequence if word not in moved]
        place = rest.index(span[0]) if before else rest.index(span[-1]) + 1
        self._sequence[:] = rest[:place] + moved + rest[place:]

    def _attach(self, relation: str, dependent: object) -> None:
        if relation[0].isupper() or not isinstance(dependent, Phrase):
            raise InputError(
                f"{relation}={dependent!r}: a feature starts with a capital and takes a string, "
                "as Number='Plur'; a relation takes a Phrase"
            )
        if dependent.head or dependent._row:
            raise InputError(f"{dependent!r} is already in a tree; build a new Phrase for each use")
        dependent.head, dependent.deprel = self, relation.replace("_", ":")
        self.dependents.append(dependent)


def phrases_of(parse: Parse) -> list[Phrase]:
    """One for each row."""
    phrases = {row.id: Phrase(row.lemma, row.upos, xpos=row.xpos) for row in parse.rows}
    sequence = list(phrases.values())
    for row, phrase in zip(parse.rows, sequence, strict=True):
        phrase.features, phrase.deprel = dict(features.split(row.feats)), row.deprel
        phrase.id, phrase._row, phrase._source, phrase._sequence = row.id, row, parse, sequence
        if row.head:
            phrase.head = phrases[row.head]
            phrase.head.dependents.append(phrase)
    return list(sequence)


def to_parse(root: Phrase) -> tuple[Parse, list[Phrase]]:
    """The rows that a phrase now stands for, and the phrase of each."""
    phrases = list(root)
    ids = {phrase: phrase.id or number for number, phrase in enumerate(phrases, 1)}
    rows, formers, pins = [], {}, []
    for phrase in phrases:
        old = phrase._row or Row(ids[phrase], BLANK, "", "", "", "", 0, "")
        feats = parse_feats(_text(features.join(phrase.features) or BLANK))[0]
        lemma = unicodedata.normalize("NFC", _text(phrase.lemma))
        if (lemma, feats) != (old.lemma, old.feats) and old.form != BLANK:
            formers[old.id], old = old.form, old._replace(form=BLANK)
        head, deprel = (ids[phrase.head], phrase.deprel) if phrase.head in ids else (0, "root")
        upos, xpos = (tag and _text(tag) for tag in (phrase.upos.upper(), phrase.xpos))
        row = old._replace(lemma=lemma, upos=upos, xpos=xpos, feats=feats)
        rows.append(row._replace(head=head, deprel=deprel))
        pins += [tuple(ids[word] for word in pin if word in ids) for pin in _pins(phrase)]
    literals = {ids[phrase]: _text(phrase.form) for phrase in phrases if phrase.form is not None}
    changes = {"rows": tuple(rows), "pins": tuple(pins), "literals": literals, "formers": formers}
    return validate(replace(root._source or Parse(()), **changes)), phrases  # type: ignore[arg-type]


def _pins(phrase: Phrase) -> Iterator[Sequence[Phrase]]:
    yield from phrase._pins
    for relation in () if phrase._row else _KEEP_SEQUENCE:
        chain = [phrase, *(d for d in phrase.dependents if d.deprel.partition(":")[0] == relation)]
        if len(chain) > 1 and not any(len(set(pin) & set(chain)) > 1 for pin in phrase._pins):
            yield chain


def _text(value: object) -> str:
    if not isinstance(value, str) or not value.strip() or any(c in value for c in "\t\n\r"):
        raise InputError(f"{value!r} must be text on one line, and not empty")
    if len(value) > MAX_CHARACTERS:
        raise InputError(f"this word is longer than the limit of {MAX_CHARACTERS} characters")
    return value.strip(" ")
