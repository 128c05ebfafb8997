"""Run a whole model over the test input, and write what each stage made of it.

`tree` and its variants are scored in this way, since their tables act between the components.
"""

from pathlib import Path

from unparser.draft.draft import Draft
from unparser.experiment.alignment import linked_rows
from unparser.experiment.decoding import spaced, write_sentences
from unparser.formats.reader import read_file
from unparser.runtime.pipeline import Pipeline
from unparser.runtime.reranking import Reranker
from unparser.sentence import Sentence, Word

_BATCH = 200


def realise_file(
    pipeline: Pipeline,
    reranker: Reranker | None,
    source: Path,
    xpos: bool,
    ordered: Path,
    inflected: Path,
    final: Path,
) -> None:
    parses = list(read_file(source))
    sentences: list[Sentence] = []
    for start in range(0, len(parses), _BATCH):
        drafts = [Draft(parse, xpos=xpos) for parse in parses[start : start + _BATCH]]
        if reranker:
            sentences += (best for [best] in reranker.choose(pipeline, drafts, 1))
        else:
            sentences += pipeline.realise(drafts)
    linked = [linked_rows(parse, xpos) for parse in parses]
    lemmas = [
        tuple(Word(tree.nodes[node].lemma, node) for node in sentence.order)
        for (tree, _), sentence in zip(linked, sentences, strict=True)
    ]
    write_sentences(linked, list(map(spaced, lemmas)), ordered)
    write_sentences(linked, [spaced(sentence.words) for sentence in sentences], inflected)
    write_sentences(linked, sentences, final)
