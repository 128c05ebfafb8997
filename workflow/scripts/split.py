"""Complete the splits of the user's treebank."""

from pathlib import Path

from job import logged

from unparser.experiment.splits import complete_splits

with logged(snakemake, warn=True):
    given = {split: list(map(Path, files)) for split, files in snakemake.input.items()}
    for release in given.pop("release", []):
        given = {path.stem: [path] for path in sorted(release.glob("*.conllu"))}
    wanted = {split: Path(path) for split, path in snakemake.output.items()}
    complete_splits(given, wanted, snakemake.params.needs_test)
