"""What the sentence browser shows for one language."""

import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import groupby, permutations
from typing import Any

from rapidfuzz.distance import Indel

from unparser.evaluation.official import dist, words
from unparser.formats.parse import Parse

#: Sentences kept for a language: the worst for one half, and a spread of the rest for the other.
LIMIT = 150
#: For any two systems, so many are kept as well that one gets wrong and the other right.
CONTRASTS = 10


def browse(
    golds: Sequence[Parse], references: Sequence[str], outputs: Mapping[str, Sequence[str]]
) -> dict[str, Any]:
    """Sentences by their DIST, averaged over the systems, worst first. Long ones lead a tie."""
    scores = [
        {system: dist([lines[index]], [reference]) for system, lines in outputs.items()}
        for index, reference in enumerate(references)
    ]
    ranked = sorted(range(len(golds)), key=lambda i: (sum(scores[i].values()), -len(golds[i].rows)))
    right = [frozenset(name for name, score in each.items() if score == 100) for each in scores]
    kept = _with_contrasts(set(_sample(ranked)), ranked, right, list(outputs))
    sentences = [
        {
            "id": golds[i].sent_id or str(i + 1),
            "reference": references[i],
            "direction": direction(references[i]),
            "tree": _tree(golds[i]),
            "right": sorted(right[i]),
            "outputs": [
                [system, round(scores[i][system], 1), differences(lines[i], references[i])]
                for system, lines in outputs.items()
            ],
        }
        for i in ranked
        if i in kept
    ]
    # How many of all the sentences each set of systems gets right, kept or not.
    tally = [(sorted(systems), count) for systems, count in Counter(right).items()]
    return {"total": len(golds), "systems": list(outputs), "tally": tally, "sentences": sentences}


def differences(output: str, reference: str) -> list[tuple[str, str]]:
    """Runs of the output that are `same` or `wrong`, and of the reference that are `missing`.

    Wrong is what the metrics count. A word is missing only if the output lacks it: one that has
    moved, or that touches other punctuation, is there.
    """
    found, wanted = output.split(), reference.split()
    blocks = Indel.editops(words(output), words(reference)).as_matching_blocks()
    kept = {index for start, _, size in blocks for index in range(start, start + size)}
    astray = Counter(
        part.lower() for i, token in enumerate(found) if i not in kept for part in _parts(token)
    )
    runs, read, matched = [], 0, 0
    for start, first, size in blocks:
        missing = " ".join(
            part for token in wanted[matched:first] for part in _lacked(token, astray)
        )
        runs += [("wrong", " ".join(found[read:start])), ("missing", missing)]
        runs.append(("same", " ".join(found[start : start + size])))
        read, matched = start + size, first + size
    return [(kind, text) for kind, text in runs if text]


def _parts(token: str) -> list[str]:
    """The words of a token, and each of its marks."""
    parts: list[str] = []
    composed = unicodedata.normalize("NFC", token)
    for is_word, group in groupby(composed, lambda c: unicodedata.category(c)[0] in "LMN"):
        text = "".join(group)
        parts += [text] if is_word else text
    return parts


def _lacked(token: str, astray: Counter[str]) -> list[str]:
    """The stretches of a token that are not among the parts `astray`, which this uses up."""
    written = ""
    for part in _parts(token):
        written += " " if astray[part.lower()] > 0 else part
        astray[part.lower()] -= 1
    return written.split()


def direction(text: str) -> str:
    """By most letters: a browser goes by the first, and an Arabic sentence may open in Latin."""
    classes = Counter(map(unicodedata.bidirectional, text))
    return "rtl" if classes["R"] + classes["AL"] > classes["L"] else "ltr"


def _sample(ranked: list[int]) -> list[int]:
    if len(ranked) <= LIMIT:
        return ranked
    half = LIMIT // 2
    rest = ranked[half:]
    return ranked[:half] + [rest[step * (len(rest) - 1) // (half - 1)] for step in range(half)]


def _with_contrasts(
    kept: set[int], ranked: list[int], right: Sequence[frozenset[str]], systems: list[str]
) -> set[int]:
    for loser, winner in permutations(systems, 2):
        contrasts = [i for i in ranked if winner in right[i] and loser not in right[i]]
        kept = kept | set(sorted(contrasts, key=lambda i: i not in kept)[:CONTRASTS])
    return kept


def _tree(gold: Parse) -> list[tuple[str, str, int, str]]:
    """Each word's form, tag, the position of its head (-1 for the root) and its relation."""
    positions = {row.id: position for position, row in enumerate(gold.rows)}
    return [(row.form, row.upos, positions.get(row.head, -1), row.deprel) for row in gold.rows]
