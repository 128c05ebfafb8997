"""What a punctuation mark does, known from Unicode and from its place in the tree."""

import unicodedata
from enum import Enum, auto
from functools import lru_cache

from unparser.tree import Tree
from unparser.ud.punctuation import is_enclosing

_STOPS = ("FULL STOP", "QUESTION MARK", "EXCLAMATION MARK", "DANDA")
_MODIFIERS = ("compound", "amod")
#: The relations within a hyphenated word. On any other phrase, `-` is a dash.
_WITHIN_A_WORD = (*_MODIFIERS, "nummod", "advmod", "flat", "nmod", "obl", "case")


class Mark(Enum):
    COMMA = auto()
    #: Or a semicolon.
    COLON = auto()
    #: One that ends a sentence.
    STOP = auto()
    #: As the Spanish ¿.
    INVERTED = auto()
    OPENER = auto()
    CLOSER = auto()
    QUOTE = auto()
    #: Or a hyphen.
    DASH = auto()
    OTHER = auto()


@lru_cache(maxsize=1 << 10)
def kind_of(mark: str) -> Mark:
    if len(mark) != 1:
        if mark and set(mark) <= {"?", "!"}:
            return Mark.STOP
        return Mark.DASH if mark == "--" else Mark.QUOTE if is_enclosing(mark) else Mark.OTHER
    name, category = unicodedata.name(mark, ""), unicodedata.category(mark)
    if is_enclosing(mark) or mark == "'":
        quote = "QUOTATION" in name or mark == "'"
        return Mark.QUOTE if quote else Mark.OPENER if category == "Ps" else Mark.CLOSER
    if category != "Po":
        return Mark.DASH if category == "Pd" else Mark.OTHER
    if "INVERTED" in name:
        return Mark.INVERTED
    if name.endswith(_STOPS):
        return Mark.STOP
    return Mark.COMMA if name.endswith("COMMA") else Mark.COLON if "COLON" in name else Mark.OTHER


def marks_of(tree: Tree) -> dict[int, Mark]:
    """The punctuation of a tree, by node, apart from any that heads a phrase."""
    return {
        index: kind_of(node.lemma)
        for index, node in enumerate(tree.nodes)
        if node.upos == "PUNCT" and index and tree.sizes[index] == 1
    }


def is_hyphen(tree: Tree, index: int) -> bool:
    """Whether this dash joins the parts of a word, as in `well-known` and `editor-in-chief`."""
    node = tree.nodes[index]
    if node.lemma not in ("-", "‐", "‑"):
        return False
    head, siblings = tree.nodes[node.head], tree.children[node.head]
    relation = head.deprel.partition(":")[0]
    count = sum(tree.nodes[sibling].lemma == node.lemma for sibling in siblings)
    if count == 1 or relation == "compound":
        return relation in _WITHIN_A_WORD
    # Two may be the dashes around an aside, unless there is one for every word.
    if tree.sizes[node.head] != 2 * count or head.upos == "PROPN" or not node.head:
        return False
    host = tree.nodes[head.head]
    return relation in ("nmod", "conj") or host.deprel in _MODIFIERS or host.upos == "ADV"
