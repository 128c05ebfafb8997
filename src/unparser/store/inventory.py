"""The labels and common lemmas that a model has seen, to notice input that it is not made for."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cached_property, lru_cache

from unparser.draft.draft import Draft
from unparser.draft.issue import Issue
from unparser.errors import InputError
from unparser.formats.parse import Row
from unparser.formats.spreadsheet import retyped
from unparser.sentence import Example
from unparser.ud import features

_COMMON_LEMMAS = 2000
#: How many words must be read before their share of unknowns means anything.
_FEWEST_WORDS, _FEWEST_FOR_LEMMAS = 4, 25


@dataclass(frozen=True, eq=False)
class Inventory:
    upos: list[str]
    relations: list[str]
    features: dict[str, list[str]]
    lemmas: list[str]
    #: The share of the training words that `lemmas` cover.
    coverage: float

    @cached_property
    def common(self) -> frozenset[str]:
        return frozenset(self.lemmas)


def take_inventory(examples: Sequence[Example], cells: Sequence[str] = ()) -> Inventory:
    """`cells` has the features of a dictionary's forms."""
    nodes = [node for example in examples for node in example.tree.nodes]
    values: dict[str, list[str]] = {}
    bundles = {*cells, *(node.feats for node in nodes)}
    for pair in sorted({p for feats in bundles for p in features.pairs(feats)}):
        name, _, value = pair.partition("=")
        values.setdefault(name, []).append(value)
    lemmas = Counter(node.lemma.lower() for node in nodes if node.upos != "PUNCT")
    common = {lemma: count for lemma, count in lemmas.most_common(_COMMON_LEMMAS) if count > 1}
    return Inventory(
        sorted({node.upos for node in nodes}),
        sorted({node.deprel for node in nodes}),
        values,
        list(common),
        round(sum(common.values()) / max(lemmas.total(), 1), 3),
    )


@dataclass
class Inspector:
    """Reads one stream of trees, and reports each unknown label once."""

    inventory: Inventory
    language: str
    strict: bool
    reported: set[str] = field(default_factory=set)
    counts: Counter[str] = field(default_factory=Counter)

    def inspect(self, draft: Draft) -> None:
        """Put what is newly found first among the draft's issues."""
        rows: Sequence[Row] = draft.parse.rows
        if draft.has_words:  # Only grammar changes the labels that they were given.
            rows = [word.to_row() if draft.has_table else word.given for word in draft.words]
        found = [*self.unknown_labels(rows, draft.parse.source), *retyped(rows, draft.parse.text)]
        issues = [Issue("doubt", draft.words[at], message) for at, message in found]
        draft.issues[:0] = [*issues, *(Issue("doubt", None, m) for m in self._mismatch(rows))]

    def unknown_labels(self, rows: Sequence[Row], source: str) -> Iterator[tuple[int, str]]:
        """Each with the place of its row. If `strict`, an unknown label is an error instead."""
        for at, row in enumerate(rows):
            for problem in _problems(self.inventory, row.upos, row.feats, row.deprel):
                if self.strict:
                    raise InputError(problem, source, row.line)
                if problem not in self.reported and len(self.reported) < 1000:
                    self.reported.add(problem)
                    yield at, problem

    def _mismatch(self, rows: Sequence[Row]) -> Iterator[str]:
        counts = self.counts
        if counts["warned"] or counts["words"] > 5000:
            return
        lemmas = [row.lemma.lower() for row in rows if row.upos != "PUNCT"]
        odd = sum(bool(_problems(self.inventory, row.upos, row.feats, row.deprel)) for row in rows)
        counts.update(words=len(rows), odd=odd, lemmas=len(lemmas))
        counts["known"] += sum(lemma in self.inventory.common for lemma in lemmas)
        expected = self.inventory.coverage * counts["lemmas"]
        if counts["lemmas"] >= _FEWEST_FOR_LEMMAS and counts["known"] < expected / 3:
            counts["warned"] = 1
            yield (
                "most lemmas of this input are unknown to the model, which is for the language "
                f"{self.language or '(not recorded)'}; is it the wrong language? "
                "unparser train makes a model for another"
            )
        elif counts["odd"] >= _FEWEST_WORDS and counts["odd"] > counts["words"] / 12:
            counts["warned"] = 1
            yield (
                "many tags of this input are unknown to the model; it may be another language, "
                "UD v1 or spaCy's labels. unparser info lists the labels that the model knows"
            )


@lru_cache(maxsize=1 << 12)
def _problems(known: Inventory, upos: str, feats: str, deprel: str) -> tuple[str, ...]:
    labels = [("UPOS", upos, known.upos), ("relation", deprel, known.relations)]
    for name, value in features.split(features.without(feats, "Typo")).items():
        if name in known.features:
            labels.append((f"{name} value", value, known.features[name]))
        else:
            labels.append(("feature", name, list(known.features)))
    return tuple(
        _unknown(kind, x, *choices) for kind, x, choices in labels if x and x not in choices
    )


@lru_cache(maxsize=1 << 10)
def _unknown(kind: str, label: str, *known: str) -> str:
    lowered = {choice.lower(): choice for choice in known}
    nearest = [lowered[match] for match in get_close_matches(label.lower(), lowered, 3, 0.0)]
    return f"unknown {kind} {label!r}; the nearest known: {', '.join(nearest) or 'none'}"
