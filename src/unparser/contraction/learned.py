"""Multiword tokens learned from the treebank: which words join, and how the result is spelt."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Self

from unparser.contraction.model import JOINT, ContractionModel, clitic, key
from unparser.nn.junctions import Settings
from unparser.nn.transducer import Query
from unparser.nn.transduction import transduce
from unparser.sentence import Token, Tokens, Word, Words
from unparser.stages import Constraints, Contractor, Request
from unparser.tree import made
from unparser.ud.casing import PLAIN


class LearnedContractor(Contractor):
    rewrites, light, defaults = True, True, Settings

    def __init__(self, model: ContractionModel) -> None:
        self.spellings, self.junctions, self.speller, clitics = model
        self.clitics = frozenset(clitics)
        self.hosts = frozenset(words.partition(JOINT)[0] for words in self.spellings)

    @classmethod
    def load(cls, folder: Path, device: str) -> Self:
        return cls(ContractionModel.load(folder, device))

    def contract(self, requests: Sequence[Request], words: Sequence[Words]) -> list[Tokens]:
        joins = [[0] * (len(line) - 1) for line in words]
        if self.junctions:
            asked = [n for n, line in enumerate(words) if self._may_join(requests[n], line)]
            trees, lines = [requests[n].tree for n in asked], [words[n] for n in asked]
            found = self.junctions.predict(trees, lines) if asked else []
            for number, labels in zip(asked, found, strict=True):
                joins[number] = labels
        spans = {
            number: list(_spans(words[number], labels, requests[number].constraints))
            for number, labels in enumerate(joins)
            if any(labels) or requests[number].constraints.tokens
        }
        keys = {key(span) for line in spans.values() for span in line if len(span) > 1}
        unseen = sorted(keys - self.spellings.keys())
        guesses = transduce(self.speller, list(map(Query, unseen))) if self.speller else unseen
        guessed = dict(zip(unseen, guesses, strict=True))

        def token(span: Words, constraints: Constraints) -> Token:
            if len(span) == 1:
                return Token(span[0].form, span)
            if kept := constraints.tokens.get(tuple(word.node for word in span)):
                return Token(kept, span)
            form = self.spellings.get(key(span)) or guessed[key(span)].replace(JOINT, "")
            return Token(PLAIN.as_contraction(form, [word.form for word in span]), span)

        return [
            tuple([token(span, request.constraints) for span in spans[number]])
            if number in spans
            else tuple([made(Token, (word.form, (word,), " ")) for word in line])
            for number, (request, line) in enumerate(zip(requests, words, strict=True))
        ]

    def _may_join(self, request: Request, words: Words) -> bool:
        if (spaces := request.constraints.spaces) and not any(
            (left.node, right.node) not in spaces and self._may_host(request, left, right)
            for left, right in pairwise(words)
        ):
            return False
        forms = clitic(JOINT.join([word.form for word in words])).split(JOINT)
        return not self.clitics or not self.clitics.isdisjoint(forms)

    def _may_host(self, request: Request, left: Word, right: Word) -> bool:
        """Whether two words may be one token. A preposition is a host only if it has been one."""
        first, second = (request.tree.nodes[word.node].upos for word in (left, right))
        return second != "PUNCT" and (first != "ADP" or left.form.lower() in self.hosts)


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
