"""A model folder, opened."""

from collections.abc import Collection
from typing import Any, NamedTuple

from unparser import registry
from unparser.errors import ModelError
from unparser.files import read_json
from unparser.formats.lines import Source
from unparser.inventory import Inspector, Inventory
from unparser.nn.device import resolve_device
from unparser.pipeline import Pipeline
from unparser.reranking import Reranker
from unparser.stages import STAGES
from unparser.storage import INVENTORY, model_folder, read_meta


class Model(NamedTuple):
    meta: dict[str, Any]
    pipeline: Pipeline
    inventory: Inventory
    reranker: Reranker | None

    def inspector(self, strict: bool) -> Inspector:
        return Inspector(self.inventory, self.meta["language"], strict)


def open_model(
    model: Source, device: str = "auto", rerank: Source | None = None, trust: Collection[str] = ()
) -> Model:
    folder = model_folder(model)
    meta = read_meta(folder, ("components", "language", "xpos"))
    try:
        names = [str(meta["components"][stage]["name"]) for stage in STAGES]
    except (LookupError, TypeError) as error:
        raise ModelError(f"{folder} is corrupt: meta.json does not name its components") from error
    for name in names:
        if ":" in name and name not in set(trust):
            raise ModelError(
                f"{folder} would run the code of {name}; if that is yours, pass --trust {name}"
            )
    targets = [registry.recipe(*part).target for part in zip(STAGES, names, strict=True)]
    device = resolve_device(device)
    reranker = Reranker.load(str(rerank), meta, device) if rerank else None
    inventory = Inventory(**read_json(folder / INVENTORY))
    return Model(meta, Pipeline.load(folder, targets, device), inventory, reranker)
