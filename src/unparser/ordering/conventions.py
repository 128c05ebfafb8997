"""The order that UD's guidelines and the customs of punctuation give a tree.

Not every treebank keeps every rule, so a model applies only those that its own treebank does.
"""

from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from unparser.tree import Tree
from unparser.ud.marks import Mark, is_hyphen, kind_of
from unparser.ud.relations import dependents

#: The cost of breaking a custom, a rule of UD, and a pin. Each outranks those before it.
CUSTOM, GUIDELINE, PINNED = 1.0, 100.0, 100_000.0
Marks = Mapping[int, Mark]
Pairs = Sequence[tuple[int, int]]
#: The position of each node in its sentence.
Places = Sequence[int]


class Rule(StrEnum):
    """Models save these names."""

    CONJ = auto()
    FLAT = auto()
    FIXED = auto()
    APPOS = auto()
    FIXED_BLOCK = auto()
    BRACKETS = auto()
    SINGLE_QUOTES = auto()
    NO_EMPTY_PAIR = auto()
    ENCLOSURE = auto()
    FINAL_STOP = auto()
    STOP_AFTER_HEAD = auto()
    INVERTED_MARK = auto()
    LIST_COMMA = auto()
    LAST_ITEM = auto()
    HYPHEN = auto()
    DIALOGUE_DASH = auto()
    OPENING_DASH = auto()


class Precedences(NamedTuple):
    """The first node of each pair comes before the second."""

    rule: Rule
    pairs: Pairs
    cost: float = CUSTOM
    #: Nodes that are not lifted from their heads.
    anchored: Sequence[int] = ()

    def holds(self, tree: Tree, places: Places) -> bool:
        return all(places[first] < places[second] for first, second in self.pairs)


class Ending(NamedTuple):
    """A stop comes after these nodes, and after any phrase that is lifted to stand beside them."""

    rule: Rule
    stop: int
    after: Sequence[int]

    def holds(self, tree: Tree, places: Places) -> bool:
        return all(places[node] < places[self.stop] for node in self.after)


class Block(NamedTuple):
    """A head, and the dependents that stand together with it."""

    rule: Rule
    nodes: list[int]

    def holds(self, tree: Tree, places: Places) -> bool:
        spots = [places[node] for node in self.nodes]
        others = (child for child in tree.children[self.nodes[0]] if child not in self.nodes)
        return not any(min(spots) < places[other] < max(spots) for other in others)


class Pair(NamedTuple):
    """Two marks that open and close, and nest among other pairs."""

    rule: Rule
    opener: int
    closer: int

    def holds(self, tree: Tree, places: Places) -> bool:
        alike = tree.nodes[self.opener].lemma == tree.nodes[self.closer].lemma
        return alike or places[self.opener] < places[self.closer]


class Filled(NamedTuple):
    """Two marks that have something between them."""

    rule: Rule
    opener: int
    closer: int

    def holds(self, tree: Tree, places: Places) -> bool:
        return abs(places[self.closer] - places[self.opener]) > 1


class Enclosure(NamedTuple):
    """What stands between two marks."""

    rule: Rule
    opener: int
    closer: int
    inside: list[int]

    def holds(self, tree: Tree, places: Places) -> bool:
        first, last = sorted((places[self.opener], places[self.closer]))
        return all(first < places[node] < last for node in self.inside)


class Hyphens(NamedTuple):
    """Those of one phrase. Each has a word on both sides."""

    rule: Rule
    head: int
    nodes: list[int]
    #: Whether those words are all the phrase's own. If not, one may be its head.
    closed: bool

    def holds(self, tree: Tree, places: Places) -> bool:
        outside = [] if self.closed else [tree.nodes[self.head].head]
        members = self.head, *tree.children[self.head], *outside
        words = [places[node] for node in members if node not in self.nodes]
        return all(min(words) < places[node] < max(words) for node in self.nodes)


Convention = Precedences | Ending | Block | Pair | Filled | Enclosure | Hyphens

_RIGHTWARD = {rule.value: rule for rule in (Rule.CONJ, Rule.FLAT, Rule.FIXED, Rule.APPOS)}
_CLAUSES = ("ccomp", "parataxis", "conj")
_LOOSE = (*_CLAUSES, "advcl", "appos", "dep", "discourse", "dislocated", "list", "vocative")
_INNER = (Mark.COMMA, Mark.COLON, Mark.DASH)
_MODIFIERS = ("case", "det", "amod", "nummod", "compound")
#: A phrase with only these in it has no comma of its own.
_PLAIN = (*_MODIFIERS, "punct", "cc", "flat", "fixed")


def conventions(tree: Tree, marks: Marks, brackets: Pairs) -> Iterator[Convention]:
    """What every rule asks of this tree."""
    yield from _relations(tree)
    yield from _pairs(tree, marks, brackets)
    yield from _stops(tree, marks)
    yield from _lists(tree, marks)
    if Mark.DASH in marks.values():
        yield from _hyphens(tree, marks)
        yield from _opening_dash(tree, marks)


def _relations(tree: Tree) -> Iterator[Convention]:
    """`conj`, `flat`, `fixed` and `appos` follow their head, and `fixed` words stand beside it."""
    blocks: dict[int, list[int]] = {}
    for index, node in enumerate(tree.nodes):
        if rule := _RIGHTWARD.get(node.deprel.partition(":")[0]):
            yield Precedences(rule, [(node.head, index)], GUIDELINE)
            if node.deprel == "fixed":
                blocks.setdefault(node.head, [node.head]).append(index)
    for head, nodes in blocks.items():
        # Hyphens may stand between them, as in `vis-à-vis`.
        if all(tree.nodes[child].lemma != "-" for child in tree.children[head]):
            yield Block(Rule.FIXED_BLOCK, nodes)


def _pairs(tree: Tree, marks: Marks, brackets: Pairs) -> Iterator[Convention]:
    """Paired marks nest, and have something between them.

    Two apostrophes on one word are quotes. The network was not told so, but the search is.
    """
    found = [index for index in marks if tree.nodes[index].lemma == "'"]
    quotes = zip(found[::2], found[1::2], strict=False)
    for pair in (
        *(Pair(Rule.BRACKETS, opener, closer) for opener, closer in brackets),
        *(
            Pair(Rule.SINGLE_QUOTES, opener, closer)
            for opener, closer in quotes
            if tree.nodes[opener].head == tree.nodes[closer].head
        ),
    ):
        yield pair
        yield Filled(Rule.NO_EMPTY_PAIR, pair.opener, pair.closer)
        if inside := _enclosed(tree, pair.opener):
            yield Enclosure(Rule.ENCLOSURE, pair.opener, pair.closer, inside)


def _enclosed(tree: Tree, opener: int) -> list[int]:
    """What a pair of marks is sure to enclose: the word that it hangs on, and its closest parts.

    Some treebanks hang the marks of an aside or a quotation on the word that introduces it.
    """
    head, mark = tree.nodes[opener].head, tree.nodes[opener].lemma
    alike = sum(tree.nodes[child].lemma == mark for child in tree.children[head])
    if not head or alike > 2 or dependents(tree, head, "appos", "parataxis", "ccomp"):
        return []
    if tree.nodes[head].upos == "NUM":  # A telephone number has brackets round its first part.
        return [head]
    title = tree.nodes[head].deprel == "appos" and len(dependents(tree, head, "punct")) == 2
    whole = title or kind_of(mark) is Mark.OPENER
    return [head, *dependents(tree, head, "fixed", "flat", *(_MODIFIERS if whole else ()))]


def _stops(tree: Tree, marks: Marks) -> Iterator[Convention]:
    """The main clause's stop comes last. Another follows its word, and `¿` or `¡` precedes it."""
    if end := _final_stop(tree, marks):
        before = []
        for host in tree.ancestors(end):
            before.append(host)
            for child in tree.children[host]:
                # A closing quote or an emoticon may follow the stop.
                free = (child in marks and marks[child] not in _INNER) or _is_emoticon(tree, child)
                if not free and not child <= end < child + tree.sizes[child]:
                    before.append(child)
        yield Ending(Rule.FINAL_STOP, end, before)
    for index, kind in marks.items():
        if kind is Mark.INVERTED:
            yield Precedences(Rule.INVERTED_MARK, [(index, tree.nodes[index].head)])
        elif kind is Mark.STOP and (head := tree.nodes[index].head):
            yield Precedences(Rule.STOP_AFTER_HEAD, [(head, index)])


def _final_stop(tree: Tree, marks: Marks) -> int:
    """The stop that ends the sentence, or 0 if none is sure to."""
    stops = [index for index, kind in marks.items() if kind is Mark.STOP]
    if len(stops) == 1 and (head := tree.nodes[stops[0]].head):
        # `"Stop!" he said` is a sentence, but a full stop is never left in the middle.
        inner = tree.nodes[stops[0]].lemma == "." and tree.nodes[head].deprel.startswith(_CLAUSES)
        return stops[0] if inner else 0
    own = [index for index in stops if not tree.nodes[index].head]
    heads = (tree.nodes[tree.nodes[index].head] for index in stops)
    return own[0] if len(own) == 1 and all(h.deprel != "parataxis" for h in heads) else 0


def _is_emoticon(tree: Tree, index: int) -> bool:
    return tree.nodes[index].upos == "SYM" and tree.nodes[index].deprel.startswith("discourse")


def _lists(tree: Tree, marks: Marks) -> Iterator[Convention]:
    """A comma opens its item, and the one item with a conjunction comes last."""
    nodes, lists = tree.nodes, set()
    for index, kind in marks.items():
        if kind is Mark.COMMA and nodes[head := nodes[index].head].deprel == "conj":
            lists.add(nodes[head].head)
            others = [child for child in tree.children[head] if child != index]
            if all(nodes[n].deprel.startswith(_PLAIN) and marks.get(n) != kind for n in others):
                yield Precedences(Rule.LIST_COMMA, [(index, other) for other in (head, *others)])
    for head in lists:
        items = dependents(tree, head, "conj")
        if len(joined := [item for item in items if dependents(tree, item, "cc")]) == 1:
            listed = [i for i in items if i != joined[0] and dependents(tree, i, "punct")]
            if listed:
                yield Precedences(Rule.LAST_ITEM, [(item, joined[0]) for item in listed])


def _hyphens(tree: Tree, marks: Marks) -> Iterator[Convention]:
    found: dict[int, list[int]] = {}
    for index, kind in marks.items():
        if kind is Mark.DASH and is_hyphen(tree, index):
            found.setdefault(tree.nodes[index].head, []).append(index)
    for head, nodes in found.items():
        yield Hyphens(Rule.HYPHEN, head, nodes, _is_closed(tree, head))


def _is_closed(tree: Tree, head: int) -> bool:
    """Whether a phrase's hyphens are all its own, as in `long-term plan` but not `well-known`."""
    node, phrase = tree.nodes[head], tree.nodes[head : head + tree.sizes[head]]
    words = sum(other.upos != "PUNCT" for other in phrase)
    modifier = node.deprel in ("compound", "amod") and tree.nodes[node.head].upos == "NOUN"
    joined = any(tree.nodes[sibling].lemma == "-" for sibling in tree.children[node.head])
    return (modifier or joined) and words > sum(
        kind_of(other.lemma) is Mark.DASH for other in phrase
    )


def _opening_dash(tree: Tree, marks: Marks) -> Iterator[Convention]:
    """A lone dash on the root opens a line of dialogue, or an item of a list.

    Some treebanks also part a heading from its text so. That cannot be in a simple sentence.
    """
    dashes = [child for child in tree.children[0] if marks.get(child) is Mark.DASH]
    if len(dashes) == 1:
        rest = (node for node in (0, *tree.children[0]) if node != dashes[0])
        rule = Rule.DIALOGUE_DASH if _is_simple_sentence(tree, marks) else Rule.OPENING_DASH
        yield Precedences(rule, [(dashes[0], node) for node in rest], anchored=dashes)


def _is_simple_sentence(tree: Tree, marks: Marks) -> bool:
    """Whether this is a clause with a final stop, and with no part that a dash could set off."""
    is_clause = tree.nodes[0].upos in ("VERB", "AUX") or bool(dependents(tree, 0, "cop"))
    loose = dependents(tree, 0, *_LOOSE) or any(
        not dependents(tree, oblique, "case") for oblique in dependents(tree, 0, "obl")
    )
    return is_clause and not loose and bool(_final_stop(tree, marks))
