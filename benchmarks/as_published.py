"""The papers' orderers with one of our departures undone, for departures.py."""

import random

import torch

from unparser.ordering.groups import positions
from unparser.papers.basile_mazzei import listnet
from unparser.papers.shimorina_gardent.opennmt import escape
from unparser.papers.shimorina_gardent.ordering import DelexicalisedOrderer
from unparser.sentence import Word
from unparser.tree import depth_first


class UnscaledScores(listnet.ListNetOrderer):
    """The true score of a member is its position in its group, so the last has the highest."""

    @classmethod
    def train(cls, train, dev, run):
        orderer = super().train(train, dev, run)
        for parameter in orderer.scorer.parameters():  # `order` puts the highest first.
            parameter.data.neg_()
        return orderer

    def _gold(self, examples):
        scores = []
        for example in examples:
            place = positions(example.sentence.order)
            for group in listnet._groups(example.tree):
                scores += [float(r) for r in positions(positions([place[n] for n in group]))]
        lists = self._lists([example.tree for example in examples])
        return lists, listnet._log_top_one(torch.tensor(scores), lists.groups).exp()


class ShuffledSiblings(DelexicalisedOrderer):
    """The walk meets siblings at random, as it does in the shared task's input."""

    @staticmethod
    def symbols(tree):
        rng = random.Random(repr(tree.nodes))
        walk = depth_first([rng.sample(nodes, len(nodes)) for nodes in tree.children], 0)
        return [str(place + 1) for place in positions(walk)]

    @classmethod
    def source(cls, tree):
        ids = [*cls.symbols(tree), "0"]
        walk = sorted(enumerate(tree.nodes), key=lambda pair: int(ids[pair[0]]))
        return " ".join(escape(ids[i], n.upos, n.deprel, ids[n.head]) for i, n in walk)

    @classmethod
    def relexicalise(cls, tree, symbols):
        words = {x: Word(tree.nodes[i].lemma, i) for i, x in enumerate(cls.symbols(tree))}
        return tuple(words[symbol] for symbol in symbols if symbol in words)
