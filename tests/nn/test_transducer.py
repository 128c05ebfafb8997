import random

import pytest

from unparser.nn.transducer import Query, Settings, Transducer
from unparser.nn.transduction import transduce
from unparser.stages import Run
from unparser.training.parameters import Parameters
from unparser.training.transducer import fit_transducer

pytestmark = pytest.mark.slow


def plurals(count, seed):
    rng = random.Random(seed)
    stems = ["".join(rng.choices("abdeiklmnory", k=rng.randint(3, 7))) for _ in range(count)]
    plural = [(Query(s, ("Plur",)), s[:-1] + "ies" if s[-1] == "y" else s + "s") for s in stems]
    return plural + [(Query(stem, ("Sing",)), stem) for stem in stems[::2]]


@pytest.fixture(scope="module", params=[True, False], ids=["copying", "hard attention"])
def transducer(request, tmp_path_factory):
    settings = Settings(embedding=24, hidden=48, epochs=8, copy=request.param)
    folder = tmp_path_factory.mktemp("transducer")
    fit_transducer(plurals(400, 1), plurals(30, 2), settings, Run()).save(folder)
    return Transducer.load(folder, "cpu")


def test_it_inflects_unseen_words(transducer):
    queries, wanted = zip(*plurals(100, 3), strict=True)
    assert sum(map(str.__eq__, transduce(transducer, queries), wanted)) >= 0.97 * len(wanted)


def test_unseen_characters_are_copied(transducer):
    assert transduce(transducer, [Query("łóдa猫n", ("Plur",))]) == ["łóдa猫ns"]


def test_a_very_long_word_keeps_its_start(transducer):
    [form] = transduce(transducer, [Query("ab" * 1000, ("Plur",))])
    assert form.startswith("ab" * 980)


def test_an_untrained_network_still_ends_with_a_word():
    untrained = Transducer(Settings(), "abc", [], Parameters("cpu"))
    forms = transduce(untrained, [Query("abc" * n) for n in range(1, 12)])
    assert all(0 < len(form) < 100 for form in forms)
