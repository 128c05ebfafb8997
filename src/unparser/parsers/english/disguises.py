"""What to show the parser in place of words that mislead it."""

import re
from collections.abc import Iterator
from itertools import pairwise

from unparser.formats.parse import Parse, Row
from unparser.language import features
from unparser.parsers.proofreading import Proofreader

#: For each kind of finite form, a verb that is nothing else, and stands with or without an object.
_STAND_INS = {"VBZ": "continues", "VBP": "continue", "VBD": "began"}
_BEFORE_A_VERB = ("NOUN", "PROPN", "PRON", "ADV")
_MOST_TRIED = 3


def plainly(text: str) -> str:
    """The same characters, in the letter case and with the apostrophes of edited prose."""
    text = text.replace("’", "'")
    if text.isupper() and len(text.lower()) == len(text):
        text = text[0] + text[1:].lower()
    return re.sub(r"(?<![\w./-])i(?=$|[ ,!?]|'[a-z])", "I", text)


def hidden_verbs(parse: Parse, proofreader: Proofreader) -> list[tuple[Row, str]]:
    """In a sentence with no finite verb, such as `Snow falls.`, the words that may be one after
    all, each with the verb to show instead."""
    root = next(row for row in parse.rows if not row.head)
    group = [
        row for row in parse.rows if row is root or (row.head == root.id and row.upos == "AUX")
    ]
    if any("VerbForm=Fin" in row.feats for row in group):
        return []
    return list(_candidates(parse, proofreader))[:_MOST_TRIED]


def _candidates(parse: Parse, proofreader: Proofreader) -> Iterator[tuple[Row, str]]:
    closed = parse.rows[-1].form in (".", "!")
    for before, row in pairwise(parse.rows):
        if before.upos not in _BEFORE_A_VERB or not row.form.islower() or "Fin" in row.feats:
            continue
        verbs = [e for e in proofreader.analyses(row.form, "VERB") if "VerbForm=Fin" in e.feats]
        verbs = [entry for entry in verbs if "Mood=Ind" in entry.feats]
        if not verbs or row.upos not in ("NOUN", "PROPN", "ADJ", "ADP"):
            continue
        shares = proofreader.vocabulary.parts_of_speech(verbs[0].lemma)
        # `Test results.` is no sentence, so it takes more than a dictionary's word for it.
        followed = closed and row.id < len(parse.rows) - 1
        if shares.get("VERB", 0) >= (0.2 if followed else 0.5 if closed else 0.7):
            past = all(features.split(entry.feats)["Tense"] == "Past" for entry in verbs)
            third = row.form.endswith("s") and row.form != verbs[0].lemma
            yield row, _STAND_INS["VBD" if past else "VBZ" if third else "VBP"]
