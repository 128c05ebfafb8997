"""Text files as numbered lines."""

import io
import re
import sys
from collections.abc import Iterable, Iterator
from os import PathLike

from unparser.errors import InputError

Source = str | PathLike[str]
STDIN = "-"
# Undecodable bytes are read as lone surrogates, so that the error can name their line.
_UNDECODED = re.compile("[\ud800-\udfff\0]")


def read_lines(source: Source) -> Iterator[str]:
    """The lines of a file, or of standard input for `-`, without their ends."""
    piped = source == STDIN
    file = sys.stdin.fileno() if piped else source
    with open(file, encoding="utf-8-sig", errors="surrogateescape", closefd=not piped) as stream:
        yield from _stripped(stream)


def split_lines(text: str) -> Iterator[str]:
    # Not str.splitlines, which also breaks on characters that occur inside tokens.
    return _stripped(io.StringIO(text, newline=None))


def name_of(source: Source) -> str:
    return "<stdin>" if source == STDIN else str(source)


def require_utf8(line: str, source: str, number: int) -> None:
    if _UNDECODED.search(line):
        raise InputError("this is not UTF-8 text; save the file as UTF-8", source, number)


def _stripped(stream: Iterable[str]) -> Iterator[str]:
    # Files joined with `cat` have a byte-order mark in the middle.
    return (line.removesuffix("\n").removeprefix("\ufeff") for line in stream)
