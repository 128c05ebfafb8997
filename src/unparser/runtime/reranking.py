"""Let a pretrained language model choose among the realiser's own best sentences.

Most orders in a list combine a few changes to the best one. The language model judges each change
once, and only where it alters the text; a combination gets the sum.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from unparser.draft.draft import Draft
from unparser.errors import require_extra
from unparser.ordering.groups import groups_of
from unparser.runtime.pipeline import Pipeline, distinct
from unparser.sentence import Order, Realised
from unparser.stages import ScoredOrder
from unparser.tree import Tree

if TYPE_CHECKING:
    from unparser.runtime.language_model import LanguageModel

DEFAULT_WEIGHT = 1.0
_SIZE = 24
#: A change is not worth judging if it is this far below the best order, in log-probability. Each
#: word that it spans takes time to score, and counts as a little further.
_MARGIN, _PER_WORD = 5.0, 0.15


class Judged(NamedTuple):
    order: ScoredOrder
    #: The log-probability that the language model gives this order, less that of the first.
    gain: float


class _Shortlist(NamedTuple):
    #: The best order, and those that the language model reads.
    read: list[ScoredOrder]
    #: Every order still in the running, with the indices in `read` whose gains add up to its own.
    sums: list[tuple[ScoredOrder, list[int]]]


@dataclass
class Reranker:
    model: "LanguageModel"
    weight: float = DEFAULT_WEIGHT

    @classmethod
    def load(cls, name: str, meta: Mapping[str, Any], device: str) -> Self:
        """With the weight that was tuned for this language model, if the model folder has one."""
        require_extra("transformers", "pretrained", "Reranking")
        require_extra("torch", "pretrained", "Reranking")
        from unparser.runtime.language_model import LanguageModel

        weight = meta.get("rerank_weights", {}).get(short_name(name), DEFAULT_WEIGHT)
        return cls(LanguageModel(name, device), weight)

    def choose(self, pipeline: Pipeline, drafts: Sequence[Draft], k: int) -> list[list[Realised]]:
        """The `k` best sentences. Each score now includes the language model's opinion."""
        orders = [self.ranked(judged)[:k] for judged in self.judge(pipeline, drafts)]
        results = pipeline.candidates(drafts, orders)
        if k > 1:  # What was not worth judging follows, in the realiser's own sequence.
            for ranked, others in zip(results, pipeline.nbest(drafts, k), strict=True):
                floor = ranked[-1].log_probability or 0.0
                ranked += [
                    replace(s, log_probability=min(s.log_probability or 0.0, floor)) for s in others
                ]
        return [distinct(ranked)[:k] for ranked in results]

    def judge(self, pipeline: Pipeline, drafts: Sequence[Draft]) -> list[list[Judged]]:
        trees = [draft.request.tree for draft in drafts]
        lists = list(map(_shortlist, trees, pipeline.orders(drafts, _SIZE)))
        read = pipeline.candidates(drafts, [r if len(r) > 1 else [] for r, _ in lists])
        gains = self.model.compare([[str(sentence) for sentence in found] for found in read])
        return [
            [Judged(order, sum(known[index] for index in parts)) for order, parts in sums]
            for (_, sums), known in zip(lists, gains, strict=True)
        ]

    def ranked(self, judged: Sequence[Judged]) -> list[ScoredOrder]:
        top = max(gain for _, gain in judged)
        scored = (
            ScoredOrder(order, score + self.weight * (gain - top))
            for (order, score), gain in judged
        )
        return sorted(scored, key=lambda item: -item.log_probability)


def short_name(name: str) -> str:
    """A model is the same under its Hugging Face name and in a folder named after it."""
    return Path(name).name


def _shortlist(tree: Tree, orders: Sequence[ScoredOrder]) -> _Shortlist:
    best, *others = orders
    usual, shortlist = groups_of(tree, best.order), _Shortlist([best], [(best, [])])
    alone: dict[tuple[int, ...], int] = {}
    for other in others:
        if (deficit := best.log_probability - other.log_probability) > _MARGIN:
            break
        changes = [a for a, b in zip(groups_of(tree, other.order), usual, strict=True) if a != b]
        if len(changes) > 1 and all(change in alone for change in changes):
            shortlist.sums.append((other, [alone[change] for change in changes]))
        elif deficit + _PER_WORD * _spanned(best.order, other.order) <= _MARGIN:
            if len(changes) == 1:
                alone.setdefault(changes[0], len(shortlist.read))
            shortlist.sums.append((other, [len(shortlist.read)]))
            shortlist.read.append(other)
    return shortlist


def _spanned(first: Order, second: Order) -> int:
    moved = [at for at, (a, b) in enumerate(zip(first, second, strict=True)) if a != b]
    return moved[-1] - moved[0] + 1 if moved else 0
