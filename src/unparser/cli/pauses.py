"""Notice when a pipe has no more to give for now, so that what came can be answered."""

import os
import stat
import sys
from collections.abc import Iterable, Iterator
from queue import Empty, Queue
from threading import Thread
from typing import TypeVar

from unparser.formats.lines import STDIN

ItemT = TypeVar("ItemT")
#: Seconds to wait for more, for each item that is unanswered and at most. One tree is answered at
#: once, while a stream is not cut short by a writer that was slow for a moment.
_PATIENCE, _MOST_PATIENCE = 0.001, 0.05
_READ_AHEAD = 256


def with_pauses(items: Iterable[ItemT], source: str) -> Iterable[ItemT | None]:
    """The items read from `source`, and None wherever the next is not there yet."""
    mode = os.stat(sys.stdin.fileno() if source == STDIN else source).st_mode
    return items if stat.S_ISREG(mode) else _read_aside(items)


def _read_aside(items: Iterable[ItemT]) -> Iterator[ItemT | None]:
    arrived: Queue[list[ItemT] | BaseException] = Queue(_READ_AHEAD)

    def read() -> None:
        try:
            for item in items:
                arrived.put([item])
            arrived.put([])
        except BaseException as error:
            arrived.put(error)

    Thread(target=read, daemon=True).start()
    unanswered = 0
    while True:
        try:
            found = arrived.get(timeout=min(unanswered * _PATIENCE, _MOST_PATIENCE) or None)
        except Empty:
            unanswered = 0
            yield None
            continue
        if isinstance(found, BaseException):
            raise found
        if not found:
            return
        unanswered += 1
        yield found[0]
