"""What to show the parser in place of words that mislead it."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from unparser.formats.parse import Parse, Row
from unparser.text.doubts import is_finite
from unparser.text.english.ambiguities import may_be_verb
from unparser.text.english.lists import words
from unparser.text.nodes import Node, nodes_of
from unparser.text.proofreading import Proofreader

#: For each kind of finite form, a verb that is nothing else, and stands with or without an object.
_STAND_INS = {"VBZ": "continues", "VBP": "continue", "VBD": "began"}
_BEFORE_A_VERB = ("NOUN", "PROPN", "PRON", "ADV", "VERB")
_MOST_TRIED = 3


class Disguise(NamedTuple):
    row: Row
    verb: str


def plainly(text: str) -> str:
    """The same characters, in the letter case and with the apostrophes of edited prose."""
    text = text.replace("’", "'")
    if text.isupper() and len(text.lower()) == len(text):
        text = text[0] + text[1:].lower()
    text = re.sub(r"`[^`]{1,80}`", lambda code: "X".ljust(len(code[0]), "x"), text)
    text = re.sub(r"(?<=\d)[km](?=\.(?:\s|$))", "0", text)  # The stop of `$2m.` is no part of it.
    return re.sub(r"(?<![\w./-])i(?=$|[ ,!?]|'[a-z])", "I", text)


def hidden_verbs(parse: Parse, proofreader: Proofreader) -> list[list[Disguise]]:
    """Ways to read the sentence again. Each has the nouns that may be verbs after all."""
    nodes = nodes_of(parse)
    root = next(node for node in nodes if node.head is None)
    if finite := [n for n in (root, *root.having("aux", "aux:pass", "cop")) if is_finite(n)]:
        if noun := _after_do(root):
            return [[disguise] for disguise in _as_verb(parse.rows[noun.index], proofreader, 0.01)]
        conjuncts = list(_conjuncts(parse, nodes, parse.rows[finite[0].index], proofreader))
        return [conjuncts] if conjuncts else []
    return [[disguise] for disguise in _main_verbs(parse, proofreader)][:_MOST_TRIED]


def _after_do(root: Node) -> Node | None:
    """The word that a question's `do` must be helping, as in `Does the heater work?`"""
    if root.upos not in ("VERB", "AUX"):
        return None if root.having("cop") else root
    nouns = [noun for noun in root.having("obj", "nsubj") if noun.index > root.index]
    asks = root.lemma == "do" and not root.having("aux") and len(root.having("nsubj", "obj")) == 1
    return nouns[0] if asks and nouns and nouns[0].having("compound") else None


def _main_verbs(parse: Parse, proofreader: Proofreader) -> Iterator[Disguise]:
    """As in `Snow falls.` and `The bill passed by two votes.`"""
    closed = parse.rows[-1].form in (".", "!")
    for before, row in pairwise(parse.rows):
        nominal = before.upos in _BEFORE_A_VERB or before.deprel == "compound"
        if nominal and row.upos in ("NOUN", "PROPN", "ADJ", "ADP"):
            yield from _as_verb(row, proofreader, _least_share(parse, before, closed))
        if before.xpos == "POS" and before.form[-1] == "s" and closed:  # The train's late.
            modifies = row.deprel in ("amod", "compound") and row.head > row.id
            if row.upos not in ("NOUN", "PROPN", "NUM") and not modifies:
                yield Disguise(before, "is")
        elif (row.xpos, row.deprel) == ("VBN", "acl") and closed and parse.rows[0].upos == "DET":
            aside = before.form == "," and sum(r.form == "," for r in parse.rows[: row.id]) % 2
            yield from () if aside else _as_verb(row, proofreader, 0.2)


def _least_share(parse: Parse, before: Row, closed: bool) -> float:
    """How often a word must be a verb to be taken for one. `Test results.` is no sentence."""
    if not closed:
        return 0.7
    if before.xpos == "NNS":  # A plural hardly ever modifies a noun.
        return 0.1
    followed = before.id + 1 < len(parse.rows) - 1
    return 0.2 if followed else 0.35 if parse.rows[0].upos == "DET" else 0.5


def _conjuncts(
    parse: Parse, nodes: Sequence[Node], verb: Row, proofreader: Proofreader
) -> Iterator[Disguise]:
    """As in `She opens the door and steps out`, and `The kettle whistles and the cat jumps`."""
    for node, following in pairwise(nodes):
        row, head = parse.rows[node.index], node.head
        if node.upos != "NOUN" or head is None:
            continue
        own_subject = bool(node.having("compound"))
        if (
            node.deprel == "nsubj"
            and own_subject
            and node.having("conj")
            and following.text == "and"
        ):
            if "Number=Sing" in verb.feats:
                yield from _as_verb(row, proofreader, 0.01)
        elif (node.xpos, node.deprel, head.deprel) == ("NNS", "compound", "conj"):
            follows_and = nodes[node.index - 1].upos == "CCONJ"  # sells apples and mends nets
            if follows_and and may_be_verb(proofreader, row, verb):
                yield from _as_verb(row, proofreader, 0.4)
        elif node.deprel == "conj" and own_subject and head.upos == "VERB":
            yield from _as_verb(row, proofreader, 0.2)
        elif node.deprel == "conj" and not node.having(
            "det", "amod", "compound", "nmod:poss", "case"
        ):
            leads_on = following.text in words("after_a_verb") and row.id > verb.id
            if (head.upos == "VERB" or leads_on) and may_be_verb(proofreader, row, verb):
                yield from _as_verb(row, proofreader, 0.01)


def _as_verb(row: Row, proofreader: Proofreader, least_share: float) -> Iterator[Disguise]:
    entries = proofreader.analyses(row.form, "VERB") if row.form.islower() else []
    verbs = [entry for entry in entries if "Mood=Ind" in entry.feats]
    if (
        verbs
        and proofreader.vocabulary.parts_of_speech(verbs[0].lemma).get("VERB", 0) >= least_share
    ):
        past = all("Tense=Past" in entry.feats for entry in verbs)
        third = row.form.endswith("s") and row.form != verbs[0].lemma
        yield Disguise(row, _STAND_INS["VBD" if past else "VBZ" if third else "VBP"])


def disguised(parse: Parse, disguises: Sequence[Disguise]) -> tuple[list[str], list[bool]]:
    """The words to show, and whether a space follows each."""
    shown = {disguise.row.id: disguise.verb for disguise in disguises}
    text, start, spaces = parse.text or "", 0, []
    for row in parse.rows:
        start = text.index(row.form, start) + len(row.form)
        spaces.append(text[start : start + 1] == " ")
    return [shown.get(row.id) or plainly(row.form) for row in parse.rows], spaces
