"""Trees as users build and edit them in Python."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from dataclasses import replace
from datetime import date, time
from decimal import Decimal
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from numbers import Integral
from typing import TYPE_CHECKING, Any, Self, TypeAlias, cast

from conllu import TokenList

from unparser.draft import commas, drawing, select, splicing
from unparser.draft.draft import Draft
from unparser.draft.html import Tag
from unparser.draft.value import Value, value_of
from unparser.draft.word import DraftWord, link
from unparser.errors import InputError
from unparser.formats.parse import BLANK, Parse, Row
from unparser.formats.reader import read_one
from unparser.formats.validation import MAX_WORDS
from unparser.ud import universal
from unparser.ud.labels import Labels

if TYPE_CHECKING:
    from unparser.text.documents import Document

Lemma: TypeAlias = str | float | Decimal | date | time | Value
Part: TypeAlias = "Phrase | Lemma | Sequence[Phrase | Lemma | None] | None"
_UNREAD = Row(0, BLANK, "", "", "", "", 0, "root")
_FEATURES = {name.lower() for name in universal.FEATURES} - {"case", "poss"}
#: The relations whose members follow their head in the sequence written.
_IN_SEQUENCE = ("conj", "flat")


class Phrase(DraftWord):
    """A word with its dependents.

    A keyword with a capital is a feature. Any other is a relation, with `_` for `:`. It takes a
    phrase, a string or value for a word alone, or a list of them. A UPOS that is left out is
    inferred. `form` is written exactly as given. A phrase that is in a tree already, or is given
    as the lemma, is copied as it then stands, and the copy names the same thing.

        Phrase("bark", Tense="Past", nsubj=Phrase("dog", Number="Plur", det="the"))
    """

    _pins: Sequence[Sequence["Phrase"]] = ()
    #: At the top of a tree that was read, its words in their present order.
    _line: Sequence["Phrase"] = ()

    def __init__(
        self,
        lemma: "Lemma | Phrase",
        upos: str = "",
        /,
        *,
        form: str | None = None,
        xpos: str = "",
        **parts: Part,
    ) -> None:
        super().__init__(_UNREAD)
        if isinstance(lemma, Phrase):
            self._become(lemma._mention(), recased=parts.get("case") is not None)
        else:
            self.lemma, self.value = _lemma(lemma), value_of(lemma)
        self.upos, self.xpos = upos or self.upos, xpos or self.xpos
        self.form, self.loose = self.form if form is None else form, True
        self.add(**parts)

    @classmethod
    def read(cls, tree: "str | TokenList | Document") -> "Phrase":
        """The root of one sentence, to edit: CoNLL-U, or as spaCy or Stanza parsed it."""
        if isinstance(tree, str | TokenList):
            parse = read_one(tree)
        else:
            from unparser.text.documents import one_parse

            parse = one_parse(tree)
        return phrases_of(parse)[0].lineage()[-1]

    @property
    def features(self) -> dict[str, str]:
        return self.feats

    @features.setter
    def features(self, values: dict[str, str]) -> None:
        self.feats = values

    @property
    def id(self) -> int | None:
        """The word's ID in the CoNLL-U that it was read from."""
        return self.original.id if self.original else None

    def __iter__(self) -> Iterator["Phrase"]:
        """This word and all below it: in sentence order if it was read, else as written."""
        found, stack = [], [self]
        while stack:
            found.append(stack.pop())
            stack += found[-1].dependents[::-1]
        # A program may have changed `dependents` itself, so the line need not have them all.
        members = set(found)
        return iter(dict.fromkeys([*(w for w in self._top()._line if w in members), *found]))

    def __repr__(self) -> str:
        return f"<Phrase {' '.join(filter(None, (repr(self.lemma), self.upos, self.deprel)))}>"

    def __str__(self) -> str:
        return drawing.outline(self, list(self))

    def _repr_html_(self) -> str:
        return drawing.arcs(list(self))

    def find(self, lemma: str | None = None, **conditions: str | int) -> "Phrase":
        """The first word that `find_all` finds. One whose lemma has the same case comes first."""
        if found := self.find_all(lemma, **conditions):
            return next((word for word in found if word.lemma == lemma), found[0])
        wanted = [f"the lemma {lemma!r}"] * (lemma is not None)
        wanted += [f"{name}={value}" for name, value in conditions.items()]
        lemmas = ", ".join(word.lemma for word in self)
        raise InputError(f"no word here has {' and '.join(wanted)}; there are: {lemmas}")

    def find_all(self, lemma: str | None = None, **conditions: str | int) -> list["Phrase"]:
        """Every word in this phrase that meets these conditions, as `where` has them."""
        given = conditions if lemma is None else {"lemma": lemma, **conditions}
        wanted = {key: str(value) for key, value in given.items()}
        found = [w for w in self if all(select.meets(w, k, v, w.feats) for k, v in wanted.items())]
        if not found:  # A label that a word has is no slip, even if UD lacks it.
            labels = ((w.upos, w.deprel, w.feats) for w in self)
            select.require_conditions(wanted, Labels.of(labels))
        return found

    def set(self, lemma: Lemma | None = None, **values: str | int | None) -> Self:
        """Change the lemma or features of this word, so that it is regenerated. None removes."""
        for name in values:
            if not name[0].isupper():
                raise InputError(
                    f"set takes a lemma and features, which have a capital; not {name!r}"
                )
        if lemma is not None and (text := _lemma(lemma)):
            self.lemma, self.value = text, value_of(lemma)
        merged = {**self.feats, **values}
        self.feats = {name: str(value) for name, value in merged.items() if value is not None}
        return self

    def add(self, **given: Part) -> Self:
        """Give this word more dependents, written as for a new phrase. The model places them."""
        values, dependents = _sorted(given)
        self._require_apart([dependent for _, dependent in dependents])
        self.feats.update(values)
        for relation, phrase in dependents:
            dependent = phrase._mention() if phrase.head else phrase
            dependent.deprel, dependent.loose = relation, True
            if not self._is_in_sentence():
                dependent.attach(self)
                continue
            with self._editing() as draft:
                splicing.graft(draft, dependent._release(), dependent, self)
                commas.lengthen_list(draft, dependent)
                commas.close(draft, dependent)
        return self

    def replace(self, new: "Phrase | Lemma") -> "Phrase":
        """Put another phrase in the place of this one and all below it, and return it.

        The commas, conjunction and preposition that tie it in stay, unless it has its own.
        """
        if self.head is None:
            raise InputError("the root cannot be replaced; set its lemma, or use the other tree")
        new = new if isinstance(new, Phrase) else Phrase(new)
        self._require_apart([new])
        new = new._mention() if new.head else new
        self.head._pins = [[new if w is self else w for w in pin] for pin in self.head._pins]
        with self.head._editing() as draft:
            if draft.ordered:
                commas.open_up(draft, self)
            splicing.substitute(draft, self, new, new._release())
            self._leave(draft)
            if draft.ordered:
                commas.close(draft, new)
        return new

    def copy(self) -> "Phrase":
        """This phrase as a tree of its own, to edit apart or to add to another."""
        top = self._copy()
        top.referent = None
        return top

    def tag(self, name: str, /, **attributes: object) -> Self:
        """Put an HTML element round this phrase, for `to_html`, and return the phrase.

        `class_` is `class`, and `data_id` is `data-id`. True is an attribute with no value, and
        None is no attribute. `script`, `onclick` and a `javascript:` address are refused.
        """
        self.tags = (Tag.of(name, attributes), *self.tags)
        return self

    def pin(self, *words: "Phrase | Lemma") -> Self:
        """Fix the sequence of some dependents, and perhaps this word. Give phrases or lemmas.

        Pins that contradict each other, or an order that is kept, are refused.
        """
        free, pinned = [self, *self.dependents], []
        for word in (w if isinstance(w, Phrase) else _lemma(w) for w in words):
            found = next((other for other in free if word in (other, other.lemma)), None)
            if found is None and isinstance(word, Phrase) and word.referent:
                found = next((other for other in free if other.referent is word.referent), None)
            if found is None:
                raise InputError(f"cannot pin {word!r}: it is not {self!r} or a dependent of it")
            free.remove(found)
            pinned.append(found)
        _require_consistent([*self._pins, pinned])
        self._pins = [*self._pins, pinned]
        return self

    def drop(self) -> None:
        """Remove this word and all below it from their tree, with the commas that set it off."""
        if self.head is None:
            raise InputError("the root cannot be dropped")
        with self.head._editing() as draft:
            if draft.ordered:
                commas.withdraw(draft, self)
            self._leave(draft)

    def move(self, *, before: "Phrase | None" = None, after: "Phrase | None" = None) -> None:
        """Move this phrase beside another, or beside the word itself if that is above this one."""
        anchor = before or after
        if anchor is None or (before and after):
            raise InputError("give either before= or after=")
        if not self._is_in_sentence() or anchor._top() is not self._top() or anchor in list(self):
            raise InputError("move takes two separate phrases of a tree that was read; see pin")
        with self._editing() as draft, commas.following(draft, self):
            span = [anchor] if anchor in self.lineage() else draft.span(anchor)
            splicing.put(draft, self, span[0] if before else span[-1], after=not before)

    def is_as_read(self) -> bool:
        """Whether it is the root of a sentence that was read, and has not been changed since."""
        rows = self.original.sentence.rows if self.original else ()
        return all(w.original for w in self) and rows == tuple(word.to_row() for word in self)

    def _mention(self) -> "Phrase":
        """A copy for another place, which names what this phrase names."""
        for word in self:
            word.referent = word.referent or object()
        return self._copy()

    def _become(self, twin: "Phrase", recased: bool) -> None:
        """Take the place of a copy. With `recased`, it is to have another preposition."""
        for word in twin.children("case") if recased else ():
            word.drop()
        vars(self).update(vars(twin), dependents=[])
        for dependent in list(twin.dependents):
            dependent.attach(self)
        self._line = [self if word is twin else word for word in self._line]
        self._pins = [[self if word is twin else word for word in pin] for pin in self._pins]

    def _copy(self) -> "Phrase":
        twins = {word: copy(word) for word in self}
        # In a sentence of its own, no copy is taken for the neighbour of a word that was copied.
        read = (word.original.sentence for word in twins if word.original)
        sentences = {id(parse): replace(parse) for parse in read}
        for word, twin in twins.items():
            twin.head = twins[word.head] if word.head and word is not self else None
            twin.feats, twin.notes, twin._line = dict(word.feats), dict(word.notes), ()
            twin.tags = [replace(tag) for tag in word.tags]
            twin.dependents = [twins[other] for other in word.dependents]
            twin._pins = [[twins[other] for other in pin if other in twins] for pin in word._pins]
            if word.original:
                sentence = sentences[id(word.original.sentence)]
                twin.original = word.original._replace(sentence=sentence)
        top = twins[self]
        top.deprel, top._line = "root", list(twins.values()) if self._is_in_sentence() else ()
        if self.head and top._line:
            with top._editing() as draft:
                commas.untie(draft)
        return top

    def _top(self) -> "Phrase":
        """The phrase at or above this one that has its order, or else the root."""
        word = self
        for _ in range(MAX_WORDS):
            if not word.head or word._line:
                return word
            word = word.head
        raise InputError(f"this phrase is deeper than the limit of {MAX_WORDS} words")

    def _is_in_sentence(self) -> bool:
        return bool(self._top()._line)

    @contextmanager
    def _editing(self) -> Iterator[Draft]:
        """The tree as a draft of these very words. A tree that was read takes its new order."""
        top = self._top()
        draft = Draft(top.original.sentence if top.original else Parse(()), bool(top._line))
        draft.words = list(top)
        yield draft
        if draft.ordered:
            top._line = cast(list[Phrase], draft.words)

    def _release(self) -> list["Phrase"]:
        """Its words in turn, whose order another tree is about to keep."""
        words, self._line = list(self), ()
        return words

    def _leave(self, draft: Draft) -> None:
        """Take it out of the draft, as a tree of its own."""
        self._line = cast(list[Phrase], draft.span(self)) if draft.ordered else self._line
        draft.drop(self)

    def _require_apart(self, phrases: Sequence["Phrase"]) -> None:
        """No phrase can be a part of itself."""
        for phrase in phrases:
            if phrase is self or (phrase.dependents and phrase in self.lineage()):
                raise InputError(f"{phrase!r} is already in a tree, at or above {self!r}")


def phrases_of(parse: Parse) -> list[Phrase]:
    """The tree of a parse, with a phrase for each row."""
    phrases = list(map(Phrase.of, parse.rows))
    link(phrases, parse)
    phrases[0].lineage()[-1]._line = tuple(phrases)
    return phrases


def chains_of(head: Phrase) -> list[Sequence[Phrase]]:
    """The sequences that are fixed below a word: by its pins, and by writing a list."""
    chains: list[Sequence[Phrase]] = [[w for w in pin if head in (w, w.head)] for pin in head._pins]
    for relation in () if head.original else _IN_SEQUENCE:
        chain = [head, *head.children(relation)]
        if len(chain) > 1 and not any(len(set(pin) & set(chain)) > 1 for pin in head._pins):
            chains.append(chain)
    if len(chains) > 1:
        _require_consistent(chains)
    return chains


def _require_consistent(pins: Iterable[Sequence[Phrase]]) -> None:
    sorter: TopologicalSorter[Phrase] = TopologicalSorter()
    for pin in pins:
        for first, second in pairwise(pin):
            sorter.add(second, first)
    try:
        sorter.prepare()
    except CycleError as error:
        circle = " before ".join(repr(word.lemma) for word in error.args[1])
        raise InputError(f"the pins contradict each other: they put {circle}") from None


def _sorted(given: dict[str, Any]) -> tuple[dict[str, str], list[tuple[str, Phrase]]]:
    """The features among some keywords, and the dependents with their relations."""
    values, dependents = {}, []
    for name, part in given.items():
        if part is None:
            continue
        if name[0].isupper():
            if not isinstance(part, str | Integral):
                raise InputError(
                    f"{name}={part!r}: a feature starts with a capital and takes a string, "
                    "as Number='Plur'; a relation takes a Phrase or a word"
                )
            values[name] = str(part)
            continue
        if name in _FEATURES and not isinstance(part, Phrase):
            Labels().check(deprel=name)
        for member in part if isinstance(part, list | tuple) else [part]:
            if member is not None:
                word = member if isinstance(member, Phrase) else Phrase(member)
                dependents.append((name.replace("_", ":"), word))
    return values, dependents


def _lemma(given: object) -> str:
    return given if isinstance(given, str) else str(value_of(given) or given)
