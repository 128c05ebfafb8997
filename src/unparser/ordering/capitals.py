"""What a capital says of a word's place, where the user has typed every form and no order."""

from collections.abc import Iterator, Mapping

from unparser.stages import Request
from unparser.ud.relations import dependents

#: Words of these kinds have a capital only at the start of a sentence.
_NEVER_NAMES = ("AUX", "CCONJ", "INTJ", "SCONJ")


def opening(request: Request) -> Iterator[tuple[int, int]]:
    """`Is` comes before the other words of the main clause. Each pair is in its sequence."""
    tree, capitals = request.tree, _capitals(request)
    if len(capitals) == 1:
        [first] = capitals
        leads = first in (0, *dependents(tree, 0, "aux", "cc", "cop", "mark"))
        if leads and tree.nodes[first].upos in _NEVER_NAMES:
            words = (node for node in (0, *tree.children[0]) if tree.nodes[node].upos != "PUNCT")
            yield from ((first, word) for word in words if word != first)


def titled(request: Request, head: int) -> list[int]:
    """The `Les` of a quoted `Misérables` is part of the title, if it cannot open the sentence."""
    tree = request.tree
    if not head or tree.nodes[head].deprel.startswith("nsubj"):
        return []
    return [node for node in dependents(tree, head, "det") if node in _capitals(request)]


def _capitals(request: Request) -> Mapping[int, str]:
    """The forms that have a capital, and no more than one, where their lemma has none."""
    tree, constraints = request
    if constraints.chains or len(constraints.forms) < len(tree):
        return {}
    return {
        node: form
        for node, form in constraints.forms.items()
        if form.istitle() and tree.nodes[node].lemma.islower()
    }
