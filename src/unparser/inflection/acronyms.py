"""Acronyms and numbers keep their letters, and take the ending that the treebank gives others."""

import re
from collections import Counter, defaultdict
from functools import cache

from unparser.inflection.lexicon import Lexicon
from unparser.tree import Tree
from unparser.ud import features

#: The lexicon has lost the capitals, but no ordinary word looks like these.
_SPELT = re.compile(r"[b-df-hj-np-tv-xz]{2,5}|\w*\d")
_UNIT = re.compile(r"(?:[kMGT]?[B-DF-HJ-NP-TV-Z][hz]?|[b-df-hj-np-tv-xzµ]{1,3}B?)[23²³]?(?:/\w+)?")
_ADDRESS = re.compile(r"\w+://|www\.|[^\s@]+@[^\s@.]+\.\w")
_INFLECTING = ("Case", "Definite", "Number")
_NOUNS = ("NOUN", "PROPN")
_LONGEST = 6
_ACRONYMS, _WORDS = "acronyms", "words"
_AGREED, _ENOUGH = 0.6, 3


def is_acronym(lemma: str) -> bool:
    """`CD`, `PhD`, `p.m.`, `MP3` and `1990`, also as the last part of a word."""
    if lemma[-1].islower():
        return False
    if lemma[-1] == "." and lemma[:-1].replace(".", "").isalpha():
        return True
    last = re.split("[- ]", lemma)[-1].replace(".", "")
    return last[-1:].isdigit() or (last[-1:].isupper() and len(last) <= _LONGEST)


def is_address(lemma: str) -> bool:
    """A URL or an e-mail address, which an ending would break."""
    return bool(_ADDRESS.match(lemma))


def is_unit(tree: Tree, index: int) -> bool:
    """A symbol after a number, as in `5 km/h`, takes no ending."""
    counted = any(tree.nodes[child].deprel == "nummod" for child in tree.children[index])
    return counted and bool(_UNIT.fullmatch(tree.nodes[index].lemma))


class Acronyms:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self._endings = cache(self._find_endings)

    def form(self, lemma: str, upos: str, feats: str, guess: str) -> str:
        """`guess` is what the lemma would become as an ordinary word."""
        endings, last = self._endings(upos, feats), lemma[-1]
        guessed = guess[len(lemma) :] if guess.startswith(lemma) else ""
        for ending, count in endings[_ACRONYMS].items():
            agreed = count >= max(2, _AGREED * endings[_ACRONYMS].total())
            if agreed and not ending.startswith(last):  # Nobody writes `SMSs`.
                return lemma + ending
        if guessed and not guessed[0].isalnum():  # As Finnish `EU:ssa`.
            return guess
        changed = endings[_WORDS][""] < endings[_WORDS].total() / 2
        usual = endings[last if changed and endings[last].total() >= _ENOUGH else _WORDS]
        return lemma + max(usual, key=usual.__getitem__, default=guessed)

    def _find_endings(self, upos: str, feats: str) -> dict[str, Counter[str]]:
        """The endings of acronyms, of all words, and of the words with each last letter."""
        endings: dict[str, Counter[str]] = defaultdict(Counter)
        for (tag, other), forms in self.lexicon.by_cell.items():
            if _cell(tag, other) == _cell(upos, feats):
                for lemma, form in forms.items():
                    ending = form.removeprefix(lemma)
                    if ending != form and not (ending[1:] and ending[0] == lemma[-1]):
                        endings[_WORDS][ending] += 1
                        endings[_ACRONYMS][ending] += bool(_SPELT.fullmatch(lemma))
                        # A lemma such as `news` is a plural already.
                        endings[lemma[-1]][ending] += bool(ending)
        return endings


def _cell(upos: str, feats: str) -> tuple[str | None, ...]:
    given = features.split(feats)
    return tuple(map(given.get, _INFLECTING)) if upos in _NOUNS else (upos, feats)
