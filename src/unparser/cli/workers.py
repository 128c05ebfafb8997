"""Map a function over a stream in several processes. Threads would wait for Python's lock."""

import atexit
import gc
import multiprocessing
import os
import signal
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from itertools import chain
from queue import Queue
from threading import Thread
from typing import Any, TypeVar

from unparser.errors import UnparserError
from unparser.nn.device import usable_cores
from unparser.runtime.batching import Batch

ItemT = TypeVar("ItemT")
ResultT = TypeVar("ResultT")
#: A worker's own copy of the function, which keeps whatever it has loaded.
_work: Callable[[Any], Any]


def collect_rarely() -> None:
    """Trees are many small objects and no cycles, so frequent searches for these are waste."""
    gc.set_threshold(500_000)
    atexit.register(gc.freeze)  # Python would search all of torch once more on its way out.


def collect_drafts() -> None:
    """A draft's words are cycles. Free those of the last batch, and search nothing older."""
    gc.collect(0)


def as_needed(
    work: Callable[[Batch[ItemT]], ResultT], batches: Iterable[Batch[ItemT]], jobs: int
) -> Generator[ResultT, None, None]:
    """Results in turn. Workers start at the first full batch; until then they would only delay."""
    rest = iter(batches)
    for batch in rest:
        if batch.full and jobs > 1:
            yield from in_parallel(work, chain([batch], rest), jobs)
            return
        yield work(batch)


def in_parallel(
    work: Callable[[ItemT], ResultT], items: Iterable[ItemT], jobs: int
) -> Generator[ResultT, None, None]:
    """Results in turn, each as soon as it is ready. Only a few items are read ahead."""
    # A forked copy of torch can hang, so workers start afresh.
    context, threads = multiprocessing.get_context("spawn"), max(1, usable_cores() // jobs)
    pool = ProcessPoolExecutor(jobs, context, _start, (work, threads))
    pending: Queue[Future[ResultT] | Exception | None] = Queue(2 * jobs)

    def feed() -> None:
        if hasattr(signal, "pthread_sigmask"):  # Workers inherit this, and so start undisturbed.
            signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            for item in items:
                pending.put(pool.submit(_run, item))
            pending.put(None)
        except Exception as error:
            pending.put(error)

    Thread(target=feed, daemon=True).start()
    try:
        while (found := pending.get()) is not None:
            if isinstance(found, Exception):
                raise found
            yield found.result()
    except BrokenProcessPool as error:
        raise UnparserError("a worker was killed, perhaps for memory; try --jobs 1") from error
    finally:
        try:
            pool.shutdown(cancel_futures=True)
        except KeyboardInterrupt:  # A second Ctrl-C; the exit would wait for them for ever.
            for worker in multiprocessing.active_children():
                worker.terminate()
            raise


def _start(work: Callable[[Any], Any], threads: int) -> None:
    global _work
    _work = work
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle.
    os.environ.setdefault("OMP_NUM_THREADS", str(threads))
    collect_rarely()
    Thread(target=_end_with_parent, daemon=True).start()


def _run(item: object) -> Any:
    return _work(item)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
