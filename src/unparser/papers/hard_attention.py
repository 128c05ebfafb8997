"""Morphological realisation out of context, as both papers do it (Aharoni & Goldberg 2017)."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Self

from unparser.errors import check_choices
from unparser.formats.files import read_json, write_json
from unparser.nn import transducer
from unparser.nn.transducer import Query, Transducer
from unparser.nn.transduction import transduce
from unparser.sentence import Example, Order, Word, Words, first_word
from unparser.stages import Inflector, Request, Run
from unparser.training.transducer import Pairs, fit_transducer
from unparser.tree import Node
from unparser.ud import features
from unparser.ud.casing import AS_LEMMA, PLAIN, TITLE

_DEV_WORDS = 8000


@dataclass(frozen=True)
class Settings(transducer.Sizes):
    dropout: float = 0.1
    #: Also show the network the word's relation, as Basile & Mazzei do.
    relation: bool = False
    #: `adam` is Aharoni & Goldberg's, at a constant rate.
    optimiser: str = "muon"
    #: `tokens` is every word of the treebank, as in both papers.
    examples: str = "types"

    def __post_init__(self) -> None:
        check_choices(self, optimiser=("muon", "adam"), examples=("types", "tokens"))


class HardAttentionInflector(Inflector):
    defaults = Settings

    def __init__(self, network: Transducer, relation: bool) -> None:
        self.network, self.relation = network, relation

    @classmethod
    def train(cls, train: Sequence[Example], dev: Sequence[Example], run: Run) -> Self:
        settings = run.configure(Settings)
        relation = settings.relation
        if settings.examples == "tokens":
            pairs = _pairs(train, relation, corrected=False)
        else:
            pairs = _types(_pairs(train, relation))
        sizes = {size.name: getattr(settings, size.name) for size in fields(transducer.Sizes)}
        network = transducer.Settings(**sizes, copy=False)
        held_out, adam = _pairs(dev, relation)[:_DEV_WORDS], settings.optimiser == "adam"
        return cls(fit_transducer(pairs, held_out, network, run, plain_adam=adam), relation)

    def inflect(self, requests: Sequence[Request], orders: Sequence[Order]) -> list[Words]:
        lines = [
            [r.tree.nodes[i] for i in order] for r, order in zip(requests, orders, strict=True)
        ]
        queries = [_query(node, self.relation) for nodes in lines for node in nodes]
        forms = iter(transduce(self.network, queries))
        sentences = []
        for (_, constraints), nodes, order in zip(requests, lines, orders, strict=True):
            first, words = first_word(node.lemma for node in nodes), []
            for position, (node, index) in enumerate(zip(nodes, order, strict=True)):
                case = TITLE if position == first else AS_LEMMA
                form = PLAIN.apply(case, next(forms), node.lemma)
                kept = constraints.forms.get(index) or constraints.revisable.get(index)
                words.append(Word(kept or form, index))
            sentences.append(tuple(words))
        return sentences

    def save(self, folder: Path) -> None:
        write_json(folder / "inflector.json", {"relation": self.relation})
        self.network.save(folder)

    @classmethod
    def load(cls, folder: Path, device: str) -> Self:
        relation = read_json(folder / "inflector.json")["relation"]
        return cls(Transducer.load(folder, device), relation)


def _query(node: Node, relation: bool) -> Query:
    tags = (node.upos, *features.pairs(node.feats))
    return Query(PLAIN.fold(node.lemma), (*tags, node.deprel) if relation else tags)


def _pairs(examples: Sequence[Example], relation: bool, corrected: bool = True) -> Pairs:
    return [
        (_query(example.tree.nodes[node], relation), PLAIN.fold(form))
        for example in examples
        for form, node in (example.correct_words() if corrected else example.sentence.words)
        if form
    ]


def _types(tokens: Pairs) -> Pairs:
    """Each query with its usual form, and a common one more often.

    The irregular words that fill a text are then learned at a fraction of the cost of tokens.
    """
    seen = Counter(tokens)
    usual = {query: (form, count) for (query, form), count in reversed(seen.most_common())}
    return [
        (query, form)
        for query, (form, count) in usual.items()
        for _ in range(1 + int(math.log(count, 8 if form == query.source else 2.5)))
    ]
