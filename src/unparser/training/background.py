"""Run training jobs in a second process, which logs through this one and ends when it does.

`multiprocessing` would run the caller's script again, or fork PyTorch, which can hang.
"""

import gc
import logging
import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from logging.handlers import QueueHandler
from tempfile import TemporaryFile
from threading import Thread
from typing import IO, Any

from tqdm import tqdm

from unparser.errors import UnparserError


@contextmanager
def in_background(jobs: Sequence[Callable[[], None]]) -> Iterator[None]:
    """The jobs run in turn beside the block, and are done when it is left."""
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    command, pipe = [sys.executable, "-P", "-m", __name__], subprocess.PIPE
    with (
        TemporaryFile() as noise,
        subprocess.Popen(command, 0, None, pipe, pipe, noise, env=environment) as process,
        ThreadPoolExecutor(1) as pool,
    ):
        try:
            outcome = pool.submit(_converse, process, pickle.dumps(jobs))
            yield
            if error := outcome.result():
                raise error
            if status := process.wait():
                noise.seek(0)
                said = noise.read().decode(errors="replace") or "perhaps for want of memory"
                raise UnparserError(f"a training process ended with status {status}: {said}")
        finally:
            process.kill()


def _converse(process: Any, jobs: bytes) -> Exception | None:
    with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):  # It has ended.
        with open(process.stdin.fileno(), "wb", closefd=False) as stream:
            stream.write(jobs)
        with open(process.stdout.fileno(), "rb", closefd=False) as stream:
            while isinstance(message := pickle.load(stream), logging.LogRecord):
                if (logger := logging.getLogger(message.name)).isEnabledFor(message.levelno):
                    with tqdm.external_write_mode():
                        logger.handle(message)
            error: Exception = message
            return error
    return None


class _Parent(QueueHandler):
    def __init__(self, stream: IO[bytes]) -> None:
        logging.Handler.__init__(self)
        self.stream = stream

    def enqueue(self, record: logging.LogRecord | Exception) -> None:
        pickle.dump(record, self.stream)
        self.stream.flush()


def _end_with_parent() -> None:
    os.read(0, 1)
    os._exit(1)


def _serve() -> None:
    gc.set_threshold(200_000)  # A treebank is millions of small objects, and no cycles.
    parent = _Parent(os.fdopen(os.dup(1), "wb"))
    os.dup2(2, 1)  # Whatever a library prints must not be taken for a message.
    jobs = pickle.load(sys.stdin.buffer)
    Thread(target=_end_with_parent, daemon=True).start()
    logger = logging.getLogger("unparser")
    logger.handlers, logger.level = [parent], logging.INFO
    try:
        for job in jobs:
            job()
    except (UnparserError, OSError) as error:
        parent.enqueue(error)


if __name__ == "__main__":
    _serve()
