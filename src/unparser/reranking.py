"""Let a pretrained language model choose among the realiser's own best sentences."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from unparser.draft import Draft
from unparser.pipeline import Candidate, Pipeline, distinct

if TYPE_CHECKING:
    from unparser.nn.language_model import LanguageModel

DEFAULT_WEIGHT = 0.7
#: A candidate's tokens are scored up to this many past its last difference from the best one.
_TAIL = 3


@dataclass
class Reranker:
    model: "LanguageModel"
    weight: float = DEFAULT_WEIGHT
    size: int = 12
    #: A candidate this far below the best, in log-probability, is not worth scoring.
    margin: float = 6.0

    @classmethod
    def load(cls, name: str, meta: Mapping[str, Any], device: str) -> Self:
        """With the weight that was tuned for this language model, if the model folder has one."""
        from unparser.nn.language_model import LanguageModel

        weight = meta.get("rerank_weights", {}).get(short_name(name), DEFAULT_WEIGHT)
        return cls(LanguageModel(name, device), weight)

    def choose(self, pipeline: Pipeline, drafts: Sequence[Draft], k: int) -> list[list[Candidate]]:
        """The `k` best sentences. Each score now includes the language model's opinion."""
        lists = self.shortlists(pipeline, drafts)
        results = list(map(self.ranked, lists, self.preferences(lists)))
        if k > 1:  # What was not worth scoring follows, in the realiser's own sequence.
            for ranked, others in zip(results, pipeline.nbest(drafts, k), strict=True):
                texts, floor = {str(c.sentence) for c in ranked}, ranked[-1].log_probability or 0.0
                ranked += [
                    Candidate(sentence, min(score or 0.0, floor))
                    for sentence, score in others
                    if str(sentence) not in texts
                ]
        return [ranked[:k] for ranked in results]

    def shortlists(self, pipeline: Pipeline, drafts: Sequence[Draft]) -> list[list[Candidate]]:
        return list(map(distinct, pipeline.candidates(drafts, self.size, self.margin)))

    def ranked(self, candidates: Sequence[Candidate], gains: Sequence[float]) -> list[Candidate]:
        top = max(gains)
        scores = [
            (candidate.log_probability or 0.0) + self.weight * (gain - top)
            for candidate, gain in zip(candidates, gains, strict=True)
        ]
        best_first = sorted(range(len(scores)), key=lambda index: -scores[index])
        return [Candidate(candidates[index].sentence, scores[index]) for index in best_first]

    def preferences(self, lists: Sequence[Sequence[Candidate]]) -> list[list[float]]:
        """The log-probability that the language model gives each candidate, less the first's."""
        from unparser.nn.language_model import Span

        spans: list[Span] = []
        plans: list[list[list[tuple[tuple[int, ...], int]]]] = []
        for candidates in lists:
            if len(candidates) == 1:
                plans.append([])
                continue
            best, *others = self.model.tokenise([str(c.sentence) for c in candidates])
            plan = [self._comparison(best, other) for other in others]
            plans.append(plan)
            spans += sorted({Span(*part) for pair in plan for part in pair if part[0][part[1] :]})
        scores = {span: sum(s) for span, s in zip(spans, self.model.score(spans), strict=True)}
        return [
            [0.0, *(scores.get(Span(*b), 0.0) - scores.get(Span(*a), 0.0) for a, b in plan)]
            for plan in plans
        ]

    def _comparison(
        self, best: tuple[int, ...], other: tuple[int, ...]
    ) -> list[tuple[tuple[int, ...], int]]:
        """Both sequences, cut to where they differ, with as much before as the context holds."""
        first = _shared(best, other)
        spare = max(0, _shared(best[first:][::-1], other[first:][::-1]) - _TAIL)
        context = self.model.context
        skipped = max(
            0, min(first - max(1, context // 4), max(len(best), len(other)) - spare - context)
        )
        return [
            (tokens[skipped : len(tokens) - spare][:context], first - skipped)
            for tokens in (best, other)
        ]


def short_name(name: str) -> str:
    """A model is the same under its Hugging Face name and in a folder named after it."""
    return Path(name).name


def _shared(first: Sequence[int], second: Sequence[int]) -> int:
    pairs = enumerate(zip(first, second, strict=False))
    return next((index for index, (a, b) in pairs if a != b), min(len(first), len(second)))
