"""Where networks run."""

import os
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
