"""Make the splits of a treebank from the files that the user has."""

import random
from collections.abc import Mapping, Sequence
from pathlib import Path

from unparser.errors import InputError, UnparserError
from unparser.formats.blocks import Block, blocks
from unparser.formats.lines import read_lines
from unparser.formats.parse import Parse
from unparser.formats.reader import read_file
from unparser.formats.sentences import read_parallel
from unparser.formats.shared_task import entry
from unparser.formats.treebank import read_training, read_treebank

_SEED = 1


def read_split(split: str, files: Sequence[Path]) -> list[Parse]:
    """A faulty test tree is an error, since a score without it would be another score."""
    return read_treebank(files) if split == "test" else read_training(files)


def complete_splits(
    given: Mapping[str, Sequence[Path]], wanted: Mapping[str, Path], needs_test: bool = True
) -> None:
    """A missing dev or test split is a seeded tenth of the training data.

    Without a training split, the largest file serves as one. A test split that is not needed is
    left empty.
    """
    files = dict(given)
    if "train" not in files:
        files["train"] = files.pop(max(files, key=lambda split: len(_blocks(*files[split]))))
    sentences = {
        split: [text for file in files[split] for text in _sentences(split, file)]
        for split in files
        if needs_test or split != "test"
    }
    size, rng = max(1, len(sentences["train"]) // 10), random.Random(_SEED)
    for split in ("test", "dev") if needs_test else ("dev",):
        if split not in sentences:
            pool = sentences["train"]
            if len(pool) <= size:
                raise UnparserError(f"there are too few sentences to make a {split} split from")
            taken = set(rng.sample(range(len(pool)), size))
            sentences[split] = [pool[index] for index in sorted(taken)]
            sentences["train"] = [text for index, text in enumerate(pool) if index not in taken]
    for split, path in wanted.items():
        path.write_text("".join(sentences.get(split, [])), encoding="utf-8")


def copy_test_set(trees: Path, references: Path, new_trees: Path, new_references: Path) -> None:
    """Check ready-made input and references, and write them as the workflow's own."""
    count, [texts] = sum(1 for _ in read_file(trees)), read_parallel(references)
    if not count:
        raise InputError("there are no sentences in this file", str(trees))
    if count != len(texts):
        raise InputError(
            f"there are {count} trees but {len(texts)} references in {references}; "
            "they pair by position",
            str(trees),
        )
    new_trees.write_text("".join(map(_text, _blocks(trees))), encoding="utf-8")
    new_references.write_text("".join(map(entry, range(1, count + 1), texts)), encoding="utf-8")


def _sentences(split: str, path: Path) -> list[str]:
    """Read here, so that a fault is reported at its line in the user's own file."""
    sound = {parse.line for parse in read_split(split, [path])}
    return [_text(block) for block in _blocks(path) if sound.intersection(block.numbers)]


def _blocks(path: Path) -> list[Block]:
    return [block for block in blocks(read_lines(path), str(path)) if isinstance(block, Block)]


def _text(block: Block) -> str:
    return "\n".join([*block.lines, "\n"])
