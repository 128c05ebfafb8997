"""Four components, run in turn over a batch."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, Self

from unparser.errors import ModelError
from unparser.ordering.repair import obey
from unparser.runtime import goeswith
from unparser.runtime.draft import Draft
from unparser.runtime.sounding import Sounding
from unparser.sentence import Order, Sentence
from unparser.stages import STAGES, Contractor, Detokeniser, Inflector, Orderer, ScoredOrder
from unparser.store.components import component_class, load_component


@dataclass(frozen=True)
class Realised(Sentence):
    """With what the inflector said of each node; see `Inflection`."""

    origins: Sequence[str]
    unmet: Mapping[int, str]


class Candidate(NamedTuple):
    sentence: Realised
    #: Of the order, where it was asked for.
    log_probability: float | None = None


@dataclass
class Pipeline:
    orderer: Orderer
    inflector: Inflector
    contractor: Contractor
    detokeniser: Detokeniser
    sounding: Sounding = field(default_factory=Sounding)

    @classmethod
    def load(cls, folder: Path, targets: Sequence[str], device: str) -> Self:
        components: list[Any] = []
        kinds = Orderer, Inflector, Contractor, Detokeniser
        for stage, kind, target in zip(STAGES, kinds, targets, strict=True):
            if not issubclass(component := component_class(target), kind):
                raise ModelError(f"{target} cannot {stage}: it is not a {kind.__name__}")
            components.append(load_component(component, folder / stage, device))
        components.append(Sounding(folder))
        return cls(*components)

    def realise(self, drafts: Sequence[Draft]) -> list[Realised]:
        free = [draft.for_ordering() for draft in drafts if not draft.keep.order]
        orders = self.orderer.order(free) if free else []
        # An orderer of the user's own need not know about pins and hints.
        found = (
            obey(tree, order, fixed.chains) if fixed.chains else order
            for (tree, fixed), order in zip(free, orders, strict=True)
        )
        return self.finish(drafts, [draft.kept_order or next(found) for draft in drafts])

    def nbest(self, drafts: Sequence[Draft], k: int) -> list[list[Candidate]]:
        """Up to `k` distinct sentences each. Two orders can read the same, so more are searched."""
        results: list[list[Candidate]] = [[] for _ in drafts]
        todo, width = list(range(len(drafts))), k
        while todo and width <= 16 * k:
            part = [drafts[index] for index in todo]
            lists = self.candidates(part, self.orders(part, width))
            for index, candidates in zip(todo, lists, strict=True):
                results[index] = distinct(candidates)[:k]
            pairs = zip(todo, lists, strict=True)
            todo = [i for i, found in pairs if len(results[i]) < k and len(found) == width]
            width *= 4
        return results

    def orders(self, drafts: Sequence[Draft], k: int) -> list[list[ScoredOrder]]:
        """The `k` best orders of each, or the one that is kept."""
        free = [draft.for_ordering() for draft in drafts if not draft.keep.order]
        kept = [(draft.tree, order) for draft in drafts if (order := draft.kept_order)]
        found = iter(self.orderer.nbest(free, k) if free else ())
        scores = iter(self.orderer.score(*zip(*kept, strict=True)) if kept else ())
        return [
            [ScoredOrder(draft.kept_order, next(scores))] if draft.kept_order else next(found)
            for draft in drafts
        ]

    def candidates(
        self, drafts: Sequence[Draft], lists: Sequence[Sequence[ScoredOrder]]
    ) -> list[list[Candidate]]:
        """Finish a list of orders for each draft."""
        repeated = [draft for draft, found in zip(drafts, lists, strict=True) for _ in found]
        orders = [order for found in lists for order, _ in found]
        sentences = iter(self.finish(repeated, orders) if orders else ())
        return [[Candidate(next(sentences), score) for _, score in found] for found in lists]

    def finish(self, drafts: Sequence[Draft], orders: Sequence[Order]) -> list[Realised]:
        if any(all(draft.keep) for draft in drafts):
            for component in (self.inflector, self.contractor, self.detokeniser):
                if not component.rewrites:
                    raise component.refuse("keep both order and forms")
        orders = list(map(goeswith.together, drafts, orders))
        found = self.inflector.explain(list(map(Draft.for_inflection, drafts, orders)), orders)
        found = [
            d.wording.vouch(i, d.rows) if d.wording else i
            for d, i in zip(drafts, found, strict=True)
        ]
        words = [inflection.words for inflection in found]
        words = list(
            map(partial(Draft.recased, capitalised=self.inflector.capitalised), drafts, words)
        )
        words = list(map(goeswith.whole, drafts, words))
        words = list(map(partial(self.sounding.fitted, self.inflector), drafts, words))
        requests = list(map(self.sounding.for_joining, drafts, words))
        requests = list(map(goeswith.apart, drafts, requests, words))
        written = self.detokeniser.detokenise(requests, self.contractor.contract(requests, words))
        return [Realised(s.tokens, i.origins, i.unmet) for s, i in zip(written, found, strict=True)]


def distinct(candidates: Sequence[Candidate]) -> list[Candidate]:
    """The first candidate with each text."""
    found: dict[str, Candidate] = {}
    for candidate in candidates:
        found.setdefault(str(candidate.sentence), candidate)
    return list(found.values())
