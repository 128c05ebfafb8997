"""Make the splits that a treebank lacks."""

import random
from collections.abc import Mapping
from pathlib import Path

from unparser.errors import UnparserError
from unparser.formats.blocks import blocks, is_comment
from unparser.formats.lines import read_lines
from unparser.formats.reader import valid
from unparser.formats.treebank import read_treebank

_SEED = 1


def complete_splits(given: Mapping[str, Path], wanted: Mapping[str, Path]) -> None:
    """A missing dev or test split is a seeded tenth of the training data.

    Without a training split, the largest file serves as one.
    """
    sentences = {split: _sentences(path) for split, path in given.items()}
    if "train" not in sentences:
        sentences["train"] = sentences.pop(max(sentences, key=lambda split: len(sentences[split])))
    size, rng = max(1, len(sentences["train"]) // 10), random.Random(_SEED)
    for split in ("test", "dev"):
        if split not in sentences:
            pool = sentences["train"]
            if len(pool) <= size:
                raise UnparserError(f"there are too few sentences to make a {split} split from")
            taken = set(rng.sample(range(len(pool)), size))
            sentences[split] = [pool[index] for index in sorted(taken)]
            sentences["train"] = [text for index, text in enumerate(pool) if index not in taken]
    for split, path in wanted.items():
        path.write_text("".join(sentences[split]), encoding="utf-8")


def _sentences(path: Path) -> list[str]:
    read_treebank([path])  # So that a fault is reported at its line in the user's own file.
    found = (block.lines for block in valid(blocks(read_lines(path), str(path))))
    return ["\n".join([*lines, "\n"]) for lines in found if not all(map(is_comment, lines))]
