"""The commands of the shared task: make its input, and score its output."""

import json
import logging

import click

from unparser.cli import options
from unparser.errors import UnparserError

logger = logging.getLogger(__name__)


@click.command()
@click.argument("treebank")
@click.option("-o", "--output", metavar="INPUT", required=True, help="The unordered trees.")
@click.option("--references", metavar="FILE", required=True, help="Their sentences.")
@options.seed
@options.skip_invalid
def scramble(treebank: str, output: str, references: str, seed: int, skip_invalid: bool) -> None:
    """Make SR'18 input and references from a treebank, with the task's filter.

    \b
    Example:
      unparser scramble test.conllu -o input.conll --references references.txt
    """
    options.require_distinct(treebank, output, references)
    from unparser.formats import shared_task
    from unparser.formats.treebank import read_treebank

    parses = read_treebank([treebank], skip_invalid)
    with options.writing(output) as trees, options.writing(references) as sentences:
        kept = shared_task.scramble(parses, seed, trees, sentences)
        trees.flush()  # So that a full disk stops both files.
    logger.info("kept %d of %d sentences", kept, len(parses))


@click.command()
@click.argument("output")
@click.argument("reference")
@click.option("--json", "as_json", is_flag=True, help="Print the scores as JSON.")
def evaluate(output: str, reference: str, as_json: bool) -> None:
    """Score sentences against references: plain lines, '# text' files or CoNLL-U.

    bleu, nist and dist are the official SR'18 metrics, and cannot be compared with sacrebleu.

    \b
    Example:
      unparser evaluate output.txt references.txt --json
    """
    from unparser.evaluation import metrics
    from unparser.formats.sentences import read_pair

    sentences = read_pair(output, reference)
    try:
        scores = metrics.evaluate(*sentences)
    except UnparserError as error:
        raise UnparserError(f"{output} against {reference}: {error}") from None
    if as_json:
        click.echo(json.dumps(scores))
    else:
        for name, score in scores.items():
            click.echo(f"{name:<9} {score:.{4 if name == 'nist' else 2}f}")
