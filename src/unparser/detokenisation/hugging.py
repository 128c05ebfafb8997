"""The spaces that most treebanks write alike. A model applies the rules that its own keeps.

Brackets and quotes hug what they enclose, a comma or full stop the word before it, and a hyphen
both its words. A dash that opens a sentence has a space after it, and content words stand apart.
"""

import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from enum import StrEnum, auto

from unparser.sentence import Token, Tokens
from unparser.tree import Tree
from unparser.ud.marks import Mark, is_hyphen, kind_of
from unparser.ud.punctuation import closer_of

#: French sets these off with spaces, and Spanish does not.
_GUILLEMETS = frozenset("«»‹›")
_CONTENT = ("NOUN", "PROPN", "ADJ", "VERB", "NUM", "X")


class Spacing(StrEnum):
    """The rules. Models save these names."""

    HYPHEN = auto()
    DASH_PAIR = auto()
    OPENING_DASH = auto()
    BRACKETS = auto()
    QUOTES = auto()
    SINGLE_QUOTES = auto()
    BEFORE_COMMA_OR_STOP = auto()
    AFTER_COMMA = auto()
    CONTENT_WORDS = auto()
    CURRENCY = auto()


#: A rule, a token's position, and the space that the rule puts before that token.
Wanted = tuple[Spacing, int, str]


def hugged(
    tree: Tree, tokens: Tokens, spaces: Sequence[str], rules: Collection[Spacing]
) -> list[str]:
    """`spaces` has the predicted space after each token but the last."""
    around = ["", *spaces, ""]  # A token's spaces are at its position and the next.
    joined = [position for position, space in enumerate(spaces, 1) if not space]
    for rule, position, space in _wanted(tree, tokens, around, joined):
        if rule in rules:
            around[position] = space
    return around[1:-1]


def verdicts(tree: Tree, tokens: Tokens) -> Iterator[tuple[Spacing, bool]]:
    """Each rule that bears on a written sentence, and whether the sentence keeps it there."""
    around, inner = ["", *(token.space_after for token in tokens)], range(1, len(tokens))
    last = {
        position: (rule, space) for rule, position, space in _wanted(tree, tokens, around, inner)
    }
    for position, (rule, space) in last.items():
        if position in inner:
            yield rule, bool(space) == bool(around[position])


def _wanted(
    tree: Tree, tokens: Tokens, around: Sequence[str], joined: Iterable[int]
) -> Iterator[Wanted]:
    """A later rule outranks an earlier one. Only the words at `joined` may need parting."""
    marks = {
        position: kind_of(form)
        for position, (form, words, _) in enumerate(tokens)
        if tree.nodes[words[0].node].upos == "PUNCT" and len(words) == 1
    }
    dashes: dict[int, list[int]] = {}
    for position, kind in marks.items():
        if kind is Mark.DASH and 0 < position < len(tokens) - 1:
            dashes.setdefault(tree.nodes[tokens[position].words[0].node].head, []).append(position)
    if marks.get(0) is Mark.DASH and len(tokens) > 1:
        yield Spacing.OPENING_DASH, 1, around[1] or " "
    for positions in dashes.values():
        yield from _around_dashes(tree, tokens, positions, around)
    for position, kind in marks.items():
        form, following = tokens[position].form, tokens[position + 1 : position + 2]
        if kind is Mark.CLOSER:
            yield Spacing.BRACKETS, position, ""
        elif form in (",", "."):
            yield Spacing.BEFORE_COMMA_OR_STOP, position, ""
        if kind in (Mark.OPENER, Mark.INVERTED):
            yield Spacing.BRACKETS, position + 1, ""
        elif form in (",", ";") and following and _is_cased(following[0].form[:1]):
            yield Spacing.AFTER_COMMA, position + 1, around[position + 1] or " "
    for opener, closer in _quotations(tree, tokens, marks):
        quotes = Spacing.SINGLE_QUOTES if tokens[opener].form == "'" else Spacing.QUOTES
        yield from ((quotes, position, "") for position in (opener + 1, closer))
    for position in joined:
        if position not in marks and (rule := _parting(tree, *tokens[position - 1 : position + 1])):
            yield rule, position, " "


def _around_dashes(
    tree: Tree, tokens: Tokens, positions: list[int], around: Sequence[str]
) -> list[Wanted]:
    """Those of one phrase. A hyphen hugs both its words, and two dashes mirror each other."""
    first, last = positions[0], positions[-1]
    node, following = tokens[first].words[0].node, tokens[first + 1].words[0].node
    if not is_hyphen(tree, node):
        if len(positions) == 2:
            mirrored = (last, around[first + 1]), (last + 1, around[first])
            return [(Spacing.DASH_PAIR, position, space) for position, space in mirrored]
    elif len(positions) > 1 or tree.nodes[following].upos not in ("CCONJ", "PUNCT"):  # Not pre- or.
        # Alone on a phrase that could stand free, it may be a dash after all.
        free = tree.nodes[tree.nodes[node].head].deprel in ("nmod", "obl", "flat")
        if len(positions) > 1 or not (free and around[first] and around[first + 1]):
            return [(Spacing.HYPHEN, at + side, "") for at in positions for side in (0, 1)]
    return []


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


def _parting(tree: Tree, left: Token, right: Token) -> Spacing | None:
    """Content words stand apart, as in `5 kg`, although web text runs some together."""
    first, second = tree.nodes[left.words[-1].node], tree.nodes[right.words[0].node]
    if left.form[-1:].isdigit() and len(right.form) == 1:
        return Spacing.CURRENCY if unicodedata.category(right.form) == "Sc" else None  # Not 70k.
    apart = (
        first.upos in _CONTENT
        and second.upos in _CONTENT
        and second.deprel != "goeswith"
        and (left.form[-1:].isdigit() or _is_cased(left.form[-1:]))
        and _is_cased(right.form[:1])
        and len(right.form) > 1
    )
    return Spacing.CONTENT_WORDS if apart else None


def _is_cased(letter: str) -> bool:
    """The scripts that have letter case all put spaces between words."""
    return letter.islower() or letter.isupper()
