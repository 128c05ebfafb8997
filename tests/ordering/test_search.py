"""The search against brute force."""

from itertools import islice, permutations, product
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import conllu

from unparser.formats.reader import read_one
from unparser.ordering.chart import Chart
from unparser.ordering.commas import clashes, tidiest
from unparser.ordering.groups import flatten, positions
from unparser.ordering.lifting import hosts_for
from unparser.ordering.model import Constants
from unparser.ordering.penalties import Rules
from unparser.ordering.repair import repair
from unparser.ordering.search import beam_search, exact_search
from unparser.ordering.steps import UNPLACED, prefixes
from unparser.stages import ScoredOrder
from unparser.tree import children_of

WORDS = [
    "old ADJ _ 1 amod",
    "the DET _ 1 det",
    "two NUM _ 1 nummod",
    "red ADJ _ 1 amod",
    "in ADP _ 1 case",
]


def random_model(members, seed):
    weights = np.random.default_rng(seed).normal(size=(members, members, members + 1))

    def step(places):
        seen = np.eye(members + 1)[places + 1]
        logits = np.where(places == UNPLACED, np.einsum("ghmp,nmp->ghn", seen, weights), -1e9)
        return logits - np.logaddexp.reduce(logits, 2, keepdims=True)

    return step


@given(st.integers(2, 6), st.integers(0, 1000), st.booleans())
def test_an_unbounded_beam_ranks_every_order_as_brute_force_does(members, seed, constrained):
    step = random_model(members, seed)
    every = np.array([p for p in permutations(range(members)) if p[1] < p[0] or not constrained])
    exact = np.take_along_axis(step(prefixes(every)), every.argsort()[:, :-1, None], 2).sum((1, 2))
    waits = np.zeros((1, members, members))
    waits[0, 0, 1] = 1
    rules = Rules(waits, np.arange(members)[None]) if constrained else None
    places, scores = beam_search(step, (1, members), 720, rules)
    assert places[0, 0].tolist() == every[exact.argmax()].tolist()
    ranked = sorted(exact, reverse=True)
    assert scores[0, : len(every)].tolist() == pytest.approx(ranked, abs=1e-4)


@given(st.integers(2, 4), st.integers(0, 2), st.integers(0, 1000), st.booleans())
def test_the_exact_search_ranks_as_an_unbounded_beam_does(members, padding, seed, constrained):
    model, size = random_model(members, seed), members + padding

    def step(places):
        found = model(np.minimum(places[..., :members], members - 1))
        return np.pad(found, [(0, 0), (0, 0), (0, padding)], constant_values=-1e9)

    def rules(count):
        waits = np.zeros((1, count, count))
        waits[0, 0, 1] = 1
        return Rules(waits, block=np.arange(count)[None] < 2) if constrained else None

    places, scores = beam_search(model, (1, members), 24, rules(members))
    found, totals = exact_search(step, np.arange(size)[None] < members, len(scores[0]), rules(size))
    assert found[..., :members].tolist() == places.tolist()
    np.testing.assert_allclose(totals, scores, atol=1e-4)


@pytest.mark.parametrize("size", range(2, 7))
def test_the_real_model_agrees_with_brute_force(english, size):
    tree = conllu("_ house NOUN Number=Plur 0 root", *(f"_ {word}" for word in WORDS[: size - 1]))
    orderer, parsed = english._model.pipeline.orderer, read_one(tree).tree()[0]
    every = list(permutations(range(size)))
    exact = sorted(orderer.score([parsed] * len(every), every), reverse=True)
    found = english.nbest(tree, len(every))
    assert [sentence.log_probability for sentence in found] == pytest.approx(exact, abs=1e-3)
    assert np.logaddexp.reduce(exact) == pytest.approx(0, abs=1e-3)


@st.composite
def trees(draw):
    heads = [draw(st.integers(min(n, 1), n)) for n in range(draw(st.integers(1, 9)))]
    return read_one(conllu(*(f"_ w{n} X _ {head} dep" for n, head in enumerate(heads)))).tree()[0]


def random_chart(tree, rng):
    """Up to three orders of each group for each side, as a chart and as plain lists."""
    scores, offsets = np.full((len(tree), 2, 3), -np.inf), np.zeros((len(tree), 2, 3), int)
    lists = {}
    for (head, dependents), side in product(enumerate(tree.children), (0, 1)):
        groups = list(islice(permutations([head, *dependents]), 24))
        lists[head, side] = [(-rng.random(), g) for g in rng.sample(groups, min(3, len(groups)))]
        for rank, (score, group) in enumerate(lists[head, side]):
            scores[head, side, rank] = score
            offsets[dependents, side, rank] = [
                group.index(d) - group.index(head) for d in dependents
            ]
    return Chart(np.array([max(node.head, 0) for node in tree.nodes]), scores, offsets), lists


def every_phrase(lists, head, side):
    for score, group in lists[head, side]:
        parts = [
            [(0, (head,))] if node == head else every_phrase(lists, node, at > group.index(head))
            for at, node in enumerate(group)
        ]
        for chosen in product(*parts):
            yield score + sum(s for s, _ in chosen), sum((words for _, words in chosen), ())


@given(trees(), st.integers(0, 1000), st.integers(1, 40))
def test_the_chart_ranks_whole_sentences_as_brute_force_does(tree, seed, k):
    chart, lists = random_chart(tree, Random(seed))
    scores, orders = zip(*sorted(every_phrase(lists, 0, 0), reverse=True)[:k], strict=True)
    found = list(chart.ranked(0, k))
    assert [scored.order for scored in found] == list(orders)
    assert [scored.log_probability for scored in found] == pytest.approx(scores)
    assert chart.best(0) == orders[0]


@pytest.mark.parametrize(("cost", "winner"), [(5.0, 1), (7.0, 0)])
def test_a_stray_comma_is_moved_only_at_a_fair_price(cost, winner):
    tree = read_one(conllu("_ a X _ 0 root", "_ b X _ 1 dep", "_ , PUNCT _ 1 punct")).tree()[0]
    stray, tidy = (2, 0, 1), (0, 2, 1)
    assert (clashes(tree, stray), clashes(tree, tidy)) == (1, 0)
    ranked = [ScoredOrder(stray, 0.0), ScoredOrder(tidy, -cost), ScoredOrder((1, 2, 0), -9.0)]
    assert tidiest(tree, iter(ranked), Constants().comma_price) == ranked[winner]


@given(trees(), st.randoms(use_true_random=False))
def test_lifting_can_express_any_order(tree, rng):
    order = tuple(rng.sample(range(len(tree)), len(tree)))
    place, hosted = positions(order), children_of(hosts_for(tree, order))
    assert flatten([sorted([h, *d], key=place.__getitem__) for h, d in enumerate(hosted)]) == order


@given(trees(), st.lists(st.integers(-1, 8)))
def test_repair_loses_no_word_and_keeps_the_rest_in_sequence(tree, raw):
    raw = [node for node in raw if node < len(tree)]
    order = repair(tree, raw)
    assert sorted(order) == list(range(len(tree)))
    assert [node for node in order if node in raw] == [n for n in dict.fromkeys(raw) if n >= 0]
    chain = [*reversed(tree.children[0]), 0]
    assert [node for node in repair(tree, raw, [chain]) if node in chain] == chain
