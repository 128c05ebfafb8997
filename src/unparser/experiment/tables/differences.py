"""Two systems side by side, with their difference and its paired bootstrap."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

import numpy as np
import pandas as pd

from unparser.evaluation.bootstrap import paired_bootstrap
from unparser.experiment.tables.grid import Figures, Line
from unparser.experiment.tables.runs import Scored, select
from unparser.experiment.tables.tidy import pick, summarise

METHOD = (
    "p is from a two-sided paired bootstrap over sentences (1,000 samples) of the mean over seeds; "
    "the worst pair is the largest p between any two single runs."
)
_TESTS = ["low", "high", "p", "p_worst_pair"]


def compare(runs: Sequence[Scored], first: str, second: str, metric: str) -> pd.DataFrame:
    """Rows for each system and for `second - first`, in the languages that have both."""
    measured, tests = [], []
    difference = f"{second} - {first}"
    for language in dict.fromkeys(run.language for run in runs):
        before, after = select(runs, first, language), select(runs, second, language)
        if not (before and after):
            continue
        measured += [(run, pick(run, [metric])) for run in before + after]
        # A submission has one run, which is set against each seed of the other.
        alike = len(before) == len(after)
        for a, b in zip(before, after, strict=True) if alike else product(before, after):
            run = replace(b, system=difference, data=max(a.data, b.data, key=len))
            measured.append((run, {metric: b.scores[metric] - a.scores[metric]}))
        sides = [np.stack([run.statistics(metric) for run in side]) for side in (before, after)]
        tests.append((difference, language, *paired_bootstrap(sides[0], sides[1])[1:]))
    keys = ["system", "language"]
    return summarise(measured).merge(pd.DataFrame(tests, columns=keys + _TESTS), "left", keys)


def difference_lines(figures: Figures, difference: str, metric: str, label: str) -> list[Line]:
    low, high = (figures.across(difference, metric, end, "+.2f") for end in ("low", "high"))
    return [
        *figures.lines(difference, metric, label, "+.2f"),
        ["95% interval", *(f"[{a}, {b}]" if a else "" for a, b in zip(low, high, strict=True))],
        ["p", *figures.across(difference, metric, "p", ".3f")],
        ["p, worst pair", *figures.across(difference, metric, "p_worst_pair", ".3f")],
    ]
