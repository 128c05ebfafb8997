"""The memory and time that a job asks a cluster for, from what it reads."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

#: A text file of vectors is streamed, and only its commonest words are kept.
_MOST_VECTOR_MEMORY = 2000
#: Sixteen-bit weights are loaded as thirty-two, and are held twice for a moment.
_MEMORY_A_WEIGHT_MB = 3
_MINUTES_A_MB = 0.01


class Load(NamedTuple):
    """A job's input in megabytes, by what it costs."""

    #: Treebanks and all that is made of them, which grow manyfold in memory.
    trees: float = 0
    vectors: float = 0
    weights: float = 0

    @classmethod
    def of(cls, files: Iterable[str], vectors: Iterable[str] = ()) -> "Load":
        """`vectors` are those of `files` that are word vectors, or an encoder's folder."""
        sizes, streamed = dict.fromkeys(cls._fields, 0.0), set(vectors)
        for file in files:
            if (path := Path(file)).is_dir():
                sizes["trees"] += _megabytes(*path.glob("*.conllu"))
                sizes["weights"] += _megabytes(*path.rglob("*.safetensors"))
            else:
                sizes["vectors" if file in streamed else "trees"] += _megabytes(path)
        return cls(**sizes)

    def memory(self, base: float, per_mb: float) -> float:
        held = min(self.vectors * _MEMORY_A_WEIGHT_MB, _MOST_VECTOR_MEMORY)
        return base + per_mb * self.trees + held + _MEMORY_A_WEIGHT_MB * self.weights

    def minutes(self, base: float, per_mb: float, per_weight_mb: float = _MINUTES_A_MB) -> float:
        reading = _MINUTES_A_MB * self.vectors + per_weight_mb * self.weights
        return base + per_mb * self.trees + reading


def _megabytes(*files: Path) -> float:
    return sum(file.stat().st_size for file in files) / 2**20
