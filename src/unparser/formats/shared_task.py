"""The input and references of the SR'18 shallow task."""

import random
from collections.abc import Iterable
from typing import TextIO

from unparser.formats.gold import example
from unparser.formats.parse import BLANK, Parse

_EXCLUDED = {"orphan", "reparandum", "goeswith"}


def eligible(parse: Parse) -> bool:
    """The organisers' filter."""
    return not any(row.deprel.partition(":")[0] in _EXCLUDED for row in parse.rows)


def _scrambled(parse: Parse, rng: random.Random) -> str:
    """The rows shuffled and renumbered, with the lemma in the FORM column."""
    rows = rng.sample(parse.rows, len(parse.rows))
    ids = {row.id: str(number) for number, row in enumerate(rows, 1)} | {0: "0"}
    lines = (
        (ids[row.id], row.lemma, "", row.upos, row.xpos, row.feats, ids[row.head], row.deprel)
        for row in rows
    )
    return "".join("\t".join(c or BLANK for c in (*line, "", "")) + "\n" for line in lines) + "\n"


def entry(sent_id: str | int, text: str) -> str:
    return f"# sent_id = {sent_id}\n# text = {text}\n\n"


def scramble(parses: Iterable[Parse], seed: int, inputs: TextIO, references: TextIO) -> int:
    """Write the sentences that pass the filter, and return their number."""
    rng, count = random.Random(seed), 0
    for count, parse in enumerate(filter(eligible, parses), 1):
        inputs.write(_scrambled(parse, rng))
        references.write(entry(parse.sent_id or count, parse.text or example(parse).text))
    return count
