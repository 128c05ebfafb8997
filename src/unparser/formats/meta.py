"""The format of a model folder, as its `meta.json` gives it."""

from pathlib import Path

from unparser.formats.files import read_json

META, FORMAT_KEY = "meta.json", "unparser_format"


def is_first_format(folder: Path) -> bool:
    """A stage's own files do not tell: the second release shipped some from the first."""
    return (folder / META).is_file() and read_json(folder / META)[FORMAT_KEY] == 1
