"""Complete the splits of the user's treebank."""

from pathlib import Path

from job import logged

from unparser.experiment.splits import complete_splits

with logged(snakemake):
    given = {split: Path(path) for split, path in snakemake.input.items()}
    if "release" in given:
        given = {path.stem: path for path in sorted(given["release"].glob("*.conllu"))}
    complete_splits(given, {split: Path(path) for split, path in snakemake.output.items()})
