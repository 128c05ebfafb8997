"""Where each word stands in the text of its sentence."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from unparser.formats.gold import written
from unparser.formats.parse import Parse
from unparser.sentence import Token


class Extent(NamedTuple):
    """A word, or a token such as `del` in which the words do not show."""

    form: str
    #: The ids that its words were given.
    ids: tuple[int, ...]
    start: int
    #: What follows it.
    space: str

    @property
    def end(self) -> int:
        return self.start + len(self.form)


def extents(tokens: Iterable[Token], id_of: Callable[[int], int], start: int = 0) -> list[Extent]:
    """`id_of` gives the id for a word's node, and `start` is the offset of the first token."""
    found = []
    for form, words, space in tokens:
        if len(words) > 1 and sum(len(word.form) for word in words) != len(form):
            found.append(Extent(form, tuple(id_of(word.node) for word in words), start, space))
        else:
            at = 0
            for word in words:
                last = word is words[-1]
                part = form[at:] if last else form[at : at + len(word.form)]
                found.append(Extent(part, (id_of(word.node),), start + at, space * last))
                at += len(part)
        start += len(form) + len(space)
    return found


def written_extents(parse: Parse, start: int = 0, gaps: Mapping[int, str] = {}) -> list[Extent]:
    """The words as their author wrote them. `gaps` has any unusual space after a word, by id."""
    ids = [row.id for row in parse.rows]
    tokens = (
        token._replace(space_after=gap) if (gap := gaps.get(ids[token.words[-1].node])) else token
        for token in written(parse, range(len(ids))).tokens
    )
    return extents(tokens, ids.__getitem__, start)
