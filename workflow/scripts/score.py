"""Score one run of a system."""

from pathlib import Path

from job import logged

from unparser.experiment.analysis.scoring import Given, Made, score_run

with logged(snakemake):
    given = Given(**{name: Path(file) for name, file in snakemake.input.items()})
    score_run(given, Made(**{name: Path(file) for name, file in snakemake.output.items()}))
