"""A string transducer with hard monotonic attention (Aharoni & Goldberg 2017).

A pointer moves over the source; each action steps it on or writes a character. With `copy`, one
action does both for an unchanged character (Makarov & Clematide 2018), which needs far less data.
"""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
from rapidfuzz.distance import Indel

from unparser.formats.files import read_json, write_json
from unparser.nn.backend import Array, State
from unparser.nn.batching import padded
from unparser.nn.layers import LSTM, Bag, Embedding, Linear
from unparser.nn.weights import Weights

# Actions; those from WRITE on write a character. As characters, the first two mean unknown and end.
STEP, END, COPY, WRITE = 0, 1, 2, 3
UNKNOWN, IGNORED = 0, -100
LONGEST = 40


class Query(NamedTuple):
    source: str
    tags: tuple[str, ...] = ()
    #: Tags that may be missing or misleading, and so are often hidden in training.
    hints: tuple[str, ...] = ()


class Inputs(NamedTuple):
    """Queries as ids, a row each. `lengths` leave out the end mark."""

    sources: np.ndarray
    lengths: np.ndarray
    tags: np.ndarray
    hints: np.ndarray


@dataclass(frozen=True)
class Sizes:
    embedding: int = 48
    hidden: int = 128
    layers: int = 1
    dropout: float = 0.2
    #: 0 sets the number from the size of the data.
    epochs: int = 0


@dataclass(frozen=True)
class Settings(Sizes):
    copy: bool = True


class Network:
    def __init__(self, weights: Weights, settings: Settings, characters: int, tags: int) -> None:
        size, hidden, layers = settings.embedding, settings.hidden, settings.layers
        half = hidden * 3 // 4
        self.backend, self.settings = weights.backend, settings
        self.characters = Embedding(weights, "characters", characters, size, 3**0.5)
        self.actions = Embedding(weights, "actions", characters, hidden, 0.5)
        self.tags = Bag(weights, "tags", tags, hidden)
        self.tags_to_characters = Linear(weights, "tags_to_characters", hidden, size)
        self.rightward = LSTM(weights, "rightward", size, half, layers)
        self.leftward = LSTM(weights, "leftward", size, half, layers)
        self.attended = Linear(weights, "attended", 2 * half, hidden)
        self.decoder = LSTM(weights, "decoder", hidden, hidden, layers)
        self.mix = Linear(weights, "mix", hidden, hidden)
        self.output = Linear(weights, "output", hidden, characters)

    def encode(self, inputs: Inputs) -> Array:
        """[words, characters, hidden]."""
        backend, rate = self.backend, self.settings.dropout
        features = 2 * self.tags(np.concatenate([inputs.tags, inputs.hints], 1))[:, None]
        embedded = self.characters(inputs.sources) + self.tags_to_characters(features)
        embedded = backend.dropout(embedded, rate)
        # Each word is turned round within its own length, so padding never reaches it.
        mirror = np.maximum(inputs.lengths[:, None] - np.arange(inputs.sources.shape[1]), 0)
        leftward = self._along(self.leftward(self._along(embedded, mirror))[0], mirror)
        states = backend.concat([self.rightward(embedded)[0], leftward], 2)
        return self.attended(backend.dropout(states, rate)) + features

    def decode(
        self,
        attended: Array,
        characters: np.ndarray,
        previous: np.ndarray,
        states: Sequence[State] = (),
    ) -> tuple[Array, list[State]]:
        """Logits of the next action, from the state and the character under the pointer."""
        backend, inputs = self.backend, attended + self.actions(previous)
        outputs, after = self.decoder(inputs, states)
        mixed = backend.relu(self.mix(outputs) + inputs)
        logits = self.output(backend.dropout(mixed, self.settings.dropout))
        if not self.settings.copy:
            # COPY is then no action, but a bonus for writing the character under the pointer.
            actions = np.arange(logits.shape[2])
            bonus = logits[..., COPY, None] * backend.array(characters[..., None] == actions)
            logits = backend.where(actions != COPY, logits + bonus, -1e4)
        return logits, after

    def follow(self, inputs: Inputs, actions: np.ndarray) -> Array:
        """[words, actions, characters]: the logits at each step of known actions."""
        moves = (actions == STEP) | (actions == COPY)
        pointers = moves.cumsum(1) - moves
        previous = np.full_like(actions, END)
        previous[:, 1:] = np.maximum(actions[:, :-1], 0)
        characters = np.take_along_axis(inputs.sources, pointers, 1)
        return self.decode(self._along(self.encode(inputs), pointers), characters, previous)[0]

    def _along(self, states: Array, index: np.ndarray) -> Array:
        words, steps, size = states.shape
        return self.backend.take(
            states.reshape(-1, size), index + steps * np.arange(words)[:, None]
        )


class Transducer:
    """The network with its alphabet. `transduction` spells words with it."""

    def __init__(
        self, settings: Settings, characters: str, tags: list[str], weights: Weights
    ) -> None:
        self.settings, self.characters, self.tags = settings, characters, tags
        self.weights = weights
        self.network = Network(weights, settings, WRITE + len(characters), len(tags))
        self.character_ids = {character: i for i, character in enumerate(characters, WRITE)}
        self._tag_ids = {tag: i for i, tag in enumerate(tags, 1)}

    def inputs(self, queries: Sequence[Query]) -> Inputs:
        characters, tags = self.character_ids, self._tag_ids
        return Inputs(
            padded([[*(characters.get(c, UNKNOWN) for c in q.source), END] for q in queries]),
            np.array([len(query.source) for query in queries]),
            padded([[tags.get(tag, 0) for tag in query.tags] for query in queries]),
            padded([[tags.get(tag, 0) for tag in query.hints] for query in queries]),
        )

    def oracle(self, source: str, target: str) -> list[int]:
        """Keep as many characters as can be kept; between them, first skip and then write."""
        actions: list[int] = []
        read = written = 0
        ids = [self.character_ids[character] for character in target]
        for start, first, size in Indel.editops(source, target).as_matching_blocks():
            actions += [STEP] * (start - read) + ids[written:first]
            for write in ids[first : first + size]:
                actions += [COPY] if self.settings.copy else [write, STEP]
            read, written = start + size, first + size
        return [*actions, END]

    def save(self, folder: Path) -> None:
        content = {"settings": asdict(self.settings), "characters": self.characters}
        write_json(folder / "transducer.json", content | {"tags": self.tags})
        self.weights.save(folder / "transducer.safetensors")

    @classmethod
    def load(cls, folder: Path, device: str) -> Self:
        content = read_json(folder / "transducer.json")
        weights = Weights.load(folder / "transducer.safetensors", device)
        return cls(Settings(**content["settings"]), content["characters"], content["tags"], weights)
