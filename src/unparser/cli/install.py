"""The command that gets a model for another language."""

import logging
import unicodedata
from typing import TYPE_CHECKING, Any

import click

from unparser.cli import options
from unparser.cli.train import dev_bleu
from unparser.errors import UnparserError
from unparser.formats.download import GITHUB

if TYPE_CHECKING:
    from unparser.store.catalogue import Treebank

logger = logging.getLogger(__name__)


@click.command()
@click.argument("language", required=False)
@click.option(
    "--server",
    metavar="URL",
    default=GITHUB,
    show_default=True,
    help="GitHub, or a mirror that is laid out like it.",
)
@click.option("--force", is_flag=True, help="Train the model again if it is installed.")
@options.dictionary
@options.settings
@options.device
def install(language: str | None, **choices: Any) -> None:
    """Download a language's treebank and train its model, or list the languages.

    LANGUAGE is a code or a name from the list. The model goes into $UNPARSER_HOME, or else the
    platform's data folder, where -m CODE finds it. It takes the place of a bundled model. Repeat
    the command to resume an install that was stopped.

    \b
    Examples:
      unparser install
      unparser install cy
    """
    if language is None:
        _list_languages()
        return
    from unparser.cli.workers import collect_rarely
    from unparser.store.folder import read_meta
    from unparser.training import installation

    collect_rarely()
    treebank = _treebank(language)
    folder = installation.install(treebank, **choices)
    bleu = dev_bleu(read_meta(folder))
    logger.info("%s has %s; use it with -m %s", folder, bleu, treebank.language)


def _list_languages() -> None:
    from unparser.store.catalogue import BUNDLED, home, installed_folder, treebanks
    from unparser.store.folder import META

    rows = [("code", "language", "model", "words", "licence", "treebank")]
    for code, treebank in treebanks().items():
        places = {"installed": installed_folder(code), "bundled": BUNDLED / code}
        model = next((kind for kind, folder in places.items() if (folder / META).is_file()), "-")
        words = f"{treebank.words['train']:,}"
        rows.append((code, treebank.name, model, words, treebank.licence, treebank.title))
    for row in rows:
        click.echo("{:<4}  {:<17}  {:<9}  {:>9}  {:<15}  {}".format(*row))
    logger.info("NC is non-commercial. unparser install CODE puts a model in %s", home() / "models")


def _treebank(language: str) -> "Treebank":
    from difflib import get_close_matches

    from unparser.store.catalogue import treebanks

    known = {key.casefold(): t for t in treebanks().values() for key in (t.language, t.name)}
    wanted = unicodedata.normalize("NFC", language).casefold()
    if wanted in known:
        return known[wanted]
    # Such as `Norwegian` or `pt-BR`, and then slips of the pen.
    near = [
        key for key in known if wanted in key.split() or wanted.startswith((f"{key}-", f"{key}_"))
    ]
    names = [
        f"{known[k].language} ({known[k].name})"
        for k in near or get_close_matches(wanted, known, 2, 0.75)
    ]
    hint = f"did you mean {' or '.join(names)}? " if names else ""
    raise UnparserError(
        f"unknown language {language!r}; {hint}unparser install lists the languages, "
        "and unparser train takes any other treebank"
    )
