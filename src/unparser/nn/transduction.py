"""Spell words with a transducer, and score the spellings that others propose."""

import math
from collections.abc import Sequence

import numpy as np

from unparser.nn.backend import State
from unparser.nn.batching import batches, padded
from unparser.nn.transducer import (
    COPY,
    END,
    IGNORED,
    LONGEST,
    STEP,
    UNKNOWN,
    WRITE,
    Query,
    Transducer,
)

_MOST_ADDED = 25
_BATCH = 1000


def transduce(transducer: Transducer, queries: Sequence[Query]) -> list[str]:
    distinct = list(dict.fromkeys(queries))
    starts = [_start(transducer, query.source) for query in distinct]
    ends = [q._replace(source=q.source[n:]) for q, n in zip(distinct, starts, strict=True)]
    results = {}
    for batch in batches([len(query.source) + 1 for query in ends], _BATCH):
        for index, actions in zip(
            batch, _greedy(transducer, [ends[i] for i in batch]), strict=True
        ):
            form = _spell(transducer.characters, ends[index].source, actions)
            results[distinct[index]] = distinct[index].source[: starts[index]] + form
    return [results[query] for query in queries]


def score(transducer: Transducer, pairs: Sequence[tuple[Query, str]]) -> list[float]:
    """The log-probability of each target, or minus infinity if it has a letter new to us."""
    known, scores = transducer.character_ids.keys(), [-math.inf] * len(pairs)
    usable = [i for i, (_, target) in enumerate(pairs) if known >= set(target)]
    network, backend = transducer.network, transducer.weights.backend
    for batch in batches([len(pairs[i][0].source) + 1 for i in usable], _BATCH):
        part = [pairs[usable[index]] for index in batch]
        actions = padded([transducer.oracle(q.source, form) for q, form in part], IGNORED)
        logits = network.follow(transducer.inputs([query for query, _ in part]), actions)
        every = backend.numpy(backend.log_softmax(logits))
        taken = np.take_along_axis(every, np.maximum(actions, 0)[..., None], 2)[..., 0]
        for index, total in zip(batch, taken.sum(1, where=actions != IGNORED), strict=True):
            scores[usable[index]] = float(total)
    return scores


def _start(transducer: Transducer, source: str) -> int:
    """Leave alone the start of a long source, and all before a separator that is new to us."""
    known = transducer.character_ids
    new = (i for i, c in enumerate(source[:-1], 1) if c not in known and not c.isalnum())
    return max(0, len(source) - LONGEST, *new)


def _greedy(transducer: Transducer, queries: Sequence[Query]) -> list[list[int]]:
    network, backend = transducer.network, transducer.weights.backend
    sources, lengths, *_ = inputs = transducer.inputs(queries)
    words, steps = sources.shape
    memory = network.encode(inputs).reshape(words * steps, -1)
    active, pointers, previous = np.arange(words), np.zeros(words, int), np.full(words, END)
    history = np.full((words, 2 * steps + _MOST_ADDED), IGNORED)
    states: list[State] = []
    for time in range(history.shape[1]):
        attended = backend.take(memory, (active * steps + pointers)[:, None])
        characters = sources[active, pointers]
        found, states = network.decode(attended, characters[:, None], previous[:, None], states)
        logits, at_end = backend.numpy(found)[:, 0], pointers == lengths[active]
        logits[at_end, STEP] = logits[at_end, COPY] = logits[~at_end, END] = -np.inf
        history[active, time] = previous = np.where(characters == UNKNOWN, COPY, logits.argmax(1))
        pointers = pointers + ((previous == STEP) | (previous == COPY))
        if not transducer.settings.copy:
            previous[previous == COPY] = STEP
        if not len(going := np.flatnonzero(previous != END)):
            break
        if len(going) < len(active):
            active, pointers, previous = active[going], pointers[going], previous[going]
            states = [(backend.take(h, going), backend.take(c, going)) for h, c in states]
    actions: list[list[int]] = history.tolist()
    return actions


def _spell(characters: str, source: str, actions: list[int]) -> str:
    """A run that is endless, or that writes nothing, leaves the source as it is."""
    if END not in actions[: 2 * len(source) + _MOST_ADDED]:
        return source
    letters, unread = [], iter(source)
    for action in actions[: actions.index(END)]:
        if action >= WRITE:
            letters.append(characters[action - WRITE])
        elif (letter := next(unread)) and action == COPY:
            letters.append(letter)
    return "".join(letters).strip() or source
