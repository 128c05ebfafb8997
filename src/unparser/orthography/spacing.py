"""The author's tokens and spaces, kept wherever the same words still meet."""

import re
import unicodedata
from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.formats.gold import written
from unparser.formats.parse import Parse
from unparser.sentence import Tokens, Word, Words
from unparser.ud.relations import DATA

Spaces = Mapping[tuple[int, int], str]
#: The first and second words of a contraction such as `du` or `daqui`.
_HOSTS, _LEANING = ("ADP", "DET", "PRON", "SCONJ"), ("DET", "PRON", "ADV")


class Joins(NamedTuple):
    """What has been settled about how words join, by their nodes. The model decides the rest."""

    tokens: dict[tuple[int, ...], str]
    spaces: dict[tuple[int, int], str]


def kept_joins(draft: Draft, words: Words) -> Joins:
    """The author's tokens and spaces, wherever they still fit the words."""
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
    return Joins(tokens, _kept_spaces(draft, pairs, alike))


def _kept_spaces(
    draft: Draft, pairs: set[tuple[int, int]], alike: set[int]
) -> dict[tuple[int, int], str]:
    """The author's space in each pair of old neighbours. The `alike` have kept their forms."""
    request = draft.request
    own = request.words
    inside = request.fragments.union(*(token.nodes[:-1] for token in request.tokens))
    spaces = {
        (left, right): original.space
        for left, right in pairs
        if request.were_adjacent(left, right) and left not in inside
        if "PUNCT" in (own[left].upos, own[right].upos) or {left, right} <= alike
        if (original := own[left].original)
    }
    for left, right in pairs - spaces.keys():
        if left not in inside and (space := _space_after_dash(own[left], own[right])):
            spaces[left, right] = space
    return spaces


def _space_after_dash(mark: DraftWord, following: DraftWord) -> str | None:
    """The space that a dash had, which it keeps whatever word now follows."""
    is_dash = mark.upos == "PUNCT" != following.upos and not mark.written.strip("-–—")
    return mark.original.space if is_dash and mark.original else None


def keep_words_apart(draft: Draft, words: Words, joins: Joins) -> None:
    """In a built sentence, let the model make one token only of two function words."""
    joined = {node for nodes in joins.tokens for node in nodes[1:]}
    for left, right in pairwise(words if draft.completed else ()):
        first, second = draft.word_at(left.node).upos, draft.word_at(right.node).upos
        may_join = right.node in joined or (first in _HOSTS and second in _LEANING)
        if not may_join and _stand_apart(draft, left, right):
            joins.spaces.setdefault((left.node, right.node), " ")


def with_plain_spaces(draft: Draft, tokens: Tokens, given: Spaces) -> Spaces:
    """The spaces given, and the others that a built sentence is sure to have between its tokens."""
    spaces = dict(given)
    for left, right in ((left.words[-1], right.words[0]) for left, right in pairwise(tokens)):
        if (left.node, right.node) not in spaces and _stand_apart(draft, left, right):
            spaces[left.node, right.node] = " "
    return spaces


def _stand_apart(draft: Draft, left: Word, right: Word) -> bool:
    """Whether two words do, whatever they spell. Marks, clitics and `5%` are left to the model."""
    first, second = draft.word_at(left.node), draft.word_at(right.node)
    if "PUNCT" in (first.upos, second.upos):
        return False
    if (edges := left.form[-1] + right.form[0]).isalpha() and edges.isascii():
        return True
    signs = [word for word in (first, second) if word.upos == "SYM"]
    if "NUM" in (first.upos, second.upos) and any(_is_unit(sign) for sign in signs):
        return False
    if first.upos not in DATA and not (left.form[-1].isalnum() or first.relation == "case"):
        return False
    if second.upos not in DATA and not right.form[0].isalnum():
        return False
    unspaced = all(
        unicodedata.east_asian_width(c) == "W" and c.isalpha()
        for c in (left.form[-1], right.form[0])
    )
    return not unspaced and not (first.upos == "ADP" and left.form[-1] in "'’")


def _is_unit(sign: DraftWord) -> bool:
    """Whether a symbol belongs to a number, as `$` and `%` do."""
    return bool(sign.child("nummod") or (sign.head and sign.head.upos == "NUM"))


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
