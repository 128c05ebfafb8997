"""Word vectors from a treebank's own text: the truncated SVD of positive PMI."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
import torch

from unparser.sentence import Example

_SIZE, _CONTEXTS = 64, 500  # Polyglot's vectors have 64 dimensions too.
_OFFSETS = (-2, -1, 1, 2)


def lemma_vectors(examples: Sequence[Example]) -> tuple[list[str], np.ndarray]:
    """A lemma is described by the common lemmas at each distance on either side of it."""
    lines = [[e.tree.nodes[node].lemma.lower() for node in e.sentence.order] for e in examples]
    counts = Counter(lemma for line in lines for lemma in line)
    lemmas = [lemma for lemma, count in counts.most_common(30_000) if count > 1] or list(counts)
    ids = {lemma: number for number, lemma in enumerate(lemmas)}
    stream = np.array([ids.get(lemma, -1) for line in lines for lemma in (*line, "", "")])
    seen = np.zeros((len(lemmas), len(_OFFSETS), _CONTEXTS), dtype=np.float32)
    for slot, offset in enumerate(_OFFSETS):
        context = np.roll(stream, -offset)
        known = (stream >= 0) & (context >= 0) & (context < _CONTEXTS)
        np.add.at(seen[:, slot], (stream[known], context[known]), 1)
    table = torch.from_numpy(seen).flatten(1)
    expected = table.sum(1, keepdim=True) * table.sum(0) / table.sum().clamp(min=1)
    ppmi = (table / expected.clamp(min=1e-9)).clamp(min=1).log()
    torch.manual_seed(0)
    left, weights, _ = torch.svd_lowrank(ppmi, min(_SIZE, len(lemmas)), niter=4)
    return lemmas, torch.nn.functional.normalize(left * weights.sqrt(), dim=1).numpy()
