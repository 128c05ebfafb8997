"""A GPU for machines that have none, which raises the errors that CUDA would.

The arithmetic is the CPU's. A tensor counts as being on the GPU when its storage is marked, so
views follow their base. Kernels, memory and speed are not simulated.
"""

from collections import Counter
from contextlib import ExitStack, contextmanager
from unittest.mock import patch

import torch
from torch.overrides import TorchFunctionMode

#: Operations whose tensors may be on different devices.
_BRIDGES = {
    "__set__",
    "_has_compatible_shallow_copy_type",
    "backward",
    "copy_",
    "expand_as",
    "reshape_as",
    "view_as",
}
#: Those that add in no fixed order on CUDA, or whose gradients do, unless asked not to.
_ATOMIC = {"gather", "index_add", "index_add_", "index_select", "scatter_add", "scatter_add_"}


@contextmanager
def simulated_gpu():
    answers = {
        "torch.cuda.is_available": True,
        "torch.cuda.set_device": None,
        "torch.cuda.is_current_stream_capturing": False,
        "torch.backends.cudnn.is_acceptable": False,
    }
    with ExitStack() as stack:
        for name, answer in answers.items():
            stack.enter_context(patch(name, lambda *_, answer=answer: answer))
        yield stack.enter_context(Gpu())


class Gpu(TorchFunctionMode):
    def __init__(self):
        super().__init__()
        #: The operations that ran on the GPU, and those that might give another result next time.
        self.ran, self.unrepeatable = Counter(), set()

    def __torch_function__(self, function, types, args=(), kwargs=None):
        name, kwargs = getattr(function, "__name__", ""), kwargs or {}
        if name == "__get__":
            return _attribute(function, args[0])
        if name in ("to", "cuda", "cpu", "type_as"):
            return _moved(name, *args, **kwargs)
        if name in ("device", "_parse_to"):
            return function(*args, **kwargs)
        given = list(_tensors([args, list(kwargs.values())]))
        if (device := kwargs.get("device")) is not None:
            return _made(function, args, kwargs, _is_gpu(device), given)
        if not any(map(_on_gpu, given)):
            return function(*args, **kwargs)
        self.ran[name] += 1
        if name in _ATOMIC and not torch.are_deterministic_algorithms_enabled():
            self.unrepeatable.add(name)
        return _SPECIAL.get(name, _ordinary)(function, args, kwargs, given)


def _tensors(value):
    if isinstance(value, torch.Tensor):
        yield value
    elif isinstance(value, list | tuple):
        for item in value:
            if not isinstance(item, int | float):
                yield from _tensors(item)


def _on_gpu(tensor):
    return hasattr(tensor.untyped_storage(), "on_gpu")


def _marked(result):
    for tensor in _tensors(result):
        tensor.untyped_storage().on_gpu = True
    return result


def _is_gpu(device):
    return isinstance(device, int) or str(device).startswith("cuda")


def _attribute(getter, tensor):
    name = getattr(getter.__self__, "__name__", "")
    if not _on_gpu(tensor):
        return getter(tensor)
    placed = {"device": torch.device("cuda", 0), "is_cuda": True, "is_cpu": False}
    return placed[name] if name in placed else _marked(getter(tensor))


def _moved(name, tensor, *args, **kwargs):
    to_gpu, dtype = {"cuda": True, "cpu": False}.get(name, _on_gpu(tensor)), tensor.dtype
    for wish in (*args, *kwargs.values()):
        if isinstance(wish, torch.Tensor):
            to_gpu, dtype = _on_gpu(wish), wish.dtype
        elif isinstance(wish, torch.dtype):
            dtype = wish
        elif isinstance(wish, str | torch.device):
            to_gpu = _is_gpu(wish)
    moved = tensor.to(dtype, copy=kwargs.get("copy", False) or to_gpu != _on_gpu(tensor))
    return _marked(moved) if to_gpu else moved


def _made(function, args, kwargs, on_gpu, given):
    """By a function that is told the device. `as_tensor` may have shared its argument's memory."""
    made = function(*args, **kwargs | ({"device": "cpu"} if on_gpu else {}))
    if function is torch.as_tensor and on_gpu != any(map(_on_gpu, given)):
        made = made.clone()
    return _marked(made) if on_gpu else made


def _ordinary(function, args, kwargs, given):
    if function.__name__ in _BRIDGES:
        return function(*args, **kwargs)
    if any(not _on_gpu(tensor) and tensor.dim() and tensor.numel() for tensor in given):
        raise RuntimeError(f"{function.__name__} got tensors on two devices, cuda:0 and cpu")
    return _marked(function(*args, **kwargs))


def _to_numpy(*_):
    raise TypeError("a tensor on cuda:0 cannot become a NumPy array; call cpu() first")


def _from_values(function, args, kwargs, given):
    """`torch.tensor` of a list reads its items, wherever they are, and makes a CPU tensor."""
    made = function(*args, **kwargs)
    return _marked(made) if isinstance(args[0], torch.Tensor) else made


def _indexed(function, args, kwargs, given):
    """An index may be on the CPU, but one on the GPU needs its tensor there too."""
    if _on_gpu(args[0]):
        return _marked(function(*args, **kwargs))
    if any(_on_gpu(index) and index.dim() for index in _tensors(args[1])):
        raise RuntimeError("a tensor on the cpu got an index on cuda:0")
    return function(*args, **kwargs)


def _packed(function, args, kwargs, given):
    """Packing and unpacking take lengths on the CPU, and return them there."""
    if _on_gpu(args[1]):
        raise RuntimeError("the lengths of a packed sequence must be on the cpu")
    data, lengths = function(*args, **kwargs)
    return _marked(data), lengths


def _lstm(function, args, kwargs, given):
    """cuDNN needs a contiguous state, and has no gradient outside training mode."""
    sizes = args[1] if isinstance(args[1], torch.Tensor) else None
    state, *rest = args[1 if sizes is None else 2 :]
    if not all(part.is_contiguous() for part in state):
        raise RuntimeError("the state of a cuDNN LSTM is not contiguous")
    result = _ordinary(function, args, kwargs, [tensor for tensor in given if tensor is not sizes])
    training = kwargs["train"] if "train" in kwargs else rest[4]
    if result[0].requires_grad and not training:
        result[0].register_hook(_no_gradient)
    return result


def _no_gradient(_):
    raise RuntimeError("a cuDNN LSTM has no gradient outside training mode")


_SPECIAL = {
    "numpy": _to_numpy,
    "__array__": _to_numpy,
    "tensor": _from_values,
    "__getitem__": _indexed,
    "__setitem__": _indexed,
    "_pack_padded_sequence": _packed,
    "_pad_packed_sequence": _packed,
    "lstm": _lstm,
}
