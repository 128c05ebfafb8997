"""Time and memory on ten times the input, and on the worst shapes of 1,000 words."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from measure import report, scrambled, unparser, write

SHAPES = {"chain": lambda n: n, "one head": lambda n: min(n, 1), "binary": lambda n: (n + 1) // 2}

with TemporaryDirectory() as name:
    path = Path(name) / "input"
    trees = scrambled(Path(sys.argv[1]), Path(name))
    inputs = {"corpus": trees, "ten times": trees * 10}
    for shape, head in SHAPES.items():
        rows = (f"{n + 1}\t_\tword{n}\tNOUN\t_\t_\t{head(n)}\tnmod\t_\t_\n" for n in range(1000))
        inputs[shape] = ["".join(rows) + "\n"]
    rows = [
        {"input": label, "words": write(path, content), **unparser("realise", path)._asdict()}
        for label, content in inputs.items()
    ]
report("scaling", rows)
