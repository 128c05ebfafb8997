"""Make a model of four trained components: score them together on dev, and describe them."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import NamedTuple

from unparser.draft.draft import Draft
from unparser.evaluation.metrics import evaluate
from unparser.evaluation.scripts import tokeniser_for
from unparser.formats.files import read_json, sha256, write_json
from unparser.formats.lines import Source
from unparser.formats.parse import Parse
from unparser.lexicon.dictionary import SOURCES
from unparser.runtime.pipeline import Pipeline
from unparser.sentence import Example
from unparser.stages import STAGES
from unparser.store.folder import INVENTORY, write_meta
from unparser.store.inventory import take_inventory
from unparser.training.components import describe
from unparser.training.tables import add_tables

_BATCH = 1000


class Provenance(NamedTuple):
    system: str
    language: str
    seed: int
    xpos: bool
    #: The files of the training and dev splits.
    sources: Mapping[str, Sequence[Source]]


def assemble(
    folder: Path,
    targets: Sequence[str],
    provenance: Provenance,
    train: Sequence[Example],
    dev: Sequence[Example],
    device: str,
) -> None:
    if provenance.system == "tree":  # The papers' systems know only their treebank.
        add_tables(folder, provenance.language, train)
    pipeline = Pipeline.load(folder, targets, device)
    drafts = [Draft(Parse.of(example.tree)) for example in dev]
    outputs = [
        str(sentence)
        for start in range(0, len(dev), _BATCH)
        for sentence in pipeline.realise(drafts[start : start + _BATCH])
    ]
    scores = evaluate(outputs, references := [example.text for example in dev])
    described = folder / "inflect" / SOURCES
    dictionaries = read_json(described) if described.is_file() else []
    tables = pipeline.inflector.vocabulary().dictionary.tables if dictionaries else {}
    cells = [cell for table in tables.values() for cell in table.cells]
    write_json(folder / INVENTORY, asdict(take_inventory(train, cells)))
    facts = provenance._asdict()
    data = {
        split: {
            "sentences": len(examples),
            "words": sum(len(example.tree) for example in examples),
            "files": [_describe(Path(source)) for source in provenance.sources[split]],
        }
        for split, examples in (("train", train), ("dev", dev))
    }
    del facts["sources"]
    if dictionaries:
        facts["dictionaries"] = dictionaries
    if tokeniser := tokeniser_for(references):
        facts["dev_tokeniser"] = tokeniser
    components = {stage: describe(folder / stage) for stage in STAGES}
    rounded = {name: round(score, 4) for name, score in scores.items()}
    write_meta(folder, facts | {"components": components, "data": data, "dev_scores": rounded})


def _describe(path: Path) -> dict[str, str | None]:
    """A pipe cannot be read again for its hash."""
    return {"name": path.name, "sha256": sha256(path) if path.is_file() else None}
