"""The sound that a printed word begins with, as a language's `sounds.toml` tells it."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

from unparser.formats.tables import Pattern, Text, Words

_LETTERS = re.compile(r"[^\W\d_]*")
_HYPHENATED = re.compile(r"\w+(?:[-.']\w+)*")
_LIGATURES = str.maketrans({"æ": "ae", "œ": "oe", "Æ": "Ae", "Œ": "Oe", "ø": "o", "Ø": "O"})


@dataclass(frozen=True)
class Onset:
    """One `[[onsets]]` entry: some ways of writing a sound. Lists have spaces between items."""

    #: A name of your choice.
    sound: Text
    #: Whole words. One in capitals stands for itself alone; any other, for every letter case.
    words: Words = ""
    #: A regular expression for the start of the text, with its capitals and accents.
    pattern: Pattern = ""
    #: First letters. Without accents, they stand for the same letters with any.
    beginnings: Words = ""


class Sounds:
    """A word outranks a pattern, and a pattern a beginning. The longest beginning wins.

    Among equals, the entry written first wins.
    """

    def __init__(self, onsets: Iterable[Onset]) -> None:
        entries = list(onsets)
        self.names = {entry.sound for entry in entries}
        self.patterns = [(re.compile(e.pattern), e.sound) for e in entries if e.pattern]
        self.words = {_key(word): e.sound for e in entries[::-1] for word in e.words.split()}
        self.beginnings = {b.lower(): e.sound for e in entries[::-1] for b in e.beginnings.split()}
        self._longest = max(map(len, self.beginnings), default=0)

    def onset(self, text: str) -> str:
        """The name of the first sound of `text`, or nothing where the table gives it none."""
        letters = _LETTERS.match(text)
        word = letters.group() if letters else ""
        whole = found.group() if (found := _HYPHENATED.match(text)) else word
        if sound := self.words.get(_key(whole)) or self.words.get(_key(word)):
            return sound
        for pattern, sound in self.patterns:
            if pattern.match(text):
                return sound
        plain = _unaccented(word).lower()
        ends = range(min(max(len(whole), len(plain)), self._longest), 0, -1)
        beginnings = (letters[:end] for end in ends for letters in (whole.lower(), plain))
        return self.words.get(plain) or next(filter(None, map(self.beginnings.get, beginnings)), "")


def _key(word: str) -> str:
    return word if word.isupper() else word.lower()


def _unaccented(word: str) -> str:
    parts = unicodedata.normalize("NFD", word.translate(_LIGATURES))
    return "".join(part for part in parts if not unicodedata.combining(part))
