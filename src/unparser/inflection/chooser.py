"""The network that reads a word's context and predicts its features, its form and its case."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np
import torch
from torch import Tensor, nn

from unparser.inflection.lexicon import EVIDENCE, MOST_CANDIDATES, Candidate, edit
from unparser.language.casing import CASES
from unparser.nn.attributes import CODA, ONSET, Bag
from unparser.nn.context import ContextEncoder, Text

_ABSENT, _UNSEEN_FORM, _RARE_EDIT, FIRST_EDIT = range(4)
_EDIT_WIDTH = 32


@dataclass(frozen=True)
class Settings:
    width: int = 48
    hidden: int = 128
    dropout: float = 0.15
    #: Of the context network, and of the transducer. 0 sets each from the size of the treebank.
    epochs: int = 0
    transducer_epochs: int = 0


class Choices(NamedTuple):
    """Lists of candidates as arrays: [lists, MOST_CANDIDATES, ...]."""

    edits: Tensor
    evidence: Tensor

    @classmethod
    def of(cls, lists: Sequence[tuple[str, Sequence[Candidate]]], edits: Mapping[str, int]) -> Self:
        ids, evidence = [], []
        for lemma, candidates in lists:
            for form, _, _, numbers, _ in candidates:
                ids.append(edits.get(edit_name(lemma, form), _RARE_EDIT) if form else _UNSEEN_FORM)
                evidence.append(numbers)
        counts = np.array([len(candidates) for _, candidates in lists])
        present = np.arange(MOST_CANDIDATES) < counts[:, None]
        id_table = np.full(present.shape, _ABSENT)
        evidence_table = np.zeros((*present.shape, EVIDENCE), dtype=np.float32)
        id_table[present], evidence_table[present] = ids, evidence
        return cls(torch.from_numpy(id_table), torch.from_numpy(evidence_table))

    def select(self, lists: Tensor) -> "Choices":
        return Choices(self.edits[lists], self.evidence[lists])


def edit_name(lemma: str, form: str) -> str:
    cut, added = edit(lemma, form)
    return f"{lemma[len(lemma) - cut :]}\t{added}"


class Chooser(nn.Module):
    def __init__(self, settings: Settings, symbols: int, features: int, edits: int) -> None:
        super().__init__()
        hidden = settings.hidden
        self.encoder = ContextEncoder(symbols, settings.width, hidden, settings.dropout)
        self.refine = nn.Linear(hidden, hidden)
        self.sizes = [max(features, 1), len(CASES), _EDIT_WIDTH]
        self.output = nn.Linear(hidden, sum(self.sizes))
        self.sounds = Bag(symbols, _EDIT_WIDTH)
        self.edits = nn.Embedding(FIRST_EDIT + edits, _EDIT_WIDTH)
        self.weigh = nn.Sequential(nn.Linear(EVIDENCE, 24), nn.ReLU(), nn.Linear(24, 1))
        nn.init.uniform_(self.edits.weight, -0.05, 0.05)

    def forward(self, text: Text) -> tuple[Tensor, Tensor, Tensor]:
        """For each word: log-odds of each feature, logits of each case, and its wish for a form."""
        states = self.encoder(text)
        outputs = self.output(states + self.refine(states).relu())
        log_odds, cases, wishes = outputs.cpu().split(self.sizes, 1)
        # The letters that touch a word decide `a` or `an`, so they get a short way to the choice.
        inner = ~text.starts[:, None]
        touching = text.rows[:, CODA].roll(1, 0) * inner, (text.rows[:, ONSET] * inner).roll(-1, 0)
        sounds = self.sounds.embed(torch.cat(touching, 1).to(states.device))
        return log_odds, cases, wishes + 3 * sounds.cpu()

    def choose(self, wishes: Tensor, choices: Choices) -> Tensor:
        """[words, MOST_CANDIDATES]: log-probabilities."""
        edits, evidence, wishes = (part.to(self.edits.weight.device) for part in (*choices, wishes))
        logits = (self.edits(edits) * wishes[:, None]).sum(2) + self.weigh(evidence)[..., 0]
        result: Tensor = logits.where(edits != _ABSENT, -1e4).log_softmax(1)
        return result.cpu()
