"""Tell a sentence that is wrapped over several lines from sentences that have a line each."""

import re
from collections.abc import Callable
from typing import NamedTuple

from unparser.lexicon.vocabulary import Vocabulary
from unparser.text.prose import BORDER, LINE_END
from unparser.ud.quotation import quotations

_STOP = re.compile(r"[.!?…。][\"”’'»)\]]*(?: »)?(?: |$)")
_ABBREVIATION = re.compile(r"\b(?:[A-HJ-Z][b-df-hj-np-tv-xz]{0,2}|[a-z]\.[a-z]|vs)\.$")
#: No sentence ends with one of the first, and a line that opens with one of the second goes on.
_LEADING_ON = ("ADP", "CCONJ", "DET", "SCONJ")
_GOING_ON = ("ADP", "AUX", "CCONJ", "PART", "SCONJ", "VERB")
#: A line of this length may have ended for want of room.
_LONG = 40


class Wrapping(NamedTuple):
    vocabulary: Vocabulary
    #: Whether some words are a whole clause.
    is_clause: Callable[[str], bool]

    def undone(self, text: str) -> str:
        """A paragraph with a space for each line end that only wraps it."""
        lines = text.split(LINE_END)
        capitals = [False]
        for line in lines:  # Whether the sentence that is open at its end began with a capital.
            *whole, last = _STOP.split(line)
            capitals.append(
                not last[:1].islower() or (capitals[-1] and not whole and _is_open(line))
            )
            capitals[-1] &= bool(last)
        wraps = [False] * len(lines)
        for at in reversed(range(len(lines) - 1)):
            closes = wraps[at + 1] or bool(_STOP.search(lines[at + 1]))
            wraps[at] = self._wraps(lines[at], lines[at + 1], capitals[at + 1], closes)
        joints = [
            " " if wraps[at] or _goes_on(lines, wraps, at) else LINE_END
            for at in range(len(lines) - 1)
        ]
        return "".join(line + joint for line, joint in zip(lines, [*joints, ""], strict=True))

    def _wraps(self, line: str, following: str, capital: bool, closes: bool) -> bool:
        """Whether a sentence that is open at the end of a line goes on. It `closes` with a stop."""
        if not _is_open(line) or BORDER in line + following:
            return False
        last, first = line.rpartition(" ")[2], following.partition(" ")[0]
        full = len(line) + len(first) + 1 >= len(following)
        if _ABBREVIATION.search(line):
            return True  # The parser decides.
        if not closes and not (capital and full and len(line) >= _LONG and first.islower()):
            return False
        if line.endswith((",", "-", "–", "—", "(")) and not self._opens_sentence(first):
            return True
        if last.islower() and self._tag(last) in _LEADING_ON:
            likely = True
        elif first[0].isupper():
            likely = capital and full and not self._opens_sentence(first)
        else:
            likely = capital or bool(_STOP.search(line)) or (full and len(line) >= _LONG)
        return likely and not self._are_clauses(line, following, first)

    def _are_clauses(self, line: str, following: str, first: str) -> bool:
        if first.islower() and self._tag(first) in _GOING_ON:
            return False
        return self.is_clause(_STOP.split(following)[0] + ".") and self.is_clause(
            _STOP.split(line)[-1]
        )

    def _opens_sentence(self, word: str) -> bool:
        """Whether only the start of a sentence can explain its capital."""
        word = re.sub(r"\W.*", "", word)
        if not word.istitle() or not (entries := self.vocabulary.analyses(word)):
            return False
        pronoun = len(word) == 1 and entries[0].upos == "PRON"  # I
        return not pronoun and self.vocabulary.share(entries[0].lemma, "PROPN") < 0.1

    def _tag(self, word: str) -> str:
        return next((entry.upos for entry in self.vocabulary.analyses(word)), "")


def _is_open(line: str) -> bool:
    return bool(_STOP.split(line)[-1] or _ABBREVIATION.search(line))


def _goes_on(lines: list[str], wraps: list[bool], at: int) -> bool:
    """Whether a line that ends with a stop is joined to the next, so that a quotation can go on."""
    line, both = lines[at], f"{lines[at]} {lines[at + 1]}"
    if _is_open(line) or BORDER in both:
        return False
    closed = (span for span in quotations(both + " ") if span.stop <= len(both))
    quoting = any(len(line) in span and both[span.stop - 2] != " " for span in closed)
    return quoting or (at > 0 and wraps[at - 1] and wraps[at + 1])
