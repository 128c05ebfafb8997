import json
import math
import os
from pathlib import Path

import pytest
from support import run

from unparser.errors import UnparserError
from unparser.evaluation.metrics import chrf, evaluate, exact, sacrebleu
from unparser.evaluation.official import bleu, dist, nist
from unparser.formats.sentences import read_sentences

DATA = os.environ.get("UNPARSER_DATA")


def test_bleu_adds_one_to_the_counts_above_unigrams():
    precisions = 4 / 5, (3 + 1) / (4 + 1), (2 + 1) / (3 + 1), (1 + 1) / (2 + 1)
    assert bleu(["a b c d x"], ["a b c d e"]) == pytest.approx(100 * math.prod(precisions) ** 0.25)


def test_bleu_penalises_short_output():
    assert bleu(["a b c d"], ["a b c d e f"]) == pytest.approx(100 * math.exp(1 - 6 / 4))


def test_a_short_sentence_falls_short_of_100_against_itself():
    assert bleu(["a b"], ["a b"]) == pytest.approx(100 * (1 / 2 * 1 / 2) ** 0.25)


def test_nist_weighs_matches_by_their_information():
    # Each word is one in four, so two bits; each longer n-gram follows from its prefix.
    assert nist(["a b c d"], ["a b c d"]) == pytest.approx(2)
    assert nist(["a b c x"], ["a b c d"]) == pytest.approx(2 * 3 / 4)


def test_nist_needs_no_output_of_four_words():
    assert nist(["a b"], ["a b"]) == pytest.approx(1)


def test_dist_pools_edits_over_the_corpus():
    assert dist(["a x c", "d e f g h"], ["a b c", "d e f"]) == pytest.approx(100 * (1 - 3 / 8))


def test_official_metrics_ignore_case_and_composition_but_not_spacing():
    assert exact(["CAFE\u0301  noir", "yes ."], ["café noir", "yes."]) == 50


def test_sacrebleu_tokenises_and_chrf_keeps_case():
    assert sacrebleu(["a b c d ."], ["a b c d."]) == pytest.approx(100)
    assert chrf(["abcdef"], ["abcdef"]) == pytest.approx(100)
    assert chrf(["ABCDEF"], ["abcdef"]) == 0


@pytest.mark.parametrize(
    ("reference", "output", "tokeniser"),
    [
        ("我的猫很喜欢在iPad上睡觉。", "我的狗很喜欢在iPad上睡觉。", "zh"),
        ("わたしのねこは魚がとてもすきです。", "わたしのいぬは魚がとてもすきです。", "char"),
        ("แมวของฉันชอบกินปลา", "หมาของฉันชอบกินปลา", "char"),
    ],
)
def test_a_script_without_spaces_is_tokenised(write, reference, output, tokeniser):
    same, near = evaluate([reference], [reference]), evaluate([output], [reference])
    for metric in ("bleu", "sacrebleu", "dist"):
        assert same[metric] == pytest.approx(100) and 50 < near[metric] < 95
    files = write(output, "output.txt"), write(reference, "reference.txt")
    scores = json.loads(run("evaluate", *files, "--json", "--against", files[0]).stdout)
    assert scores["tokeniser"] == tokeniser
    assert scores["other_bleu"] == pytest.approx(near["bleu"])
    assert run("evaluate", *files).stdout.split()[-2:] == ["tokeniser", tokeniser]


@pytest.mark.parametrize(
    "text", ["我 的 猫 喜欢 睡觉", "the word 猫咪 means cat", "나는 고양이를 아주 많이 좋아한다"]
)
def test_a_text_with_spaces_is_split_on_them(text):
    assert dist([text.rpartition(" ")[0]], [text]) == pytest.approx(80)


def test_empty_output_scores_zero():
    assert set(evaluate([""], ["a b c d"]).values()) == {0}


@pytest.mark.parametrize(
    ("outputs", "references", "message"),
    [(["a"], ["a", "b"], "1 output sentences but 2"), ([], [], "no sentences")],
)
def test_unpaired_input_is_refused(outputs, references, message):
    with pytest.raises(UnparserError, match=message):
        evaluate(outputs, references)


def test_strings_are_not_taken_for_lists():
    with pytest.raises(TypeError, match="lists"):
        evaluate("ab", "ab")


@pytest.mark.skipif(not DATA, reason="UNPARSER_DATA is not set")
def test_the_official_script_is_matched():
    folder = Path(DATA, "scoring")
    scores = evaluate(
        read_sentences(folder / "adapt-ewt-dev.output.txt"),
        read_sentences(folder / "adapt-ewt-dev.reference.txt"),
    )
    assert scores["bleu"] == pytest.approx(74.00, abs=0.005)
    assert scores["nist"] == pytest.approx(12.7993, abs=0.00005)
    assert scores["dist"] == pytest.approx(76.86, abs=0.005)
