"""Give a new model its language's tables of grammar and sounds, which nothing learns."""

import logging
import shutil
from pathlib import Path

from unparser.formats.files import read_json
from unparser.store.catalogue import BUNDLED
from unparser.store.folder import META, TABLES
from unparser.ud.codes import primary_subtag

logger = logging.getLogger(__name__)


def tables_for(language: str) -> list[Path]:
    """Those that the package has."""
    code = primary_subtag(language)
    return sorted(table for table in BUNDLED.glob(f"*/{TABLES}") if table.parent.name == code)


def add_tables(folder: Path, language: str) -> None:
    """The package's, unless the folder has its own."""
    for table in tables_for(language):
        if not (folder / table.name).exists():
            shutil.copyfile(table, folder / table.name)


def keep_tables(old: Path, new: Path, language: str) -> None:
    """A model's tables may be its user's work, so they pass to the model that replaces it."""
    for table in old.glob(TABLES):
        if read_json(old / META).get("language") == language:
            logger.info("keeping %s", table)
            shutil.copyfile(table, new / table.name)
