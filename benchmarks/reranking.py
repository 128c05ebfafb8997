"""Reranking as `realise` does it, beside scoring every candidate of a 12-best list whole."""

import argparse
import time

from measure import report

import unparser
from unparser.draft.draft import Draft
from unparser.evaluation.official import bleu
from unparser.formats.shared_task import eligible
from unparser.formats.treebank import read_treebank
from unparser.runtime.language_model import Span
from unparser.runtime.reranking import Judged
from unparser.stages import ScoredOrder

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("dev", help="a gold treebank")
parser.add_argument("-m", "--model", default="en")
parser.add_argument("--rerank", default="distilbert/distilgpt2")
parser.add_argument("--every", type=int, default=1, help="use every n-th sentence")
options = parser.parse_args()

realiser = unparser.load(options.model, rerank=options.rerank)
reranker, pipeline = realiser._model.load()
parses = list(filter(eligible, read_treebank([options.dev])))[:: options.every]
drafts = [Draft(parse, xpos=realiser.meta["xpos"]) for parse in parses]


def whole():
    lists, model = pipeline.nbest(drafts, 12), reranker.model
    texts = [str(candidate.sentence) for candidates in lists for candidate in candidates]
    spans = [Span(tokens[: model.context], 1) for tokens in model.tokenise(texts)]
    scores = map(sum, model.score_apart(spans))
    chosen = []
    for candidates in lists:
        sentences = {sentence.order: sentence for sentence, _ in candidates}
        judged = [Judged(ScoredOrder(s.order, own), next(scores)) for s, own in candidates]
        chosen.append(sentences[reranker.ranked(judged)[0].order])
    return chosen


methods = {
    "no reranking": lambda: pipeline.realise(drafts),
    "--rerank": lambda: [best.sentence for [best] in reranker.choose(pipeline, drafts, 1)],
    "12-best, whole": whole,
}
words = sum(len(parse.rows) for parse in parses)
print(f"{len(parses)} sentences, {words} words, weight {reranker.weight}")
rows = []
for label, method in methods.items():
    start = time.perf_counter()
    outputs = list(map(str, method()))
    speed = round(words / (time.perf_counter() - start))
    score = bleu(outputs, [parse.text for parse in parses])
    rows.append({"method": label, "words": words, "bleu": score, "words_per_second": speed})
report("reranking", rows)
