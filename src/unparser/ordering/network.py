"""The network of the tree orderer: which node is lifted, and which member of a group comes next."""

from dataclasses import dataclass

import numpy as np

from unparser.errors import UnparserError
from unparser.nn.backend import Array
from unparser.nn.layers import Bag, LayerNorm, Linear
from unparser.nn.weights import Weights
from unparser.ordering.encoder import HEADS, TreeEncoder
from unparser.ordering.forest import EXTRAS, Forest
from unparser.ordering.steps import UNPLACED, Step
from unparser.tree import ROOT

MAX_LIFT = 3
_PAIR, _MATCH = 64, 16
_ROLES = [_PAIR, 3 * _PAIR, _PAIR, _PAIR, *[_MATCH] * 4]
# Members that the network cannot tell apart keep the tree's sequence, not that of rounding errors.
_TIE_BREAK = 1e-3


@dataclass(frozen=True)
class Settings:
    width: int = 96
    layers: int = 3
    dropout: float = 0.2
    word_dropout: float = 5.0
    #: 0 sets the number from the size of the treebank, and lowers dropout if they are few.
    epochs: int = 0
    learning_rate: float = 0.004
    matrix_rate: float = 0.012
    weight_decay: float = 0.04
    beam: int = 6
    #: Allow non-projective orders.
    lifts: bool = True
    #: Order a phrase knowing on which side of its head it stands.
    sides: bool = True
    #: A word2vec text file, or a pretrained encoder, to take lemma vectors from.
    vectors: str = ""

    def __post_init__(self) -> None:
        if self.width % HEADS:
            raise UnparserError(f"the setting width must be a multiple of {HEADS}, its heads")


class OrderNetwork:
    def __init__(self, weights: Weights, settings: Settings, symbols: int, vectors: int) -> None:
        width = settings.width
        self.backend, self.settings = weights.backend, settings
        self.bag = Bag(weights, "bag", symbols, width, EXTRAS)
        self.vectors = Linear(weights, "vectors", vectors, width, bias=False) if vectors else None
        self.norm = LayerNorm(weights, "norm", width)
        self.encoder = TreeEncoder(weights, width, settings.layers, settings.dropout)
        self.lift = Linear(weights, "lift", width, 3 * _PAIR)
        self.lift_height = weights.get("lift_height", (MAX_LIFT, 1, _PAIR))
        self.lift_bias = weights.get("lift_score.bias", (1,), -5.0)
        self.as_dependent = Linear(weights, "as_dependent", width, width)
        self.as_head = Linear(weights, "as_head", width, 2 * width)
        self.side = weights.get("side", (2, width))
        self.lifted = weights.get("lifted", (width,))
        self.roles = Linear(weights, "roles", width, sum(_ROLES))
        self.start = weights.get("start", (2, _PAIR))
        self.lift_score, self.next_score, self.precedence_score = (
            weights.get(f"{name}_score.weight", (1, _PAIR), 0, _PAIR**-0.5)
            for name in ("lift", "next", "precedence")
        )

    def encode(self, forest: Forest) -> Array:
        backend, rate = self.backend, self.settings.dropout
        embedded = self.bag(forest.rows)
        if self.vectors is not None:
            vectors = backend.dropout(backend.array(forest.vectors), rate)
            embedded = embedded + 0.3 * self.vectors(vectors)
        embedded = backend.dropout(self.norm(embedded), rate)
        return backend.dropout(self.encoder(embedded, forest.sizes, forest.lengths), rate)

    def hosts(self, states: Array, heads: np.ndarray) -> tuple[np.ndarray, Array]:
        """[nodes, 1 + MAX_LIFT]: the ancestors that could host a node, and log-probabilities."""
        backend, ancestors = self.backend, [heads]
        for _ in range(MAX_LIFT):
            ancestors.append(heads[ancestors[-1]])
        options = np.array(ancestors)
        node, head, host = backend.split(self.lift(states), [_PAIR] * 3)
        hidden = node + backend.take(head, heads) + backend.take(host, options[1:])
        logits = backend.relu(hidden + self.lift_height) @ self.lift_score[0] + self.lift_bias
        logits = backend.where((options[1:] != options[:-1]) & self.settings.lifts, logits, -1e4)
        staying = backend.array(np.zeros((1, len(heads))))
        return options.T, backend.log_softmax(backend.concat([staying, logits], 0).T)

    def members(self, states: Array, lifted: np.ndarray) -> tuple[Array, Array]:
        """Each node as a dependent and then each as a head; and each as context for its group."""
        backend = self.backend
        dependent = self.as_dependent(states) + backend.array(lifted[:, None]) * self.lifted
        head, context = backend.split(self.as_head(states), [self.settings.width] * 2)
        return backend.concat([dependent, head], 0), context

    def step(
        self, forest: Forest, members: tuple[Array, Array], groups: np.ndarray, sides: np.ndarray
    ) -> Step:
        """The model of `groups`, each of which stands before (0) or after (1) its own host."""
        backend, index = self.backend, np.arange(groups.shape[1])
        real, nodes = (groups != ROOT)[:, None], np.maximum(groups, 0)
        context = backend.take(members[1], nodes[:, :1])
        if self.settings.sides:
            context = context + 4 * backend.take(self.side, sides[:, None])
        items = backend.take(members[0], nodes + len(forest.sizes) * (index == 0))
        roles = self.roles(backend.relu(items + context))
        candidate, past, earlier, later, *match = backend.split(roles, _ROLES)
        # Each member as the last one placed, as the one before that, and as any that is placed.
        past = past.reshape(len(groups), -1, _PAIR)

        # [groups, i, j]: i comes somewhere before j; i comes right before j.
        precedence = backend.pair_scores(earlier, later, self.precedence_score[0])
        precedence = precedence + match[0] @ match[1].swapaxes(1, 2) / _MATCH**0.5
        adjacency = match[2] @ match[3].swapaxes(1, 2) / _MATCH**0.5
        twins = (nodes - forest.twin_offsets[nodes])[:, :, None] == groups[:, None]
        # One product then gives both the precedence over all that remain, and the wait for a twin.
        fixed = backend.array(_TIE_BREAK * (index[:, None] < index) - 1e4 * twins)
        over_rest = backend.where(index[:, None] != index, precedence + fixed, 0).swapaxes(1, 2)

        def log_probabilities(places: np.ndarray) -> Array:
            placed = places != UNPLACED
            remaining, count = ~placed & real, placed.sum(2, keepdims=True)
            history = backend.array(count == (0, 1)) @ self.start
            logits = backend.array(remaining) @ over_rest
            if count.any():
                shares = np.empty((*places.shape, 3), np.float32)
                shares[..., 0], shares[..., 1] = places == count - 1, places == count - 2
                shares[..., 2] = np.maximum(count, 1) ** -0.5
                shares *= placed[..., None]
                history = history + backend.array(shares.reshape(*places.shape[:2], -1)) @ past
                logits = logits + backend.array(shares[..., 0].copy()) @ adjacency
            logits = logits + backend.pair_scores(history, candidate, self.next_score[0])
            return backend.log_softmax(backend.where(remaining, logits, -1e9))

        return log_probabilities
