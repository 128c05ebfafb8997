"""Acronyms and numbers keep their letters, and take the ending that the treebank gives others."""

import re
from collections import Counter
from functools import cache

from unparser.inflection.lexicon import Lexicon
from unparser.language import features

#: The lexicon has lost the capitals, but no ordinary word looks like these.
_SPELT = re.compile(r"[b-df-hj-np-tv-xz]{2,5}|\w*\d")
_INFLECTING = ("Case", "Definite", "Number")
_NOUNS = ("NOUN", "PROPN")
_LONGEST = 6


def is_acronym(lemma: str) -> bool:
    """`CD`, `PhD`, `M.P.`, `MP3` and `1990`, also as the last part of a word."""
    last = re.split("[- ]", lemma)[-1].replace(".", "")
    return last[-1:].isdigit() or (last[-1:].isupper() and len(last) <= _LONGEST)


class Acronyms:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self._endings = cache(self._find_endings)

    def form(self, lemma: str, upos: str, feats: str, guess: str) -> str:
        """`guess` is what the lemma would become as an ordinary word."""
        of_acronyms, of_words = self._endings(upos, feats)
        ending = guess[len(lemma) :] if guess.startswith(lemma) else None
        if ending and len(ending) > 1 and ending[0] == lemma[-1]:
            ending = ending[1:]
        # Nobody writes `SMSs`.
        if of_acronyms is not None and not (ending and of_acronyms[:1] == lemma[-1]):
            return lemma + of_acronyms
        return lemma + (of_words if ending is None else ending)

    def _find_endings(self, upos: str, feats: str) -> tuple[str | None, str]:
        """The ending that acronyms agree on, if they do, and the commonest of all words."""
        acronyms: Counter[str] = Counter()
        words: Counter[str] = Counter()
        for (tag, other), forms in self.lexicon.by_cell.items():
            if _cell(tag, other) == _cell(upos, feats):
                for lemma, form in forms.items():
                    if form.startswith(lemma):
                        words[form[len(lemma) :]] += 1
                        acronyms[form[len(lemma) :]] += bool(_SPELT.fullmatch(lemma))
        agreed = (e for e, count in acronyms.items() if count >= max(2, acronyms.total() * 0.6))
        return next(agreed, None), max(words, key=words.__getitem__, default="")


def _cell(upos: str, feats: str) -> tuple[str | None, ...]:
    given = features.split(feats)
    return tuple(map(given.get, _INFLECTING)) if upos in _NOUNS else (upos, feats)
