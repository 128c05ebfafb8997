"""Find the brackets and quotes of a tree that belong together."""

from collections import Counter
from collections.abc import Iterable, Mapping

from unparser.language.punctuation import closer_of, is_enclosing
from unparser.sentence import Example
from unparser.tree import Tree


def learn_closers(examples: Iterable[Example]) -> dict[str, str]:
    """The pairs that this treebank writes, such as „…“ or »…«, which outrank Unicode's."""
    seen: Counter[tuple[str, str]] = Counter()
    for example in examples:
        marks: dict[int, list[str]] = {}
        for index in example.sentence.order:
            node = example.tree.nodes[index]
            if node.upos == "PUNCT" and is_enclosing(node.lemma):
                marks.setdefault(node.head, []).append(node.lemma)
        seen.update((pair[0], pair[1]) for pair in marks.values() if len(pair) == 2)
    uses = Counter(mark for pair in seen.elements() for mark in set(pair))
    return {
        opener: closer
        for (opener, closer), count in seen.items()
        if count >= 3 and count > uses[opener] / 2
    }


def pair_up(tree: Tree, closers: Mapping[str, str]) -> list[tuple[int, int]]:
    """Opening and closing nodes, matched nearest first."""
    marks = [
        (index, node.lemma)
        for index, node in enumerate(tree.nodes)
        if node.upos == "PUNCT" and tree.sizes[index] == 1 and is_enclosing(node.lemma)
    ]
    if len(marks) < 2:
        return []
    above = {index: set(tree.ancestors(index)) for index, _ in marks}
    options = []
    for opener, mark in marks:
        wanted = (closers.get(mark), closer_of(mark))
        for closer, other in marks:
            if other in wanted and (mark != other or opener < closer):
                distance = len(above[opener] ^ above[closer])
                options.append((distance, wanted.index(other), opener, closer))
    pairs, taken = [], set()
    for _, _, opener, closer in sorted(options):
        if opener not in taken and closer not in taken:
            pairs.append((opener, closer))
            taken |= {opener, closer}
    return pairs
