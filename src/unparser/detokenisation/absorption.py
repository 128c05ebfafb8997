"""Marks that meet and are written as one: `U.S.` and a full stop, or a comma and another mark.

The two words become one token, so the sentence keeps every word of its tree.
"""

from collections.abc import Collection, Sequence

from unparser.sentence import Token, Tokens
from unparser.tree import Tree
from unparser.ud.marks import Mark, kind_of

#: A comma is not written before these, or after those.
_ENDING = (Mark.COMMA, Mark.COLON, Mark.STOP, Mark.CLOSER)
_OPENING = (Mark.COLON, Mark.OPENER, Mark.INVERTED)


def absorbed(tree: Tree, tokens: Sequence[Token], kept: Collection[tuple[int, int]]) -> Tokens:
    """Where the space between two words is `kept`, their author wrote them so."""
    written: list[Token] = []
    for token in tokens:
        right = token
        while written and not (left := written[-1]).form[-1:].isalnum():
            # An edit can leave a comma first, and still beside its old neighbour.
            first_comma = len(written) == 1 and kind_of(left.form) is Mark.COMMA
            stranded = first_comma and len(kept) < len(tokens) - 1
            form = _as_one(tree, left, right, stranded)
            authors = right is token and (left.words[-1].node, right.words[0].node) in kept
            if not form or (authors and not stranded):
                break
            space = left.space_after if _kind(tree, left) in _OPENING else right.space_after
            right = Token(form, written.pop().words + right.words, space)
        written.append(right)
    return tuple(written)


def _as_one(tree: Tree, left: Token, right: Token, stranded: bool) -> str:
    first, second = _kind(tree, left), _kind(tree, right)
    if first is Mark.COMMA and (stranded or second in _ENDING):
        return right.form
    if second is Mark.COMMA and first in _OPENING:
        return left.form
    abbreviation = left.form.endswith(".") and left.form[-2:-1].isalnum()
    return left.form if abbreviation and second is Mark.STOP and right.form == "." else ""


def _kind(tree: Tree, token: Token) -> Mark:
    is_mark = tree.nodes[token.words[-1].node].upos == "PUNCT"
    return kind_of(token.form) if is_mark else Mark.OTHER
