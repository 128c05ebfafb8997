"""What training leaves for the contextual inflector, and its files."""

from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Self

from unparser.formats.files import read_json, write_json
from unparser.inflection.bundles import Bundles
from unparser.inflection.chooser import Chooser, Settings
from unparser.inflection.constants import Constants
from unparser.inflection.lexicon import Lexicon
from unparser.inflection.sandhi import Sandhi
from unparser.language.agreement import Agreement
from unparser.language.casing import Casing
from unparser.language.dictionary import Dictionary
from unparser.language.vocabulary import Vocabulary
from unparser.nn.attributes import Attributes
from unparser.nn.transducer import Transducer
from unparser.nn.weights import Weights


@dataclass
class InflectionModel:
    settings: Settings
    constants: Constants
    attributes: Attributes
    casing: Casing
    bundles: Bundles
    lexicon: Lexicon
    edits: list[str]
    sandhi: Sandhi
    agreement: Agreement
    transducer: Transducer
    weights: Weights
    dictionary: Dictionary = field(default_factory=Dictionary)

    def __post_init__(self) -> None:
        sizes = len(self.attributes.symbols), len(self.bundles.columns)
        self.chooser = Chooser(self.weights, self.settings, *sizes, self.edits)
        attested = self.lexicon.entries, self.lexicon.paradigm
        self.vocabulary = Vocabulary(*attested, self.dictionary, self.casing.fold)

    def save(self, folder: Path) -> None:
        content = {
            "settings": asdict(self.settings),
            "constants": self.constants._asdict(),
            "symbols": self.attributes.symbols,
            "capitals": self.casing.capitals,
            "bundles": self.bundles.by_upos,
            "implied": self.bundles.implied,
            "edits": self.edits,
            "avoided": sorted(self.sandhi.avoided),
            "agreement": [sorted(self.agreement.patterns), sorted(self.agreement.clashes)],
        }
        write_json(folder / "inflector.json", content)
        write_json(folder / "lexicon.json", self.lexicon.to_json())
        self.weights.save(folder / "chooser.safetensors")
        self.transducer.save(folder)

    @classmethod
    def load(cls, folder: Path, device: str) -> Self:
        content = read_json(folder / "inflector.json")
        return cls(
            Settings(**content["settings"]),
            Constants(**content.get("constants", {})),
            Attributes(content["symbols"]),
            Casing(content["capitals"]),
            Bundles(content["bundles"], content["implied"]),
            Lexicon.from_json(read_json(folder / "lexicon.json")),
            content["edits"],
            Sandhi(content["avoided"]),
            Agreement(*map(frozenset, content["agreement"])),
            Transducer.load(folder, device),
            Weights.load(folder / "chooser.safetensors", device),
        )
