"""A sentence on its way from the caller's tree to its text."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from unparser.draft.issue import Issue, Kind
from unparser.draft.referent import Referent
from unparser.draft.request import Layout
from unparser.draft.word import DraftWord, link
from unparser.formats.parse import BLANK, Parse, Row
from unparser.stages import Inflector
from unparser.tree import ROOT, Node, Tree

if TYPE_CHECKING:
    from unparser.grammar.sections import Respelling
    from unparser.grammar.table import Table
    from unparser.lexicon.vocabulary import Vocabulary


class Keep(NamedTuple):
    """What the caller keeps of the input. No stage reads any more of it."""

    order: bool = False
    forms: bool = False


BOTH = Keep(order=True, forms=True)


class Draft:
    """If `ordered`, `words` is the sentence. Otherwise order is stated only by `precede`."""

    #: What is known of its language. They are given when grammar is about to run.
    table: "Table"
    inflector: Inflector
    #: How its variety spells the verbs that are inflected.
    variety: Sequence["Respelling"] = ()
    #: Whether grammar has completed it, so that its words are all there and their order is stated.
    completed = False

    def __init__(
        self, parse: Parse, ordered: bool = False, *, keep: Keep = Keep(), xpos: bool = True
    ) -> None:
        #: What was read. No step changes it.
        self.parse = parse
        self.ordered, self.keep, self.xpos = ordered or any(keep), keep, xpos
        self.issues: list[Issue[DraftWord]] = []
        #: The features that were asked for, which other words must follow.
        self.edited: dict[DraftWord, set[str]] = {}
        #: Words that still lack the features which agreement gives.
        self.unsettled: set[DraftWord] = set()
        #: The words whose analysis an edit relies on, although they may not change.
        self.consulted: set[DraftWord] = set()
        #: The clitics that make one token with a verb, where that is to be made anew.
        self.leaning: dict[DraftWord, list[DraftWord]] = {}
        #: Whom each noun and pronoun may stand for, by its `key_of`, if an edit needs to know.
        self.referents: dict[int, tuple[Referent, ...]] = {}
        #: Siblings, perhaps with their head, that keep this sequence.
        self.chains: list[Sequence[DraftWord]] = []
        self._later: dict[DraftWord, list[DraftWord]] = {}
        self._last_id = 0

    def __len__(self) -> int:
        return len(self.words if self.has_words else self.parse.rows)

    def __getstate__(self) -> dict[str, object]:
        """Without the model, which the process that runs the stages has loaded for itself."""
        return {k: v for k, v in vars(self).items() if k not in ("inflector", "vocabulary")}

    @cached_property
    def words(self) -> list[DraftWord]:
        """They are made on first use, since a plain tree gets through the stages without them."""
        words = list(map(DraftWord, self.parse.rows))
        link(words, self.parse)
        return words

    @property
    def plain(self) -> bool:
        """Whether nothing is kept, and no step has asked for its words."""
        return not self.ordered and not self.has_words

    @property
    def has_words(self) -> bool:
        return "words" in vars(self)

    @property
    def has_lost_words(self) -> bool:
        """Whether a word of its author's is gone, or one has been added."""
        return len(self.words) != max(word.given.id for word in self.words)

    @property
    def abandoned(self) -> Kind | None:
        """Why the edit that was tried on it is not made, if it is not."""
        return next((i.kind for i in self.issues if i.kind in ("refused", "inapplicable")), None)

    @property
    def has_table(self) -> bool:
        """Whether a grammar table has had a say in it."""
        return bool(vars(self).get("table"))

    @cached_property
    def request(self) -> Layout:
        """The tree and constraints for the stages. Its words are not changed after this."""
        return Layout.of(self)

    @property
    def root(self) -> DraftWord:
        word = self.words[0]
        while word.head:
            word = word.head
        return word

    @cached_property
    def vocabulary(self) -> "Vocabulary":
        return self.inflector.vocabulary()

    def word_at(self, node: int) -> DraftWord:
        """The word that a node of the request's tree stands for."""
        return self.words[self.request.places[node]]

    def flag(self, kind: Kind, word: DraftWord | None, message: str) -> None:
        self.issues.append(Issue(kind, word, message))

    def add(self, template: tuple[str, str, str, str], head: DraftWord) -> DraftWord:
        """Put a new word at the end. `template` has its lemma, UPOS, relation and features."""
        self._last_id = (self._last_id or max(word.given.id for word in self.words)) + 1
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

    def drop(self, phrase: DraftWord) -> None:
        """Take out a word and all below it."""
        gone = set(phrase.subtree())
        self.words = [word for word in self.words if word not in gone]
        phrase.attach(None)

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

    def pin(self, chain: Sequence[DraftWord]) -> None:
        """Fix a sequence that is known to contradict no other."""
        self.chains.append(chain)
        for first, second in pairwise(chain):
            self._later.setdefault(first, []).append(second)
            self._later.setdefault(second, [])

    def unpin(self, word: DraftWord, successor: DraftWord | None = None) -> None:
        """Take a word out of every sequence, or give its places to another."""
        chains, self.chains, self._later = self.chains, [], {}
        for chain in chains:
            self.pin([found for w in chain if (found := successor if w is word else w)])

    def is_pinned(self, word: DraftWord) -> bool:
        """Whether a sequence has put a word before or after another."""
        return word in self._later

    def precede(self, *words: DraftWord | None) -> None:
        """Fix a sequence. A word that contradicts a pin or an earlier call is left out of it."""
        last = None
        for word in filter(None, words):
            if last and self.precedes(word, last):
                continue
            if last:
                self.pin([last, word])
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
        return replace(
            self.parse,
            rows=tuple(word.to_row() for word in self.words),
            literals={w.given.id: w.form for w in self.words if w.form is not None},
        )
