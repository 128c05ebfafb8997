import json
import random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import run

from unparser.evaluation.bootstrap import bleu_of, paired_bootstrap, statistics
from unparser.evaluation.official import bleu

SENTENCES = st.lists(st.sampled_from("abcA"), max_size=9).map(" ".join)
REFERENCES = [" ".join(f"w{i}.{j}" for j in range(8)) for i in range(60)]


def spoilt(share, seed):
    rng = random.Random(seed)
    return [" ".join("x" if rng.random() < share else w for w in r.split()) for r in REFERENCES]


def runs(*outputs):
    return np.array([statistics(lines, REFERENCES) for lines in outputs], dtype=float)


@settings(deadline=None)
@given(st.lists(st.tuples(SENTENCES, SENTENCES), min_size=1, max_size=6))
def test_summed_statistics_give_nltks_bleu(pairs):
    outputs, references = zip(*pairs, strict=True)
    sums = np.sum(statistics(outputs, references), axis=0, dtype=float)
    assert bleu_of(sums) == pytest.approx(bleu(outputs, references))


def test_the_difference_is_that_of_mean_official_scores():
    worse, better = [spoilt(0.4, 1), spoilt(0.4, 2)], [spoilt(0.1, 3), spoilt(0.1, 4)]
    means = [np.mean([bleu(lines, REFERENCES) for lines in side]) for side in (worse, better)]
    found = paired_bootstrap(runs(*worse), runs(*better))
    assert found.difference == pytest.approx(means[1] - means[0])
    assert 0 < found.low < found.difference < found.high
    assert found.p == found.p_worst_pair == 1 / 1001


def test_a_system_does_not_differ_from_itself():
    same = runs(spoilt(0.3, 1))
    assert paired_bootstrap(same, same) == (0, 0, 0, 1, 1)


def test_noise_is_not_significant_whichever_comes_first():
    first, second = runs(spoilt(0.3, 1)), runs(spoilt(0.3, 2))
    found = paired_bootstrap(first, second)
    assert found.low < 0 < found.high
    assert found.p == paired_bootstrap(second, first).p > 0.05


def test_one_weak_seed_shows_in_the_worst_pair():
    found = paired_bootstrap(runs(spoilt(0.4, 1)), runs(spoilt(0, 2), spoilt(0.4, 1)))
    assert found.p < 0.01
    assert found.p_worst_pair == 1


def test_it_is_seeded():
    sides = runs(spoilt(0.3, 1)), runs(spoilt(0.25, 2))
    assert paired_bootstrap(*sides) == paired_bootstrap(*sides) != paired_bootstrap(*sides, seed=2)


def test_evaluate_compares_an_output_with_another(write):
    better, worse = spoilt(0.1, 1), spoilt(0.4, 2)
    texts = {"better": better, "worse": worse, "references": REFERENCES, "short": worse[1:]}
    files = {name: write("\n".join(lines) + "\n", name) for name, lines in texts.items()}
    command = "evaluate", files["better"], files["references"], "--against"
    found = json.loads(run(*command, files["worse"], "--json").stdout)
    assert found["other_bleu"] == pytest.approx(bleu(worse, REFERENCES))
    assert found["difference"] == pytest.approx(found["bleu"] - found["other_bleu"])
    assert 0 < found["low"] < found["difference"] < found["high"] and found["p"] < 0.01
    assert run(*command, files["better"]).stdout.split()[-2:] == ["p", "1.000"]
    assert "short: there are 59 output sentences" in run(*command, files["short"], status=1).stderr
