"""`unparser train` beside the first release's, one after the other, with every core free."""

import argparse
import json
from pathlib import Path
from tempfile import TemporaryDirectory

from measure import FIRST_RELEASE, PROJECT, processor, python, released, report

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("treebank", type=Path, help="a folder with train.conllu and dev.conllu")
treebank, rows = parser.parse_args().treebank, []
with TemporaryDirectory() as name:
    sources = {"unparser": PROJECT / "src", f"unparser {FIRST_RELEASE}": released(Path(name))}
    for library, source in sources.items():
        model = Path(name, library)
        arguments = treebank / "train.conllu", "--dev", treebank / "dev.conllu", "-o", model
        cost = python("-m", "unparser", "train", *arguments, env={"PYTHONPATH": str(source)})
        bleu = json.loads((model / "meta.json").read_text("utf-8"))["dev_scores"]["bleu"]
        rows.append({"library": library, **cost._asdict(), "bleu": bleu, "processor": processor()})
report("training-time", rows)
