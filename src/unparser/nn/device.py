"""Where networks run."""

from unparser.errors import UnparserError, unknown

DEVICES = ("auto", "cpu", "cuda")


def resolve_device(device: str) -> str:
    if device not in DEVICES:
        raise unknown("device", device, DEVICES)
    if device == "cpu":
        return device
    import torch

    if torch.cuda.is_available():
        return "cuda"
    if device == "cuda":
        raise UnparserError(
            "the device cuda was asked for, but PyTorch finds no GPU here; "
            "use cpu or auto, or install a CUDA build of PyTorch"
        )
    return "cpu"
