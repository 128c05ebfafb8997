"""Four components, run in turn over a batch."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, Self

from unparser.components import component_class
from unparser.draft import Draft
from unparser.errors import ModelError
from unparser.sentence import Order, Sentence
from unparser.stages import STAGES, Contractor, Detokeniser, Inflector, Orderer, Request


class Candidate(NamedTuple):
    sentence: Sentence
    #: Of the order, where it was asked for.
    log_probability: float | None = None


@dataclass
class Pipeline:
    orderer: Orderer
    inflector: Inflector
    contractor: Contractor
    detokeniser: Detokeniser

    @classmethod
    def load(cls, folder: Path, targets: Sequence[str], device: str) -> Self:
        components: list[Any] = []
        kinds = Orderer, Inflector, Contractor, Detokeniser
        for stage, kind, target in zip(STAGES, kinds, targets, strict=True):
            if not issubclass(component := component_class(target), kind):
                raise ModelError(f"{target} cannot {stage}: it is not a {kind.__name__}")
            components.append(component.load(folder / stage, device))
        return cls(*components)

    def realise(self, drafts: Sequence[Draft]) -> list[Sentence]:
        free = [draft.for_ordering() for draft in drafts if not draft.keep.order]
        found = iter(self.orderer.order(free) if free else ())
        return self.finish(drafts, [draft.kept_order or next(found) for draft in drafts])

    def realise_plainly(self, requests: Sequence[Request]) -> list[Sentence]:
        words = self.inflector.inflect(requests, self.orderer.order(requests))
        return self.detokeniser.detokenise(requests, self.contractor.contract(requests, words))

    def nbest(self, drafts: Sequence[Draft], k: int) -> list[list[Candidate]]:
        """Up to `k` distinct sentences each. Two orders can read the same, so more are searched."""
        results: list[list[Candidate]] = [[] for _ in drafts]
        todo, width = list(range(len(drafts))), k
        while todo and width <= 16 * k:
            lists = self.candidates([drafts[index] for index in todo], width)
            for index, candidates in zip(todo, lists, strict=True):
                results[index] = distinct(candidates)[:k]
            pairs = zip(todo, lists, strict=True)
            todo = [i for i, found in pairs if len(results[i]) < k and len(found) == width]
            width *= 4
        return results

    def candidates(
        self, drafts: Sequence[Draft], k: int, margin: float = float("inf")
    ) -> list[list[Candidate]]:
        """The `k` best orders, finished, leaving out those more than `margin` below the best."""
        free = [draft.for_ordering() for draft in drafts if not draft.keep.order]
        kept = [(draft.tree, order) for draft in drafts if (order := draft.kept_order)]
        found = iter(self.orderer.nbest(free, k) if free else ())
        scores = iter(self.orderer.score(*zip(*kept, strict=True)) if kept else ())
        lists = [[(d.kept_order, next(scores))] if d.kept_order else next(found) for d in drafts]
        flat = [
            (index, order, score)
            for index, scored in enumerate(lists)
            for order, score in scored
            if score >= scored[0][1] - margin
        ]
        sentences = self.finish([drafts[i] for i, _, _ in flat], [order for _, order, _ in flat])
        results: list[list[Candidate]] = [[] for _ in drafts]
        for (index, _, score), sentence in zip(flat, sentences, strict=True):
            results[index].append(Candidate(sentence, score))
        return results

    def finish(self, drafts: Sequence[Draft], orders: Sequence[Order]) -> list[Sentence]:
        if any(all(draft.keep) for draft in drafts):
            for component in (self.inflector, self.contractor, self.detokeniser):
                if not component.rewrites:
                    raise component.refuse("keep both order and forms")
        words = self.inflector.inflect(list(map(Draft.for_inflection, drafts, orders)), orders)
        words = list(map(Draft.recased, drafts, words))
        requests = list(map(Draft.for_joining, drafts, words))
        return self.detokeniser.detokenise(requests, self.contractor.contract(requests, words))


def distinct(candidates: Sequence[Candidate]) -> list[Candidate]:
    """The first candidate with each text."""
    found: dict[str, Candidate] = {}
    for candidate in candidates:
        found.setdefault(str(candidate.sentence), candidate)
    return list(found.values())
