"""Refuse a misspelt tag, relation, feature or value, and name the one that was meant."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from unparser.errors import InputError
from unparser.ud import features, universal
from unparser.ud.universal import is_slip, nearest, resembles


class _Unknown(NamedTuple):
    kind: str
    label: str
    meant: str
    more: str = ""


class Labels:
    """Those of UD, and those of one treebank. A feature or subtype that is like none of them is
    taken for the user's own, and passes."""

    def __init__(
        self,
        tags: Collection[str] = (),
        relations: Collection[str] = (),
        values: Mapping[str, Collection[str]] | None = None,
    ) -> None:
        self._tags = {*universal.TAGS, *tags}
        self._relations = {*universal.RELATIONS, *relations}
        self._values = {name: set(known) for name, known in universal.FEATURES.items()}
        for name, known in (values or {}).items():
            self._values.setdefault(name, set()).update(known)
        self.check = lru_cache(maxsize=1 << 12)(self._check)

    @classmethod
    def of(cls, words: Iterable[tuple[str, str, Mapping[str, str]]]) -> "Labels":
        """Those of UD and of some words, each given as its UPOS, relation and features."""
        tags, relations, bundles = zip(*words, strict=True)
        values = {name: [b[name] for b in bundles if name in b] for name in set().union(*bundles)}
        return cls(tags, relations, values)

    def _check(
        self, upos: str = "", feats: str = "", deprel: str = "", only_slips: bool = False
    ) -> None:
        """With `only_slips`, any label that is like no known one passes."""
        for kind, label, meant, more in self._unknown(upos, feats, deprel):
            if not only_slips or resembles(label, meant):
                raise InputError(f"unknown {kind} {label!r}; did you mean {meant!r}?{more}")

    def _unknown(self, upos: str, feats: str, deprel: str) -> Iterator[_Unknown]:
        if upos not in ("", "_", *universal.V1_TAGS, *self._tags):
            yield _Unknown("UPOS", upos, nearest(upos, self._tags))
        if deprel and deprel not in self._relations and deprel not in universal.V1_RELATIONS:
            yield from self._unknown_relation(deprel)
        for name, value in features.split(feats).items():
            yield from self._unknown_feature(name, value)

    def _unknown_relation(self, deprel: str) -> Iterator[_Unknown]:
        meant = nearest(deprel, self._relations)
        own_subtype = deprel.partition(":")[0] in self._relations and not is_slip(deprel, meant)
        if name := next((name for name in self._values if name.lower() == deprel), None):
            raise InputError(f"unknown relation {deprel!r}; a feature has a capital: {name}")
        if not own_subtype:
            yield _Unknown("relation", deprel.replace(":", "_"), meant.replace(":", "_"))

    def _unknown_feature(self, name: str, value: str) -> Iterator[_Unknown]:
        if name not in self._values:
            # A layer, as in `Number[psor]`, is no slip.
            plain = name.partition("[")[0]
            if plain not in self._values and is_slip(plain, meant := nearest(plain, self._values)):
                yield _Unknown("feature", name, meant)
        elif value not in (valid := self._values[name]) and not valid.issuperset(value.split(",")):
            if value == "None" or (valid == {"Yes"} and value == "No"):
                return
            choices = f" The values are {', '.join(sorted(valid))}"
            yield _Unknown(f"{name} value", value, nearest(value, valid), choices)
