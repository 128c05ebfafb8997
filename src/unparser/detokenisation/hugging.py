"""The spaces that are the same wherever they are written, and so are not left to the network."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence

from unparser.sentence import Token, Tokens
from unparser.tree import Tree
from unparser.ud.marks import Mark, is_hyphen, kind_of
from unparser.ud.punctuation import closer_of

#: French sets these off with spaces, and Spanish does not.
_GUILLEMETS = frozenset("«»‹›")
_CONTENT = ("NOUN", "PROPN", "ADJ", "VERB", "NUM", "X")


def hugged(tree: Tree, tokens: Tokens, spaces: Sequence[str]) -> list[str]:
    """`spaces` has the predicted space after each token but the last."""
    around = ["", *spaces, ""]  # A token's spaces are at its position and the next.
    marks = {
        position: kind_of(form)
        for position, (form, words, _) in enumerate(tokens)
        if tree.nodes[words[0].node].upos == "PUNCT" and len(words) == 1
    }
    dashes: dict[int, list[int]] = {}
    for position, kind in marks.items():
        if kind is Mark.DASH and 0 < position < len(spaces):
            dashes.setdefault(tree.nodes[tokens[position].words[0].node].head, []).append(position)
    for positions in dashes.values():
        _space_dashes(tree, tokens, positions, around)
    for position, kind in marks.items():
        form, following = tokens[position].form, tokens[position + 1 : position + 2]
        if kind is Mark.CLOSER or form in (",", "."):
            around[position] = ""
        if kind in (Mark.OPENER, Mark.INVERTED):
            around[position + 1] = ""
        elif form in (",", ";") and following and _is_cased(following[0].form[:1]):
            around[position + 1] = around[position + 1] or " "
    for opener, closer in _quotations(tree, tokens, marks):
        around[opener + 1] = around[closer] = ""
    for position in [at for at, space in enumerate(spaces, 1) if not space and at not in marks]:
        if _stand_apart(tree, tokens[position - 1], tokens[position]):
            around[position] = " "
    return around[1:-1]


def _space_dashes(tree: Tree, tokens: Tokens, positions: list[int], around: list[str]) -> None:
    """Those of one phrase. A hyphen hugs both its words, and two dashes mirror each other."""
    first, last = positions[0], positions[-1]
    node, following = tokens[first].words[0].node, tokens[first + 1].words[0].node
    if not is_hyphen(tree, node):
        if len(positions) == 2:
            around[last], around[last + 1] = around[first + 1], around[first]
    elif len(positions) > 1 or tree.nodes[following].upos not in ("CCONJ", "PUNCT"):  # Not pre- or.
        # Alone on a phrase that could stand free, it may be a dash after all.
        free = tree.nodes[tree.nodes[node].head].deprel in ("nmod", "obl", "flat")
        if len(positions) > 1 or not (free and around[first] and around[first + 1]):
            for position in positions:
                around[position] = around[position + 1] = ""


def _quotations(tree: Tree, tokens: Tokens, marks: Mapping[int, Mark]) -> Iterator[tuple[int, int]]:
    """A pair hangs on one word. That tells nested straight quotes from two in a row."""
    opened: dict[tuple[int, str], int] = {}
    for position, kind in marks.items():
        form, words, _ = tokens[position]
        if kind is Mark.QUOTE and form not in _GUILLEMETS:
            head = tree.nodes[words[0].node].head
            if (head, form) in opened:
                yield opened.pop((head, form)), position
            else:
                opened[head, closer_of(form) or form] = position


def _stand_apart(tree: Tree, left: Token, right: Token) -> bool:
    """Content words do, as in `5 kg`, although web text runs some together."""
    first, second = tree.nodes[left.words[-1].node], tree.nodes[right.words[0].node]
    if left.form[-1:].isdigit() and len(right.form) == 1:
        return unicodedata.category(right.form) == "Sc"  # 20 €, but 70k.
    return (
        first.upos in _CONTENT
        and second.upos in _CONTENT
        and second.deprel != "goeswith"
        and (left.form[-1:].isdigit() or _is_cased(left.form[-1:]))
        and _is_cased(right.form[:1])
        and len(right.form) > 1
    )


def _is_cased(letter: str) -> bool:
    """The scripts that have letter case all put spaces between words."""
    return letter.islower() or letter.isupper()
