"""Build the sentences of reports, receipts and notifications, and count those that are right.

Their trees and texts in `reports_data` are model-labelled, and were written from the docs alone.
"""

import logging
import runpy
from collections import Counter
from pathlib import Path

from measure import report

import unparser

DATA = Path(__file__).with_name("reports_data")


def plain(text: str) -> str:
    """A text with one kind of space and of apostrophe."""
    return " ".join(text.replace("’", "'").split())


def judged(language: str) -> dict[str, str | float]:
    realise, counts = unparser.load(language), Counter(right=0, wrong_flagged=0, wrong_silently=0)
    for build, texts in runpy.run_path(str(DATA / f"{language}.py"))["CASES"]:
        sentence = realise(build(), complete=True)
        wrong = "wrong_flagged" if sentence.warnings else "wrong_silently"
        counts["right" if plain(str(sentence)) in map(plain, texts) else wrong] += 1
    return {"language": language, "sentences": counts.total(), **counts}


if __name__ == "__main__":
    logging.disable(logging.WARNING)
    report("reports", [judged(path.stem) for path in sorted(DATA.glob("*.py"))])
