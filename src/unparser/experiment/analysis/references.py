"""What each increment is scored against, made once for a language."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from unparser.evaluation.official import bleu
from unparser.experiment.analysis.contractions import contractions
from unparser.experiment.analysis.inflection import accuracy
from unparser.formats.files import write_json
from unparser.formats.parse import Parse, Row
from unparser.formats.reader import read_file
from unparser.formats.sentences import read_sentences
from unparser.papers import moses
from unparser.ud import features


def write_references(
    train: Path, test: Path, text: Path, lemmas: Path, words: Path, facts: Path
) -> None:
    """From aligned files: gold lemmas and words as text, and the scores that need no system."""
    golds = list(read_file(test))
    write_lines(lemmas, lemma_lines(golds))
    write_lines(words, uncontracted := word_lines(golds))
    seen: set[tuple[str, str, str]] = set()
    mined: set[tuple[str, ...]] = set()
    for parse in read_file(train):
        seen.update(map(_cell, parse.rows))
        mined.update(contractions(parse))
    rows = [row for parse in golds for row in parse.rows]
    unseen = [position for position, row in enumerate(rows) if _cell(row) not in seen]
    copies, forms = [row.lemma for row in rows], [row.form for row in rows]
    scores = {
        "uncontracted": bleu(uncontracted, read_sentences(text)),
        "copy_accuracy": accuracy(copies, forms),
        "copy_unseen": accuracy(copies, forms, unseen),
        "unseen_share": 100 * len(unseen) / len(rows),
        "contractions": len(mined),
    }
    write_json(facts, {"scores": scores, "unseen": unseen})


def lemma_lines(parses: Sequence[Parse]) -> list[str]:
    return [_running([row.lemma for row in parse.rows]) for parse in parses]


def word_lines(parses: Sequence[Parse]) -> list[str]:
    return [_running([row.form for row in parse.rows]) for parse in parses]


def write_lines(path: Path, lines: Iterable[str]) -> None:
    path.write_text("".join(line + "\n" for line in lines), encoding="utf-8", newline="\n")


def read_lines(path: Path) -> list[str]:
    # Not `splitlines`, which also breaks at characters that a sentence may hold.
    return path.read_bytes().decode().split("\n")[:-1]


def _running(forms: Sequence[str]) -> str:
    # Shimorina & Gardent's figures come out with the English rules, in every language.
    return moses.detokenise(forms, "en")


def _cell(row: Row) -> tuple[str, str, str]:
    return row.lemma, row.upos, features.without(row.feats, "Typo")
