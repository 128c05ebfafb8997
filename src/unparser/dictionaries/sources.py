"""What a user names as a dictionary: a file, or a package."""

from collections.abc import Collection, Sequence
from importlib.metadata import version
from os import PathLike, fspath
from pathlib import Path

from unparser.dictionaries.files import read_file
from unparser.dictionaries.packages import PACKAGES
from unparser.errors import UnparserError, require_extra
from unparser.formats.files import sha256
from unparser.formats.lines import Source


def listed(given: Source | Sequence[Source] | None) -> list[str]:
    sources = [given] if isinstance(given, str | PathLike) else given or ()
    return [fspath(source) for source in sources]


def check(sources: Sequence[str], language: str, pairs: Collection[str] | None = None) -> None:
    """Refuse at once what would otherwise fail in the middle of training.

    `pairs` has the treebank's features with their values, once it has been read.
    """
    for source in sources:
        if source not in PACKAGES:
            if not Path(source).is_file():
                raise UnparserError(
                    f"the dictionary {source} is neither a file nor one of: {', '.join(PACKAGES)}"
                )
            read_file(source, pairs=pairs)
            continue
        require_extra(source, PACKAGES[source].extra, f"the dictionary {source}")
        if language not in (known := PACKAGES[source].languages()):
            raise UnparserError(
                f"the dictionary {source} is for {', '.join(known)}, and the model's language is "
                + (repr(language) if language else "not known; give --language")
            )


def identity(source: str) -> dict[str, str]:
    if source in PACKAGES:
        return {"name": source, "version": version(source)}
    return {"name": (path := Path(source)).name, "sha256": sha256(path)}
