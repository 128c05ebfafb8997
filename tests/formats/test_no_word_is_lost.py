"""However a file is damaged, each word comes out, or the run names a line of its sentence."""

import os
import random
import re

import pytest
from support import conllu, run

ROUNDS = int(os.environ.get("UNPARSER_ROUNDS", 8))
#: Each word is a name that no other word contains, and that no inflection changes.
WORD = re.compile(r"\tq\d{4}z\t(q\d{4}z)\t", re.I)
CELLS = ["", "_", "0", "1", "2", "1-2", "2-4", "1-5", "2.1", "#N/A", "#", '"', '""""', "goeswith"]
LINES = ["", " ", "# text = a", "# sent_id = b", "\t" * 9, "# global.columns = ID FORM HEAD", "#"]
OPTIONS = ["", "--keep=order --keep=forms", "--keep=forms", "--keep=order", "--nbest=2"]


def sentence(rng, names):
    words = [next(names) for _ in range(rng.randint(1, 5))]
    heads = [rng.randint(1, place) if place else 0 for place in range(len(words))]
    rows = [f"{w} {w} X _ {h} {'dep' if h else 'root'}" for w, h in zip(words, heads, strict=True)]
    if len(words) > 2 and rng.random() < 0.6:
        rows.insert(0, f"1-2 {words[0]}{words[1]}")
    return conllu(*rows, text=rng.choice([None, " ".join(words)]))


def mutate(rng, lines):
    at = rng.randrange(len(lines))
    line, cells = lines[at], lines[at].split("\t")
    cut, column = rng.randint(0, len(line)), min(rng.choice([0, 0, *range(10)]), len(cells) - 1)
    replacements = [
        [],
        [line, line],
        [rng.choice(LINES), line],
        ["".join(lines[at : at + 2])],
        [line[:cut], line[cut:]],
        [line[:cut] + rng.choice(["\t", "#", '"', " ", "\0"]) + line[cut:]],
        [rng.choice(["#", "# ", '"', "\ufeff"]) + line],
        ["\t".join(f'"{cell}"' for cell in cells)],
        *[["\t".join([*cells[:column], rng.choice(CELLS), *cells[column + 1 :]])]] * 5,
    ]
    choice = rng.randrange(len(replacements))
    lines[at : at + 1 + (choice == 3)] = replacements[choice]


def sentence_lines(lines, at):
    """The numbers of the lines between the blank ones around it."""
    blank = [-1, *(n for n, line in enumerate(lines) if not line.strip(" \t\ufeff")), len(lines)]
    return set(range(max(n for n in blank if n < at) + 2, min(n for n in blank if n > at) + 1))


@pytest.mark.parametrize("options", OPTIONS)
def test_each_word_comes_out_or_is_reported(write, options):
    rng, names = random.Random(options), (f"q{n % 10_000:04}z" for n in range(10**9))
    written = reported = 0
    for _ in range(ROUNDS):
        lines = "".join(sentence(rng, names) for _ in range(24)).split("\n")
        for _ in range(24):
            mutate(rng, lines)
        result = run("realise", write("\n".join(lines)), "--skip-invalid", *options.split())
        named = set(map(int, re.findall(r", line (\d+): ", result.stderr)))
        for at, line in enumerate(lines):
            for word in WORD.findall(line.replace('"\t"', "\t")):
                came_out = word.lower() in result.stdout.lower()
                assert came_out or named & sentence_lines(lines, at), "\n".join(
                    lines[: at + 5][-12:]
                )
                written, reported = written + came_out, reported + (not came_out)
    assert written > reported / 2 > 0
