"""What a workflow config asks for: which components make each system, with which settings."""

from collections.abc import Mapping
from typing import Any

from unparser.errors import UnparserError, unknown
from unparser.stages import STAGES
from unparser.store import registry
from unparser.store.components import Recipe

GOLD = "gold"
RERANKED = "tree+lm"
#: The orderer of `tree+lm`, where the config names vectors for the language.
WITH_VECTORS = "tree-vectors"
#: `tree` with the dictionaries that the config names for the language, and its inflector.
INFORMED, WITH_DICTIONARY = "tree+dictionary", "contextual-dictionary"
#: The languages for which Shimorina & Gardent built contraction modules.
CONTRACTING = ("fr", "it", "pt")
#: Components that read no training data.
UNTRAINED = {"contract": ("rules", "none"), "detokenise": ("moses", "moses-english")}
#: Those that run no network, and so have no use for a GPU.
WITHOUT_NETWORK = UNTRAINED | {"contract": (*UNTRAINED["contract"], "mined")}
TRANSLATING = {"order": ("delex", "lexical"), "contract": ("seq2seq",)}


class Plan:
    def __init__(self, config: Mapping[str, Any]) -> None:
        self.config = config
        self.components = {stage: dict(config["components"].get(stage, {})) for stage in STAGES}
        self.components["order"].setdefault(
            WITH_VECTORS, {"use": "tree", **self.components["order"].get("tree", {})}
        )
        self.components["inflect"].setdefault(
            WITH_DICTIONARY,
            {"use": "contextual", **self.components["inflect"].get("contextual", {})},
        )
        self.definitions: dict[str, tuple[str, ...]] = dict(registry.SYSTEMS)
        self.definitions["delex+s2s"] = ("delex", "hard-attention", "seq2seq", "moses-english")
        self.definitions[RERANKED] = (RERANKED, *registry.SYSTEMS["tree"][1:])
        self.definitions[INFORMED] = ("tree", WITH_DICTIONARY, *registry.SYSTEMS["tree"][2:])
        for system, choice in config["own_systems"].items():
            self.definitions[system] = tuple(self._name(stage, choice[stage]) for stage in STAGES)
        for system in config["systems"]:
            self._check(system)
        informed = any(WITH_DICTIONARY in self.chain(system) for system in config["systems"])
        if any(config.get("dictionaries", {}).values()) and not informed:
            raise UnparserError(f"no system would use the dictionaries: add {INFORMED} to systems")

    def runs(self) -> list[tuple[str, str, int]]:
        """Each system, language and seed to score. `delex` brings its variant with C_s2s."""
        systems = list(self.config["systems"])
        wanted = [(s, language) for s in systems for language in self.config["languages"]]
        wanted = [(s, x) for s, x in wanted if s != RERANKED or self.pretrained(x).get("rerank")]
        wanted = [(s, x) for s, x in wanted if s != INFORMED or self.dictionaries(INFORMED, x)]
        if "delex" in systems and "delex+s2s" not in systems:
            wanted += [("delex+s2s", x) for x in self.config["languages"] if x in CONTRACTING]
        return [(system, x, seed) for system, x in wanted for seed in self.config["seeds"]]

    def chain(self, system: str) -> tuple[str, ...]:
        """The steps whose outputs, one inside the other, lead to a system's sentences."""
        if system not in self.definitions:
            raise unknown("system", system, self.definitions)
        return self.definitions[system]

    def trained(self, system: str, language: str) -> tuple[str, ...]:
        """The components in a system's model."""
        order, *rest = self.chain(system)
        if order == RERANKED:
            order = WITH_VECTORS if self.pretrained(language).get("vectors") else "tree"
        return (order, *rest)

    def recipe(self, stage: str, name: str) -> Recipe:
        return registry.recipe(stage, name, self.components[stage].get(name))

    def names(self, kinds: Mapping[str, tuple[str, ...]]) -> list[str]:
        """`stage/name` for each component that is, or uses, one of these."""
        return [
            f"{stage}/{name}"
            for stage, used in kinds.items()
            for name in dict.fromkeys([*used, *self.components[stage]])
            if self.recipe(stage, name).name in used
        ]

    def pretrained(self, language: str) -> Mapping[str, str]:
        models: Mapping[str, str] = self.config["pretrained"].get(language, {})
        return models

    def dictionaries(self, system: str, language: str) -> list[str]:
        inflector = self.chain(system)[1]
        return [] if inflector == GOLD else self.dictionaries_of(inflector, language)

    def dictionaries_of(self, inflector: str, language: str) -> list[str]:
        own = self.recipe("inflect", inflector).settings.get("dictionaries") or []
        named = self.config.get("dictionaries", {}).get(language, [])
        return [*([own] if isinstance(own, str) else own), *named * (inflector == WITH_DICTIONARY)]

    def _name(self, stage: str, choice: str) -> str:
        """`module:Class` gets a name that can be part of a path."""
        name = choice.replace(":", ".")
        if name != choice:
            self.components[stage].setdefault(name, {"use": choice})
        return name

    def _check(self, system: str) -> None:
        chain = self.chain(system)
        gold = chain.count(GOLD)
        if chain[:gold] != (GOLD,) * gold:
            raise UnparserError(f"system {system}: 'gold' can only stand for the first stages")
        for stage, name in zip(STAGES, chain, strict=True):
            if name not in (GOLD, RERANKED):
                self.recipe(stage, name)
        languages = self.config["languages"]
        if system == RERANKED and not any(self.pretrained(x).get("rerank") for x in languages):
            raise UnparserError(
                f"{RERANKED} needs a language model: set pretrained.LANGUAGE.rerank"
            )
        if system == INFORMED and not any(self.dictionaries(system, x) for x in languages):
            raise UnparserError(f"{INFORMED} needs a dictionary: set dictionaries.LANGUAGE")
