"""Run one stage over a file. Between stages, a sentence is CoNLL-U in the order found so far."""

from collections.abc import Sequence
from pathlib import Path

from unparser.experiment.alignment import link, linked_rows
from unparser.formats.gold import written
from unparser.formats.parse import Row
from unparser.formats.reader import read_file
from unparser.formats.writer import to_conllu
from unparser.sentence import UNLINKED, Sentence, Token, Word, Words
from unparser.stages import Component, Contractor, Detokeniser, Inflector, Orderer, Request
from unparser.tree import Tree

_BATCH = 1000


def order_file(orderer: Orderer, source: Path, xpos: bool, raw: Path, target: Path) -> None:
    """`raw` gets node numbers, and `target` the relexicalised words."""
    linked = [linked_rows(parse, xpos) for parse in read_file(source)]
    requests = [Request(tree) for tree, _ in linked]
    found = [words for batch in _batches(len(linked)) for words in orderer.raw(requests[batch])]
    lines = (" ".join(f if n == UNLINKED else str(n + 1) for f, n in words) for words in found)
    raw.write_text("".join(line + "\n" for line in lines), encoding="utf-8")
    # CoNLL-U has no empty sentence, so the root stands for one.
    filled = [
        w or (Word(tree.nodes[0].lemma, 0),) for (tree, _), w in zip(linked, found, strict=True)
    ]
    write_sentences(linked, list(map(spaced, filled)), target)


def continue_file(component: Component, source: Path, from_gold: bool, target: Path) -> None:
    """Each stage is shown only what the stage before it makes, even when `source` is gold."""
    linked, given = [], []
    for parse in read_file(source):
        tree, sources = parse.tree()
        rows = [parse.rows[index] for index in sources]
        linked.append((tree, [row._replace(misc=_only_link(row)) for row in rows]))
        given.append(written(parse, sources))
    requests = [Request(tree) for tree, _ in linked]
    results: list[Sentence] = []
    for batch in _batches(len(given)):
        if isinstance(component, Inflector):
            words = component.inflect(requests[batch], [s.order for s in given[batch]])
            results += map(spaced, words)
        elif isinstance(component, Contractor):
            results += map(
                Sentence, component.raw(requests[batch], [s.words for s in given[batch]])
            )
        elif isinstance(component, Detokeniser):
            tokens = [s.tokens for s in given[batch]]
            if from_gold:
                tokens = [tuple(Token(t.form, t.words) for t in line) for line in tokens]
            results += component.detokenise(requests[batch], tokens)
    write_sentences(linked, results, target)


def _only_link(row: Row) -> str:
    return "" if link(row) == UNLINKED else row.misc.partition("|")[0]


def _batches(count: int) -> list[slice]:
    return [slice(start, start + _BATCH) for start in range(0, count, _BATCH)]


def spaced(words: Words) -> Sentence:
    return Sentence(tuple(map(Token.of, words)))


def write_sentences(
    linked: Sequence[tuple[Tree, list[Row]]], sentences: Sequence[Sentence], target: Path
) -> None:
    with target.open("w", encoding="utf-8") as stream:
        for number, ((tree, rows), sentence) in enumerate(zip(linked, sentences, strict=True), 1):
            stream.write(to_conllu(tree, rows, sentence, notes={"sent_id": number}))
