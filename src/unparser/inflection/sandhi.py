"""Forms that avoid a neighbour although their lemmas do not: `ca not`, `an b…`, `…s 's`.

The network chooses each form from lemmas alone, so it cannot see what stands beside it in the end.
"""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

#: A lemma and its form. With an empty lemma: any word that begins or ends with this letter.
Side = tuple[str, str]
_LIGATURES = {"æ": "a", "œ": "o"}


class Sandhi:
    def __init__(self, avoided: Iterable[Sequence[Sequence[str]]]) -> None:
        self.avoided = {((a, b), (c, d)) for (a, b), (c, d) in avoided}
        #: Only a pair with one of these in it can be avoided.
        self.sensitive = {form for pair in self.avoided for lemma, form in pair if lemma}


def views(left: Side, right: Side) -> tuple[tuple[Side, Side], ...]:
    """Both words; the left and the letter after it; the right and the letter before it."""
    return (left, right), (left, ("", _plain(right[1][:1]))), (("", _plain(left[1][-1:])), right)


@lru_cache(maxsize=1 << 12)
def _plain(letter: str) -> str:
    """`é` and `œ` are too rare to learn from, and meet their neighbours as `e` and `o` do."""
    base = _LIGATURES.get(letter) or unicodedata.normalize("NFD", letter)[:1]
    return base if base in "aeiou" else letter
