"""The sentence that a parse spells out: its order, forms, tokens and spacing."""

import re
from collections.abc import Sequence
from dataclasses import replace

from unparser.errors import InputError
from unparser.formats.parse import BLANK, Multiword, Parse, misc_value
from unparser.sentence import Example, Sentence, Token, Word
from unparser.ud import features

NO_BREAK_SPACES = "\u00a0\u2007\u202f"
_ORDINARY_SPACE = re.compile(f"[^\\S{NO_BREAK_SPACES}]+")
_ESCAPE = re.compile(r"\\(u[0-9A-Fa-f]{4}|[strn])")


def in_gold_order(parse: Parse) -> Parse:
    """SR'19 training files are shuffled, and give each word's place in `original_id`."""
    if all(row.original_id for row in parse.rows):
        return replace(parse, rows=tuple(sorted(parse.rows, key=lambda row: row.original_id)))
    return parse


def example(parse: Parse, xpos: bool = True) -> Example:
    parse = in_gold_order(parse)
    tree, sources = parse.tree(xpos)
    sentence = written(parse, sources)
    corrections = []
    for node, source in enumerate(sources):
        row = parse.rows[source]
        correct = misc_value(row.misc, "CorrectForm")
        if correct or "Typo" in features.split(row.feats) or row.form == BLANK != row.lemma:
            corrections.append((node, "" if correct in (None, BLANK) else correct))
    return Example(tree, sentence, parse.text or str(sentence), tuple(corrections))


def align(unordered: Parse, gold: Parse, xpos: bool = True) -> Example:
    """Pair shared-task input with its sentence by path to the root (Shimorina & Gardent, §4.1).

    Both sides are sorted by content, so equal paths meet at equal indices. Whole subtrees are
    compared, so that siblings with one path are never crossed.
    """
    aligned = example(gold, xpos)
    if unordered.tree(xpos)[0] != aligned.tree:
        raise InputError(
            f"this is not the tree at {gold.source}, line {gold.line}",
            unordered.source,
            unordered.line,
        )
    return aligned


def written(parse: Parse, sources: Sequence[int]) -> Sentence:
    """The rows as tokens. A multiword token needs a form, and all its rows in turn."""
    nodes = {source: node for node, source in enumerate(sources)}
    words = [Word(row.form, nodes[index]) for index, row in enumerate(parse.rows)]
    multiwords = {multiword.first: multiword for multiword in parse.multiwords}
    tokens, start, before = [], 0, None
    while start < len(words):
        row = parse.rows[start]
        span = multiwords.get(row.id)
        if span is None or span.form == BLANK or not _intact(span, parse, start):
            span = Multiword(row.id, row.id, row.form, row.misc)
        end = start + span.last - span.first + 1
        tokens.append(Token(span.form, tuple(words[start:end]), _space_after(span.misc)))
        if _touching(before, span):
            tokens[-2] = tokens[-2]._replace(space_after="")
        start, before = end, span
    return Sentence(tuple(_spaced_as(parse.text, tokens) if parse.text else tokens))


def _intact(span: Multiword, parse: Parse, start: int) -> bool:
    length = span.last - span.first + 1
    ids = [row.id for row in parse.rows[start : start + length]]
    return len(ids) == length and ids == list(range(span.first, span.last + 1))


def _touching(left: Multiword | None, right: Multiword) -> bool:
    """Older releases of Stanza give each token's place in the text, and no `SpaceAfter`."""
    start = misc_value(right.misc, "start_char")
    return bool(left and start and start == misc_value(left.misc, "end_char"))


def _space_after(misc: str) -> str:
    if "Space" not in misc:
        return " "
    if misc_value(misc, "SpaceAfter") == "No":
        return ""
    spaces = _ESCAPE.sub(
        lambda escape: chr(int(escape[1][1:], 16)) if len(escape[1]) > 1 else " ",
        misc_value(misc, "SpacesAfter") or " ",
    )
    return _ORDINARY_SPACE.sub(" ", spaces) if spaces.isspace() else " "


def _spaced_as(text: str, tokens: list[Token]) -> list[Token]:
    """Take the spacing from `# text` if the tokens spell it: MISC is often incomplete."""
    spaced, start = [], 0
    for token in tokens:
        if not text.startswith(token.form, start):
            return tokens
        end = start = start + len(token.form)
        while start < len(text) and text[start].isspace():
            start += 1
        space = text[end:start]
        if space not in ("", " "):
            space = _ORDINARY_SPACE.sub(" ", space)
        spaced.append(Token(token.form, token.words, space))
    return [*spaced[:-1], tokens[-1]] if start == len(text) else tokens
