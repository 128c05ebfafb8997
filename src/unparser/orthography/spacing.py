"""The author's tokens and spaces, kept wherever the same words still meet."""

import re
from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from unparser.draft.draft import Draft
from unparser.formats.gold import written
from unparser.formats.parse import Parse
from unparser.sentence import Tokens, Words


class Joins(NamedTuple):
    """What has been settled about how words join, by their nodes. The model decides the rest."""

    tokens: dict[tuple[int, ...], str]
    spaces: dict[tuple[int, int], str]


def kept_joins(draft: Draft, words: Words) -> Joins:
    if not draft.keep.forms:
        return Joins({}, {})
    request = draft.request
    own = request.words
    same = {n for form, n in words if form == (own[n].previous or own[n].written)}
    alike = same | {n for form, n in words if form.lower() == own[n].kept.lower()}
    pairs = set(pairwise(word.node for word in words))
    tokens = {
        nodes: form
        for form, nodes in request.tokens
        if pairs.issuperset(pairwise(nodes)) and same.issuperset(nodes)
    }
    inside = request.fragments.union(*(token.nodes[:-1] for token in request.tokens))
    spaces = {
        (left, right): original.space
        for left, right in pairs
        if request.were_adjacent(left, right) and left not in inside
        if "PUNCT" in (own[left].upos, own[right].upos) or {left, right} <= alike
        if (original := own[left].original)
    }
    return Joins(tokens, spaces)


def text_of(parse: Parse) -> tuple[str, dict[int, str]]:
    """The text, and any unusual runs of space in it, by the id of the word before.

    A `# text` that the words do not spell is stale, and gives way to them.
    """
    text, gaps, start = parse.text or "", {}, 0
    plain = not re.search(r"\s\s|[^\S ]", text)
    if plain and text.replace(" ", "") == "".join(row.form for row in parse.rows):
        return text, {}
    sentence = written(parse, range(len(parse.rows)))
    for token in () if plain else sentence.tokens:
        if not text.startswith(token.form, start):
            break
        rest = text[start + len(token.form) :]
        gap = rest[: len(rest) - len(rest.lstrip())]
        gaps[parse.rows[token.words[-1].node].id] = gap
        start += len(token.form) + len(gap)
    return (text, gaps) if gaps and start == len(text) else (str(sentence), {})


def respaced(draft: Draft, tokens: Tokens, gaps: Mapping[int, str]) -> Tokens:
    """Put back the double spaces and tabs, which the stages do not know."""
    return tuple(
        token._replace(space_after=gap) if gap and token.space_after else token
        for token in tokens
        for original in [draft.request.words[token.words[-1].node].original]
        for gap in [original and gaps.get(original.id)]
    )
