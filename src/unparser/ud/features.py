"""UD morphological features, held as their canonical string: `Case=Nom|Number=Sing`, or empty."""

from collections.abc import Mapping
from functools import lru_cache
from types import MappingProxyType

#: The features in which words agree.
AGREEMENT = ("Person", "Number", "Gender")


@lru_cache(maxsize=1 << 14)
def split(feats: str) -> MappingProxyType[str, str]:
    pairs = (pair.partition("=") for pair in feats.split("|") if pair)
    return MappingProxyType({name: value for name, _, value in pairs})


def join(features: Mapping[str, str]) -> str:
    return _joined(tuple(features.items()))


@lru_cache(maxsize=1 << 12)
def _joined(items: tuple[tuple[str, str], ...]) -> str:
    return "|".join(f"{name}={value}" for name, value in sorted(items, key=lambda p: p[0].lower()))


def only(bundle: Mapping[str, str], *names: str) -> dict[str, str]:
    """The features that have one of these names."""
    return {name: value for name, value in bundle.items() if name in names}


def omit(bundle: Mapping[str, str], *names: str) -> dict[str, str]:
    """The features that have none of these names."""
    return {name: value for name, value in bundle.items() if name not in names}


def is_finite(bundle: Mapping[str, str]) -> bool:
    return bundle.get("VerbForm") == "Fin" or "Mood" in bundle


@lru_cache(maxsize=1 << 14)
def includes(feats: str, wanted: str) -> bool:
    """Whether the first has all the features of the second."""
    return split(wanted).items() <= split(feats).items()


def pairs(feats: str) -> list[str]:
    return feats.split("|") if feats else []


@lru_cache(maxsize=1 << 16)
def compatible(first: str, second: str) -> bool:
    """Whether no feature has a different value in each."""
    other = split(second)
    return all(other.get(name, value) == value for name, value in split(first).items())


@lru_cache(maxsize=1 << 14)
def without(feats: str, *names: str) -> str:
    return join(omit(split(feats), *names))
