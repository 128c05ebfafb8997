"""The figures that the two papers print."""

import csv
from functools import cache
from pathlib import Path

PUBLISHED = "published"


def published_label(system: str, metric: str = "") -> str:
    """What a row of a paper's figures is called, under our row for this system."""
    second = system == "unito" or metric == "contractions"
    return f"{'Basile and Mazzei' if second else 'Shimorina and Gardent'}, {PUBLISHED}"


def published(system: str, language: str, metric: str) -> float | None:
    return _figures().get((system, language, metric))


@cache
def _figures() -> dict[tuple[str, str, str], float]:
    text = (Path(__file__).with_name("published_data") / "figures.csv").read_text(encoding="utf-8")
    header, *rows = csv.reader(line for line in text.splitlines() if not line.startswith("#"))
    return {
        (system, language, metric): float(figure)
        for system, metric, *figures in rows
        for language, figure in zip(header[2:], figures, strict=True)
        if figure
    }
