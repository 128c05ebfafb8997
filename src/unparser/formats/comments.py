"""The comments above a sentence that is written, and ids that no other sentence has."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from unparser.formats.parse import ID_COMMENT, TEXT_COMMENT

#: A document or paragraph starts once, and a parallel sentence has one id.
_SAID_ONCE = re.compile(r"#\s*(newdoc|newpar|parallel_id|global\.)")
_ID_LINE = re.compile(r"^# sent_id = (.*)$", re.MULTILINE)


def comment_lines(comments: Sequence[str], notes: Mapping[str, object]) -> Iterator[str]:
    """`notes` replace the comments of their name, or else follow them."""
    lines = {name: f"# {name} = {_value(name, value)}" for name, value in notes.items()}
    for comment in comments:
        name = comment.lstrip("# ").partition("=")[0].strip()
        name = "sent_id" if ID_COMMENT.fullmatch(comment) else name
        if name in lines:
            yield lines.pop(name)
        elif name not in notes and not TEXT_COMMENT.fullmatch(comment):
            yield comment
    yield from lines.values()


def repeatable(comments: Sequence[str]) -> tuple[str, ...]:
    """Those that may also stand above a second sentence from the same tree."""
    return tuple(comment for comment in comments if not _SAID_ONCE.match(comment))


def usable_id(name: object) -> str:
    return "_".join(str(name).split())


class UniqueIds:
    """The ids of one output file. One that is taken gets a suffix: `s-2`, then `s-2.2`."""

    def __init__(self) -> None:
        #: The last suffix that each has had.
        self._used: dict[str, int] = {}
        self._reserved: set[str] = set()

    def reserve(self, names: Iterable[str | None]) -> None:
        """The ids that the next trees came with. Ids that are made up give way to them."""
        self._reserved = {usable_id(name) for name in names if name}

    def apply(self, conllu: str, given: str | None) -> str:
        """The sentences written for one tree, which came with the id `given`."""
        self._reserved.discard(usable_id(given or ""))
        return _ID_LINE.sub(lambda line: f"# sent_id = {self._take(line[1])}", conllu)

    def _take(self, wanted: str) -> str:
        name, suffix = wanted, self._used.get(wanted, 1)
        while name in self._used or name in self._reserved:
            suffix += 1
            name = f"{wanted}.{suffix}"
        self._used[name] = 1
        if wanted in self._used:
            self._used[wanted] = suffix
        return name


def _value(name: str, value: object) -> str:
    return usable_id(value) if name == "sent_id" else re.sub("[\r\n]+", " ", str(value))
