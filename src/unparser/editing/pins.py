"""The sequences that a user has fixed among siblings, and those that writing a list implies."""

from collections.abc import Iterable, Iterator, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from typing import TYPE_CHECKING

from unparser.errors import InputError

if TYPE_CHECKING:
    from unparser.editing.phrase import Phrase

_KEEP_SEQUENCE = ("conj", "flat")


def members(head: "Phrase", words: Iterable["Phrase | str"]) -> list["Phrase"]:
    free, pinned = [head, *head.dependents], []
    for word in words:
        found = next((other for other in free if word in (other, other.lemma)), None)
        if found is None:
            raise InputError(f"cannot pin {word!r}: it is not {head!r} or a dependent of it")
        free.remove(found)
        pinned.append(found)
    return pinned


def chains(head: "Phrase") -> Iterator[Sequence["Phrase"]]:
    for pin in head._pins:
        yield [word for word in pin if head in (word, word.head)]
    for relation in () if head._row else _KEEP_SEQUENCE:
        chain = [head, *(d for d in head.dependents if d.deprel.partition(":")[0] == relation)]
        if len(chain) > 1 and not any(len(set(pin) & set(chain)) > 1 for pin in head._pins):
            yield chain


def require_consistent(pins: Iterable[Sequence["Phrase"]]) -> None:
    sorter: TopologicalSorter[Phrase] = TopologicalSorter()
    for pin in pins:
        for first, second in pairwise(pin):
            sorter.add(second, first)
    try:
        sorter.prepare()
    except CycleError as error:
        circle = " before ".join(repr(word.lemma) for word in error.args[1])
        raise InputError(f"the pins contradict each other: they put {circle}") from None
