"""The model folder: `meta.json`, and a subfolder for each stage."""

from collections.abc import Collection
from os import PathLike
from pathlib import Path, PureWindowsPath
from typing import Any

from unparser.errors import ModelError
from unparser.formats.files import read_json, sha256, write_json
from unparser.formats.meta import FORMAT_KEY
from unparser.formats.meta import META as META
from unparser.stages import STAGES
from unparser.store import catalogue
from unparser.ud.codes import primary_subtag, region_of

FORMAT = 3
INVENTORY = "inventory.json"
#: Tables beside `meta.json`, which a user may edit, and which therefore have no checksum.
TABLES = "*.toml"
_LITTER = (".DS_Store", ".snakemake_timestamp")
_DATA = (".json", ".safetensors")
_AGAIN = "copy or train the model again"


def model_folder(model: str | PathLike[str]) -> Path:
    """A language's code names a model folder here, or else its installed or its bundled model.

    The string `en` never names a folder here; that is `./en`.
    """
    model = without_region(model)[0]
    if not (isinstance(model, str) and (treebank := catalogue.treebanks().get(model))):
        return Path(model)
    here = [] if model == "en" else [Path(model)]
    for folder in (*here, catalogue.installed_folder(model), catalogue.BUNDLED / model):
        if (folder / META).is_file():
            return folder
    raise ModelError(f"there is no model of {treebank.name} yet; get one: unparser install {model}")


def without_region(model: str | PathLike[str]) -> tuple[str | PathLike[str], str]:
    """`en` and `GB` for `en-GB`, unless that is the name of a model folder here."""
    region = region_of(model) if isinstance(model, str) else ""
    if not region or Path(model, META).is_file():
        return model, ""
    language = primary_subtag(str(model))
    return (language, region) if language in catalogue.treebanks() else (model, "")


def write_meta(folder: Path, meta: dict[str, Any]) -> None:
    """The last thing written. It lists every other file, so that damage is found on loading."""
    files = {
        path.relative_to(folder).as_posix(): {"bytes": path.stat().st_size, "sha256": sha256(path)}
        for path in sorted(folder.rglob("[!.]*"))
        if path.is_file() and path not in (folder / META, *folder.glob(TABLES))
    }
    write_json(folder / META, {FORMAT_KEY: FORMAT, **meta, "files": files}, 1)


def read_meta(folder: Path, keys: Collection[str] = ()) -> dict[str, Any]:
    """The description of a model whose files are all whole."""
    if not (folder / META).is_file():
        found = f"has no {META}" if folder.is_dir() else "is not a folder"
        raise ModelError(
            f"{folder} {found}, so it is not a model; give a language's code, as unparser install "
            "lists them, or a folder made by unparser train"
        )
    try:
        meta: dict[str, Any] = read_json(folder / META)
        if meta[FORMAT_KEY] > FORMAT:
            raise ModelError(
                f"{folder} has the newer format {meta[FORMAT_KEY]}, and this version of unparser "
                f"reads formats up to {FORMAT}; upgrade unparser"
            )
        _require_own_files(folder, meta["files"].keys())
        for name, facts in meta["files"].items():
            _verify(folder / name, facts["bytes"], facts["sha256"])
        return meta | {key: meta[key] for key in keys}
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise ModelError(
            f"{folder / META} is truncated or corrupt ({error!r}); {_AGAIN}"
        ) from error


def require_replaceable(folder: Path) -> None:
    """Only a model, or an empty folder, may be written over."""
    if not folder.exists() or (folder.is_dir() and not any(folder.iterdir())):
        return
    try:
        listed, tables = read_json(folder / META), [t.name for t in folder.glob(TABLES)]
        known = {META, *tables, *listed["files"]} if FORMAT_KEY in listed else set()
    except (OSError, ValueError, LookupError, TypeError):
        known = set()
    if not known:
        raise ModelError(f"{folder} exists and is not a model; choose another folder, or remove it")
    for path in folder.rglob("*"):
        if (
            path.is_file()
            and path.name not in _LITTER
            and path.relative_to(folder).as_posix() not in known
        ):
            raise ModelError(
                f"{path} is not part of the model and would be lost; move it away first"
            )


def _require_own_files(folder: Path, listed: Collection[str]) -> None:
    """The list names nothing outside the folder, and all that a component could load."""
    for name in listed:
        if (path := PureWindowsPath(name)).anchor or ".." in path.parts:  # With either slash.
            raise ModelError(f"{folder / META} names {name}, which is outside the model's folder")
    found = (path for stage in STAGES for path in (folder / stage).glob("[!.]*"))
    data = (f"{path.parent.name}/{path.name}" for path in found if path.suffix in _DATA)
    for name in (INVENTORY, *sorted(data)):
        if name not in listed:
            raise ModelError(
                f"{folder / META} has no checksum for {name}; if that file is not the model's, "
                f"move it away, or else {_AGAIN}"
            )


def _verify(path: Path, size: int, digest: str) -> None:
    if not path.is_file():
        raise ModelError(f"{path} is missing; {_AGAIN}")
    if (found := path.stat().st_size) < size:
        raise ModelError(f"{path} is truncated, to {found} of {size} bytes; {_AGAIN}")
    if found > size or sha256(path) != digest:
        raise ModelError(f"{path} is corrupt: its checksum has changed; {_AGAIN}")
