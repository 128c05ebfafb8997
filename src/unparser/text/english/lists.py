"""The classes of English words that decide how a parse is read."""

import tomllib
from functools import cache
from pathlib import Path


def words(name: str) -> frozenset[str]:
    return _lists()[name]


@cache
def _lists() -> dict[str, frozenset[str]]:
    table = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    return {name: frozenset(listed.split()) for name, listed in table.items()}
