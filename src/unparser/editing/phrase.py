"""Trees as users build and edit them in Python."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Self, TypeAlias

from conllu import TokenList

from unparser.editing import commas, drawing, parts, pins, splicing
from unparser.errors import InputError
from unparser.formats.parse import Parse, Row
from unparser.formats.reader import read_one
from unparser.ud import features

if TYPE_CHECKING:
    from unparser.text.documents import Document

Part: TypeAlias = "Phrase | str | float | Sequence[Phrase | str | float | None] | None"


class Phrase:
    """A word with its dependents.

    A keyword with a capital is a feature. Any other is a relation, with `_` for `:`. It takes a
    phrase, a string or number for a word alone, or a list of them. A UPOS that is left out is
    inferred. `form` is written exactly as given.

        Phrase("bark", Tense="Past", nsubj=Phrase("dog", Number="Plur", det="the"))
    """

    def __init__(
        self,
        lemma: str | float,
        upos: str = "",
        /,
        *,
        form: str | None = None,
        xpos: str = "",
        **parts: Part,
    ) -> None:
        self.lemma, self.upos, self.xpos, self.form = _lemma(lemma), upos, xpos, form
        self.features: dict[str, str] = {}
        self.deprel = "root"
        self.head: Phrase | None = None
        self.dependents: list[Phrase] = []
        #: The word's ID in the CoNLL-U that it was read from.
        self.id: int | None = None
        self._pins: list[Sequence[Phrase]] = []
        self._row: Row | None = None
        self._source: Parse | None = None
        # The words of a tree that was read share this list, which has them in their present order.
        self._sequence: list[Phrase] = []
        # Whether its place beside its head is the model's to choose, even when order is kept.
        self._loose = True
        self.add(**parts)

    @classmethod
    def read(cls, tree: "str | TokenList | Document") -> "Phrase":
        """The root of one sentence, to edit: CoNLL-U, or as spaCy or Stanza parsed it."""
        if isinstance(tree, str | TokenList):
            parse = read_one(tree)
        else:
            from unparser.text.documents import one_parse

            parse = one_parse(tree)
        return next(phrase for phrase in phrases_of(parse) if phrase.head is None)

    def __iter__(self) -> Iterator["Phrase"]:
        """This word and all below it: in sentence order if it was read, else as written."""
        return iter(splicing.words(self))

    def __repr__(self) -> str:
        return f"<Phrase {' '.join(filter(None, (repr(self.lemma), self.upos, self.deprel)))}>"

    def __str__(self) -> str:
        return drawing.outline(self)

    def _repr_html_(self) -> str:
        return drawing.arcs(self)

    def find(self, lemma: str | None = None, **conditions: str | int) -> "Phrase":
        """The first word in this phrase that `find_all` finds."""
        if found := self.find_all(lemma, **conditions):
            return found[0]
        wanted = [f"the lemma {lemma!r}"] * (lemma is not None)
        wanted += [f"{name}={value}" for name, value in conditions.items()]
        lemmas = ", ".join(word.lemma for word in self)
        raise InputError(f"no word here has {' and '.join(wanted)}; there are: {lemmas}")

    def find_all(self, lemma: str | None = None, **conditions: str | int) -> list["Phrase"]:
        """Every word in this phrase with this lemma, `upos`, `deprel` and features."""
        meets = parts.matcher(conditions if lemma is None else {"lemma": lemma, **conditions})
        return [word for word in self if meets(word)]

    def set(self, lemma: str | float | None = None, **values: str | int | None) -> Self:
        """Change the lemma or features of this word, so that it is regenerated. None removes."""
        for name in values:
            if not name[0].isupper():
                raise InputError(
                    f"set takes a lemma and features, which have a capital; not {name!r}"
                )
        self.lemma = self.lemma if lemma in (None, "") else _lemma(lemma)
        merged = {**self.features, **values}
        self.features = {name: str(value) for name, value in merged.items() if value is not None}
        return self

    def add(self, **given: Part) -> Self:
        """Give this word more dependents, written as for a new phrase. The model places them."""
        values, dependents = parts.sort(given, Phrase)
        splicing.require_free([dependent for _, dependent in dependents], self)
        self.features.update(values)
        for relation, dependent in dependents:
            splicing.attach(dependent, self, relation)
            commas.admit(dependent)
            commas.close(dependent)
        return self

    def replace(self, new: "Phrase | str | float") -> "Phrase":
        """Put another phrase in the place of this one and all below it, and return it.

        The commas, conjunction and preposition that tie it in stay, unless it has its own.
        """
        if self.head is None:
            raise InputError("the root cannot be replaced; set its lemma, or use the other tree")
        new = new if isinstance(new, Phrase) else Phrase(new)
        splicing.require_free([new], self)
        commas.open_up(self)
        splicing.substitute(self, new)
        commas.close(new)
        return new

    def copy(self) -> "Phrase":
        """This phrase as a tree of its own, to edit apart or to add to another."""
        twins = {word: copy(word) for word in self}
        # A source of its own keeps the copy's ids apart from the original's.
        sources = {id(word._source): word._source and replace(word._source) for word in twins}
        sequence = list(twins.values()) if self._sequence else []
        for word, twin in twins.items():
            twin.head = twins.get(word.head or self) if word is not self else None
            twin.features, twin.dependents = (
                dict(word.features),
                [*map(twins.__getitem__, word.dependents)],
            )
            twin._pins = [[twins[other] for other in pin if other in twins] for pin in word._pins]
            twin._source, twin._sequence = sources[id(word._source)], sequence
        twins[self].deprel = "root"
        commas.untie(twins[self], self.head is not None)
        return twins[self]

    def pin(self, *words: "Phrase | str | float") -> Self:
        """Fix the sequence of some dependents, and perhaps this word. Give phrases or lemmas."""
        pinned = pins.members(self, [w if isinstance(w, Phrase) else _lemma(w) for w in words])
        pins.require_consistent([*self._pins, pinned])
        self._pins.append(pinned)
        return self

    def drop(self) -> None:
        """Remove this word and all below it from their tree, with the commas that set it off."""
        if self.head is None:
            raise InputError("the root cannot be dropped")
        commas.withdraw(self)
        splicing.detach(self)

    def move(self, *, before: "Phrase | None" = None, after: "Phrase | None" = None) -> None:
        """Move this phrase beside another, or beside the word itself if that is above this one."""
        anchor = before or after
        if anchor is None or (before and after):
            raise InputError("give either before= or after=")
        if not self._sequence or anchor._sequence is not self._sequence or anchor in list(self):
            raise InputError("move takes two separate phrases of a tree that was read; see pin")
        with commas.following(self):
            span = [anchor] if self in list(anchor) else list(anchor)
            splicing.put(self, span[0] if before else span[-1], after=not before)


def phrases_of(parse: Parse) -> list[Phrase]:
    """One for each row."""
    phrases = {row.id: Phrase(row.lemma, row.upos, xpos=row.xpos) for row in parse.rows}
    sequence = list(phrases.values())
    for row, phrase in zip(parse.rows, sequence, strict=True):
        phrase.features, phrase.deprel = dict(features.split(row.feats)), row.deprel
        phrase.id, phrase._row, phrase._source, phrase._sequence = row.id, row, parse, sequence
        phrase._loose = False
        if row.head:
            phrase.head = phrases[row.head]
            phrase.head.dependents.append(phrase)
    return list(sequence)


def _lemma(value: Any) -> str:
    return value if isinstance(value, str) else parts.numeral(value)
