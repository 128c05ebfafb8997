"""Contraction by regular expressions: Shimorina & Gardent's C_reg (§4.3), with our own rules."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Self

from unparser.formats.files import read_json, write_json
from unparser.formats.lines import read_lines
from unparser.papers.shimorina_gardent.rule_format import (
    REFERENCE,
    Link,
    Pattern,
    Rule,
    TagTest,
    parse_rules,
)
from unparser.sentence import UNLINKED, Example, Token, Tokens, Word, Words, words_of
from unparser.stages import Contractor, Request, Run
from unparser.tree import ROOT, Node, Tree
from unparser.ud import features
from unparser.ud.casing import PLAIN
from unparser.ud.codes import primary_subtag

RULES_FOLDER = Path(__file__).with_name("rules_data")
_FILE = "rules.json"
_NO_NODE = Node("", "", "", "", "", ROOT)


class RuleContractor(Contractor):
    """Applies each rule in turn to the whole sentence, from left to right."""

    def __init__(self, lines: Iterable[str] = (), source: str = "<rules>") -> None:
        self._lines = list(lines)
        self._rules = parse_rules(self._lines, source)
        # Most rules fit no word of a given sentence, and words recur.
        self._rules_for = lru_cache(maxsize=1 << 16)(self._starting_with)

    @classmethod
    def from_file(cls, path: Path) -> Self:
        return cls(read_lines(path), str(path))

    @classmethod
    def train(cls, train: Sequence[Example], dev: Sequence[Example], run: Run) -> Self:
        files = {path.stem: path for path in RULES_FOLDER.glob("*.tsv")}
        path = files.get(primary_subtag(run.language))
        return cls.from_file(path) if path else cls()

    def save(self, folder: Path) -> None:
        write_json(folder / _FILE, self._lines, indent=1)

    @classmethod
    def load(cls, folder: Path, device: str) -> Self:
        return cls(read_json(folder / _FILE), str(folder / _FILE))

    def contract(self, requests: Sequence[Request], words: Sequence[Words]) -> list[Tokens]:
        return [
            self._contract(request.tree, sentence)
            for request, sentence in zip(requests, words, strict=True)
        ]

    def _contract(self, tree: Tree, words: Words) -> Tokens:
        draft = _Draft(tree, words)
        relevant = {number for word in words for number in self._rules_for(word.form)}
        for number, rule in enumerate(self._rules):
            place = 0
            while number in relevant and place < len(draft.tokens):
                applied = draft.apply(rule, place)
                if applied:
                    relevant.update(self._rules_for(draft.tokens[place].form))
                # A joined token is tried again, so that a verb can take a second clitic.
                if not (applied and rule.action == "join"):
                    place += 1
        return tuple(draft.tokens)

    def _starting_with(self, form: str) -> list[int]:
        return [
            number
            for number, rule in enumerate(self._rules)
            if rule.targets[0].form.fullmatch(form.lower())
        ]


class _Draft:
    """A sentence as the rules so far have left it. A token has the tags of its first word."""

    def __init__(self, tree: Tree, words: Words) -> None:
        self.tree = tree
        self.tokens = [Token.of(word) for word in words]

    def apply(self, rule: Rule, place: int) -> bool:
        parts: list[str] = []
        for offset, target in enumerate(rule.targets):
            if (matched := self._match(target, place + offset)) is None:
                return False
            parts += matched
        for offset, pattern in rule.context:
            if (self._match(pattern, place + offset) is None) != pattern.negated:
                return False
        span = slice(place, place + len(rule.targets))
        if rule.action == "glue":
            self.tokens[place] = self.tokens[place]._replace(space_after="")
        else:
            result = REFERENCE.sub(lambda number: parts[int(number[1]) - 1], rule.result)
            if not result:
                return False
            self.tokens[span] = [_merged(self.tokens[span], result)]
        return True

    def _match(self, pattern: Pattern, place: int) -> tuple[str, ...] | None:
        """The bracketed parts of the token's form, if the token fits."""
        if not 0 <= place < len(self.tokens):
            return None
        token = self.tokens[place]
        if not (match := pattern.form.fullmatch(token.form.lower())):
            return None
        node = self._node(token.words[0].node)
        fits = all(self._passes(test, node) for test in pattern.tests) and all(
            self._linked(link, node, place) for link in pattern.links
        )
        return match.groups("") if fits else None

    def _passes(self, test: TagTest, node: Node) -> bool:
        if test.of_head:
            node = self._node(node.head)
        if test.name == "deprel":
            values = [node.deprel, node.deprel.partition(":")[0]]
        elif test.name in ("lemma", "upos"):
            values = [getattr(node, test.name)]
        else:
            values = features.split(node.feats).get(test.name, "").split(",")
        return any(map(test.value.fullmatch, values)) != test.negated

    def _linked(self, link: Link, node: Node, place: int) -> bool:
        if node.head == ROOT or not 0 <= place + link.offset < len(self.tokens):
            return False
        other = self.tokens[place + link.offset].words[0].node
        return node.head == (self._node(other).head if link.sibling else other)

    def _node(self, index: int) -> Node:
        return _NO_NODE if index in (ROOT, UNLINKED) else self.tree.nodes[index]


def _merged(tokens: Sequence[Token], result: str) -> Token:
    if len(tokens) == 1 and tokens[0].form.lower() == result:
        return tokens[0]
    form = PLAIN.as_contraction(result, [token.form for token in tokens])
    words = words_of(tokens)
    if len(words) == 1:
        words = (Word(form, words[0].node),)
    return Token(form, words, tokens[-1].space_after)
