"""What the report calls each network that was trained, and the figure that is tracked on dev."""

from typing import NamedTuple

_STAGES = {
    "order": "Word order",
    "inflect": "Inflection",
    "contract": "Contraction",
    "detokenise": "Spacing",
}
#: The components that are not named after their system.
_SYSTEMS = {
    "tree-vectors": "tree+lm",
    "contextual": "tree",
    "contextual-dictionary": "tree+dictionary",
    "learned": "tree",
    "hard-attention": "delex and lexical",
    "hard-attention-relation": "unito",
    "seq2seq": "delex+s2s",
}
_LOSS = "loss per word"
_NETWORKS = {
    "order": ("the transformer", "loss, and dev error"),
    "seq2seq": ("the seq2seq model", _LOSS),
    "transducer": ("spelling new forms", "loss, and dev error"),
    "chooser": ("choosing a form in context", _LOSS),
    "junctions": ("deciding between neighbours", _LOSS),
}


class Labels(NamedTuple):
    title: str
    axis: str


def labels(component: str, network: str) -> Labels:
    """For `stage/name` and one of its networks. A user's own keep their names."""
    stage, _, name = component.partition("/")
    task, axis = _NETWORKS.get(network, (network, "loss"))
    return Labels(f"{_STAGES[stage]} in {_SYSTEMS.get(name, name)}\n{task}", axis)
