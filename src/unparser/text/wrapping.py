"""Tell a sentence that is wrapped over several lines from sentences that have a line each."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from unparser.lexicon.vocabulary import Vocabulary
from unparser.text.prose import BORDER, LINE_END
from unparser.ud.quotation import quotations

_STOP = re.compile(r"[.!?…。][\"”’'»)\]]*(?: »)?(?: |$)")
_ABBREVIATION = re.compile(r"(?<![\w.])(?:[A-HJ-Z][b-df-hj-np-tv-xz]{0,2}|[a-z]\.[a-z]|vs)\.$")
#: No sentence ends with one of the first, and a line that opens with one of the second goes on.
_LEADING_ON = ("ADP", "CCONJ", "DET", "SCONJ")
_GOING_ON = ("ADP", "AUX", "CCONJ", "PART", "SCONJ", "VERB")
#: The widths to which people wrap text.
_WIDTHS = range(30, 122)
#: People who wrap by hand leave this share of the width ragged.
_RAGGED = 0.15


class _Line(NamedTuple):
    text: str
    #: With its markup.
    width: int
    #: Whether its last sentence began with a capital, here or on an earlier line.
    capital: bool

    @property
    def is_open(self) -> bool:
        return bool(_STOP.split(self.text)[-1] or _ABBREVIATION.search(self.text))

    @property
    def runs_on(self) -> bool:
        """Whether one sentence ends in it and another begins, as in running text."""
        return len(_STOP.split(self.text + "x")) > 1 and self.is_open

    @property
    def first(self) -> str:
        return self.text.partition(" ")[0]

    def is_full(self, following: "_Line", width: float) -> bool:
        """Whether the next word would not have fitted."""
        return self.width + 1 + len(following.first) >= width


class Wrapping(NamedTuple):
    vocabulary: Vocabulary
    #: Whether some words are a whole clause.
    is_clause: Callable[[str], bool]

    def undone(self, text: str, widths: Sequence[int]) -> str:
        """A paragraph with a space for each line end that only wraps it."""
        lines: list[_Line] = []
        for words, width in zip(text.split(LINE_END), widths, strict=True):
            *whole, last = _STOP.split(words)
            inherited = not whole and any(b.capital and 2 * b.width > width for b in lines[-1:])
            own = next(filter(str.isalpha, last), "").isupper()
            lines.append(_Line(words, width, own or (inherited and bool(last))))
        wraps = [False] * len(lines)
        for at in reversed(range(len(lines) - 1)):
            line, following, near = lines[at], lines[at + 1], lines[max(at - 2, 0) : at + 4]
            if BORDER in line.text + following.text:
                continue
            if _is_filled(near) and any(other.runs_on for other in near):
                wraps[at] = True
            elif line.is_open:
                closes = wraps[at + 1] or bool(_STOP.search(following.text))
                wraps[at] = self._goes_on(line, following, closes, _is_filled(near))
            else:
                wraps[at] = _quotation_goes_on(line.text, following.text)
        joints = [" " if joined else LINE_END for joined in wraps]
        return "".join(line.text + joint for line, joint in zip(lines, joints, strict=True))[:-1]

    def _goes_on(self, line: _Line, following: _Line, closes: bool, filled: bool) -> bool:
        """Whether an open sentence goes on in the next line. It `closes` if a stop comes later."""
        if _ABBREVIATION.search(line.text):
            return True  # The parser decides.
        full = line.is_full(following, following.width)
        long = full and line.width in _WIDTHS and line.width >= 40
        if not closes and not (line.capital and long and following.first.islower()):
            return False
        if not (line.capital or filled or (long and (line.runs_on or not following.is_open))):
            return False
        return self._breaks_phrase(line, following, full, long)

    def _breaks_phrase(self, line: _Line, following: _Line, full: bool, long: bool) -> bool:
        """Whether the words on each side of a line end belong to one sentence."""
        last, opens = line.text.rpartition(" ")[2], self._opens_sentence(following.first)
        if line.text.endswith((",", "-", "–", "—", "(")) and not opens and " " in line.text:
            return True
        dangles = last.islower() and self._tag(last) in _LEADING_ON
        name = full and not line.text.istitle() and (not opens or (long and last.istitle()))
        likely = dangles or name or following.first[0].islower()
        return likely and not self._are_clauses(line, following)

    def _are_clauses(self, line: _Line, following: _Line) -> bool:
        if following.first.islower() and self._tag(following.first) in _GOING_ON:
            return False
        before, after = _STOP.split(line.text)[-1], _STOP.split(following.text)[0]
        return self.is_clause(after + ".") and self.is_clause(before)

    def _opens_sentence(self, word: str) -> bool:
        """Whether only the start of a sentence can explain its capital."""
        word = re.sub(r"\W.*", "", word)
        if not word.istitle() or not (entries := self.vocabulary.analyses(word)):
            return False
        pronoun = len(word) == 1 and entries[0].upos == "PRON"  # I
        return not pronoun and self.vocabulary.share(entries[0].lemma, "PROPN") < 0.1

    def _tag(self, word: str) -> str:
        return next((entry.upos for entry in self.vocabulary.analyses(word)), "")


def _is_filled(lines: Sequence[_Line]) -> bool:
    """Whether three or more lines are as a program or a typist would have filled them."""
    width = max(line.width for line in lines)
    full = all(
        line.is_full(following, width * (1 - _RAGGED)) for line, following in pairwise(lines)
    )
    return len(lines) > 2 and width in _WIDTHS and full


def _quotation_goes_on(line: str, following: str) -> bool:
    both = f"{line} {following}"
    closed = (span for span in quotations(both + " ") if span.stop <= len(both))
    return any(len(line) in span and both[span.stop - 2] != " " for span in closed)
