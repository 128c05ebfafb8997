"""One sentence of a CoNLL-U file as it was written, with ids, forms and row order."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, Self

from unparser.tree import ROOT, Tree, arrange
from unparser.ud import features

BLANK = "_"
TEXT_COMMENT = re.compile(r"#\s*text\s*=[ \t]?(.*)", re.DOTALL)
ID_COMMENT = re.compile(r"#\s*sent_id\b\s*=?\s*(.*)", re.DOTALL)


class Row(NamedTuple):
    """A word line. Missing tags and MISC are empty; a missing form is `BLANK`."""

    id: int
    form: str
    lemma: str
    upos: str
    xpos: str
    feats: str
    head: int
    deprel: str
    misc: str = ""
    line: int = 0
    #: The SR'19 hint: this is the k-th marked dependent after (+) or before (-) its head.
    lin: int = 0
    #: The gold position in an SR'19 training file.
    original_id: int = 0
    #: Whether the lemma had to be taken from the FORM column.
    lemma_missing: bool = False
    #: The form that it had before an edit left it blank, if that is known.
    previous: str = ""
    #: Whether it is inside quotation marks, where its own sentence may not show that.
    quoted: bool | None = None

    @property
    def is_blank(self) -> bool:
        """Whether its form is left to be made. A word can really be `_`."""
        return self.form == BLANK != self.lemma

    def blanked(self) -> Self:
        """The row with its form left to be made anew."""
        return self if self.form == BLANK else self._replace(form=BLANK, previous=self.form)


class Multiword(NamedTuple):
    first: int
    last: int
    form: str
    misc: str = ""


@dataclass(frozen=True)
class Parse:
    rows: tuple[Row, ...]
    multiwords: tuple[Multiword, ...] = ()
    comments: tuple[str, ...] = ()
    source: str = ""
    #: Forms, by id, that are never changed. No file has any.
    literals: Mapping[int, str] = field(default_factory=dict)

    @classmethod
    def of(cls, tree: Tree) -> Self:
        nodes = enumerate(tree.nodes, 1)
        return cls(tuple(Row(i, BLANK, *n[:4], n.head + 1, n.deprel) for i, n in nodes))

    @property
    def line(self) -> int:
        return self.rows[0].line if self.rows else 0

    @cached_property
    def text(self) -> str | None:
        return self._comment(TEXT_COMMENT)

    @property
    def sent_id(self) -> str | None:
        return self._comment(ID_COMMENT)

    def tree(self, xpos: bool = True, marks: Sequence[str] = ()) -> tuple[Tree, list[int]]:
        """The unordered tree, and the row that each of its nodes came from."""
        place = {row.id: index for index, row in enumerate(self.rows)} | {0: ROOT}
        nodes = [
            (
                row.lemma,
                row.upos,
                row.xpos if xpos else "",
                features.without(row.feats, "Typo"),
                row.deprel,
                place[row.head],
            )
            for row in self.rows
        ]
        return arrange(nodes, marks)

    def _comment(self, pattern: re.Pattern[str]) -> str | None:
        matches = (pattern.fullmatch(comment) for comment in self.comments)
        return next((match[1].strip() for match in matches if match), None)


def misc_value(misc: str, name: str) -> str | None:
    if name not in misc:
        return None
    items = (item.partition("=") for item in misc.split("|"))
    return next((value for key, _, value in items if key == name), None)
