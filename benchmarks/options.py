"""What `--vectors` and `--rerank` gain and cost on dev, through the command line.

options.py RESULTS TREEBANKS, after the workflow has run docs/results/vectors.yaml and tree+lm.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from measure import report, unparser

from unparser.evaluation.official import bleu
from unparser.formats.sentences import read_sentences

results, treebanks = map(Path, sys.argv[1:])
runs = [
    (system, language, results / "models" / system / language / "1", [])
    for language in ("en", "es", "fr")
    for system in ("tree", "tree+vectors")
]
rerank = ["--rerank", results / "pretrained/distilbert/distilgpt2"]
runs.append(("tree+lm", "en", results / "tuned/tree+lm/en/1", rerank))

rows = []
with TemporaryDirectory() as name:
    trees, references, output = (Path(name, file) for file in ("trees", "references", "output"))
    for system, language, model, options in runs:
        dev = treebanks / language / "dev.conllu"
        unparser("scramble", dev, "-o", trees, "--references", references)
        cost = unparser("realise", trees, "-m", model, "-o", output, "--jobs", 1, *options)
        rows.append(
            {
                "system": system,
                "language": language,
                "bleu": bleu(read_sentences(output), read_sentences(references)),
                **cost._asdict(),
                "model_megabytes": sum(path.stat().st_size for path in model.rglob("*.*")) / 1e6,
            }
        )
report("options", rows)
