"""Multiword tokens learned from the treebank: which words join, and how the result is spelt."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Self

from unparser.contraction.casing import cased_like
from unparser.formats.files import read_json, write_json
from unparser.nn import transducer
from unparser.nn.junctions import UNLABELLED, Junctions, Labelled, Settings
from unparser.nn.transducer import Query, Transducer
from unparser.sentence import Example, Token, Tokens, Words
from unparser.stages import Constraints, Contractor, Request, Run

_JOINT = "\t"  # The one character that no form can hold.
_SPELLER = transducer.Settings(embedding=32, hidden=64)
#: With fewer distinct respelt tokens than this, a speller would learn nothing general.
_FEWEST_RESPELT = 20


class LearnedContractor(Contractor):
    rewrites, defaults = True, Settings

    def __init__(
        self, spellings: dict[str, str], junctions: Junctions | None, speller: Transducer | None
    ) -> None:
        self.spellings, self.junctions, self.speller = spellings, junctions, speller

    @classmethod
    def train(cls, train: Sequence[Example], dev: Sequence[Example], run: Run) -> Self:
        spellings = _spellings(train)
        if not spellings:
            return cls({}, None, None)
        junctions = Junctions.train(_labelled(train), _labelled(dev), 2, run)
        respelt = {key: form for key, form in spellings.items() if form != key.replace(_JOINT, "")}
        if len(respelt) < _FEWEST_RESPELT:
            return cls(respelt, junctions, None)
        train_pairs, dev_pairs = (
            [(Query(key), form) for key, form in found.items()]
            for found in (spellings, _spellings(dev))
        )
        speller = Transducer.train(train_pairs, dev_pairs, _SPELLER, replace(run, settings={}))
        return cls(spellings, junctions, speller)

    def contract(self, requests: Sequence[Request], words: Sequence[Words]) -> list[Tokens]:
        if self.junctions:
            joins = self.junctions.predict([request.tree for request in requests], words)
        else:
            joins = [[0] * (len(line) - 1) for line in words]
        spans = [
            list(_spans(line, labels, request.constraints))
            for request, line, labels in zip(requests, words, joins, strict=True)
        ]
        keys = {_key(span) for line in spans for span in line if len(span) > 1}
        unseen = sorted(keys - self.spellings.keys())
        guesses = self.speller.transduce(list(map(Query, unseen))) if self.speller else unseen
        guessed = dict(zip(unseen, guesses, strict=True))

        def token(span: Words, constraints: Constraints) -> Token:
            if len(span) == 1:
                return Token(span[0].form, span)
            if kept := constraints.tokens.get(tuple(word.node for word in span)):
                return Token(kept, span)
            form = self.spellings.get(_key(span)) or guessed[_key(span)].replace(_JOINT, "")
            return Token(cased_like(form, [word.form for word in span]), span)

        return [
            tuple(token(span, request.constraints) for span in line)
            for request, line in zip(requests, spans, strict=True)
        ]

    def save(self, folder: Path) -> None:
        parts = {"junctions": self.junctions, "speller": self.speller}
        content = {name: part is not None for name, part in parts.items()}
        write_json(folder / "contractor.json", content | {"spellings": self.spellings})
        for part in filter(None, parts.values()):
            part.save(folder)

    @classmethod
    def load(cls, folder: Path, device: str) -> Self:
        content = read_json(folder / "contractor.json")
        return cls(
            content["spellings"],
            Junctions.load(folder, device) if content["junctions"] else None,
            Transducer.load(folder, device) if content["speller"] else None,
        )


def _key(words: Words) -> str:
    return _JOINT.join(word.form.lower() for word in words)


def _spellings(examples: Sequence[Example]) -> dict[str, str]:
    seen: Counter[tuple[str, str]] = Counter()
    for example in examples:
        misspelt = dict(example.corrections)
        seen.update(
            (_key(words), form.lower())
            for form, words, _ in example.sentence.tokens
            if len(words) > 1 and not any(word.node in misspelt for word in words)
        )
    return dict(pair for pair, _ in reversed(seen.most_common()))


def _labelled(examples: Sequence[Example]) -> Labelled:
    data = []
    for example in examples:
        misspelt, sentence = dict(example.corrections), example.sentence
        joined = {word.node for token in sentence.tokens for word in token.words[:-1]}
        labels = [
            UNLABELLED if left in misspelt or right in misspelt else int(left in joined)
            for left, right in zip(sentence.order, sentence.order[1:], strict=False)
        ]
        data.append((example.tree, sentence.words, labels))
    return data


def _spans(words: Words, joins: Sequence[int], constraints: Constraints) -> Iterator[Words]:
    kept = {node: nodes for nodes in constraints.tokens for node in nodes}
    start = 0
    for end, join in enumerate(joins, 1):
        if kept or constraints.spaces:
            left, right = words[end - 1].node, words[end].node
            if left in kept or right in kept:
                join = kept.get(left) == kept.get(right)
            elif (left, right) in constraints.spaces:
                join = False
        if not join:
            yield words[start:end]
            start = end
    yield words[start:]
