"""Notice when a pipe has no more to give for now, so that what came can be answered."""

import os
import stat
import sys
from collections.abc import Callable, Iterable, Iterator
from queue import Empty, Queue
from threading import Thread
from typing import TypeVar

from unparser.formats.lines import STDIN

ItemT = TypeVar("ItemT")
#: Seconds to wait for more, for each item that is unanswered and at most. One tree is answered at
#: once, while a stream is not cut short by a writer that was slow for a moment.
_PATIENCE, _MOST_PATIENCE = 0.001, 0.05
_READ_AHEAD = 256


def with_pauses(
    items: Iterable[ItemT], source: str, patience: Callable[[ItemT], float] = lambda _: 0
) -> Iterable[ItemT | None]:
    """The items read from `source`, and None wherever the next is not there yet.

    `patience` gives the least seconds to wait after an item.
    """
    mode = os.stat(sys.stdin.fileno() if source == STDIN else source).st_mode
    return items if stat.S_ISREG(mode) else _read_aside(items, patience)


def _read_aside(
    items: Iterable[ItemT], patience: Callable[[ItemT], float]
) -> Iterator[ItemT | None]:
    arrived: Queue[list[ItemT] | BaseException] = Queue(_READ_AHEAD)

    def read() -> None:
        try:
            for item in items:
                arrived.put([item])
            arrived.put([])
        except BaseException as error:
            arrived.put(error)

    Thread(target=read, daemon=True).start()
    unanswered, wait = 0, 0.0
    while True:
        try:
            found = arrived.get(timeout=wait or None)
        except Empty:
            unanswered, wait = 0, 0.0
            yield None
            continue
        if isinstance(found, BaseException):
            raise found
        if not found:
            return
        unanswered += 1
        wait = max(min(unanswered * _PATIENCE, _MOST_PATIENCE), patience(found[0]))
        yield found[0]
