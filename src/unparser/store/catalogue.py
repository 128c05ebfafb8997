"""The languages that can be installed, and the models that are at hand for them."""

import csv
import os
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from unparser.formats.download import Pin

TABLE = Path(__file__).with_name("catalogue_data") / "ud-2.16.tsv"
BUNDLED = Path(__file__).parents[1] / "models"
#: The packages whose dictionaries a language's bundled model has. Their licences allow it.
DICTIONARIES = {
    "en": ("lemminflect", "pyrealb", "ablaut"),
    "es": ("ablaut",),
    "fr": ("ablaut", "pyrealb"),
    "pt": ("ablaut",),
}


class Treebank(NamedTuple):
    """The treebank of UD 2.16 that a language's model is trained on."""

    language: str
    name: str
    licence: str
    #: By split. Some treebanks have no dev split.
    words: dict[str, int]
    pins: tuple[Pin, ...]

    @property
    def title(self) -> str:
        """Such as `UD_Welsh-CCG`."""
        return self.pins[0].repo.rpartition("/")[2]

    @property
    def commercial(self) -> bool:
        return "-NC" not in self.licence


@cache
def treebanks() -> dict[str, Treebank]:
    found = {}
    with TABLE.open(encoding="utf-8", newline="") as stream:
        rows = csv.DictReader(stream, delimiter="\t")
        for language, group in groupby(rows, lambda row: row["language"]):
            files = list(group)
            columns = "split", "repository", "commit", "file", "blob_sha1"
            pins = tuple(Pin(language, *(file[column] for column in columns)) for file in files)
            # Each file of a split gives the count of the whole split.
            words = {file["split"]: int(file["words"]) for file in files}
            found[language] = Treebank(language, files[0]["name"], files[0]["licence"], words, pins)
    return found


def home() -> Path:
    """Where `unparser install` keeps its models and downloads."""
    if chosen := os.environ.get("UNPARSER_HOME"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("unparser", appauthor=False)


def installed_folder(language: str) -> Path:
    return home() / "models" / language
