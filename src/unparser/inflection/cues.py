"""What in a tree may show that a word has a marked value: a numeral, `than`, a plural verb."""

from collections.abc import Iterator

from unparser.tree import Tree
from unparser.ud import features

_MARKERS = ("case", "mark")
#: The relations along which a word may share a feature.
_SHARING = {"Number": ("det",), "Tense": ("conj", "advcl", "parataxis")}
_COMPARED = ("obl", "advcl", "nmod")
NUMERAL, EXCEPT = "numeral", " but "


def cues(tree: Tree, index: int, name: str) -> Iterator[str]:
    """Possible cues to the feature `name`. Training finds out which of them tell.

    A cue may be followed by `EXCEPT` and a word that could cancel it: `one`, or `more ... than`.
    """
    nodes, node = tree.nodes, tree.nodes[index]
    below = [nodes[child] for child in tree.children[index]]
    siblings = [other for other in tree.children[node.head] if other != index] if index else []
    if name == "Degree":
        for place, others in (("own", tree.children[index]), (node.deprel, siblings)):
            for other in (other for other in others if nodes[other].deprel.startswith(_COMPARED)):
                for marker in (nodes[i] for i in tree.children[other]):
                    if marker.deprel in _MARKERS:
                        yield (cue := f"{place} {marker.lemma.lower()}")
                        adverbs = (child for child in below if child.deprel == "advmod")
                        yield from (cue + EXCEPT + adverb.lemma.lower() for adverb in adverbs)
        return
    kin = [(child.deprel, child) for child in below if child.deprel.startswith(_SHARING[name])]
    if node.deprel.startswith("nsubj" if name == "Number" else _SHARING[name]):
        # With an auxiliary, the head may be a noun that has a number of its own.
        verbs = [nodes[node.head], *(nodes[i] for i in siblings if nodes[i].upos == "AUX")]
        kin += [(f"{node.deprel} of {verb.upos}", verb) for verb in verbs]
    for link, relative in kin:
        if value := features.split(relative.feats).get(name):
            yield f"{link} {value}"
    for child in below if name == "Number" else ():
        if child.deprel in ("det", "amod"):
            yield f"{child.deprel} {child.lemma.lower()}"
        elif child.deprel == "nummod" and child.lemma != "1" and node.deprel != "compound":
            yield from (NUMERAL, NUMERAL + EXCEPT + child.lemma.lower())


def may_show(cue: str, unmarked: str) -> bool:
    """For a model that learned no cues: whether to leave the question to its network."""
    last = cue.rpartition(" ")[2]
    return cue == NUMERAL or cue.startswith("own ") or (last[:1].isupper() and last != unmarked)
