"""Train and save one component, whatever its stage."""

import hashlib
import shutil
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from unparser.formats.files import read_json, sha256, write_json
from unparser.nn.device import deterministic
from unparser.stages import Run
from unparser.store.components import Recipe, component_class
from unparser.training.digest import code_digest
from unparser.training.settings import check

RECORD = "component.json"


def train_component(
    recipe: Recipe,
    data: tuple[Sequence[Any], Sequence[Any]],
    run: Run,
    folder: Path,
    scratch: Path,
    method: str = "train",
) -> None:
    """Train on the training and dev `data`, with checkpoints in `scratch`, and save to `folder`."""
    check(recipe)
    run = replace(run, settings=recipe.settings, curve=[])
    run.checkpoints = scratch / checkpoint_key(recipe, data, run)
    for other in scratch.glob("*"):
        if other != run.checkpoints:
            shutil.rmtree(other)
    with deterministic(run.device):
        if recipe.trainer:
            component = resolve_name(recipe.trainer)(*data, run)
        else:
            component = getattr(component_class(recipe.target), method)(*data, run)
    folder.mkdir(parents=True, exist_ok=True)
    component.save(folder)
    # A path on the training machine means nothing wherever the model goes next.
    settings = {k: _for_files(v, lambda path: path.name) for k, v in recipe.settings.items()}
    write_json(folder / RECORD, {"name": recipe.name, "settings": settings, "curve": run.curve}, 1)


def checkpoint_key(recipe: Recipe, data: Sequence[Sequence[Any]], run: Run) -> str:
    settings = {k: _for_files(v, sha256) for k, v in sorted(recipe.settings.items())}
    facts = recipe.target, settings, run.language, run.seed, code_digest(recipe.training_module)
    key = hashlib.sha256(repr(facts).encode())
    for part in data:
        for item in (len(part), *part):
            key.update(repr(item).encode())
    return key.hexdigest()[:16]


def describe(folder: Path) -> dict[str, Any]:
    record = read_json(folder / RECORD)
    return {"name": record["name"], "settings": record["settings"]}


def _for_files(setting: object, stand_in: Callable[[Path], str]) -> object:
    """A setting with something else in place of each file that it names."""
    if isinstance(setting, list):
        return [_for_files(item, stand_in) for item in setting]
    named = isinstance(setting, str) and Path(setting).is_file()
    return stand_in(Path(str(setting))) if named else setting
