"""Text files as numbered lines."""

import io
import sys
from collections.abc import Callable, Iterable, Iterator
from importlib import import_module
from os import PathLike, fspath
from os.path import splitext
from typing import TextIO

from unparser.errors import InputError

Source = str | PathLike[str]
STDIN = "-"
_COMPRESSION = {".gz": "gzip", ".xz": "lzma", ".bz2": "bz2"}


def opener(name: Source) -> Callable[..., TextIO]:
    """`open`, or its like for the compression that the name ends in."""
    module = import_module(_COMPRESSION.get(splitext(fspath(name))[1].lower(), "io"))
    return module.open  # type: ignore[no-any-return]


def read_lines(source: Source) -> Iterator[str]:
    """The lines of a file, or of standard input for `-`, without their ends."""
    return _stripped(_read(source, newline=None))


def read_whole_lines(source: Source) -> Iterator[str]:
    """With their ends and any byte-order mark, so that they can be written back as they came."""
    return _read(source, newline="")


def _read(source: Source, newline: str | None) -> Iterator[str]:
    # Undecodable bytes are kept, so that the error can name their line.
    decoding = {"encoding": "utf-8", "errors": "surrogateescape", "newline": newline}
    file, options = (sys.stdin.fileno(), {"closefd": False}) if source == STDIN else (source, {})
    with opener(source)(file, "rt", **decoding, **options) as stream:
        try:
            yield from stream
        except Exception as error:  # Each decompressor has its own.
            if opener(source) is open:
                raise
            cause = "this file is cut short, damaged, or not compressed as its name says"
            raise InputError(f"{cause} ({error})", name_of(source)) from error


def split_lines(text: str) -> Iterator[str]:
    # Not str.splitlines, which also breaks on characters that occur inside tokens.
    return _stripped(io.StringIO(text, newline=None))


def lines_of(stream: Iterable[str] | Iterable[bytes]) -> Iterator[str]:
    """The lines of a file that the caller has opened in any mode, or has split."""
    for line in stream:
        text = line if isinstance(line, str) else line.decode(errors="surrogateescape")
        yield from split_lines(text or "\n")


def name_of(source: Source) -> str:
    return "<stdin>" if source == STDIN else str(source)


def is_utf8(text: str) -> bool:
    """Undecodable bytes were read as lone surrogates. NUL is what UTF-16 is full of."""
    try:
        return b"\0" not in text.encode()
    except UnicodeEncodeError:
        return False


def require_utf8(line: str, source: str, number: int) -> None:
    if not is_utf8(line):
        raise InputError("this is not UTF-8 text; save the file as UTF-8", source, number)


def _stripped(stream: Iterable[str]) -> Iterator[str]:
    # Files joined with `cat` have a byte-order mark in the middle.
    return (line.removesuffix("\n").removeprefix("\ufeff") for line in stream)
