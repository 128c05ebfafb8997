"""What the page is given to show."""

import math

import pytest

from unparser.experiment.report.plots import by_length, losses
from unparser.experiment.report.sentences import LIMIT, differences, direction

ARABIC = "BBC تنشر الخبر اليوم."


def test_differences_are_those_that_the_metrics_count():
    assert differences("the Cat sit down", "The cat sat down again") == [
        ("same", "the Cat"),
        ("wrong", "sit"),
        ("missing", "sat"),
        ("same", "down"),
        ("missing", "again"),
    ]


@pytest.mark.parametrize(
    ("output", "reference", "missing"),
    [
        ("J'ai à deux lettres à.", "J'ai deux lettres à écrire.", ["écrire"]),
        ("barks dog A.", "A dog barks.", []),
        ("the dog saw cat", "the dog saw the cat", ["the"]),
        ("Ce est lui .", "C'est lui.", ["C'"]),
        ("e\u0301te\u0301 un", "un été", []),
        ("كَتَبَ", "كَتَبَ الوَلَدُ", ["الوَلَدُ"]),
        ("", "Well, no.", ["Well, no."]),
    ],
)
def test_a_word_is_missing_only_if_the_output_lacks_it(output, reference, missing):
    runs = differences(output, reference)
    assert [text for kind, text in runs if kind == "missing"] == missing
    assert " ".join(text for kind, text in runs if kind != "missing") == output


def test_direction_goes_by_most_letters():
    assert [direction(text) for text in (ARABIC, "نعم means yes", "1.")] == ["rtl", "ltr", "ltr"]


def test_a_large_test_set_is_capped_to_its_worst_and_a_spread(browsed):
    references = [f"s{number} a" for number in range(4 * LIMIT)]
    outputs = [*references[:-LIMIT], *[""] * LIMIT]
    found = browsed(references, {"tree": outputs})
    scores = [sentence["outputs"][0][1] for sentence in found["sentences"]]
    assert found["total"] == len(references)
    assert len({sentence["id"] for sentence in found["sentences"]}) == LIMIT
    assert scores == sorted(scores)
    assert (scores[LIMIT // 2 - 1], scores[-1]) == (0, 100)


def test_rare_contrasts_between_systems_survive_the_cap(browsed):
    references = [f"s{number} a b c" for number in range(8 * LIMIT)]
    first = [*[""] * (len(references) - 3), *references[-3:]]
    second = [f"{text} x" for text in references]
    found = browsed(references, {"first": first, "second": second})
    assert [s["reference"] for s in found["sentences"] if s["right"]] == references[-3:]


def test_plotted_figures(scored):
    references = ["a b c d e", "a b c d e f"]
    outputs = [references[0], "x"]
    run = scored("tree", "en", outputs, references, wo=70, wo_mr=60, bleu=62)
    assert losses([run]) == [30, 10, -2]
    short, longer, *rest = by_length([run])
    assert (short, longer) == (100, 0)
    assert all(map(math.isnan, rest))
