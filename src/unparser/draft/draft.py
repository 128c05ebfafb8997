"""A sentence on its way from the caller's tree to its text."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING

from unparser.draft.issue import Issue, Kind
from unparser.draft.word import DraftWord, link
from unparser.formats.parse import BLANK, Parse, Row
from unparser.stages import Inflector
from unparser.tree import ROOT, Node, Tree

if TYPE_CHECKING:
    from unparser.grammar.table import Table
    from unparser.lexicon.vocabulary import Vocabulary


class Draft:
    """If `ordered`, `words` is the sentence. Otherwise order is stated only by `precede`."""

    #: What is known of its language. Only the steps that run grammar need these.
    table: "Table"
    inflector: Inflector

    def __init__(self, parse: Parse, ordered: bool = False) -> None:
        #: What was read. No step changes it.
        self.parse, self.ordered = parse, ordered
        self.words = list(map(DraftWord, parse.rows))
        link(self.words, parse)
        self.issues: list[Issue[DraftWord]] = []
        #: The features that were asked for, which other words must follow.
        self.edited: dict[DraftWord, set[str]] = {}
        #: Words that still lack the features which agreement gives.
        self.unsettled: set[DraftWord] = set()
        #: The words whose analysis an edit relies on, although they may not change.
        self.consulted: set[DraftWord] = set()
        #: Whether each word leans on its neighbour, as `n't` does, where an edit has a say.
        self.contracted: dict[DraftWord, bool] = {}
        #: How the author spelt a word, or the token that it ends.
        self.habits: dict[DraftWord, str] = {}
        #: The added words that open a quotation or the like, and so have a capital.
        self.capitals: set[DraftWord] = set()
        #: The clitics that make one token with a verb, where that is to be made anew.
        self.leaning: dict[DraftWord, list[DraftWord]] = {}
        by_id = {word.given.id: word for word in self.words}
        #: Siblings, perhaps with their head, that keep this sequence.
        self.chains = [[by_id[number] for number in pin] for pin in parse.pins]
        self._later: dict[DraftWord, list[DraftWord]] = {}
        self._last_id = max(by_id)
        for chain in self.chains:
            for first, second in pairwise(chain):
                self._later.setdefault(first, []).append(second)

    @property
    def root(self) -> DraftWord:
        word = self.words[0]
        while word.head:
            word = word.head
        return word

    @cached_property
    def vocabulary(self) -> "Vocabulary":
        return self.inflector.vocabulary()

    def flag(self, kind: Kind, word: DraftWord | None, message: str) -> None:
        self.issues.append(Issue(kind, word, message))

    def add(self, template: tuple[str, str, str, str], head: DraftWord) -> DraftWord:
        """Put a new word at the end. `template` has its lemma, UPOS, relation and features."""
        self._last_id += 2
        lemma, upos, deprel, feats = template
        row = Row(self._last_id, BLANK, lemma, upos, "", feats, 0, deprel, line=head.given.line)
        word = DraftWord(row)
        word.added, word.stale, word.written = True, True, ""
        word.attach(head)
        self.words.append(word)
        return word

    def remove(self, word: DraftWord) -> None:
        """Take a word out. Its dependents pass to its head."""
        assert word.head
        for dependent in list(word.dependents):
            dependent.attach(word.head)
        word.head.dependents.remove(word)
        self.words.remove(word)

    def place(self, word: DraftWord) -> int:
        return self.words.index(word)

    def beside(self, word: DraftWord, step: int) -> DraftWord | None:
        place = self.place(word) + step
        return self.words[place] if 0 <= place < len(self.words) else None

    def before(self, word: DraftWord) -> list[DraftWord]:
        return self.words[: self.place(word)]

    def after(self, word: DraftWord) -> list[DraftWord]:
        return self.words[self.place(word) + 1 :]

    def span(self, word: DraftWord) -> list[DraftWord]:
        """The words of a phrase, in turn."""
        members = set(word.subtree())
        return [other for other in self.words if other in members]

    def move(self, words: Sequence[DraftWord], anchor: DraftWord, after: bool = False) -> None:
        """Put words beside another, if the draft is ordered."""
        if self.ordered:
            moved = set(words)
            rest = [word for word in self.words if word not in moved]
            place = rest.index(anchor) + after
            self.words = [*rest[:place], *words, *rest[place:]]

    def precede(self, *words: DraftWord | None) -> None:
        """Fix a sequence. A word that contradicts a pin or an earlier call is left out of it."""
        last = None
        for word in filter(None, words):
            if last and self.precedes(word, last):
                continue
            if last:
                self._later.setdefault(last, []).append(word)
                self.chains.append([last, word])
            last = word

    def precedes(self, first: DraftWord, second: DraftWord) -> bool:
        """Whether the sequences fixed so far put one word before another."""
        seen, stack = {first}, [first]
        while stack and second not in seen:
            new = [word for word in self._later.get(stack.pop(), ()) if word not in seen]
            seen.update(new)
            stack += new
        return second in seen

    def skeleton(self) -> Tree:
        """A tree without features, in which node `i` is `words[i]`. It is not for the stages."""
        places: dict[DraftWord | None, int] = {word: i for i, word in enumerate(self.words)}
        places[None] = ROOT
        nodes = (Node(w.lemma, w.upos, "", "", w.deprel, places[w.head]) for w in self.words)
        return Tree(tuple(nodes))

    def to_parse(self) -> Parse:
        """The words as they now are."""
        present = set(self.words)
        kept = (tuple(w.given.id for w in chain if w in present) for chain in self.chains)
        return replace(
            self.parse,
            rows=tuple(word.to_row() for word in self.words),
            pins=tuple(pin for pin in kept if len(pin) > 1),
            literals={w.given.id: w.form for w in self.words if w.form is not None},
        )
