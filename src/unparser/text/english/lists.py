"""The English words and tags that decide how a parse is read."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any


@cache
def words(name: str) -> frozenset[str]:
    return frozenset(_lists()[name].split())


@cache
def table(name: str) -> dict[str, str]:
    """A section of the file. A key with spaces stands for each of its words."""
    return {key: value for keys, value in _lists()[name].items() for key in keys.split()}


@cache
def _lists() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
