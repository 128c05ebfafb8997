"""Score one run of a system, after each stage, on its raw output."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from unparser.evaluation import bootstrap
from unparser.evaluation.metrics import evaluate
from unparser.evaluation.official import bleu
from unparser.experiment.alignment import link
from unparser.experiment.analysis.coverage import coverage
from unparser.experiment.analysis.inflection import accuracy
from unparser.experiment.analysis.placement import DIRECTIONS, placement
from unparser.experiment.analysis.references import lemma_lines, read_lines, word_lines, write_lines
from unparser.formats.files import read_json, write_json
from unparser.formats.parse import Parse
from unparser.formats.reader import read_file
from unparser.formats.sentences import read_parallel, read_sentences
from unparser.sentence import Order


class Given(NamedTuple):
    #: CoNLL-U after the first, the second and the last stage.
    ordered: Path
    inflected: Path
    final: Path
    #: The inflector's output on gold order.
    isolated: Path
    gold: Path
    text: Path
    #: What `write_references` makes.
    lemmas: Path
    words: Path
    facts: Path


class Made(NamedTuple):
    wo: Path
    wo_mr: Path
    wo_mr_c: Path
    scores: Path
    statistics: Path


def score_run(given: Given, made: Made) -> None:
    golds, ordered = list(read_file(given.gold)), list(read_file(given.ordered))
    text, lemmas = read_sentences(given.text), read_lines(given.lemmas)
    write_lines(made.wo, wo := lemma_lines(ordered))
    write_lines(made.wo_mr, wo_mr := word_lines(list(read_file(given.inflected))))
    write_lines(made.wo_mr_c, final := read_sentences(given.final))
    facts = read_json(given.facts)
    forms = _forms(list(read_file(given.isolated))), _forms(golds)
    trees, orders = [gold.tree()[0] for gold in golds], list(map(_order, ordered))
    placed = list(zip(trees, map(_order, golds), orders, strict=True))
    scores: dict[str, Any] = {
        **evaluate(final, text),
        "wo": bleu(wo, lemmas),
        "wo_tokenised": bleu(_spaced_lemmas(ordered), _spaced_lemmas(golds)),
        "wo_mr": bleu(wo_mr, read_lines(given.words)),
        "wo_mr_text": bleu(wo_mr, text),
        "mr_accuracy": accuracy(*forms),
        "mr_unseen": accuracy(*forms, facts["unseen"]),
        **coverage(orders, list(map(len, trees))),
        **facts["scores"],
        "placement": placement(placed),
        "directions": {direction: placement(placed, direction) for direction in DIRECTIONS},
    }
    write_json(made.scores, scores, 1)
    counts = {"wo": bootstrap.statistics(wo, lemmas), "bleu": bootstrap.statistics(final, text)}
    write_json(made.statistics, counts)


def score_text(final: Path, text: Path, wo_mr_c: Path, scores: Path, statistics: Path) -> None:
    """For ready-made output, and for a test set with no gold trees to score the stages on."""
    references, outputs = read_parallel(text, final)
    write_lines(wo_mr_c, outputs)
    write_json(scores, evaluate(outputs, references), 1)
    write_json(statistics, {"bleu": bootstrap.statistics(outputs, references)})


def _order(parse: Parse) -> Order:
    return tuple(map(link, parse.rows))


def _forms(parses: Sequence[Parse]) -> list[str]:
    return [row.form for parse in parses for row in parse.rows]


def _spaced_lemmas(parses: Sequence[Parse]) -> list[str]:
    return [" ".join(row.lemma for row in parse.rows) for parse in parses]
