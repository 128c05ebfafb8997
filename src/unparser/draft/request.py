"""What the stages see of a draft: its tree, and what the caller or grammar has fixed in it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple, Self

from unparser.draft.word import DraftWord
from unparser.formats.parse import BLANK
from unparser.ordering.groups import positions
from unparser.sentence import Order
from unparser.stages import Constraints, Request
from unparser.tree import ROOT, Tree, arrange
from unparser.ud import features

if TYPE_CHECKING:
    from unparser.draft.draft import Draft

_NOTHING = Constraints()


class WrittenToken(NamedTuple):
    """A multiword token whose words still stand together, by their nodes."""

    form: str
    nodes: tuple[int, ...]


@dataclass
class Layout:
    """The only way from a draft to a `Tree`. All numbers are nodes."""

    tree: Tree
    #: Where the word of each node stands among the draft's words.
    places: list[int]
    #: The word of each node. A plain draft has none.
    words: list[DraftWord]
    constraints: Constraints = _NOTHING
    #: The order of the draft's words, if it is kept.
    order: Order | None = None
    #: Whether the author's neighbours are known. In shuffled input they are not.
    was_text: bool = False

    @classmethod
    def of(cls, draft: "Draft") -> Self:
        if draft.plain and not any(row.lin for row in draft.parse.rows):
            return cls(*draft.parse.tree(draft.xpos), [])
        chains = _chains(draft)
        tree, places = arrange(list(_nodes(draft)), _marks(draft, chains))
        words = [draft.words[place] for place in places]
        constraints = _constraints(draft, tree, words, chains)
        order = tuple(positions(places)) if draft.keep.order else None
        was_text = bool(order or constraints.edited) or draft.parse.text is not None
        return cls(tree, places, words, constraints, order, was_text)

    def for_ordering(self) -> Request:
        return Request(self.tree, self.constraints)

    def for_inflection(self, draft: "Draft", order: Order) -> Request:
        """A kept form is open to revision where its neighbour is new, as `a` is to `an`."""
        if not any(draft.keep.forms or word.stale for word in self.words):
            return self.for_ordering()
        forms = dict(self.constraints.forms)
        freed = self._freed(order) if draft.keep.forms else set()
        touched = freed | self._touched(draft, order) if draft.keep.forms else set()
        revisable = {n: forms.pop(n) for n in touched if n in forms and self.words[n].form is None}
        stale = {n: word for n, word in enumerate(self.words) if word.stale and n not in forms}
        constraints = replace(
            self.constraints,
            forms=forms,
            revisable=revisable | {n: word.spelling for n, word in stale.items() if word.spelling},
            freed=frozenset(freed),
            edited=self.constraints.edited.union(stale),
        )
        return Request(self.tree, constraints)

    def were_adjacent(self, left: int, right: int) -> bool:
        return self.was_text and self.words[right].followed(self.words[left])

    @cached_property
    def tokens(self) -> list[WrittenToken]:
        """The author's multiword tokens that have lost no word."""
        line, found = positions(self.places), []
        for at, first in enumerate(line):
            span = self.words[first].token
            if span and span.form != BLANK:
                nodes = tuple(line[at : at + span.last - span.first + 1])
                words = [self.words[node] for node in nodes]
                whole = len(words) > span.last - span.first and words[-1].token is span
                if whole and all(right.followed(left) for left, right in pairwise(words)):
                    found.append(WrittenToken(span.form, nodes))
        return found

    @cached_property
    def parts(self) -> dict[int, int]:
        """For each later part of a word that was typed apart, the first part."""
        parts: dict[int, int] = {}
        for index, node in enumerate(self.tree.nodes):
            if "goeswith" in node.deprel and index:
                parts[index] = parts.get(node.head, node.head)
        return parts

    @cached_property
    def fragments(self) -> set[int]:
        """The words left over from the other multiword tokens."""
        whole = {node for token in self.tokens for node in token.nodes}
        return {n for n, word in enumerate(self.words) if word.token and n not in whole}

    def _freed(self, order: Order) -> set[int]:
        """The words that have left a multiword token."""
        pairs = set(pairwise(order))
        parted = (nodes for _, nodes in self.tokens if not pairs.issuperset(pairwise(nodes)))
        return self.fragments.union(*parted)

    def _touched(self, draft: "Draft", order: Order) -> set[int]:
        """The words that have a new neighbour, and that the model is to fit to it."""
        new = {n for n, word in enumerate(self.words) if not word.kept or word.form is not None}
        pairs = (p for p in pairwise(order) if not (self.were_adjacent(*p) and new.isdisjoint(p)))
        touched = {node for pair in pairs for node in pair}
        if draft.has_table:  # The tables know which words fit. Only a clitic is left to the model.
            return {node for node in touched if _is_open_clitic(self.words[node])}
        return touched


def _is_open_clitic(word: DraftWord) -> bool:
    """A singular keeps the whole of its author's `'s`, whatever its last letter."""
    singular = word.relation == "case" and word.head and word.head.feats.get("Number") == "Sing"
    return not word.kept[:1].isalnum() and not (singular and word.kept[1:].isalpha())


def _chains(draft: "Draft") -> list[list[DraftWord]]:
    """The pinned sequences that still have two words or more, without the words that have gone."""
    present = set(draft.words)
    chains = [[word for word in chain if word in present] for chain in draft.chains]
    return [chain for chain in chains if len(chain) > 1]


def _constraints(
    draft: "Draft", tree: Tree, words: list[DraftWord], chains: list[list[DraftWord]]
) -> Constraints:
    """The sequences and forms that are fixed in a draft. `words` has the word of each node."""
    nodes = {word: node for node, word in enumerate(words)}
    forms = {n: w.kept for n, w in enumerate(words) if draft.keep.forms and w.kept}
    return Constraints(
        (*_hinted(tree, words), *(tuple(nodes[word] for word in chain) for chain in chains)),
        forms | {n: word.form for n, word in enumerate(words) if word.form is not None},
        edited=frozenset(nodes[word] for word in _edited(draft)),
    )


def _nodes(draft: "Draft") -> Iterator[tuple[str, str, str, str, str, int]]:
    places = {word: place for place, word in enumerate(draft.words)}
    for word in draft.words:
        xpos = word.xpos if draft.xpos and not word.stale else ""
        feats = features.without(features.join(word.feats), "Typo")
        yield (
            word.lemma,
            word.upos,
            xpos,
            feats,
            word.deprel,
            places[word.head] if word.head else ROOT,
        )


def _marks(draft: "Draft", chains: Sequence[Sequence[DraftWord]]) -> list[str]:
    """What tells identical subtrees apart, so that their sequence in the input does not."""
    marked = any(word.given.lin or word.form for word in draft.words)
    if draft.keep.order or not (marked or chains or draft.keep.forms):
        return []
    pins = {word: f"{n} {at}" for n, chain in enumerate(chains) for at, word in enumerate(chain)}
    return [
        f"{word.given.lin} {pins.get(word)} {word.form} {(word.kept or BLANK) * draft.keep.forms}"
        for word in draft.words
    ]


def _hinted(tree: Tree, words: Sequence[DraftWord]) -> Iterator[tuple[int, ...]]:
    """The chains that SR'19's `lin` hints state."""
    for head, dependents in enumerate(tree.children):
        if hints := [(words[node].given.lin, node) for node in dependents if words[node].given.lin]:
            yield tuple(node for _, node in sorted([(0, head), *hints]))


def _edited(draft: "Draft") -> list[DraftWord]:
    """The words without a form. With no form at all, a tree is being realised and not edited."""
    blanks = [word for word in draft.words if not word.kept] if any(draft.keep) else []
    fresh = 1 < len(draft.words) == len(blanks) and not any(word.previous for word in blanks)
    return [] if fresh else blanks
