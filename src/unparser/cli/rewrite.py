"""The command that edits sentences by their features."""

import logging
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from pathlib import PurePath

import click

from unparser.cli import options

logger = logging.getLogger(__name__)

_TABLES = {".csv", ".tsv", ".jsonl"}


def _pairs(_: click.Context, __: click.Parameter, given: Sequence[str]) -> dict[str, str]:
    """`A=B|C=D`, as in FEATS, is two pairs."""
    pairs: dict[str, str] = {}
    for item in (item for text in given for item in text.split("|")):
        key, _equals, value = (part.strip() for part in item.partition("="))
        if not key or not value:
            raise click.BadParameter(f"{item!r} should be a name and a value, as in Tense=Past")
        if pairs.setdefault(key, value) != value:
            raise click.BadParameter(f"{key} has two values, {pairs[key]} and {value}")
    return pairs


@click.command()
@click.argument("source", metavar="[INPUT]", default="-")
@click.option(
    "--set",
    "values",
    multiple=True,
    callback=_pairs,
    metavar="FEATURE=VALUE",
    help="Tense, Aspect, Mood, Polarity, Voice, ClauseType, Definite, Degree, Number, Person, "
    "Gender (also Swap and Com) or Polite. Repeat it for several.",
)
@click.option(
    "--where",
    multiple=True,
    callback=_pairs,
    metavar="KEY=VALUE",
    help="Edit every word that meets all of these, on form, lemma, upos, deprel, quoted "
    "(yes or no), entity (a name or noun, with its pronouns) or a feature.  "
    "[default: the main predicate]",
)
@click.option(
    "--replace",
    multiple=True,
    callback=_pairs,
    metavar="OLD=NEW",
    help="Exchange a lemma or a name. Inflection and agreement follow. Repeat it for several.",
)
@options.model
@options.dictionary
@click.option(
    "--parser",
    metavar="NAME|FOLDER",
    help="A spaCy pipeline, such as en_core_web_sm. The input is then plain text, and each line "
    "gives a line.",
)
@click.option(
    "--markup",
    type=click.Choice(["text", "markdown", "html"]),
    help="How to tell prose from code.  [default: by the file's suffix, or else markdown]",
)
@click.option(
    "--column",
    metavar="NAME",
    help="The input is CSV, TSV or JSONL. Rewrite this column, and add NAME_rewritten and "
    "NAME_status.",
)
@click.option("-o", "--output", metavar="FILE", help="[default: stdout]")
@click.option(
    "--format",
    "style",
    type=click.Choice(["text", "conllu", "jsonl"]),
    default="text",
    show_default=True,
)
@click.option("--each", is_flag=True, help="Make one sentence for each word picked.")
@click.option("--no-agree", is_flag=True, help="Leave the words that should agree as they are.")
@click.option("--attested", is_flag=True, help="Leave a sentence in which a form would be a guess.")
@click.option(
    "-j",
    "--jobs",
    type=click.IntRange(1),
    metavar="N",
    help="Processes for a long input of CoNLL-U, or with --column.  [default: 2]",
)
@options.skip_invalid
@options.device
@options.trust
def rewrite(
    source: str,
    values: dict[str, str],
    where: dict[str, str],
    replace: dict[str, str],
    model: str,
    dictionary: tuple[str, ...],
    parser: str | None,
    markup: str | None,
    column: str | None,
    output: str | None,
    style: str,
    each: bool,
    no_agree: bool,
    attested: bool,
    jobs: int | None,
    skip_invalid: bool,
    device: str,
    trust: tuple[str, ...],
) -> None:
    """Change the features of sentences, and only the words that must follow.

    A sentence that cannot take the edit is written unchanged, with the reason on stderr.
    With --parser, --format conllu gives each sentence without its markup, under # line, # original
    and # status.

    \b
    Examples:
      unparser rewrite story.txt --parser en_core_web_sm --set Tense=Past
      unparser rewrite reviews.csv --column text --parser en_core_web_sm --set Tense=Past
      unparser rewrite story.txt --parser en_core_web_sm --set Gender=Swap --replace John=Joan
      unparser rewrite text.conllu --set Tense=Past --set Polarity=Neg
      unparser rewrite text.conllu --where deprel=nsubj --set Number=Plur
      unparser rewrite text.conllu --where upos=NOUN --set Number=Plur --each --no-agree
    """
    for given in (source, *dictionary):
        options.require_distinct(given, output)
    if not (values or replace):
        raise click.UsageError("give --set FEATURE=VALUE, or --replace OLD=NEW")
    if (markup or column) and not parser:
        raise click.UsageError("--column and --markup are for plain text, so they need --parser")
    if parser and not (column or markup) and _TABLES & {*PurePath(source.lower()).suffixes}:
        raise click.UsageError(
            f"{source} is a table, so name the --column to rewrite; "
            "or give --markup text to edit it as prose"
        )
    if column and (each or style != "text"):
        raise click.UsageError(
            "--column keeps the input's format and rows; leave out --each and --format"
        )
    from unparser.cli import workers
    from unparser.cli.output import write_batches
    from unparser.grammar.rewrite.edit import Edit
    from unparser.nn.device import usable_cores
    from unparser.results import STATUSES
    from unparser.runtime.model import Model
    from unparser.runtime.rewriting import require_valid

    workers.collect_rarely()
    opened, edit = (
        Model(model, device, trust=trust, dictionary=dictionary),
        Edit(values, where, each, not no_agree, attested, replace),
    )
    require_valid(opened, edit)
    jobs = jobs or min(2, usable_cores())
    counts: Counter[str] = Counter()
    with options.writing(output) as out:
        if parser and column:
            from unparser.cli.datasets import rewrite_column

            rows = rewrite_column(opened, parser, source, column, edit, markup, counts, jobs)
            with closing(rows):
                write_batches(rows, out, style, skip_invalid, "the row at line")
        elif parser:
            from unparser.cli.text import rewrite_lines

            batches = rewrite_lines(opened, parser, source, edit, style, markup, counts)
            write_batches(batches, out, style, skip_invalid, "line")
        else:
            from unparser.cli.rewriting import rewrite_trees

            with closing(rewrite_trees(opened, source, edit, style, counts, jobs)) as trees:
                write_batches(trees, out, style, skip_invalid)
    logger.info(", ".join(f"{counts[status]} {status}" for status in STATUSES))
