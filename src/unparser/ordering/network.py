"""The network of the tree orderer: which node is lifted, and which member of a group comes next."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn

from unparser.nn.attributes import Bag
from unparser.nn.dropout import Dropout
from unparser.ordering.encoder import TreeEncoder
from unparser.ordering.forest import EXTRAS, Forest
from unparser.ordering.search import UNPLACED, Step
from unparser.tree import ROOT

MAX_LIFT = 3
_PAIR, _MATCH = 64, 16
# Members that the network cannot tell apart keep the tree's sequence, not that of rounding errors.
_TIE_BREAK = 1e-3


@dataclass(frozen=True)
class Settings:
    width: int = 96
    layers: int = 3
    dropout: float = 0.2
    word_dropout: float = 5.0
    #: 0 sets the number from the size of the treebank.
    epochs: int = 0
    learning_rate: float = 0.004
    matrix_rate: float = 0.01
    weight_decay: float = 0.04
    beam: int = 6
    #: Allow non-projective orders.
    lifts: bool = True
    #: Order a phrase knowing on which side of its head it stands.
    sides: bool = True
    #: A word2vec text file, or a pretrained encoder, to take lemma vectors from.
    vectors: str = ""


class OrderNetwork(nn.Module):
    def __init__(self, settings: Settings, symbols: int, vector_size: int) -> None:
        super().__init__()
        width = settings.width
        self.settings = settings
        self.bag = Bag(symbols, width, EXTRAS)
        self.vectors = nn.Linear(vector_size, width, bias=False) if vector_size else None
        self.norm = nn.LayerNorm(width)
        self.dropout = Dropout(settings.dropout)
        self.encoder = TreeEncoder(width, settings.layers, settings.dropout)
        self.lift = nn.Linear(width, 3 * _PAIR)
        self.lift_height = nn.Parameter(torch.zeros(MAX_LIFT, 1, _PAIR))
        self.lift_score = nn.Linear(_PAIR, 1)
        self.as_dependent = nn.Linear(width, width)
        self.as_head = nn.Linear(width, 2 * width)
        self.side = nn.Parameter(torch.zeros(2, width))
        self.lifted = nn.Parameter(torch.zeros(width))
        self.roles = nn.Linear(width, 6 * _PAIR + 4 * _MATCH)
        self.start = nn.Parameter(torch.zeros(2, _PAIR))
        self.next_score = nn.Linear(_PAIR, 1, bias=False)
        self.precedence_score = nn.Linear(_PAIR, 1, bias=False)
        nn.init.constant_(self.lift_score.bias, -5.0)

    def encode(self, forest: Forest) -> Tensor:
        embedded = self.bag.embed(forest.rows)
        if self.vectors is not None:
            embedded = embedded + 0.3 * self.vectors(self.dropout(forest.vectors.float()))
        states = self.encoder(self.dropout(self.norm(embedded)), forest.sizes, forest.lengths)
        encoded: Tensor = self.dropout(states)
        return encoded

    def hosts(self, states: Tensor, heads: Tensor) -> tuple[Tensor, Tensor]:
        """[nodes, 1 + MAX_LIFT]: the ancestors that could host a node, and log-probabilities."""
        ancestors = [heads]
        for _ in range(MAX_LIFT):
            ancestors.append(heads[ancestors[-1]])
        options = torch.stack(ancestors)
        node, head, host = self.lift(states).chunk(3, 1)
        hidden = node + _take(head, heads) + _take(host, options[1:]) + self.lift_height
        possible = (options[1:] != options[:-1]) & self.settings.lifts
        logits = self.lift_score(hidden.relu())[..., 0].where(possible, -1e4)
        return options.T, torch.cat([torch.zeros_like(logits[:1]), logits]).log_softmax(0).T

    def members(self, states: Tensor, lifted: Tensor) -> tuple[Tensor, Tensor]:
        """Each node as a dependent, and as a head: for itself, and as context for its group."""
        return self.as_dependent(states) + lifted[:, None] * self.lifted, self.as_head(states)

    def step(
        self,
        forest: Forest,
        members: tuple[Tensor, Tensor],
        groups: Tensor,
        sides: Tensor,
    ) -> tuple[Step, Tensor]:
        """The model of `groups`, each of which stands before (0) or after (1) its own host.

        Also returns the score of each member coming somewhere before each other.
        """
        real, nodes = groups != ROOT, groups.clamp(min=0)
        head, context = _take(members[1], nodes[:, :1]).chunk(2, 2)
        if self.settings.sides:
            context = context + 4 * _take(self.side, sides[:, None])
        items = (torch.cat([head, _take(members[0], nodes[:, 1:])], 1) + context).relu()
        roles = self.roles(items).split([_PAIR] * 6 + [_MATCH] * 4, 2)
        candidate, as_last, as_before_last, as_placed, earlier, later, *match = roles

        # [groups, i, j]: i comes somewhere before j; i comes right before j.
        precedence = self.precedence_score((earlier[:, :, None] + later[:, None]).relu_())[..., 0]
        precedence = precedence + match[0] @ match[1].mT / _MATCH**0.5
        adjacency = match[2] @ match[3].mT / _MATCH**0.5
        index = torch.arange(groups.shape[1], device=groups.device)
        precedence = precedence + _TIE_BREAK * (index[:, None] < index)
        precedence = precedence * (index[:, None] != index)
        twins = (nodes - forest.twin_offsets[nodes])[:, :, None] == groups[:, None]
        # One product then gives both the precedence over all that remain, and the wait for a twin.
        over_rest = (precedence - 1e4 * (twins & (index[:, None] != index))).mT

        def log_probabilities(places: Tensor) -> Tensor:
            placed = places != UNPLACED
            remaining = ~placed & real[:, None]
            count = placed.sum(2, keepdim=True)
            last, before_last = ((placed & (places == count - k)).float() for k in (1, 2))
            history = (
                last @ as_last
                + before_last @ as_before_last
                + (placed / count.clamp(min=1).sqrt()) @ as_placed
                + (count == 0) * self.start[0]
                + (count == 1) * self.start[1]
            )
            logits = self.next_score((history[:, :, None] + candidate[:, None]).relu_())[..., 0]
            logits = logits + last @ adjacency + remaining.float() @ over_rest
            result: Tensor = logits.where(remaining, -1e9).log_softmax(2)
            return result

        return log_probabilities, precedence


def _take(table: Tensor, index: Tensor) -> Tensor:
    """`table[index]`, with a gradient that is quicker and the same in every run."""
    return table.index_select(0, index.flatten()).view(*index.shape, table.shape[1])
