"""The commas, and a list's conjunction, that come and go with a phrase of a sentence."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from unparser.editing.splicing import attach, detach, lineage, rehang, words

if TYPE_CHECKING:
    from unparser.editing.phrase import Phrase

COMMAS = frozenset(",،、，")
#: These stand between commas wherever they are.
_ASIDES = ("appos", "vocative", "discourse")
_ENCLOSED = (*_ASIDES, "acl:relcl")


def admit(phrase: "Phrase") -> None:
    """Punctuate a phrase that has just been added, unless it brings its own marks."""
    if not phrase._sequence or not phrase.head or _kind(phrase, "punct"):
        return
    if phrase.deprel in _ASIDES:
        _comma(phrase, after=False)
        _comma(phrase, after=True)
    elif phrase.deprel == "conj" and (others := _kind(phrase.head, "conj")[:-1]):
        last = others[-1]
        serial = len(others) > 1 and _opening_comma(last)
        if (conjunction := _kind(last, "cc")) and not _kind(phrase, "cc"):
            rehang(conjunction[0], phrase, after=False)
            if not _opening_comma(last):
                _comma(last, after=False)
        if serial or not _kind(phrase, "cc"):
            _comma(phrase, after=False)


def close(phrase: "Phrase") -> None:
    """A phrase that ends in an aside needs the aside's second comma."""
    line = words(phrase)
    if phrase._sequence and line[-1].lemma not in COMMAS:
        inner = lineage(line[-1])[: -len(lineage(phrase))]
        if any(word.deprel in _ENCLOSED and _follows_comma(word, line) for word in inner):
            _comma(phrase, after=True)


def open_up(phrase: "Phrase") -> None:
    """Before a phrase is replaced, take away the comma that only closes an aside inside it."""
    if not phrase._sequence:
        return
    line = words(lineage(phrase)[-1])
    last = [word for word in words(phrase) if word is phrase or word.lemma not in COMMAS][-1]
    inner = lineage(last)[: -len(lineage(phrase))]
    if aside := next((w for w in inner if w.deprel in _ENCLOSED and _follows_comma(w, line)), None):
        for comma in _setting_off(aside):
            detach(comma)


def withdraw(phrase: "Phrase") -> None:
    """Repunctuate for a phrase that is about to be dropped."""
    if not phrase._sequence or not phrase.head or phrase.deprel == "punct":
        return
    if phrase.deprel != "conj":
        for mark in _setting_off(phrase):
            detach(mark)
        return
    conjuncts = _kind(phrase.head, "conj")
    if not (rest := [other for other in conjuncts if other is not phrase]):
        return
    last, serial = rest[-1], len(rest) > 1 and _opening_comma(conjuncts[-1])
    comma = _opening_comma(last)
    if (conjunction := _kind(phrase, "cc")) and phrase is conjuncts[-1] and not _kind(last, "cc"):
        rehang(conjunction[0], last, after=False)
        if comma:
            rehang(comma, last, after=False)
    if comma and _kind(last, "cc") and not serial:
        detach(comma)


@contextmanager
def following(phrase: "Phrase") -> Iterator[None]:
    """Around a move. A pair of commas stays a pair; one alone is needed only at the front."""
    if phrase.deprel in ("punct", "conj"):
        yield
        return
    commas = _setting_off(phrase)
    for comma in commas:
        rehang(comma, phrase, after=True)
    yield
    for comma in commas:
        detach(comma)
    opens = next(word for word in words(lineage(phrase)[-1]) if word.deprel != "punct")
    enclosed = len(commas) == 2 or (commas and phrase.deprel in (*_ASIDES, "advmod"))
    if enclosed:
        _comma(phrase, after=False)
    if enclosed or (phrase in lineage(opens) and (commas or phrase.deprel == "advcl")):
        _comma(phrase, after=True)


def untie(phrase: "Phrase", dependent: bool) -> None:
    """A copy leaves behind the commas and conjunction that tied it into its sentence."""
    if dependent and phrase._sequence:
        line = words(phrase)
        for word in (line[0], line[-1], *_kind(phrase, "cc")):
            if word is not phrase and (word.lemma in COMMAS or word.deprel == "cc"):
                detach(word)


def _setting_off(phrase: "Phrase") -> list["Phrase"]:
    """Treebanks hang these on the phrase or on its head, so they are found by their place."""
    line, inside = words(lineage(phrase)[-1]), words(phrase)
    content = [word for word in inside if word.lemma not in COMMAS] or inside
    start, end = line.index(content[0]), line.index(content[-1]) + 1
    left, right = (
        next((word for word in side if word.lemma in COMMAS), None)
        for side in (line[max(start - 1, 0) : start], line[end : end + 1])
    )
    if right and (larger := _also_closed(phrase, right, line)):
        if right in inside:
            rehang(right, larger, after=True)
        right = None
    near = [comma for comma in (left, right) if comma]
    if len(near) == 2 and any(comma.head in (phrase.head, *inside) for comma in near):
        return near
    at_edge = start == 0 or all(word.deprel == "punct" for word in line[end:])
    return [comma for comma in near if comma in inside or at_edge]


def _also_closed(phrase: "Phrase", comma: "Phrase", line: list["Phrase"]) -> "Phrase | None":
    """A larger phrase that needs this comma too, as in `If you see Ann, my aunt, call me`."""
    at = line.index(comma)
    if comma.head and comma.head.deprel in ("conj", "parataxis") and comma.head in line[at:]:
        return comma.head
    for larger in lineage(phrase)[1:-1]:
        inside = [word for word in words(larger) if word.lemma not in COMMAS]
        if line.index(inside[-1]) > at:
            break
        fronted = larger.deprel in ("advcl", "obl", "ccomp") and larger.head in line[at:]
        if fronted or (larger.deprel in _ENCLOSED and _follows_comma(larger, line)):
            return larger
    return None


def _follows_comma(phrase: "Phrase", line: list["Phrase"]) -> bool:
    at = line.index(words(phrase)[0])
    return any(word.lemma in COMMAS for word in line[max(at - 1, 0) : at + 1])


def _kind(head: "Phrase", relation: str) -> list["Phrase"]:
    return [word for word in words(head) if word.head is head and word.deprel == relation]


def _opening_comma(phrase: "Phrase") -> "Phrase | None":
    first = words(phrase)[0]
    return first if first.lemma in COMMAS else None


def _comma(phrase: "Phrase", after: bool) -> None:
    mark = next((word.lemma for word in phrase._sequence if word.lemma in COMMAS), ",")
    comma = type(phrase)(mark, "PUNCT", form=mark)
    attach(comma, phrase, "punct")
    rehang(comma, phrase, after)
