"""The input and references of the SR'18 shallow task."""

import random

from unparser.formats.gold import example
from unparser.formats.parse import BLANK, Parse

_EXCLUDED = {"orphan", "reparandum", "goeswith"}


def eligible(parse: Parse) -> bool:
    """The organisers' filter."""
    return not any(row.deprel.partition(":")[0] in _EXCLUDED for row in parse.rows)


def scrambled(parse: Parse, rng: random.Random) -> str:
    """The rows shuffled and renumbered, with the lemma in the FORM column."""
    rows = rng.sample(parse.rows, len(parse.rows))
    ids = {row.id: str(number) for number, row in enumerate(rows, 1)} | {0: "0"}
    lines = (
        (ids[row.id], row.lemma, "", row.upos, row.xpos, row.feats, ids[row.head], row.deprel)
        for row in rows
    )
    return "".join("\t".join(c or BLANK for c in (*line, "", "")) + "\n" for line in lines) + "\n"


def reference(parse: Parse, number: int) -> str:
    return entry(parse.sent_id or number, parse.text or example(parse).text)


def entry(sent_id: str | int, text: str) -> str:
    return f"# sent_id = {sent_id}\n# text = {text}\n\n"
