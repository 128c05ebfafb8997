"""What a departure from a paper is worth, where our rebuild scores well above it.

departures.py TREEBANKS. In a checkout whose results/ has the papers' systems for those treebanks,
only the orderers are trained again.
"""

import json
import sys
from pathlib import Path

from measure import PROJECT, python, report

from unparser.stages import STAGES
from unparser.store.registry import SYSTEMS

UNITO = "en", "es", "fr", "it"
#: By name: the system, the orderer that replaces its own, and the languages.
VARIANTS = {
    "shuffled": ("delex", "as_published:ShuffledSiblings", ["pt"]),
    "unscaled": ("unito", "as_published:UnscaledScores", UNITO),
    "unconverged": ("unito", "unconverged", UNITO),
}

runs = {
    (name, language): Path(f"results/scores/{name}/{language}/1/scores.json")
    for name, (_, _, languages) in VARIANTS.items()
    for language in languages
}
config = {
    "treebanks": sys.argv[1],
    "seeds": [1],
    "systems": list(VARIANTS),
    "own_systems": {
        name: dict(zip(STAGES, SYSTEMS[system], strict=True)) | {"order": orderer}
        for name, (system, orderer, _) in VARIANTS.items()
    },
    "components": {"order": {"unconverged": {"use": "listnet", "iterations": 5}}},
}
options = "--cores", 2, "--config", *(f"{k}={json.dumps(v)}" for k, v in config.items())
environment = {"PYTHONPATH": str(PROJECT / "benchmarks")}
python("-m", "snakemake", *runs.values(), *options, env=environment)
rows = []
for (name, language), path in runs.items():
    scores = json.loads(path.read_text("utf-8"))
    rows.append({"variant": name, "language": language, "bleu": scores["bleu"], "wo": scores["wo"]})
report("departures", rows)
