"""The TOML tables of a language, which users may edit."""

import tomllib
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from unparser.ud.universal import TAGS


def read_table(path: Path) -> dict[str, Any]:
    """Its accents are composed, as those of the words that it must match."""
    return tomllib.loads(unicodedata.normalize("NFC", path.read_text("utf-8-sig")))


def require_tags(tags: Iterable[str]) -> None:
    """A condition on a mistyped tag would never hold."""
    for tag in tags:
        if tag not in TAGS:
            raise ValueError(f"{tag!r} is not a UPOS; choose from: {' '.join(TAGS)}")
