"""What a workflow config asks for: which components make each system, with which settings."""

from collections.abc import Iterable, Mapping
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
#: The settings that decide their pairs.
PAIRING = ("siblings", "window")
#: Trained components that draw no random number, and so are trained once for all seeds.
SEEDLESS = {"order": ("listnet",), "contract": ("mined",)}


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
        #: Ready-made outputs, by name and language.
        self.submissions: Mapping[str, Mapping[str, str]] = config["submissions"]
        #: The listed systems that are trained here.
        self.systems = [system for system in config["systems"] if system not in self.submissions]
        if taken := self.submissions.keys() & self.definitions.keys():
            raise UnparserError(f"the submission {min(taken)!r} has a system's name; rename it")
        compared = [system for pair in config["compare"] for system in pair]
        built = [system for system in (*self.systems, *compared) if system not in self.submissions]
        for system in built:
            self._check(system)
        for first, second in config["compare"]:
            if not self.shared_languages(first, second):
                raise UnparserError(f"compare: {first} and {second} share none of the languages")
        informed = any(WITH_DICTIONARY in self.chain(system) for system in built)
        if any(config.get("dictionaries", {}).values()) and not informed:
            raise UnparserError(f"no system would use the dictionaries: add {INFORMED} to systems")

    def runs(self) -> list[tuple[str, str, int]]:
        """Each system, language and seed to train. `delex` brings its variant with C_s2s."""
        found = self.runs_of(self.systems)
        if "delex" in self.systems and "delex+s2s" not in self.systems:
            variants = self.runs_of(["delex+s2s"])
            found += [run for run in variants if run[1] in CONTRACTING and self.has_gold(run[1])]
        return found

    def runs_of(self, systems: Iterable[str]) -> list[tuple[str, str, int]]:
        """A submission has one run, which is filed under the first seed."""
        seeds = self.config["seeds"]
        return [
            (system, language, seed)
            for system in systems
            for language in self.languages(system)
            for seed in (seeds[:1] if system in self.submissions else seeds)
        ]

    def languages(self, system: str) -> list[str]:
        """Those of the config in which a system has what it needs."""
        languages: list[str] = self.config["languages"]
        if system in self.submissions:
            return [x for x in languages if x in self.submissions[system]]
        if system == RERANKED:
            return [x for x in languages if self.pretrained(x).get("rerank")]
        if system == INFORMED:
            return [x for x in languages if self.dictionaries(system, x)]
        return languages

    def shared_languages(self, first: str, second: str) -> list[str]:
        return [x for x in self.languages(first) if x in self.languages(second)]

    def has_test_input(self, language: str) -> bool:
        return "test_input" in self.config["own_treebanks"].get(language, {})

    def has_gold(self, language: str) -> bool:
        """Whether its test set has gold trees, without which only the final text can be scored."""
        return not self.has_test_input(language) or "test" in self.config["own_treebanks"][language]

    def runs_whole(self, system: str) -> bool:
        """Our own systems have their language's tables, which act between the components."""
        return system in ("tree", INFORMED, RERANKED) and GOLD not in self.chain(system)

    def chain(self, system: str) -> tuple[str, ...]:
        """The steps whose outputs, one inside the other, lead to a system's sentences."""
        if system not in self.definitions:
            raise unknown("system", system, [*self.definitions, *self.submissions])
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
        if gold and (lacking := [x for x in self.languages(system) if not self.has_gold(x)]):
            raise UnparserError(
                f"system {system}: 'gold' needs the trees of own_treebanks.{lacking[0]}.test"
            )
        if system == RERANKED and not self.languages(system):
            raise UnparserError(
                f"{RERANKED} needs a language model: set pretrained.LANGUAGE.rerank"
            )
        if system == INFORMED and not self.languages(system):
            raise UnparserError(f"{INFORMED} needs a dictionary: set dictionaries.LANGUAGE")
