"""The accuracy of word forms: per token, lower-cased."""

import unicodedata
from collections.abc import Sequence


def accuracy(
    outputs: Sequence[str], references: Sequence[str], among: Sequence[int] | None = None
) -> float | None:
    """A percentage over all tokens, or those at the positions `among`. None if there are none."""
    right = [_plain(a) == _plain(b) for a, b in zip(outputs, references, strict=True)]
    if among is not None:
        right = [right[position] for position in among]
    return 100 * sum(right) / len(right) if right else None


def _plain(form: str) -> str:
    return unicodedata.normalize("NFC", form).lower()
