"""The marks of stress, tone and length that a table has for learners, and a treebank has not."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence

from unparser.dictionaries.evidence import Treebank
from unparser.dictionaries.listing import Row

#: Unicode's names for them. A diaeresis or a cedilla is always spelling.
_PROSODIC = re.compile("ACUTE|GRAVE|MACRON|BREVE|CIRCUMFLEX|TILDE|DOT BELOW|ARABIC|HEBREW")
#: A mark is unwritten if the treebank has it this many times more rarely than the table does,
#: and is large enough to have shown it this often.
_RARER, _EXPECTED = 50, 10
#: The share of lemmas that, if one of their forms is the lemma but for a mark, shows it to be none
#: of their spelling.
_CITED = 0.05
#: A letter and a mark on it, or nothing for the letter itself.
Marked = tuple[str, str]


def in_treebank_spelling(rows: Sequence[Row], treebank: Treebank) -> list[Row]:
    """Lemmas and forms are judged apart, since Arabic treebanks write the vowels of lemmas only."""
    words = {
        form for cells in treebank.cells.values() for c in cells.values() for form in c.values()
    }
    of_forms = _unwritten({row.form for row in rows}, words, _added_to_lemmas(rows))
    of_lemmas = _unwritten({row.lemma for row in rows}, treebank.entries, ())
    if not (of_forms or of_lemmas):
        return list(rows)
    lemma, form = _without(of_lemmas), _without(of_forms)
    return [row._replace(lemma=lemma(row.lemma), form=form(row.form)) for row in rows]


def _unwritten(
    listed: Iterable[str], written: Iterable[str], added: Collection[str]
) -> set[Marked]:
    """A mark may be spelling on one letter and stress on another, as the acute is in Croatian.

    It then has to be among those `added` to lemmas, since a rare letter may be missing by chance.
    """
    table, seen = _count(listed), _count(written)
    expected = {
        (letter, mark): count * seen[letter, ""] / table[letter, ""]
        for (letter, mark), count in table.items()
        if mark and _PROSODIC.search(unicodedata.name(mark, ""))
    }
    found = set()
    for mark in {mark for _, mark in expected}:
        pairs = [pair for pair in expected if pair[1] == mark]
        missing = [pair for pair in pairs if _RARER * seen[pair] <= expected[pair]]
        total = sum(expected[pair] for pair in pairs)
        absent = total >= max(_EXPECTED, _RARER * sum(seen[pair] for pair in pairs))
        if absent or mark in added:
            found.update(pairs if absent else missing)
    return found


def _added_to_lemmas(rows: Sequence[Row]) -> set[str]:
    """The marks by which the forms that should be their lemmas differ from them."""
    added = {
        (row.lemma, mark)
        for row in rows
        if row.form != row.lemma and not row.form.isascii() and _bare(row.form) == _bare(row.lemma)
        for _, mark in _count([row.form]) - _count([row.lemma])
    }
    least = _CITED * len({row.lemma for row in rows})
    return {mark for mark, count in Counter(m for _, m in added).items() if count >= least}


def _count(words: Iterable[str]) -> Counter[Marked]:
    return Counter(pair for word in words for pair, _ in _characters(word))


def _characters(word: str) -> list[tuple[Marked, str]]:
    found, letter = [], ""
    for character in unicodedata.normalize("NFD", word):
        is_mark = letter and unicodedata.combining(character)
        letter = letter if is_mark else character.lower()
        found.append(((letter, character if is_mark else ""), character))
    return found


def _without(unwritten: Collection[Marked]) -> Callable[[str], str]:
    def spelt(word: str) -> str:
        kept = (character for pair, character in _characters(word) if pair not in unwritten)
        return unicodedata.normalize("NFC", "".join(kept))

    return spelt


def _bare(word: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))
