"""The scored runs that tables and the report are made from."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from unparser.evaluation.bootstrap import Array
from unparser.formats.files import read_json

#: What is added to the data class of a system that learned from more than the treebank.
OUTSIDE = " + outside data"
#: The system of the figures that depend on the language alone.
GOLD = "gold"


@dataclass(frozen=True)
class Scored:
    system: str
    language: str
    seed: int
    #: The treebank's class, perhaps with `OUTSIDE`.
    data: str
    scores: Mapping[str, Any]
    statistics_file: Path

    @property
    def has_stages(self) -> bool:
        """Whether each stage was scored, and not the final text alone."""
        return "wo" in self.scores

    def statistics(self, metric: str) -> Array:
        """The per-sentence statistics behind `wo` or `bleu`: [sentences, 10]."""
        return np.array(read_json(self.statistics_file)[metric], dtype=np.float64)


def read_runs(runs: Iterable[Sequence[Any]], files: Mapping[str, Sequence[str]]) -> list[Scored]:
    """Each run is its system, language, seed and whether it uses outside data.

    `files` has the `scores`, `statistics` and `classes` of each in turn.
    """
    found = []
    for run, scores, statistics, kind in zip(
        runs, files["scores"], files["statistics"], files["classes"], strict=True
    ):
        system, language, seed, outside = run
        data = Path(kind).read_text(encoding="utf-8").strip() + (OUTSIDE if outside else "")
        found.append(
            Scored(system, language, seed, data, read_json(Path(scores)), Path(statistics))
        )
    return found


def select(runs: Iterable[Scored], system: str, language: str) -> list[Scored]:
    return [run for run in runs if (run.system, run.language) == (system, language)]


def gold_runs(runs: Iterable[Scored]) -> list[Scored]:
    """One run of each language, to carry the figures that are the same for all."""
    return [
        replace(run, system=GOLD, data=run.data.removesuffix(OUTSIDE))
        for run in {run.language: run for run in runs}.values()
    ]
