"""The user's tree while grammar works on it: words can be added, changed, moved and removed."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from unparser.formats.parse import BLANK, Parse, Row
from unparser.grammar.sections import Template
from unparser.grammar.table import Table
from unparser.stages import Inflector
from unparser.tree import ROOT, Node, Tree
from unparser.ud import features


class Inapplicable(Exception):
    """The edit has no meaning for this word. Others may still take it."""


class Refused(Exception):
    """The edit would spoil the sentence."""


class Word:
    def __init__(self, row: Row, added: bool = False) -> None:
        self.row, self.added = row, added
        self.lemma, self.upos, self.deprel = row.lemma, row.upos, row.deprel
        self.feats = dict(features.split(row.feats))
        self.head: Word | None = None
        self.dependents: list[Word] = []
        #: Whether its form must be made anew, and that form if the table knows it.
        self.stale, self.spelling = added, ""

    def __repr__(self) -> str:
        return repr(self.lemma if self.row.form == BLANK else self.row.form)

    @property
    def relation(self) -> str:
        return self.deprel.partition(":")[0]

    def children(self, *relations: str) -> list["Word"]:
        """A relation without a subtype stands for all of its subtypes too."""
        return [
            word
            for word in self.dependents
            if word.deprel in relations or (":" in word.deprel and word.relation in relations)
        ]

    def child(self, *relations: str) -> "Word | None":
        for word in self.dependents:
            if word.deprel in relations or (":" in word.deprel and word.relation in relations):
                return word
        return None

    def subtree(self, without: Sequence[str] = ()) -> Iterator["Word"]:
        stack = [self]
        while stack:
            yield (word := stack.pop())
            stack += [d for d in word.dependents if d.relation not in without]

    def change(self, feats: Mapping[str, str], lemma: str = "") -> None:
        """Replace its features, and perhaps its lemma."""
        if (feats, lemma or self.lemma) != (self.feats, self.lemma):
            self.feats, self.lemma, self.stale = dict(feats), lemma or self.lemma, True


class Sketch:
    """If `ordered`, `words` is the sentence. Otherwise order is stated only by `precede`."""

    def __init__(self, parse: Parse, table: Table, inflector: Inflector, ordered: bool) -> None:
        self.parse, self.table, self.inflector, self.ordered = parse, table, inflector, ordered
        by_id = {row.id: Word(row) for row in parse.rows}
        self.words = list(by_id.values())
        for word in self.words:
            if word.row.head:
                word.head = by_id[word.row.head]
                word.head.dependents.append(word)
        self.root = next(word for word in self.words if word.head is None)
        #: The features that were asked for, which other words must follow.
        self.edited: dict[Word, set[str]] = {}
        #: Words that still lack the features which agreement gives.
        self.unsettled: set[Word] = set()
        #: The words whose analysis an edit relies on, although they may not change.
        self.consulted: set[Word] = set()
        #: Whether each word leans on its neighbour, as `n't` does, where an edit has a say.
        self.contracted: dict[Word, bool] = {}
        #: How the author spelt a word, or the token that it ends.
        self.habits: dict[Word, str] = {}
        #: The added words that open a quotation or the like, and so have a capital.
        self.capitals: set[Word] = set()
        #: The clitics that make one token with a verb, where that is to be made anew.
        self.leaning: dict[Word, list[Word]] = {}
        self.warnings: list[tuple[int, str]] = []
        self._later: dict[Word, list[Word]] = {}
        self._pins: list[tuple[Word, Word]] = []
        self._last_id = max(by_id)
        for pin in parse.pins:
            for first, second in pairwise(by_id[number] for number in pin):
                self._later.setdefault(first, []).append(second)

    def add(self, template: Template, head: Word) -> Word:
        """A new word, at the end. The gap in the ids shows that it has no old neighbour."""
        self._last_id += 2
        lemma, upos, deprel, feats = template
        row = Row(self._last_id, BLANK, lemma, upos, "", feats, 0, deprel, line=head.row.line)
        word = Word(row, added=True)
        word.head = head
        head.dependents.append(word)
        self.words.append(word)
        return word

    def remove(self, word: Word) -> None:
        """Its dependents pass to its head."""
        assert word.head
        for dependent in list(word.dependents):
            self.attach(dependent, word.head)
        word.head.dependents.remove(word)
        self.words.remove(word)

    def attach(self, word: Word, head: Word) -> None:
        assert word.head
        word.head.dependents.remove(word)
        word.head = head
        head.dependents.append(word)

    def place(self, word: Word) -> int:
        return self.words.index(word)

    def beside(self, word: Word, step: int) -> Word | None:
        place = self.place(word) + step
        return self.words[place] if 0 <= place < len(self.words) else None

    def span(self, word: Word) -> list[Word]:
        members = set(word.subtree())
        return [other for other in self.words if other in members]

    def move(self, words: Sequence[Word], anchor: Word, after: bool = False) -> None:
        if self.ordered:
            moved = set(words)
            rest = [word for word in self.words if word not in moved]
            place = rest.index(anchor) + after
            self.words = [*rest[:place], *words, *rest[place:]]

    def precede(self, *words: Word | None) -> None:
        """Fix a sequence, as far as the user's pins and the earlier calls allow."""
        last = None
        for word in filter(None, words):
            if last and self.precedes(word, last):
                continue
            if last:
                self._later.setdefault(last, []).append(word)
                self._pins.append((last, word))
            last = word

    def precedes(self, first: Word, second: Word) -> bool:
        seen, stack = {first}, [first]
        while stack and second not in seen:
            new = [word for word in self._later.get(stack.pop(), ()) if word not in seen]
            seen.update(new)
            stack += new
        return second in seen

    def tree(self) -> Tree:
        """Node `i` is `words[i]`, so this is not a tree for the stages. It has no features."""
        places: dict[Word | None, int] = {word: i for i, word in enumerate(self.words)}
        places[None] = ROOT
        nodes = (Node(w.lemma, w.upos, "", "", w.deprel, places[w.head]) for w in self.words)
        return Tree(tuple(nodes))

    def to_parse(self) -> Parse:
        ids = {word.row.id for word in self.words}
        pins: Iterable[Iterable[int]] = [
            *self.parse.pins,
            *((first.row.id, second.row.id) for first, second in self._pins),
        ]
        kept = (tuple(number for number in pin if number in ids) for pin in pins)
        return replace(
            self.parse,
            rows=tuple(map(_row, self.words)),
            pins=tuple(pin for pin in kept if len(pin) > 1),
            literals={n: form for n, form in self.parse.literals.items() if n in ids},
        )


def _row(word: Word) -> Row:
    row = word.row._replace(
        lemma=word.lemma,
        upos=word.upos,
        feats=features.join(word.feats),
        head=word.head.row.id if word.head else 0,
        deprel=word.deprel,
    )
    return row.blanked()._replace(xpos="") if word.stale else row
