"""Where networks run."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec

from unparser.errors import UnparserError, require_extra, unknown

DEVICES = ("auto", "cpu", "cuda")


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def check_device(device: str) -> None:
    if device not in DEVICES:
        raise unknown("device", device, DEVICES)


def resolve_device(device: str) -> str:
    """`cpu` or `cuda`. Only PyTorch can tell whether there is a GPU, so this may import it."""
    check_device(device)
    if device == "cpu" or (device == "auto" and find_spec("torch") is None):
        return "cpu"
    require_extra("torch", "train", "The device cuda")
    import torch

    if torch.cuda.is_available():
        return "cuda"
    if device == "cuda":
        raise UnparserError(
            "the device cuda was asked for, but PyTorch finds no GPU here; "
            "use cpu or auto, or install a CUDA build of PyTorch"
        )
    return "cpu"


@contextmanager
def deterministic(device: str) -> Iterator[None]:
    """Ask for kernels that add in a fixed order, which on a GPU `index_add` otherwise does not."""
    if device != "cuda":
        yield
        return
    import torch

    # Older releases of PyTorch need this too, for cuBLAS.
    os.environ.setdefault("CUBLAS_WORKSPACE_CONFIG", ":4096:8")
    before = torch.get_deterministic_debug_mode()
    # An operation with no such kernel gives a warning, unless the caller has asked for an error.
    torch.set_deterministic_debug_mode(before or "warn")
    try:
        yield
    finally:
        torch.set_deterministic_debug_mode(before)
