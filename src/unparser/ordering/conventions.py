"""The order that UD's guidelines and the customs of punctuation fix, in any language."""

from collections.abc import Iterator, Mapping

from unparser.tree import Tree
from unparser.ud.marks import Mark, is_hyphen, kind_of
from unparser.ud.relations import dependents

#: The cost of breaking a custom, a rule of UD, and a pin. Each outranks those before it.
CUSTOM, GUIDELINE, PINNED = 1.0, 100.0, 100_000.0
#: Two nodes in their sequence, and the cost of the other sequence.
Precedence = tuple[int, int, float]
Marks = Mapping[int, Mark]

_RIGHTWARD = ("conj", "flat", "fixed", "appos")
_CLAUSES = ("ccomp", "parataxis", "conj")
_INNER = (Mark.COMMA, Mark.COLON, Mark.DASH)
_MODIFIERS = ("case", "det", "amod", "nummod", "compound")
#: A phrase with only these in it has no comma of its own.
_PLAIN = (*_MODIFIERS, "punct", "cc", "flat", "fixed")


def relations(tree: Tree) -> Iterator[Precedence]:
    """`conj`, `flat`, `fixed` and `appos` follow their head."""
    for index, node in enumerate(tree.nodes):
        if node.deprel.startswith(_RIGHTWARD):
            yield node.head, index, GUIDELINE


def blocks(tree: Tree) -> dict[int, list[int]]:
    """Each head of a fixed expression, with its words."""
    found: dict[int, list[int]] = {}
    for index, node in enumerate(tree.nodes):
        if node.deprel == "fixed":
            found.setdefault(node.head, [node.head]).append(index)
    # Hyphens may stand between them, as in `vis-à-vis`.
    return {
        head: nodes
        for head, nodes in found.items()
        if all(tree.nodes[child].lemma != "-" for child in tree.children[head])
    }


def final_mark(tree: Tree, marks: Marks) -> int:
    """The stop that ends the sentence, or 0 if none is sure to."""
    stops = [index for index, kind in marks.items() if kind is Mark.STOP]
    if len(stops) == 1 and (head := tree.nodes[stops[0]].head):
        # `"Stop!" he said` is a sentence, but a full stop is never left in the middle.
        inner = tree.nodes[stops[0]].lemma == "." and tree.nodes[head].deprel.startswith(_CLAUSES)
        return stops[0] if inner else 0
    own = [index for index in stops if not tree.nodes[index].head]
    heads = (tree.nodes[tree.nodes[index].head] for index in stops)
    return own[0] if len(own) == 1 and all(h.deprel != "parataxis" for h in heads) else 0


def punctuation(tree: Tree, marks: Marks, end: int) -> Iterator[Precedence]:
    nodes, lists = tree.nodes, set()
    for host in tree.ancestors(end) if end else ():
        yield host, end, CUSTOM
        for child in tree.children[host]:
            # A closing quote or an emoticon may follow the stop.
            free = (child in marks and marks[child] not in _INNER) or _is_emoticon(tree, child)
            if not free and not child <= end < child + tree.sizes[child]:
                yield child, end, CUSTOM
    for index, kind in marks.items():
        head = nodes[index].head
        if kind is Mark.INVERTED:
            yield index, head, CUSTOM
        elif kind is Mark.STOP and head:
            yield head, index, CUSTOM
        elif kind is Mark.COMMA and nodes[head].deprel == "conj":
            lists.add(nodes[head].head)
            others = [child for child in tree.children[head] if child != index]
            if all(nodes[n].deprel.startswith(_PLAIN) and marks.get(n) != kind for n in others):
                yield from ((index, other, CUSTOM) for other in (head, *others))
    for head in lists:
        items = dependents(tree, head, "conj")
        if len(joined := [item for item in items if dependents(tree, item, "cc")]) == 1:
            listed = (
                item for item in items if item != joined[0] and dependents(tree, item, "punct")
            )
            yield from ((item, joined[0], CUSTOM) for item in listed)


def single_quotes(tree: Tree, marks: Marks) -> list[tuple[int, int]]:
    """Two apostrophes on one word are quotes. The network was not told so, but the search is."""
    found = [index for index in marks if tree.nodes[index].lemma == "'"]
    pairs = zip(found[::2], found[1::2], strict=False)
    return [(a, b) for a, b in pairs if tree.nodes[a].head == tree.nodes[b].head]


def enclosed(tree: Tree, opener: int) -> list[int]:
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


def hyphens(tree: Tree, marks: Marks) -> dict[int, list[int]]:
    """By head. Each needs a word on both sides."""
    found: dict[int, list[int]] = {}
    for index, kind in marks.items():
        if kind is Mark.DASH and is_hyphen(tree, index):
            found.setdefault(tree.nodes[index].head, []).append(index)
    return found


def is_closed(tree: Tree, head: int) -> bool:
    """Whether a phrase's hyphens are all its own, as in `long-term plan` but not `well-known`."""
    node, phrase = tree.nodes[head], tree.nodes[head : head + tree.sizes[head]]
    words = sum(other.upos != "PUNCT" for other in phrase)
    modifier = node.deprel in ("compound", "amod") and tree.nodes[node.head].upos == "NOUN"
    joined = any(tree.nodes[sibling].lemma == "-" for sibling in tree.children[node.head])
    return (modifier or joined) and words > sum(
        kind_of(other.lemma) is Mark.DASH for other in phrase
    )


def _is_emoticon(tree: Tree, index: int) -> bool:
    return tree.nodes[index].upos == "SYM" and tree.nodes[index].deprel.startswith("discourse")
