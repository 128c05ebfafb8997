"""Score the final text alone."""

from pathlib import Path

from job import logged

from unparser.experiment.analysis.scoring import score_text

with logged(snakemake):
    files = [*snakemake.input.items(), *snakemake.output.items()]
    score_text(**{name: Path(file) for name, file in files})
