"""Refuse bad settings and missing libraries before any training starts."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from unparser.errors import UnparserError, require_extra, unknown
from unparser.stages import Run
from unparser.store.components import Recipe, component_class

_SIZES = ("width", "hidden", "embedding", "rnn_size", "word_vec_size")
#: More than this would only exhaust the memory.
_MOST = {"layers": 64, "beam": 1000, "beam_size": 1000} | dict.fromkeys(_SIZES, 8192)
_LARGEST = 1e30


def require_training(purpose: str) -> None:
    """A user may have PyTorch without the rest, which would be missed only after the last epoch."""
    for module in ("torch", "nltk", "sacrebleu", "filelock", "requests"):
        require_extra(module, "train", purpose)


def check(recipe: Recipe) -> None:
    """A component of the user's own may take any settings, unless it declares its `defaults`."""
    defaults, own = component_class(recipe.target).defaults, recipe.name == recipe.target
    if defaults is None:
        if recipe.settings and not own:
            raise unknown(f"setting of {recipe.name}", next(iter(recipe.settings)), ())
        return
    usual = vars(defaults())
    for name, value in recipe.settings.items():
        if name not in usual:
            raise unknown("setting", name, usual)
        default, most = usual[name], _LARGEST if own else _MOST.get(name, _LARGEST)
        if isinstance(default, int | float) and (_number(value) or 0) > most:
            raise UnparserError(f"the setting {name} cannot be {value!r}; the most is {most:g}")
        if not own and not _fits(default, value):
            raise UnparserError(
                f"the setting {name} cannot be {value!r}; its default is {default!r}"
            )
    Run(settings=recipe.settings).configure(defaults)


def _fits(default: object, value: Any) -> bool:
    """Whether a setting that is no number has the shape of its default."""
    if isinstance(default, str):
        return isinstance(value, str | None)
    if isinstance(default, Mapping):
        return isinstance(value, Mapping) and all(isinstance(v, str) for v in value.values())
    if default == ():
        names = value if isinstance(value, list | tuple) else [value]
        return all(isinstance(name, str) for name in names)
    if isinstance(default, Sequence):
        numbers = list(map(_number, value)) if isinstance(value, list | tuple) else []
        return bool(numbers) and all(n is not None and 0 <= n <= _LARGEST for n in numbers)
    return True


def _number(value: Any) -> float | None:
    with suppress(TypeError, ValueError):
        return value if isinstance(value, int) else float(value)
    return None
