"""The keywords of a `Phrase`: its features, its dependents, and conditions to find words by."""

from collections.abc import Callable, Mapping
from decimal import Decimal
from math import isfinite
from numbers import Integral, Real
from typing import TYPE_CHECKING, Any

from unparser.editing.labels import Labels
from unparser.errors import InputError
from unparser.ud import universal
from unparser.ud.universal import is_slip, nearest

if TYPE_CHECKING:
    from unparser.editing.phrase import Phrase

_COLUMNS = ("lemma", "upos", "xpos", "deprel")
_FEATURES = {name.lower() for name in universal.FEATURES} - {"case", "poss"}


def sort(
    given: Mapping[str, Any], phrase: type["Phrase"]
) -> tuple[dict[str, str], list[tuple[str, "Phrase"]]]:
    """The features, and the dependents with their relations. None stands for nothing."""
    values, dependents = {}, []
    for name, part in given.items():
        if part is None:
            continue
        if name[0].isupper():
            if not isinstance(part, str | Integral):
                raise InputError(
                    f"{name}={part!r}: a feature starts with a capital and takes a string, "
                    "as Number='Plur'; a relation takes a Phrase or a word"
                )
            values[name] = str(part)
            continue
        if name in _FEATURES and not isinstance(part, phrase):
            Labels().check(deprel=name)
        for member in part if isinstance(part, list | tuple) else [part]:
            if member is not None:
                word = member if isinstance(member, phrase) else phrase(member)
                dependents.append((name.replace("_", ":"), word))
    return values, dependents


def numeral(value: object) -> str:
    if isinstance(value, bool) or not isinstance(value, Real | Decimal):
        raise InputError(f"{value!r} cannot be a word: give a string, a number or a Phrase")
    if not isinstance(value, Integral) and not isfinite(value):
        raise InputError(f"{value!r} cannot be a word; is a value missing from the data?")
    return str(value)


def matcher(conditions: Mapping[str, object]) -> Callable[["Phrase"], bool]:
    """A relation stands for its subtypes too."""
    wanted = {name: str(value) for name, value in conditions.items()}
    for name in wanted.keys() - {*_COLUMNS, *universal.FEATURES}:
        meant = nearest(name, [*_COLUMNS, *universal.FEATURES])
        if not name[0].isupper() or is_slip(name, meant):
            raise InputError(f"cannot find words by {name!r}; did you mean {meant!r}?")

    def holds(word: "Phrase", name: str, value: str) -> bool:
        if name == "deprel":
            return value.replace("_", ":") in (word.deprel, word.deprel.partition(":")[0])
        if name == "upos":
            return value.upper() == word.upos.upper()
        if name in _COLUMNS:
            return bool(value == getattr(word, name))
        own = word.features.get(name, "")
        return value == own or value in own.split(",")

    return lambda word: all(holds(word, name, value) for name, value in wanted.items())
