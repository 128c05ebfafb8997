"""A model folder, checked and ready to load."""

import re
from collections.abc import Collection, Sequence
from functools import cached_property
from os import PathLike, fspath
from typing import TYPE_CHECKING

from unparser.errors import ModelError
from unparser.formats.files import read_json
from unparser.formats.lines import Source
from unparser.nn.device import check_device, resolve_device
from unparser.runtime.dictionary import install, packed
from unparser.runtime.pipeline import Pipeline
from unparser.runtime.reranking import Reranker
from unparser.stages import STAGES
from unparser.store import registry
from unparser.store.catalogue import BUNDLED
from unparser.store.folder import INVENTORY, model_folder, read_meta, without_region
from unparser.store.inventory import Inspector, Inventory
from unparser.ud.codes import primary_subtag, region_of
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
        dictionary: Source | Sequence[Source] | None = None,
    ) -> None:
        check_device(device)
        model, region = without_region(model)
        self.folder, self.device, self.rerank = model_folder(model), device, rerank
        self.meta = read_meta(self.folder, ("components", "language", "xpos"))
        trusted = {trust} if isinstance(trust, str) else set(trust)
        self.targets = [self._target(stage, trusted) for stage in STAGES]
        self.inventory = Inventory(**read_json(self.folder / INVENTORY))
        self.region = region or region_of(self.meta["language"] or "")
        #: The tables of the user's own dictionaries, as JSON.
        self.own = ""
        if region:
            self._require_region()
        if given := [dictionary] if isinstance(dictionary, str | PathLike) else dictionary:
            inflector = self.pipeline.inflector
            sources = [fspath(source) for source in given]
            self.own = packed(inflector, sources, self.meta["language"])
            install(inflector.vocabulary(), self.own)

    def __getstate__(self) -> dict[str, object]:
        """Without what has been loaded, which a copy loads again."""
        return {name: value for name, value in vars(self).items() if not hasattr(Model, name)}

    @cached_property
    def labels(self) -> Labels:
        return Labels(self.inventory.upos, self.inventory.relations, self.inventory.features)

    @cached_property
    def grammar(self) -> "Table":
        return self._table(self.region)

    @cached_property
    def _varieties(self) -> dict[str, "Table"]:
        return {}

    def grammar_of(self, text: str) -> "Table":
        """The table of the variety that a text is in. If nothing shows that, it is the model's."""
        table = self.grammar
        shown = [r for r, signs in table.varieties.items() if re.search(signs, text, re.IGNORECASE)]
        if not shown or table.variety.signs in map(table.varieties.get, shown):
            return table
        if shown[0] not in self._varieties:
            self._varieties[shown[0]] = self._table(shown[0])
        return self._varieties[shown[0]]

    @cached_property
    def pipeline(self) -> Pipeline:
        pipeline = Pipeline.load(self.folder, self.targets, self.device)
        if self.own:
            install(pipeline.inflector.vocabulary(), self.own)
        return pipeline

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

    @cached_property
    def _is_bundled(self) -> bool:
        return self.folder.is_relative_to(BUNDLED)

    def load(self) -> tuple[Reranker | None, Pipeline]:
        """Load everything now, so that a fault shows at once. The bundled tables can wait."""
        if not self._is_bundled:
            _ = self.pipeline.sounds, self.grammar
        return self.reranker, self.pipeline

    def inspector(self, strict: bool) -> Inspector:
        return Inspector(self.inventory, self.meta["language"], strict)

    def _table(self, region: str) -> "Table":
        from unparser.grammar.loading import load_table

        locale = "_".join(filter(None, (primary_subtag(self.meta["language"] or ""), region)))
        return load_table(self.folder, self.labels, locale)

    def _require_region(self) -> None:
        """Only a region that the table does not name needs Babel."""
        if self.region not in self.grammar.varieties:
            from unparser.orthography.locales import is_region

            if not is_region(self.region):
                raise ModelError(
                    f"{self.region} is not the code of a region, as GB, BR and 419 are"
                )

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
