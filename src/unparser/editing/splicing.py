"""Join and part phrases, and keep the sequence of a sentence that was read in step."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from unparser.errors import InputError
from unparser.ud.punctuation import is_enclosing

if TYPE_CHECKING:
    from unparser.editing.phrase import Phrase


def words(top: "Phrase") -> list["Phrase"]:
    found, stack = [], [top]
    while stack:
        found.append(stack.pop())
        stack += found[-1].dependents[::-1]
    members = set(found)
    ordered = [word for word in top._sequence if word in members]
    # A program may have changed `dependents` itself.
    return ordered if len(ordered) == len(found) else list(dict.fromkeys([*ordered, *found]))


def lineage(word: "Phrase") -> list["Phrase"]:
    """The word, and those above it up to the root."""
    line = [word]
    while line[-1].head:
        line.append(line[-1].head)
    return line


def require_free(phrases: Sequence["Phrase"], head: "Phrase") -> None:
    taken = {lineage(head)[-1]}
    for phrase in phrases:
        if phrase.head or phrase in taken:
            raise InputError(f"{phrase!r} is already in a tree; use its copy()")
        taken.add(phrase)


def attach(phrase: "Phrase", head: "Phrase", relation: str) -> None:
    if sequence := head._sequence:
        joining = words(phrase)
        _remove(sequence, joining)
        at = sequence.index(words(head)[-1]) + 1
        sequence[at:at] = joining
        for word in joining:
            word._sequence = sequence
    phrase.head, phrase.deprel, phrase._loose = head, relation, True
    head.dependents.append(phrase)


def detach(phrase: "Phrase") -> None:
    if phrase.head:
        phrase.head.dependents.remove(phrase)
    phrase.head = None


def put(phrase: "Phrase", neighbour: "Phrase", after: bool) -> None:
    """Fix the place of a phrase, beside one word of its sentence."""
    moved, sequence = words(phrase), phrase._sequence
    _remove(sequence, moved)
    at = sequence.index(neighbour) + after
    sequence[at:at] = moved
    phrase._loose = False


def rehang(phrase: "Phrase", head: "Phrase", after: bool) -> None:
    """Make a phrase the first or last of another."""
    detach(phrase)
    edge = words(head)[-1 if after else 0]
    attach(phrase, head, phrase.deprel)
    if head._sequence:
        put(phrase, edge, after)


def substitute(old: "Phrase", new: "Phrase") -> None:
    head, line = lineage(old)[1], words(old)
    own = {dependent.deprel for dependent in new.dependents}
    ties = [word for word in line if _ties(word, old, line) and word.deprel not in own]
    at = head.dependents.index(old)
    attach(new, head, old.deprel)
    head.dependents.insert(at, head.dependents.pop())
    head._pins = [[new if word is old else word for word in pin] for pin in head._pins]
    if head._sequence:
        put(new, old, after=True)
        new._loose = old._loose
    for word in reversed(line[: line.index(old)]):
        if word in ties:
            rehang(word, new, after=False)
    for word in line[line.index(old) :]:
        if word in ties:
            rehang(word, new, after=True)
    detach(old)


def _ties(word: "Phrase", phrase: "Phrase", line: Sequence["Phrase"]) -> bool:
    if word.deprel == "punct" and word is not phrase:
        return word in (line[0], line[-1]) and (
            phrase.deprel == "appos" or not is_enclosing(word.lemma)
        )
    return word.head is phrase and word.deprel in ("cc", "case")


def _remove(sequence: list["Phrase"], leaving: Sequence["Phrase"]) -> None:
    gone = set(leaving)
    sequence[:] = [word for word in sequence if word not in gone]
