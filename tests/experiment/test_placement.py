import pytest

from unparser.experiment.analysis.placement import placement
from unparser.sentence import UNLINKED
from unparser.tree import ROOT, Node, arrange

YOGI = [
    ("the", "det", 1),
    ("yogi", "nsubj", 2),
    ("try", "root", ROOT),
    ("the", "det", 5),
    ("advanced", "amod", 5),
    ("asana", "obj", 2),
]


def place(words, output, direction=""):
    """`words` are in gold order, and `output` gives positions among them."""
    tree, sources = arrange([Node(lemma, "X", "", "", rel, head) for lemma, rel, head in words])
    nodes = {source: node for node, source in enumerate(sources)}
    gold = tuple(nodes[position] for position in range(len(words)))
    counts = placement([(tree, gold, tuple(nodes.get(p, UNLINKED) for p in output))], direction)
    return {name: (c["exact"], c["approximate"], c["pairs"]) for name, c in counts.items()}


def test_the_papers_example():
    """For `The yogi tried the asana advanced`, it counts one exact and two approximate."""
    found = place(YOGI, [0, 1, 2, 3, 5, 4])
    assert found["det"] == (1, 2, 2)
    assert found["amod"] == (0, 0, 1)
    assert found["all"] == (2, 4, 5)
    assert "acl" not in found


def test_a_pairs_direction_is_the_references():
    output = [0, 1, 2, 3, 5, 4]
    assert place(YOGI, output, "head_initial") == {"all": (0, 1, 1), "obj": (0, 1, 1)}
    assert place(YOGI, output, "head_final")["amod"] == (0, 0, 1)


def test_two_words_out_is_not_approximate():
    assert place(YOGI, [0, 1, 2, 5, 3, 4])["obj"] == (0, 0, 1)


def test_a_dropped_head_fails_all_its_pairs():
    assert place(YOGI, [0, 1, 2, 3, 4])["all"] == (2, 2, 5)


def test_a_repeated_word_counts_where_it_first_stands():
    assert place(YOGI, [0, 1, 2, 3, 4, 5, 0])["all"] == (5, 5, 5)


def test_an_invented_word_takes_up_room():
    assert place(YOGI, [0, None, 1, 2, 3, 4, 5])["det"] == (1, 2, 2)


@pytest.mark.parametrize("output", [[0, 1, 2, 3, 4], [3, 4, 2, 0, 1]])
def test_identical_siblings_are_interchangeable(output):
    words = [
        ("very", "advmod", 1),
        ("big", "amod", 2),
        ("dog", "root", ROOT),
        ("very", "advmod", 4),
        ("big", "amod", 2),
    ]
    assert place(words, output)["all"] == (4, 4, 4)
