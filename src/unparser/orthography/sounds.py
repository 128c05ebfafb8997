"""The sound that a printed word begins with, as a language's `sounds.toml` tells it."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

_LETTERS = re.compile(r"[^\W\d_]*")
_LIGATURES = str.maketrans({"æ": "ae", "œ": "oe", "Æ": "Ae", "Œ": "Oe", "ø": "o", "Ø": "O"})


class Onset(NamedTuple):
    """One `[[onsets]]` entry: some ways of writing a sound. Lists have spaces between items."""

    sound: str
    #: Whole words. One in capitals stands for itself alone; any other, for every letter case.
    words: str = ""
    #: A regular expression for the start of the text, with its capitals and accents.
    pattern: str = ""
    #: First letters, in lower case and without accents.
    beginnings: str = ""


class Sounds:
    """A word outranks a pattern, and a pattern a beginning. The longest beginning wins.

    Among equals, the entry written first wins.
    """

    def __init__(self, onsets: Iterable[Onset]) -> None:
        entries = list(onsets)
        self.names = {entry.sound for entry in entries}
        self.patterns = [(re.compile(e.pattern), e.sound) for e in entries if e.pattern]
        self.words = {word: e.sound for e in entries[::-1] for word in e.words.split()}
        self.beginnings = {b: e.sound for e in entries[::-1] for b in e.beginnings.split()}
        self._longest = max(map(len, self.beginnings), default=0)

    def onset(self, text: str) -> str:
        """The name of the first sound of `text`, or nothing where the table gives it none."""
        letters = _LETTERS.match(text)
        word = letters.group() if letters else ""
        if sound := self.words.get(word if word.isupper() else word.lower()):
            return sound
        for pattern, sound in self.patterns:
            if pattern.match(text):
                return sound
        plain = _unaccented(word).lower()
        beginnings = (plain[:end] for end in range(min(len(plain), self._longest), 0, -1))
        return self.words.get(plain) or next(filter(None, map(self.beginnings.get, beginnings)), "")


def _unaccented(word: str) -> str:
    parts = unicodedata.normalize("NFD", word.translate(_LIGATURES))
    return "".join(part for part in parts if not unicodedata.combining(part))
