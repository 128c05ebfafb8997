"""OpenNMT-py's network run over a known target, as training needs it.

The library takes the gradient of every matrix anew at each word, and adds them up. On a CPU that
is most of the time. Here each matrix has one product for the whole batch.
"""

from typing import Any

import torch
from onmt.encoders import RNNEncoder
from torch import Tensor
from torch.autograd import Function
from torch.nn.functional import dropout

#: The input of each step, with the gradient of its output.
_Tape = list[tuple[Tensor, Tensor]]


def fastest_products(device: str) -> torch.dtype:
    """bfloat16 is twice as fast on a CPU that has instructions for it, and slower on others."""
    known = device == "cpu" and hasattr(torch.cpu, "get_capabilities")  # Not in older releases.
    native = known and torch.cpu.get_capabilities().get("avx512_bf16")
    return torch.bfloat16 if native else torch.float32


class TeacherForcing(torch.nn.Module):
    """Stands in for a trainer's `NMTModel`, with the same values and gradients."""

    def __init__(self, network: Any, products: torch.dtype) -> None:
        """Matrices are multiplied as `products`. Weights and states keep their precision."""
        super().__init__()
        self.network, self.decoder, self.products = network, network.decoder, products

    def forward(
        self, source: Tensor, target: Tensor, lengths: Tensor, **_unused: bool
    ) -> tuple[Tensor, dict[str, Tensor]]:
        padding = torch.arange(len(source), device=lengths.device)[:, None] >= lengths
        if isinstance(self.network.encoder, RNNEncoder):
            final, memory = self._encode(source, padding)
        else:
            final, memory, _ = self.network.encoder(source, lengths)
        self.decoder.init_state(source, memory, final)
        return self._decode(target[:-1], memory.transpose(0, 1), padding.T[:, None])

    def _encode(self, source: Tensor, padding: Tensor) -> tuple[tuple[Tensor, ...], Tensor]:
        lstm, below = self.network.encoder.rnn, self.network.encoder.embeddings(source)
        matrices, finals = iter(lstm.all_weights), []
        for layer in range(lstm.num_layers):
            below = dropout(below, lstm.dropout, self.training and layer > 0).to(self.products)
            sides = []
            for direction in (1, -1)[: 1 + lstm.bidirectional]:
                inward, recurrent, *biases = next(matrices)
                words = (below @ inward.to(self.products).T).to(inward.dtype) + sum(biases)
                gates = _Repeated(recurrent.to(self.products).T)
                hidden = cell = words.new_zeros(source.shape[1], lstm.hidden_size)
                states = []
                for word, padded in list(zip(words, padding[..., None], strict=True))[::direction]:
                    moved = _lstm(word + gates(hidden), cell)
                    hidden, cell = hidden.where(padded, moved[0]), cell.where(padded, moved[1])
                    states.append(hidden)
                sides.append(torch.stack(states[::direction]))
                finals.append((hidden, cell))
            below = torch.cat(sides, 2)
        return tuple(map(torch.stack, zip(*finals, strict=True))), below

    def _decode(
        self, target: Tensor, memory: Tensor, padding: Tensor
    ) -> tuple[Tensor, dict[str, Tensor]]:
        decoder, narrow = self.decoder, memory.to(self.products)
        hidden, cells = map(list, decoder.state["hidden"])
        output = decoder.state["input_feed"][0]
        # Attention's matrices are applied to the memory once, in place of each step's result.
        of_context, of_state = decoder.attn.linear_out.weight.to(self.products).T.chunk(2)
        keys = _Repeated((narrow @ decoder.attn.linear_in.weight.to(self.products)).mT.float())
        values, carried = _Repeated((narrow @ of_context).float()), _Repeated(of_state)
        layers = [
            (_Repeated(torch.cat([x.weight_ih, x.weight_hh], 1).to(self.products).T), x)
            for x in decoder.rnn.layers
        ]
        outputs, attended = [], []
        for word in decoder.embeddings(target):
            for i, (gates, layer) in enumerate(layers):
                below = [decoder.rnn.dropout(hidden[i - 1])] if i else [word, output]
                summed = gates(torch.cat([*below, hidden[i]], 1)) + (layer.bias_ih + layer.bias_hh)
                hidden[i], cells[i] = _lstm(summed, cells[i])
            weights = keys(hidden[-1][:, None]).masked_fill(padding, -torch.inf).softmax(2)
            output = decoder.dropout(torch.tanh(values(weights)[:, 0] + carried(hidden[-1])))
            outputs.append(output)
            attended.append(weights[:, 0])
        return torch.stack(outputs), {"copy": torch.stack(attended)}


def _lstm(gates: Tensor, cell: Tensor) -> tuple[Tensor, Tensor]:
    admit, keep, new, emit = gates.chunk(4, 1)
    cell = keep.sigmoid() * cell + admit.sigmoid() * new.tanh()
    return emit.sigmoid() * cell.tanh(), cell


class _Repeated:
    """A matrix, or a batch of them, that every step multiplies by."""

    def __init__(self, matrix: Tensor) -> None:
        self.tape: _Tape = []
        self.matrix = _AfterAllSteps.apply(matrix, self.tape)  # type: ignore[no-untyped-call]

    def __call__(self, rows: Tensor) -> Tensor:
        narrow = rows.to(self.matrix.dtype)
        product: Tensor = _Step.apply(narrow, self.matrix, self.tape)  # type: ignore[no-untyped-call]
        return product.to(rows.dtype)


class _Step(Function):
    @staticmethod
    def forward(ctx: Any, rows: Tensor, matrix: Tensor, tape: _Tape) -> Tensor:
        ctx.save_for_backward(rows, matrix)
        ctx.tape = tape
        return rows @ matrix

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, None, None]:
        rows, matrix = ctx.saved_tensors
        ctx.tape.append((rows.detach(), gradient))
        return gradient @ matrix.mT, None, None


class _AfterAllSteps(Function):
    """Autograd comes to a value only when it has been through all that used it."""

    @staticmethod
    def forward(ctx: Any, matrix: Tensor, tape: _Tape) -> Tensor:
        ctx.set_materialize_grads(False)
        ctx.tape = tape
        return matrix.view_as(matrix)

    @staticmethod
    def backward(ctx: Any, _: None) -> tuple[Tensor, None]:
        rows, gradients = (torch.cat(part, -2) for part in zip(*ctx.tape, strict=True))
        return (gradients.mT @ rows).mT, None
