"""Tune the weight of a language model on dev, and store it with the model."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from unparser.draft.draft import Draft
from unparser.evaluation.official import bleu
from unparser.formats.files import replacing, write_json
from unparser.formats.gold import example
from unparser.formats.parse import Parse
from unparser.runtime.pipeline import Pipeline
from unparser.runtime.reranking import Reranker, short_name
from unparser.store.folder import META, read_meta

logger = logging.getLogger(__name__)
_WEIGHTS = (0.0, 0.2, 0.35, 0.5, 0.7, 1.0, 1.4, 2.0)
_MOST_SENTENCES = 1000


def tune(
    folder: Path, pipeline: Pipeline, reranker: Reranker, name: str, dev: Sequence[Parse]
) -> None:
    """Set `reranker.weight` to the best for BLEU, and record it under the language model's name."""
    meta = read_meta(folder)
    dev = dev[:: -(-len(dev) // _MOST_SENTENCES)]
    drafts = [Draft(parse, xpos=meta["xpos"]) for parse in dev]
    lists, references = reranker.judge(pipeline, drafts), [example(parse).text for parse in dev]
    scores = {}
    for weight in _WEIGHTS:
        orders = [best.order for best, *_ in map(replace(reranker, weight=weight).ranked, lists)]
        scores[weight] = bleu(list(map(str, pipeline.finish(drafts, orders))), references)
        logger.info("weight %.2f: dev BLEU %.2f", weight, scores[weight])
    reranker.weight = max(scores, key=scores.__getitem__)
    meta.setdefault("rerank_weights", {})[short_name(name)] = reranker.weight
    with replacing(folder / META) as draft:
        write_json(draft, meta, 1)
