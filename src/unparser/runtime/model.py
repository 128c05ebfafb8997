"""A model folder, checked and ready to load."""

from collections.abc import Collection
from functools import cached_property
from typing import TYPE_CHECKING

from unparser.errors import ModelError
from unparser.formats.files import read_json
from unparser.formats.lines import Source
from unparser.nn.device import check_device, resolve_device
from unparser.runtime.pipeline import Pipeline
from unparser.runtime.reranking import Reranker
from unparser.stages import STAGES
from unparser.store import registry
from unparser.store.catalogue import BUNDLED
from unparser.store.folder import INVENTORY, model_folder, read_meta
from unparser.store.inventory import Inspector, Inventory
from unparser.ud.labels import Labels

if TYPE_CHECKING:
    from unparser.grammar.table import Table
    from unparser.text.proofreading import Proofreader


class Model:
    """Its networks load on first use."""

    def __init__(
        self,
        model: Source,
        device: str = "auto",
        rerank: Source | None = None,
        trust: Collection[str] = (),
    ) -> None:
        check_device(device)
        self.folder, self.device, self.rerank = model_folder(model), device, rerank
        self.meta = read_meta(self.folder, ("components", "language", "xpos"))
        trusted = {trust} if isinstance(trust, str) else set(trust)
        self.targets = [self._target(stage, trusted) for stage in STAGES]
        self.inventory = Inventory(**read_json(self.folder / INVENTORY))

    def __getstate__(self) -> dict[str, object]:
        """Without what has been loaded, which a copy loads again."""
        return {name: value for name, value in vars(self).items() if not hasattr(Model, name)}

    @cached_property
    def labels(self) -> Labels:
        return Labels(self.inventory.upos, self.inventory.relations, self.inventory.features)

    @cached_property
    def grammar(self) -> "Table":
        from unparser.grammar.loading import load_table

        return load_table(self.folder, self.labels)

    @cached_property
    def pipeline(self) -> Pipeline:
        return Pipeline.load(self.folder, self.targets, self.device)

    @cached_property
    def proofreader(self) -> "Proofreader":
        from unparser.text.proofreading import Proofreader

        return Proofreader(
            self.pipeline.inflector.vocabulary(), self.grammar, self.pipeline.contractor
        )

    @cached_property
    def reranker(self) -> Reranker | None:
        if not self.rerank:
            return None
        return Reranker.load(str(self.rerank), self.meta, resolve_device(self.device))

    def load(self) -> tuple[Reranker | None, Pipeline]:
        """Load everything now, so that a fault shows at once. The bundled tables can wait."""
        if not self.folder.is_relative_to(BUNDLED):
            _ = self.pipeline.sounds, self.grammar
        return self.reranker, self.pipeline

    def inspector(self, strict: bool) -> Inspector:
        return Inspector(self.inventory, self.meta["language"], strict)

    def _target(self, stage: str, trust: Collection[str]) -> str:
        try:
            name = str(self.meta["components"][stage]["name"])
        except (LookupError, TypeError) as error:
            raise ModelError(
                f"{self.folder} is corrupt: meta.json does not name its components"
            ) from error
        if ":" in name and name not in trust:
            raise ModelError(
                f"{self.folder} would run the code of {name}; if that is yours, pass --trust {name}"
            )
        return registry.recipe(stage, name).target
