"""What training leaves for the tree orderer, and its files."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple, Self

from unparser.formats.files import read_json, write_json
from unparser.formats.meta import is_first_format
from unparser.nn.attributes import Attributes
from unparser.nn.vectors import Vectors
from unparser.nn.weights import Weights
from unparser.ordering.brackets import pair_up
from unparser.ordering.conventions import Rule
from unparser.ordering.forest import Forest
from unparser.ordering.network import OrderNetwork, Settings
from unparser.tree import Tree


class Constants(NamedTuple):
    """What decoding was tuned with. A model keeps its own; the defaults are those of format 1."""

    #: The most log-probability that is given up to part a comma from another stop.
    comma_price: float = 6.0
    #: How many orders are tried when the best has such a comma.
    against_clashes: int = 10


@dataclass
class OrderModel:
    settings: Settings
    constants: Constants
    attributes: Attributes
    #: The pairs of marks that the treebank writes.
    closers: dict[str, str]
    #: Those that the treebank keeps.
    rules: frozenset[Rule]
    vectors: Vectors | None
    weights: Weights

    def __post_init__(self) -> None:
        sizes = len(self.attributes.symbols), self.vectors.size if self.vectors else 0
        self.network = OrderNetwork(self.weights, self.settings, *sizes)

    def read(self, trees: Sequence[Tree]) -> tuple[Forest, list[list[tuple[int, int]]]]:
        """The network's input, and the paired marks of each tree."""
        brackets = [pair_up(tree, self.closers) for tree in trees]
        return Forest.of(trees, self.attributes, brackets, self.vectors), brackets

    def save(self, folder: Path) -> None:
        content = {
            "settings": asdict(replace(self.settings, vectors="")),
            "constants": self.constants._asdict(),
            "closers": self.closers,
            "rules": sorted(self.rules),
            "vectors": self.vectors is not None,
            "symbols": self.attributes.symbols,
        }
        write_json(folder / "orderer.json", content)
        self.weights.save(folder / "orderer.safetensors")
        if self.vectors:
            self.vectors.save(folder)

    @classmethod
    def load(cls, folder: Path, device: str) -> Self:
        content = read_json(folder / "orderer.json")
        return cls(
            Settings(**content["settings"]),
            Constants(**content.get("constants", {})),
            Attributes(content["symbols"]),
            content["closers"],
            _rules(content, folder),
            Vectors.load(folder) if content["vectors"] else None,
            Weights.load(folder / "orderer.safetensors", device),
        )


def _rules(content: dict[str, Any], folder: Path) -> frozenset[Rule]:
    """A model from before format 3 has no record, and gets the rules of its own release."""
    if "rules" in content:
        return frozenset(map(Rule, content["rules"]))
    if is_first_format(folder.parent):
        return frozenset({Rule.BRACKETS, Rule.NO_EMPTY_PAIR})
    return frozenset(Rule) - {Rule.DIALOGUE_DASH, Rule.OPENING_DASH}
