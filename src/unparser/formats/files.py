"""Files and folders that appear whole or not at all."""

import hashlib
import json
import os
import shutil
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

#: These end Python without running any `finally`. They come from SLURM and a closed terminal.
_KILLS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
_unfinished: list[Callable[[], None]] = []


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """A path to build a file or folder at. It takes the place of `target` if all goes well.

    Who may read `target` stays the same.
    """
    target = target.resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    draft, old = (target.with_name(f".{target.name}.{os.getpid()}.{end}") for end in ("new", "old"))

    def tidy() -> None:
        if old.exists() and not target.exists():
            old.rename(target)
        for leftover in (draft, old):
            if leftover.is_dir():
                shutil.rmtree(leftover)
            else:
                leftover.unlink(missing_ok=True)

    with _ending_with(tidy):
        if target.is_file():
            draft.touch(0o600)
        yield draft
        if target.exists():
            _copy_access(target, draft)
        if draft.is_dir() and target.is_dir():
            target.rename(old)
        draft.replace(target)


def _copy_access(source: Path, target: Path) -> None:
    with suppress(OSError, AttributeError):  # Not every user or file system may.
        os.chown(target, -1, source.stat().st_gid)
        os.chown(target, source.stat().st_uid, -1)
    with suppress(PermissionError):
        shutil.copymode(source, target)


@contextmanager
def _ending_with(tidy: Callable[[], None]) -> Iterator[None]:
    """A `finally` that also runs when the process is told to stop, unless others handle that."""
    is_main = threading.current_thread() is threading.main_thread()
    taken = [kill for kill in _KILLS if is_main and signal.getsignal(kill) is signal.SIG_DFL]
    for kill in taken:
        signal.signal(kill, _killed)
    _unfinished.append(tidy)
    try:
        yield
    finally:
        try:
            tidy()
        finally:
            _unfinished.remove(tidy)
            for kill in taken:
                signal.signal(kill, signal.SIG_DFL)


def _killed(kill: int, _: object) -> None:
    for tidy in _unfinished[::-1]:
        with suppress(OSError):
            tidy()
    signal.signal(kill, signal.SIG_DFL)
    signal.raise_signal(kill)
    os._exit(128 + kill)  # A container's first process ignores the signal.


def write_json(path: Path, content: Any, indent: int | None = None) -> None:
    separators = None if indent else (",", ":")
    text = json.dumps(content, ensure_ascii=False, indent=indent, separators=separators)
    path.write_text(text + "\n", encoding="utf-8", newline="\n")


def read_json(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


def sha256(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()
