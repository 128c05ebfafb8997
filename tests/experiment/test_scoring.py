"""From the stages' CoNLL-U to scores, on output whose faults are known."""

import os
from pathlib import Path

import numpy as np
import pytest

from unparser.evaluation.bootstrap import bleu_of
from unparser.evaluation.official import bleu
from unparser.experiment.alignment import link, linked_rows
from unparser.experiment.analysis.coverage import coverage
from unparser.experiment.analysis.inflection import accuracy
from unparser.experiment.analysis.references import (
    read_lines,
    word_lines,
    write_lines,
    write_references,
)
from unparser.experiment.analysis.scoring import Given, Made, score_run
from unparser.experiment.tables.published import published
from unparser.formats.files import read_json
from unparser.formats.gold import example
from unparser.formats.reader import read_file, read_text
from unparser.formats.shared_task import eligible
from unparser.formats.treebank import read_treebank
from unparser.formats.writer import to_conllu
from unparser.sentence import UNLINKED, Sentence, Token, Word

DATA = os.environ.get("UNPARSER_DATA")
TRAIN = """\
1 Les le DET _ Number=Plur 2 det _ _
2 chats chat NOUN _ Number=Plur 3 nsubj _ _
3 parlent parler VERB _ Number=Plur 0 root _ SpaceAfter=No
4 . . PUNCT _ _ 3 punct _ _
"""
TEST = """\
1 Les le DET _ Number=Plur 2 det _ _
2 chats chat NOUN _ Number=Plur 3 nsubj _ _
3 parlent parler VERB _ Number=Plur 0 root _ _
4-5 du _ _ _ _ _ _ _ _
4 de de ADP _ _ 6 case _ _
5 le le DET _ Number=Sing 6 det _ _
6 chat chat NOUN _ Number=Sing 3 obl _ SpaceAfter=No
7 . . PUNCT _ _ 3 punct _ _
"""


def aligned(path, text):
    [parse] = read_text(text.replace(" ", "\t"))
    path.write_text(to_conllu(*linked_rows(parse), example(parse).sentence), encoding="utf-8")
    return path


def stage_output(path, gold, forms, positions):
    """`positions` says which gold word each form stands for."""
    [parse] = read_file(gold)
    nodes = [UNLINKED if p is None else link(parse.rows[p]) for p in positions]
    words = [Word(*pair) for pair in zip(forms.split(), nodes, strict=True)]
    sentence = Sentence(tuple(map(Token.of, words)))
    path.write_text(to_conllu(*linked_rows(parse), sentence), encoding="utf-8")
    return path


@pytest.fixture
def given(tmp_path):
    """Every stage is gold."""
    train, gold = aligned(tmp_path / "train", TRAIN), aligned(tmp_path / "test", TEST)
    write_lines(text := tmp_path / "text", ["Les chats parlent du chat."])
    references = [tmp_path / name for name in ("lemmas", "words", "facts")]
    write_references(train, gold, text, *references)
    return Given(gold, gold, gold, gold, gold, text, *references)


@pytest.fixture
def made(tmp_path):
    return Made(*(tmp_path / name for name in Made._fields))


def test_contractions_are_counted_once_whatever_their_case(given, tmp_path):
    others = TEST.replace("5 du", "5 Du"), TEST.replace("5 du", "5 au").replace("de de", "à à")
    texts = [aligned(tmp_path / "one", text).read_text("utf-8") for text in (TEST, *others)]
    (train := tmp_path / "three").write_text("".join(texts), "utf-8")
    write_references(train, given.gold, given.text, given.lemmas, given.words, given.facts)
    assert read_json(given.facts)["scores"]["contractions"] == 2


def test_gold_stages_score_in_full(given, made):
    score_run(given, made)
    scores = read_json(made.scores)
    assert read_lines(made.wo) == ["le chat parler de le chat."]
    assert read_lines(made.wo_mr) == ["Les chats parlent de le chat."]
    assert read_lines(made.wo_mr_c) == ["Les chats parlent du chat."]
    for metric in "wo", "wo_tokenised", "wo_mr", "bleu", "mr_accuracy", "mr_unseen", "complete":
        assert scores[metric] == pytest.approx(100), metric
    uncontracted = 100 * (4 / 6 * 3 / 6 * 2 / 5 * 1 / 4) ** 0.25
    assert scores["wo_mr_text"] == scores["uncontracted"] == pytest.approx(uncontracted)


def test_unseen_tokens_are_scored_apart_beside_copying(given, made, tmp_path):
    forms = "les chat parlent de la chat ."
    isolated = stage_output(tmp_path / "isolated", given.gold, forms, range(7))
    score_run(given._replace(isolated=isolated), made)
    scores = read_json(made.scores)
    assert scores["mr_accuracy"] == pytest.approx(100 * 5 / 7)
    assert scores["mr_unseen"] == pytest.approx(100 * 2 / 3)
    assert scores["unseen_share"] == pytest.approx(100 * 3 / 7)
    assert scores["copy_accuracy"] == pytest.approx(100 * 4 / 7)
    assert scores["copy_unseen"] == 100


def test_raw_output_is_scored_unrepaired(given, made, tmp_path):
    raw = stage_output(
        tmp_path / "raw", given.gold, "le chat parler chien . .", [0, 1, 2, None, 6, 6]
    )
    score_run(given._replace(ordered=raw), made)
    scores = read_json(made.scores)
    assert read_lines(made.wo) == ["le chat parler chien.."]
    assert [scores[key] for key in ("complete", "dropping", "repeating", "inventing")] == [
        0,
        1,
        1,
        1,
    ]
    assert scores["placement"]["all"] == {"pairs": 6, "exact": 2, "approximate": 2}
    assert bleu_of(np.sum(read_json(made.statistics)["wo"], axis=0)) == pytest.approx(scores["wo"])


def test_coverage_tells_the_faults_apart():
    orders = [(1, 0), (0,), (0,), (0, 1, 1), (0, UNLINKED, 1)]
    assert coverage(orders, [2] * 5) == {
        "complete": 20,
        "dropping": 2,
        "repeating": 1,
        "inventing": 1,
    }


def test_accuracy_over_no_tokens_is_not_a_number():
    assert accuracy(["a"], ["a"], among=[]) is None


def test_only_a_newline_ends_a_line(tmp_path):
    write_lines(tmp_path / "lines", lines := ["a\u2028b\x85c", "", "# d"])
    assert read_lines(tmp_path / "lines") == lines


@pytest.mark.skipif(not DATA, reason="UNPARSER_DATA is not set")
@pytest.mark.parametrize("language", ["en", "es", "fi", "fr", "it", "pt"])
def test_the_uncontracted_row_matches_the_papers(language):
    golds = list(
        filter(eligible, read_treebank([Path(DATA, "treebanks", language, "test.conllu")]))
    )
    found = bleu(word_lines(golds), [example(gold).text for gold in golds])
    assert found == pytest.approx(published("gold", language, "uncontracted"), abs=1.5)
