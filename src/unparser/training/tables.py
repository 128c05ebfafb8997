"""Give a new model its language's tables of grammar and sounds, which nothing learns."""

import logging
import shutil
import tomllib
from collections.abc import Sequence
from pathlib import Path

from unparser.formats.files import read_json
from unparser.ordering import sides
from unparser.sentence import Example
from unparser.store.catalogue import BUNDLED
from unparser.store.folder import META, TABLES
from unparser.training.survey import kept
from unparser.ud.codes import primary_subtag

logger = logging.getLogger(__name__)


def tables_for(language: str) -> list[Path]:
    """Those that the package has."""
    code = primary_subtag(language)
    return sorted(table for table in BUNDLED.glob(f"*/{TABLES}") if table.parent.name == code)


def add_tables(folder: Path, language: str, treebank: Sequence[Example] = ()) -> None:
    """The package's, unless the folder has its own, less any order that `treebank` contradicts."""
    for table in tables_for(language):
        if (target := folder / table.name).exists():
            continue
        if table.name == sides.TABLE:
            entries = table.read_text("utf-8").split("\n\n")
            text = "\n\n".join(entry for entry in entries if _is_kept(entry, treebank))
            target.write_text(text, "utf-8", newline="\n")
        else:
            shutil.copyfile(table, target)


def _is_kept(entry: str, treebank: Sequence[Example]) -> bool:
    """The package's tables of order have a blank line between their entries, and none within."""
    rules = sides.sides_of(tomllib.loads(entry))
    verdicts = (
        (rule, example.sentence.order.index(first) < example.sentence.order.index(second))
        for rule in rules
        for example in treebank
        for first, second in sides.sided(example.tree, [rule])
    )
    return kept(rules, verdicts) == set(rules)


def keep_tables(old: Path, new: Path, language: str) -> None:
    """A model's tables may be its user's work, so they pass to the model that replaces it."""
    for table in old.glob(TABLES):
        if read_json(old / META).get("language") == language:
            logger.info("keeping %s", table)
            shutil.copyfile(table, new / table.name)
