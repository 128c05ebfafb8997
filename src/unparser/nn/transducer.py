"""A string transducer with hard monotonic attention (Aharoni & Goldberg 2017).

A pointer moves over the source; each action steps it on or writes a character. With `copy`, one
action does both for an unchanged character (Makarov & Clematide 2018), which needs far less data.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
import torch
from rapidfuzz.distance import Indel
from torch import Tensor, nn

from unparser.formats.files import read_json, write_json
from unparser.nn.attributes import Bag
from unparser.nn.dropout import Dropout
from unparser.nn.weights import load_weights, save_weights
from unparser.stages import Run
from unparser.training.checkpoint import seed_everything
from unparser.training.loop import Schedule, batches, fit

# Actions; those from WRITE on write a character. As characters, the first two mean unknown and end.
STEP, END, COPY, WRITE = 0, 1, 2, 3
_UNKNOWN, _IGNORED = 0, -100
_LONGEST = 40
_MOST_ADDED = 25
_BATCH = 6000


class Query(NamedTuple):
    source: str
    tags: tuple[str, ...] = ()
    #: Tags that may be missing or misleading, and so are often hidden in training.
    hints: tuple[str, ...] = ()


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


class Network(nn.Module):
    def __init__(self, settings: Settings, characters: int, tags: int) -> None:
        super().__init__()
        size, hidden = settings.embedding, settings.hidden
        half, self.copy = hidden * 3 // 4, settings.copy
        self.characters = nn.Embedding(characters, size)
        self.actions = nn.Embedding(characters, hidden)
        self.tags = Bag(tags, hidden)
        self.tags_to_characters = nn.Linear(hidden, size)
        self.rightward = nn.LSTM(size, half, settings.layers, batch_first=True)
        self.leftward = nn.LSTM(size, half, settings.layers, batch_first=True)
        self.attended = nn.Linear(2 * half, hidden)
        self.decoder = nn.LSTM(hidden, hidden, settings.layers, batch_first=True)
        self.mix = nn.Linear(hidden, hidden)
        self.output = nn.Linear(hidden, characters)
        self.dropout = Dropout(settings.dropout)
        nn.init.uniform_(self.actions.weight, -0.5, 0.5)

    def encode(self, sources: Tensor, lengths: Tensor, tags: Tensor) -> Tensor:
        """[words, characters, hidden]. `lengths` leave out the end mark."""
        features = 2 * self.tags.embed(tags)[:, None]
        inputs = self.dropout(self.characters(sources) + self.tags_to_characters(features))
        # Each word is turned round within its own length, so padding never reaches it.
        index = torch.arange(sources.shape[1], device=sources.device)
        mirror = (lengths[:, None] - index).clamp(min=0)
        leftward = _along(self.leftward(_along(inputs, mirror))[0], mirror)
        states = torch.cat([self.rightward(inputs)[0], leftward], 2)
        memory: Tensor = self.attended(self.dropout(states)) + features
        return memory

    def decode(
        self, attended: Tensor, characters: Tensor, previous: Tensor, state: object = None
    ) -> tuple[Tensor, tuple[Tensor, Tensor]]:
        """Logits of the next action, from the state and the character under the pointer."""
        inputs = attended + self.actions(previous)
        outputs, after = self.decoder(inputs, state)
        logits = self.output(self.dropout((self.mix(outputs) + inputs).relu()))
        if not self.copy:
            # COPY is then no action, but a bonus for writing the character under the pointer.
            logits = logits.scatter_add(2, characters[..., None], logits[..., COPY, None])
            logits = logits.index_fill(2, characters.new_tensor([COPY]), -1e4)
        return logits, after

    def follow(self, sources: Tensor, lengths: Tensor, tags: Tensor, actions: Tensor) -> Tensor:
        """[words, actions, characters]: the logits at each step of known actions."""
        memory = self.encode(sources, lengths, tags)
        moves = ((actions == STEP) | (actions == COPY)).long()
        previous = nn.functional.pad(actions[:, :-1].clamp(min=0), (1, 0), value=END)
        pointers = moves.cumsum(1) - moves
        return self.decode(_along(memory, pointers), sources.gather(1, pointers), previous)[0]


@contextmanager
def _without_onednn() -> Iterator[None]:
    """oneDNN keeps a kernel for each shape that it meets, so memory would grow with the corpus."""
    enabled = torch.backends.mkldnn.enabled
    torch.backends.mkldnn.enabled = False  # type: ignore[assignment]
    try:
        yield
    finally:
        torch.backends.mkldnn.enabled = enabled


class Transducer:
    def __init__(self, settings: Settings, characters: str, tags: list[str]) -> None:
        self.settings, self.characters, self.tags = settings, characters, tags
        self.network = Network(settings, WRITE + len(characters), len(tags))
        self._character_ids = {character: i for i, character in enumerate(characters, WRITE)}
        self._tag_ids = {tag: i for i, tag in enumerate(tags, 1)}

    @classmethod
    def train(
        cls,
        train: Sequence[tuple[Query, str]],
        dev: Sequence[tuple[Query, str]],
        settings: Settings,
        run: Run,
    ) -> Self:
        seed_everything(run.seed)
        train = [pair for pair in train if max(len(pair[0].source), len(pair[1])) <= _LONGEST]
        tags = Counter(tag for query, _ in train for tag in query.tags * 10 + query.hints)
        characters = {character for query, target in train for character in query.source + target}
        known = [tag for tag, count in tags.most_common(3000) if count >= 10]
        transducer = cls(settings, "".join(sorted(characters)), known)
        transducer.network.to(run.device).eval()
        if train:
            transducer._fit(train, dev, run)
        return transducer

    @torch.inference_mode()
    @_without_onednn()
    def transduce(self, queries: Sequence[Query]) -> list[str]:
        distinct = list(dict.fromkeys(queries))
        starts = [self._start(query.source) for query in distinct]
        ends = [q._replace(source=q.source[n:]) for q, n in zip(distinct, starts, strict=True)]
        results = {}
        for batch in batches([len(query.source) + 1 for query in ends], _BATCH):
            for index, form in zip(batch, self._greedy([ends[i] for i in batch]), strict=True):
                results[distinct[index]] = distinct[index].source[: starts[index]] + form
        return [results[query] for query in queries]

    @torch.inference_mode()
    @_without_onednn()
    def score(self, pairs: Sequence[tuple[Query, str]]) -> list[float]:
        """The log-probability of each target, or minus infinity if it has a letter new to us."""
        known, scores = self._character_ids.keys(), [-math.inf] * len(pairs)
        usable = [i for i, (_, target) in enumerate(pairs) if known >= set(target)]
        for batch in batches([len(pairs[i][0].source) + 1 for i in usable], _BATCH):
            part = [pairs[usable[index]] for index in batch]
            sources, sizes, tags, hints = self._inputs([query for query, _ in part])
            actions = self._padded([self._oracle(q.source, form) for q, form in part], _IGNORED)
            logits = self.network.follow(sources, sizes, torch.cat([tags, hints], 1), actions)
            losses = nn.functional.cross_entropy(logits.mT, actions, reduction="none").sum(1)
            for index, loss in zip(batch, losses.tolist(), strict=True):
                scores[usable[index]] = -loss
        return scores

    def save(self, folder: Path) -> None:
        content = {"settings": asdict(self.settings), "characters": self.characters}
        write_json(folder / "transducer.json", content | {"tags": self.tags})
        save_weights(self.network, folder / "transducer.safetensors")

    @classmethod
    def load(cls, folder: Path, device: str) -> Self:
        content = read_json(folder / "transducer.json")
        transducer = cls(Settings(**content["settings"]), content["characters"], content["tags"])
        load_weights(transducer.network, folder / "transducer.safetensors", device)
        return transducer

    def _start(self, source: str) -> int:
        """Leave alone the start of a long source, and all before a separator that is new to us."""
        known = self._character_ids
        new = (i for i, c in enumerate(source[:-1], 1) if c not in known and not c.isalnum())
        return max(0, len(source) - _LONGEST, *new)

    def _oracle(self, source: str, target: str) -> list[int]:
        """Keep as many characters as can be kept; between them, first skip and then write."""
        actions: list[int] = []
        read = written = 0
        ids = [self._character_ids[character] for character in target]
        for start, first, size in Indel.editops(source, target).as_matching_blocks():
            actions += [STEP] * (start - read) + ids[written:first]
            for write in ids[first : first + size]:
                actions += [COPY] if self.settings.copy else [write, STEP]
            read, written = start + size, first + size
        return [*actions, END]

    def _inputs(self, queries: Sequence[Query]) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        characters, tags = self._character_ids, self._tag_ids
        return (
            self._padded(
                [[*(characters.get(c, _UNKNOWN) for c in q.source), END] for q in queries]
            ),
            torch.tensor([len(query.source) for query in queries]).to(self.network.mix.bias.device),
            self._padded([[tags.get(tag, 0) for tag in query.tags] for query in queries]),
            self._padded([[tags.get(tag, 0) for tag in query.hints] for query in queries]),
        )

    def _padded(self, rows: Sequence[Sequence[int]], filler: int = 0) -> Tensor:
        table = np.full((len(rows), max(map(len, rows))), filler)
        for line, row in zip(table, rows, strict=True):
            line[: len(row)] = row
        return torch.from_numpy(table).to(self.network.mix.bias.device)

    def _fit(
        self, train: Sequence[tuple[Query, str]], dev: Sequence[tuple[Query, str]], run: Run
    ) -> None:
        network, settings = self.network, self.settings
        inputs = self._inputs([query for query, _ in train])
        oracles = [self._oracle(query.source, target) for query, target in train]
        lengths, all_actions = list(map(len, oracles)), self._padded(oracles, _IGNORED)
        epochs = settings.epochs or max(3, min(40, round(9 * (20_000 / len(train)) ** 0.5)))
        schedule = Schedule(epochs, max(100, min(1500, round(2 * sum(lengths) ** 0.5))))

        def loss(batch: list[int]) -> Tensor:
            sources, sizes, tags, hints = (column[batch] for column in inputs)
            actions = all_actions[batch, : max(lengths[index] for index in batch)]
            sources = sources[:, : int(sizes.max()) + 1]
            if settings.copy:
                sources = sources * (torch.rand_like(sources.float()) > 0.02)
            chance = torch.rand(len(hints), 1, device=hints.device) > 0.3
            hints = hints * chance * (torch.rand_like(hints.float()) > 0.2)
            logits = network.follow(sources, sizes, torch.cat([tags, hints], 1), actions)
            return nn.functional.cross_entropy(logits.flatten(0, 1), actions.flatten())

        def dev_error() -> float:
            forms = self.transduce([query for query, _ in dev])
            return sum(a != b for a, (_, b) in zip(forms, dev, strict=True)) / max(len(dev), 1)

        fit("transducer", network, lengths, loss, dev_error, schedule, run)

    def _greedy(self, queries: Sequence[Query]) -> list[str]:
        sources, lengths, tags, hints = self._inputs(queries)
        memory = self.network.encode(sources, lengths, torch.cat([tags, hints], 1))
        active = torch.arange(len(queries), device=sources.device)
        pointers, previous, state = torch.zeros_like(active), torch.full_like(active, END), None
        history = sources.new_full((len(queries), 2 * sources.shape[1] + _MOST_ADDED), _IGNORED)
        for time in range(history.shape[1]):
            attended, characters = memory[active, pointers, None], sources[active, pointers, None]
            logits, state = self.network.decode(attended, characters, previous[:, None], state)
            at_end = pointers == lengths[active]
            logits = logits[:, 0]
            logits[:, STEP].masked_fill_(at_end, -torch.inf)
            logits[:, COPY].masked_fill_(at_end, -torch.inf)
            logits[:, END].masked_fill_(~at_end, -torch.inf)
            actions = logits.argmax(1).where(characters[:, 0] != _UNKNOWN, COPY)
            history[active, time] = actions
            pointers = pointers + ((actions == STEP) | (actions == COPY))
            previous = actions if self.settings.copy else actions.where(actions != COPY, STEP)
            if not (going := actions != END).any():
                break
            active, pointers, previous = active[going], pointers[going], previous[going]
            state = state[0][:, going], state[1][:, going]
        return list(map(self._spell, queries, history.tolist()))

    def _spell(self, query: Query, actions: list[int]) -> str:
        """A run that is endless, or that writes nothing, leaves the source as it is."""
        if END not in actions[: 2 * len(query.source) + _MOST_ADDED]:
            return query.source
        letters, source = [], iter(query.source)
        for action in actions[: actions.index(END)]:
            if action >= WRITE:
                letters.append(self.characters[action - WRITE])
            elif (letter := next(source)) and action == COPY:
                letters.append(letter)
        return "".join(letters).strip() or query.source


def _along(states: Tensor, index: Tensor) -> Tensor:
    return states.gather(1, index[..., None].expand(-1, -1, states.shape[2]))
