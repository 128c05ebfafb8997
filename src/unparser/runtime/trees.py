"""The trees in whatever a caller gives to `pipe`."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from os import PathLike
from typing import Any

from conllu import TokenList

from unparser.editing.phrase import Phrase
from unparser.errors import InputError
from unparser.formats.parse import Parse
from unparser.formats.reader import scan_file, scan_stream, scan_text


def each_tree(given: Iterable[Any] | PathLike[str]) -> Iterator[Parse | Phrase | InputError]:
    if isinstance(given, PathLike):
        yield from scan_file(given)
    elif hasattr(given, "readline"):
        yield from scan_stream(given)
    else:
        rest = iter([given] if isinstance(given, str | bytes | TokenList | Phrase) else given)
        first = list(islice(rest, 2))
        if _are_lines(first):
            yield from scan_stream(chain(first, rest))
            return
        for tree in chain(first, rest):
            yield from [tree] if isinstance(tree, Phrase) else scan_text(tree)


def _are_lines(items: list[Any]) -> bool:
    """Whether a file's lines begin so. A line that is a whole tree may be meant as one."""
    return (
        len(items) > 1
        and all(isinstance(item, str) and "\n" not in item.rstrip("\r\n") for item in items)
        and not all(any(isinstance(found, Parse) for found in scan_text(i)) for i in items)
    )
