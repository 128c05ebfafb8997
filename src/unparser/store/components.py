"""A component's recipe, and its class."""

from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from unparser.errors import UnparserError, require_extra
from unparser.nn.device import resolve_device
from unparser.stages import Component


class Recipe(NamedTuple):
    #: A registered name, or the user's own `module:Class`.
    name: str
    #: Always `module:Class`.
    target: str
    settings: Mapping[str, Any]
    #: The `module:function` that fits it. With none, the class's own `train` does.
    trainer: str = ""

    @property
    def module(self) -> str:
        return self.target.partition(":")[0]

    @property
    def training_module(self) -> str:
        return self.trainer.partition(":")[0] or self.module


def component_class(target: str) -> type[Component]:
    module, _, name = target.partition(":")
    if not module or module.startswith("."):
        raise UnparserError(f"the component {target!r} should look like module:Class")
    try:
        found = getattr(import_module(module), name)
    except (ImportError, AttributeError) as error:
        if error.name in ("torch", "nltk", "sacrebleu"):
            require_extra(error.name, "train", f"The component {name}")
        raise UnparserError(f"cannot import the component {target}: {error}") from error
    if not (isinstance(found, type) and issubclass(found, Component)):
        raise UnparserError(f"{target} is not a subclass of a stage in unparser.stages")
    return found


def load_component(component: type[Component], folder: Path, device: str) -> Any:
    light = component.light and device == "auto"
    return component.load(folder, "cpu" if light else resolve_device(device))
