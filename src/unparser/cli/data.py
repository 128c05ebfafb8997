"""The commands of the shared task: make its input, and score its output."""

import json
import logging

import click

from unparser.cli import options
from unparser.errors import UnparserError

logger = logging.getLogger(__name__)
_STYLES = {"nist": ".4f", "difference": "+.2f", "low": "+.2f", "high": "+.2f", "p": ".3f"}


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
@click.option("--against", metavar="OTHER", help="Another output, to compare with in BLEU.")
@click.option("--json", "as_json", is_flag=True, help="Print the scores as JSON.")
def evaluate(output: str, reference: str, against: str | None, as_json: bool) -> None:
    """Score sentences against references: plain lines, '# text' files or CoNLL-U.

    bleu, nist and dist are the official SR'18 metrics, and cannot be compared with sacrebleu.

    --against adds OTHER's bleu, how far OUTPUT is ahead of it, the 95% interval of that difference
    (low and high) and its p-value, by a paired bootstrap over sentences.

    \b
    Examples:
      unparser evaluate output.txt references.txt --json
      unparser evaluate output.txt references.txt --against baseline.txt
    """
    from unparser.evaluation import bootstrap, metrics, scripts
    from unparser.formats.sentences import read_parallel

    paths = [output] if against is None else [output, against]
    references, outputs, *others = read_parallel(reference, *paths)
    try:
        scores = metrics.evaluate(outputs, references)
    except UnparserError as error:
        raise UnparserError(f"{output} against {reference}: {error}") from None
    if others:
        scores |= bootstrap.against(outputs, others[0], references)
    tokeniser = scripts.tokeniser_for(references)
    if as_json:
        click.echo(json.dumps(scores | {"tokeniser": tokeniser} if tokeniser else scores))
    else:
        width = max(map(len, scores))
        for name, score in scores.items():
            click.echo(f"{name:<{width}} {score:{_STYLES.get(name, '.2f')}}")
        if tokeniser:
            click.echo(f"{'tokeniser':<{width}} {tokeniser}")
