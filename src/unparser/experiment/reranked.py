"""The order stage of `tree+lm`. The later stages then give the very sentences that were chosen."""

from pathlib import Path

from unparser.experiment.alignment import linked_rows
from unparser.experiment.decoding import write_orders
from unparser.formats.reader import read_file
from unparser.runtime.draft import Draft
from unparser.runtime.pipeline import Pipeline
from unparser.runtime.reranking import Reranker
from unparser.sentence import Word, Words

_BATCH = 100


def rerank_file(
    pipeline: Pipeline, reranker: Reranker, source: Path, xpos: bool, raw: Path, target: Path
) -> None:
    parses = list(read_file(source))
    found: list[Words] = []
    for start in range(0, len(parses), _BATCH):
        drafts = [Draft(parse, xpos) for parse in parses[start : start + _BATCH]]
        for draft, [best] in zip(drafts, reranker.choose(pipeline, drafts, 1), strict=True):
            found.append(tuple(Word(draft.tree.nodes[n].lemma, n) for n in best.sentence.order))
    write_orders([linked_rows(parse, xpos) for parse in parses], found, raw, target)
