"""The network that reads a word's context and predicts its features, its form and its case."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from unparser.inflection.lexicon import EVIDENCE, MOST_CANDIDATES, Candidate, edit
from unparser.nn.attributes import CODA, ONSET
from unparser.nn.backend import Array
from unparser.nn.context import ContextEncoder, Text
from unparser.nn.layers import Bag, Embedding, Linear
from unparser.nn.weights import Weights
from unparser.ud.casing import CASES

_ABSENT, _UNSEEN_FORM, _RARE_EDIT, _FIRST_EDIT = range(4)
_EDIT_WIDTH = 32


@dataclass(frozen=True)
class Settings:
    width: int = 48
    hidden: int = 128
    dropout: float = 0.15
    #: Of the context network, and of the transducer. 0 sets each from the size of the treebank.
    epochs: int = 0
    transducer_epochs: int = 0
    #: Files, or the names of packages that hold one.
    dictionaries: Sequence[str] = ()


class Choices(NamedTuple):
    """Lists of candidates as arrays: [lists, MOST_CANDIDATES, ...]."""

    edits: np.ndarray
    evidence: np.ndarray

    def select(self, lists: np.ndarray) -> "Choices":
        return Choices(self.edits[lists], self.evidence[lists])


@lru_cache(maxsize=1 << 14)
def edit_name(lemma: str, form: str) -> str:
    cut, added = edit(lemma, form)
    return f"{lemma[len(lemma) - cut :]}\t{added}"


class Chooser:
    def __init__(
        self, weights: Weights, settings: Settings, symbols: int, features: int, edits: list[str]
    ) -> None:
        hidden, self.backend = settings.hidden, weights.backend
        self.encoder = ContextEncoder(weights, symbols, settings.width, hidden, settings.dropout)
        self.refine = Linear(weights, "refine", hidden, hidden)
        self.sizes = [max(features, 1), len(CASES), _EDIT_WIDTH]
        self.output = Linear(weights, "output", hidden, sum(self.sizes))
        self.sounds = Bag(weights, "sounds", symbols, _EDIT_WIDTH)
        self.edits = Embedding(weights, "edits", _FIRST_EDIT + len(edits), _EDIT_WIDTH, 0.05)
        self.weigh = Linear(weights, "weigh.0", EVIDENCE, 24), Linear(weights, "weigh.2", 24, 1)
        self._edit_ids = {name: number for number, name in enumerate(edits, _FIRST_EDIT)}

    def __call__(self, text: Text) -> tuple[Array, Array, Array]:
        """For each word: log-odds of each feature, logits of each case, and a query vector."""
        backend, states = self.backend, self.encoder(text)
        outputs = self.output(states + backend.relu(self.refine(states)))
        log_odds, cases, queries = backend.split(outputs, self.sizes)
        # The letters that touch a word decide `a` or `an`, so they get a short way to the choice.
        touching = np.zeros((len(text.rows), 5), np.int32)
        touching[1:] = np.concatenate([text.rows[:-1, CODA], text.rows[1:, ONSET]], 1)
        touching[text.starts] = 0
        touching[:-1, 2:], touching[-1, 2:] = touching[1:, 2:], 0
        return log_odds, cases, queries + 3 * self.sounds(touching)

    def choices(self, lists: Sequence[tuple[str, Sequence[Candidate]]]) -> Choices:
        """From each lemma with its candidates."""
        ids, evidence, known = [], [], self._edit_ids
        for lemma, candidates in lists:
            for form, _, _, numbers, _ in candidates:
                ids.append(known.get(edit_name(lemma, form), _RARE_EDIT) if form else _UNSEEN_FORM)
                evidence.append(numbers)
        counts = np.array([len(candidates) for _, candidates in lists])
        present = np.arange(MOST_CANDIDATES) < counts[:, None]
        id_table = np.full(present.shape, _ABSENT)
        evidence_table = np.zeros((*present.shape, EVIDENCE), dtype=np.float32)
        id_table[present], evidence_table[present] = ids, evidence
        return Choices(id_table, evidence_table)

    def choose(self, queries: Array, choices: Choices, lists: np.ndarray | None = None) -> Array:
        """[words, MOST_CANDIDATES]: log-probabilities. `lists` says which list is each word's."""
        backend, (hidden, score) = self.backend, self.weigh
        edits, support = choices.edits, score(backend.relu(hidden(backend.array(choices.evidence))))
        if lists is not None:
            edits, support = edits[lists], backend.take(support, lists)
        logits = self.edits(edits) @ queries[..., None] + support
        return backend.log_softmax(backend.where(edits != _ABSENT, logits[..., 0], -1e4))
