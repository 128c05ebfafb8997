"""Find the words of a treebank whose form does not fit their lemma and features."""

from collections.abc import Sequence
from typing import NamedTuple

from unparser.formats.gold import example, in_gold_order
from unparser.formats.parse import Parse, Row
from unparser.stages import Inflector

#: In log-odds: about twenty to one.
_CONFIDENT = 3.0
_BATCH = 1000


class Suspect(NamedTuple):
    log_odds: float
    parse: Parse
    row: Row
    expected: str


def suspects(parses: Sequence[Parse], inflector: Inflector, xpos: bool) -> list[Suspect]:
    found = []
    for start in range(0, len(parses), _BATCH):
        batch = list(map(in_gold_order, parses[start : start + _BATCH]))
        examples = [example(parse, xpos) for parse in batch]
        for number, word, expected, log_odds in inflector.check(examples):
            if log_odds >= _CONFIDENT:
                row = batch[number].rows[examples[number].sentence.order.index(word.node)]
                found.append(Suspect(log_odds, batch[number], row, expected))
    return sorted(found, key=lambda suspect: -suspect.log_odds)
