"""What training leaves for the contextual inflector, and its files."""

import json
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, Self

from unparser.formats.files import read_json, write_json
from unparser.inflection.bundles import Bundles
from unparser.inflection.chooser import Chooser, Settings
from unparser.inflection.constants import Constants
from unparser.inflection.lexicon import Lexicon
from unparser.inflection.sandhi import Sandhi
from unparser.lexicon.dictionary import SOURCES, Dictionary
from unparser.lexicon.vocabulary import Vocabulary
from unparser.nn.attributes import Attributes
from unparser.nn.transducer import Transducer
from unparser.nn.weights import Weights
from unparser.ud.agreement import Agreement
from unparser.ud.casing import Casing

DICTIONARY = "dictionary.json"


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
    #: For each UPOS, what shows a marked value: a cue, a tab and the value. Format 1 has none.
    cues: dict[str, list[str]] | None = None
    dictionary: Dictionary = field(default_factory=Dictionary)
    #: What the dictionary was made from.
    sources: list[dict[str, Any]] = field(default_factory=list)

    def __post_init__(self) -> None:
        sizes = len(self.attributes.symbols), len(self.bundles.columns)
        self.chooser = Chooser(self.weights, self.settings, *sizes, self.edits)
        attested = self.lexicon.entries, self.lexicon.paradigm
        self.vocabulary = Vocabulary(
            *attested, self.dictionary, self.casing.fold, self.lexicon.lemmas_by_form
        )

    def save(self, folder: Path) -> None:
        content = {
            "settings": asdict(replace(self.settings, dictionaries=())),
            "constants": self.constants._asdict(),
            "symbols": self.attributes.symbols,
            "capitals": self.casing.capitals,
            "bundles": self.bundles.by_upos,
            "implied": self.bundles.implied,
            "edits": self.edits,
            "cues": self.cues,
            "avoided": sorted(self.sandhi.avoided),
            "agreement": [sorted(self.agreement.patterns), sorted(self.agreement.clashes)],
        }
        write_json(folder / "inflector.json", content)
        write_json(folder / "lexicon.json", self.lexicon.to_json())
        if self.sources:
            write_json(folder / DICTIONARY, self.dictionary.read())
            write_json(folder / SOURCES, self.sources, 1)
        self.weights.save(folder / "chooser.safetensors")
        self.transducer.save(folder)

    @classmethod
    def load(cls, folder: Path, device: str) -> Self:
        content = read_json(folder / "inflector.json")
        # Read now, since the folder may be replaced, and parsed when a word first needs it.
        packed = path.read_bytes() if (path := folder / DICTIONARY).is_file() else b"{}"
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
            content.get("cues"),
            Dictionary(partial(json.loads, packed)),
        )
