"""The four stages of realisation, and what a component of each must offer."""

import json
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Self, TypeVar

from unparser.errors import UnparserError, unknown
from unparser.sentence import Example, Order, Sentence, Tokens, Word, Words
from unparser.tree import Tree

if TYPE_CHECKING:
    from unparser.lexicon.vocabulary import Vocabulary
    from unparser.ud.agreement import Agreement

STAGES = ("order", "inflect", "contract", "detokenise")
#: Where a form came from. A lemma that needs no change is as the user gave it.
GIVEN, TREEBANK, DICTIONARY, GUESS = "given", "treebank", "dictionary", "guess"
SettingsT = TypeVar("SettingsT")
_ZERO_IS_NO_LIMIT = ("vocabulary", "patience", "window")


@dataclass(frozen=True)
class Constraints:
    """What the user has fixed. All numbers are node indices."""

    #: Siblings, perhaps with their head, that must come in the given sequence.
    chains: tuple[tuple[int, ...], ...] = ()
    #: Forms to write exactly as they are.
    forms: Mapping[int, str] = field(default_factory=dict)
    #: Forms to keep unless their new neighbours or place in the sentence rule them out.
    revisable: Mapping[int, str] = field(default_factory=dict)
    #: Those of `revisable` that have left a multiword token, and must stand alone.
    freed: frozenset[int] = frozenset()
    #: Nodes whose features were edited, and so outrank the context.
    edited: frozenset[int] = frozenset()
    #: Multiword tokens to keep.
    tokens: Mapping[tuple[int, ...], str] = field(default_factory=dict)
    #: The space to keep between two adjacent words, which are then in different tokens.
    spaces: Mapping[tuple[int, int], str] = field(default_factory=dict)

    @cached_property
    def kept(self) -> Mapping[int, str]:
        """The user's forms, whether or not they may be revised."""
        return {node: form for node, form in {**self.revisable, **self.forms}.items() if form}


class Request(NamedTuple):
    tree: Tree
    constraints: Constraints = Constraints()


class ScoredOrder(NamedTuple):
    order: Order
    log_probability: float


class Objection(NamedTuple):
    """A word that the model would have written otherwise, with the log-odds in its favour."""

    example: int
    word: Word
    expected: str
    log_odds: float


class Inflection(NamedTuple):
    """The words of a sentence, and how far each can be trusted."""

    words: Words
    #: For each node, one of the origins above.
    origins: Sequence[str]
    #: For a node whose form does not bear out one of its features, that feature.
    unmet: Mapping[int, str]


class Attested(NamedTuple):
    upos: str
    feats: str
    form: str
    occurrences: int


@dataclass
class Run:
    """One training run of one component."""

    language: str = ""
    seed: int = 1
    device: str = "cpu"
    settings: Mapping[str, Any] = field(default_factory=dict)
    #: A folder that belongs to this data, these settings and this code.
    checkpoints: Path | None = None
    #: Filled by training, one record an epoch.
    curve: list[dict[str, Any]] = field(default_factory=list)

    def configure(self, defaults: type[SettingsT]) -> SettingsT:
        usual = vars(defaults())
        chosen = {}
        for name, value in self.settings.items():
            if name not in usual:
                raise unknown("setting", name, usual)
            chosen[name] = _like(usual[name], value, name)
        return defaults(**chosen)


class Component(ABC):  # noqa: B024
    """One way to do one stage. The defaults suit a component that learns nothing.

    One that learns implements `train`, `save` and `load`. Data files go in a folder `<module>_data`
    beside its module, so that the workflow notices a change to them.
    """

    #: Whether it honours the kept forms, tokens and spaces of `Constraints`.
    rewrites: ClassVar[bool] = False
    #: Whether it runs without PyTorch. The device `auto` is then the CPU, and nothing is asked.
    light: ClassVar[bool] = False
    #: The dataclass of its settings, if they are to be checked before any stage trains.
    defaults: ClassVar[Any] = None

    @classmethod
    def train(cls, train: Sequence[Example], dev: Sequence[Example], run: Run) -> Self:
        return cls()

    def save(self, folder: Path) -> None:  # noqa: B027
        """Write safetensors and JSON into an existing folder."""

    @classmethod
    def load(cls, folder: Path, device: str) -> Self:
        return cls()

    def refuse(self, ability: str) -> UnparserError:
        return UnparserError(
            f"{type(self).__name__} cannot {ability}; a model of the system 'tree' can"
        )


class Orderer(Component):
    @abstractmethod
    def order(self, requests: Sequence[Request]) -> list[Order]:
        """Every node exactly once."""

    def raw(self, requests: Sequence[Request]) -> list[Words]:
        """The lemmas before any repair, as the tables score them."""
        return [
            tuple(Word(tree.nodes[node].lemma, node) for node in order)
            for (tree, _), order in zip(requests, self.order(requests), strict=True)
        ]

    def nbest(self, requests: Sequence[Request], k: int) -> list[list[ScoredOrder]]:
        """Up to `k` orders, best first; the first is what `order` gives."""
        raise self.refuse("give several orders")

    def score(self, trees: Sequence[Tree], orders: Sequence[Order]) -> list[float]:
        raise self.refuse("score a given order")


class Inflector(Component):
    @abstractmethod
    def inflect(self, requests: Sequence[Request], orders: Sequence[Order]) -> list[Words]: ...

    def explain(self, requests: Sequence[Request], orders: Sequence[Order]) -> list[Inflection]:
        """What `inflect` gives, with origins. By default, every change to a lemma is a guess."""
        found = []
        for (tree, fixed), words in zip(requests, self.inflect(requests, orders), strict=True):
            origins = [GIVEN] * len(tree)
            for form, node in words:
                kept = fixed.forms.get(node) or fixed.revisable.get(node) or tree.nodes[node].lemma
                origins[node] = GIVEN if form.lower() == kept.lower() else GUESS
            found.append(Inflection(words, origins, {}))
        return found

    def capitalised(self, form: str) -> str:
        """The form as it begins a sentence."""
        return form[:1].title() + form[1:]

    def check(self, examples: Sequence[Example]) -> list[Objection]:
        raise self.refuse("judge given forms")

    def paradigm(self, lemma: str) -> list[Attested]:
        raise self.refuse("list attested forms")

    def agreement(self) -> "Agreement":
        raise self.refuse("make words agree")

    def vocabulary(self) -> "Vocabulary":
        raise self.refuse("look words up")


class Contractor(Component):
    @abstractmethod
    def contract(self, requests: Sequence[Request], words: Sequence[Words]) -> list[Tokens]: ...

    def raw(self, requests: Sequence[Request], words: Sequence[Words]) -> list[Tokens]:
        """The tokens before any repair, as the tables score them."""
        return self.contract(requests, words)


class Detokeniser(Component):
    @abstractmethod
    def detokenise(
        self, requests: Sequence[Request], tokens: Sequence[Tokens]
    ) -> list[Sentence]: ...


def _like(default: object, value: object, name: str) -> object:
    """A setting in the type of its default. A command line, or YAML's `1e-3`, gives strings."""
    if not isinstance(default, int | float):
        return value
    try:
        number: Any = json.loads(value.lower()) if isinstance(value, str) else value
        least = int(type(default) is int and default > 0 and name not in _ZERO_IS_NO_LIMIT)
        if type(default)(number) == number >= least and (name != "dropout" or number < 1):
            return type(default)(number)
    except (ValueError, TypeError):
        pass
    raise UnparserError(f"the setting {name} cannot be {value!r}; its default is {default!r}")
