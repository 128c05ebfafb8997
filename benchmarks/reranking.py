"""Reranking as `realise` does it, beside scoring every candidate of a 12-best list whole."""

import argparse
import time

import unparser
from unparser.draft import Draft
from unparser.evaluation.metrics import bleu
from unparser.formats.shared_task import eligible
from unparser.formats.treebank import read_treebank
from unparser.nn.language_model import Span

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("dev", help="a gold treebank")
parser.add_argument("-m", "--model", default="en")
parser.add_argument("--rerank", default="distilbert/distilgpt2")
parser.add_argument("--every", type=int, default=1, help="use every n-th sentence")
options = parser.parse_args()

realiser = unparser.load(options.model, rerank=options.rerank)
_, pipeline, _, reranker = realiser._model
parses = list(filter(eligible, read_treebank([options.dev])))[:: options.every]
drafts = [Draft(parse, realiser.meta["xpos"]) for parse in parses]


def whole():
    lists, model = pipeline.nbest(drafts, 12), reranker.model
    texts = [str(candidate.sentence) for candidates in lists for candidate in candidates]
    spans = [Span(tokens[: model.context], 1) for tokens in model.tokenise(texts)]
    scores = map(sum, model.score_apart(spans))
    return [reranker.ranked(found, [next(scores) for _ in found])[0].sentence for found in lists]


methods = {
    "no reranking": lambda: pipeline.realise(drafts),
    "--rerank": lambda: [best.sentence for [best] in reranker.choose(pipeline, drafts, 1)],
    "12-best, whole": whole,
}
words = sum(len(parse.rows) for parse in parses)
print(f"{len(parses)} sentences, {words} words, weight {reranker.weight}")
for label, method in methods.items():
    start = time.perf_counter()
    outputs = list(map(str, method()))
    speed = words / (time.perf_counter() - start)
    print(
        f"{label:16}BLEU {bleu(outputs, [p.text for p in parses]):.2f}{speed:8.0f} words/s",
        flush=True,
    )
