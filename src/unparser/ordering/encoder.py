"""A transformer that knows the path between two nodes, and nothing of their positions."""

import torch
from torch import Tensor, nn

from unparser.nn.dropout import Dropout

_STEPS = 4  # Steps up, and steps down, are told apart below this.


class Layer(nn.Module):
    def __init__(self, width: int, heads: int, dropout: float) -> None:
        super().__init__()
        self.heads = heads
        self.before_attention = nn.LayerNorm(width)
        self.project = nn.Linear(width, 3 * width)
        self.merge = nn.Linear(width, width)
        self.feed_forward = nn.Sequential(
            nn.LayerNorm(width), nn.Linear(width, 2 * width), nn.ReLU(), nn.Linear(2 * width, width)
        )
        self.dropout = Dropout(dropout)

    def forward(self, states: Tensor, bias: Tensor) -> Tensor:
        trees, nodes, _ = states.shape
        projected = self.project(self.before_attention(states))
        query, key, value = projected.view(trees, nodes, 3, self.heads, -1).permute(2, 0, 3, 1, 4)
        attended = nn.functional.scaled_dot_product_attention(query, key, value, bias)
        states = states + self.dropout(self.merge(attended.transpose(1, 2).flatten(2)))
        result: Tensor = states + self.dropout(self.feed_forward(states))
        return result


class TreeEncoder(nn.Module):
    def __init__(self, width: int, layers: int, dropout: float, heads: int = 4) -> None:
        super().__init__()
        self.layers = nn.ModuleList(Layer(width, heads, dropout) for _ in range(layers))
        self.norm = nn.LayerNorm(width)
        # [layer, head, up, down]. The heads start out on children, parent, siblings and all three.
        bias = torch.zeros(layers, heads, _STEPS, _STEPS)
        bias[:, 0::4, 0, 1] = bias[:, 1::4, 1, 0] = bias[:, 2::4, 1, 1] = 1.0
        bias[:, 3::4, 0, 1:] = bias[:, 3::4, 1, :2] = bias[:, :3, 0, 0] = 0.5
        self.path_bias = nn.Parameter(bias)

    def forward(self, embedded: Tensor, sizes: Tensor, lengths: Tensor) -> Tensor:
        """Encode the nodes of several trees, laid end to end. `sizes` are of their subtrees."""
        index = torch.arange(int(lengths.max()), device=embedded.device)
        real = index < lengths[:, None]  # [trees, nodes]
        states = embedded.new_zeros(*real.shape, embedded.shape[1]).index_put((real,), embedded)
        ends = index + sizes.new_zeros(real.shape).index_put((real,), sizes)
        under = ((index[:, None] >= index) & (index[:, None] < ends[:, None])).float()
        up = (under.sum(2, keepdim=True) - under @ under.mT).clamp(max=_STEPS - 1).long()
        one_hot = torch.eye(_STEPS**2, device=embedded.device)
        paths = nn.functional.embedding(up * _STEPS + up.mT, one_hot)
        padding = torch.where(real, 0.0, -torch.inf)[:, None, None]
        for layer, weights in zip(self.layers, self.path_bias.flatten(2), strict=True):
            # The factor lets these few weights move as far as they need to in a short run.
            bias = (paths @ (5 * weights.T)).permute(0, 3, 1, 2)
            states = layer(states, bias + padding)
        encoded: Tensor = self.norm(states[real])
        return encoded
