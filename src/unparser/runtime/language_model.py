"""Score token sequences with a causal language model, computing each shared prefix once."""

import inspect
import re
from collections.abc import Iterator, Sequence
from itertools import compress
from operator import not_
from typing import NamedTuple

import torch
from rapidfuzz.distance import Postfix, Prefix

from unparser.nn.batching import batches
from unparser.nn.pretrained import causal_model

_PACK = 384  # Tokens in one pass. Attention is quadratic in it.
#: Two texts are scored this many tokens past their last difference. More gains little on dev.
_TAIL = 1
#: The names under which configs say how far back a token can see.
_WINDOW = re.compile(r".*(window|window_size|attention_chunk_size)")


class Span(NamedTuple):
    """Tokens, of which those from `start` on are to be scored. `start` is at least 1."""

    tokens: tuple[int, ...]
    start: int


class LanguageModel:
    def __init__(self, name: str, device: str) -> None:
        network, self.tokenizer = causal_model(name)
        self.network, self.device = network.to(device), device
        self.context: int = getattr(network.config, "max_position_embeddings", None) or 1024
        # A pack's mask replaces a window, or meets it at the wrong tokens, so packs fit inside.
        settings = network.config.get_text_config().to_dict().items()
        windows = [n for key, n in settings if _WINDOW.fullmatch(key) and type(n) is int and n > 0]
        self._room: int = min(_PACK, self.context, *windows)
        self._packs = self._can_pack()

    def tokenise(self, texts: Sequence[str]) -> list[tuple[int, ...]]:
        """With a mark at the start, so that the first word is scored too."""
        if not texts:
            return []
        marks = self.tokenizer.bos_token_id, self.tokenizer.eos_token_id, 0
        start = next(mark for mark in marks if mark is not None)
        encoded = self.tokenizer(list(texts), add_special_tokens=False, verbose=False)["input_ids"]
        return [(start, *tokens) for tokens in encoded]

    def compare(self, lists: Sequence[Sequence[str]]) -> list[list[float]]:
        """Each text's log-probability less that of the first in its list, where they differ."""
        tokens = iter(self.tokenise([text for texts in lists for text in texts]))
        rows = [[next(tokens) for _ in texts] for texts in lists]
        plans = [[self._differing(row[0], other) for other in row] for row in rows]
        spans = [
            span
            for plan in plans
            for span in sorted({span for pair in plan for span in pair})
            if span.tokens[span.start :]
        ]
        totals = dict(zip(spans, map(sum, self.score(spans)), strict=True))
        return [[totals.get(b, 0.0) - totals.get(a, 0.0) for a, b in plan] for plan in plans]

    def score(self, spans: Sequence[Span]) -> list[list[float]]:
        """The log-probability of each token to be scored. Like spans should be adjacent."""
        fits = [self._packs and len(span.tokens) <= self._room for span in spans]
        packs = self._packed(list(compress(spans, fits)))
        packed = (scores for pack in packs for scores in self._score_trie(pack))
        apart = iter(self.score_apart(list(compress(spans, map(not_, fits)))))
        return [next(packed if fit else apart) for fit in fits]

    @torch.inference_mode()
    def score_apart(self, spans: Sequence[Span]) -> list[list[float]]:
        """The plain way, batched by length, for long spans and models that take no mask of ours."""
        results = {}
        for batch in batches([len(span.tokens) for span in spans], _PACK):
            rows = [torch.tensor(spans[index].tokens) for index in batch]
            tokens = torch.nn.utils.rnn.pad_sequence(rows, batch_first=True).to(self.device)
            logits = self.network(input_ids=tokens[:, :-1], use_cache=False).logits
            scores = logits.gather(2, tokens[:, 1:, None])[..., 0] - _log_sum(logits)
            for index, row in zip(batch, scores.tolist(), strict=True):
                results[index] = row[spans[index].start - 1 : len(spans[index].tokens) - 1]
        return [results[index] for index in range(len(spans))]

    def _differing(self, best: tuple[int, ...], other: tuple[int, ...]) -> list[Span]:
        """Both sequences, cut to where they differ, with as much before as the context holds."""
        first = Prefix.similarity(best, other)
        spare = max(0, Postfix.similarity(best[first:], other[first:]) - _TAIL)
        excess = max(len(best), len(other)) - spare - self.context
        skipped = max(0, min(first - max(1, self.context // 4), excess))
        return [
            Span(tokens[skipped : len(tokens) - spare][: self.context], first - skipped)
            for tokens in (best, other)
        ]

    def _packed(self, spans: Sequence[Span]) -> Iterator[list[Span]]:
        pack: list[Span] = []
        prefixes: set[tuple[int, ...]] = set()
        for span in spans:
            own = {span.tokens[:end] for end in range(1, len(span.tokens))}
            if pack and len(prefixes | own) > self._room:
                yield pack
                pack, prefixes = [], set()
            pack.append(span)
            prefixes |= own
        if pack:
            yield pack

    @torch.inference_mode()
    def _score_trie(self, spans: Sequence[Span]) -> list[list[float]]:
        """Lay the spans out as one trie, in which each token attends only to its ancestors."""
        nodes: dict[tuple[int, int], int] = {}
        paths = []
        for span in spans:
            path = [-1]
            for token in span.tokens[:-1]:
                path.append(nodes.setdefault((path[-1], token), len(nodes)))
            paths.append(path[1:])
        visible = torch.eye(len(nodes), dtype=torch.bool)
        for (parent, _), node in nodes.items():
            if parent >= 0:
                visible[node] |= visible[parent]
        asked = [path[span.start - 1 :] for span, path in zip(spans, paths, strict=True)]
        rows = {node: row for row, node in enumerate(sorted({n for path in asked for n in path}))}
        inputs = {
            "input_ids": torch.tensor([[token for _, token in nodes]]),
            "position_ids": visible.sum(1)[None] - 1,
            "attention_mask": torch.where(visible, 0.0, torch.finfo().min)[None, None],
            "logits_to_keep": torch.tensor(list(rows), dtype=torch.long),
        }
        moved = {name: tensor.to(self.device) for name, tensor in inputs.items()}
        logits = self.network(**moved, use_cache=False).logits[0]
        places = [rows[node] for path in asked for node in path]
        found = logits[places, [token for span in spans for token in span.tokens[span.start :]]]
        scores = iter((found - _log_sum(logits)[places]).tolist())
        return [[next(scores) for _ in path] for path in asked]

    def _can_pack(self) -> bool:
        """Not every architecture honours a mask and positions, so try it on this one."""
        accepted = inspect.signature(self.network.forward).parameters
        if not {"position_ids", "logits_to_keep"} <= accepted.keys():
            return False
        probe = [Span((0, 1, 2, 3), 1), Span((0, 2, 3, 1), 1)]
        try:
            packed = torch.tensor(self._score_trie(probe))
        except (RuntimeError, ValueError, IndexError):
            return False
        return torch.allclose(packed, torch.tensor(self.score_apart(probe)), atol=1e-3)


def _log_sum(logits: torch.Tensor) -> torch.Tensor:
    """`logsumexp` over the vocabulary, in place: fresh memory of that size is slow to get."""
    top = logits.amax(-1, keepdim=True)
    return logits.sub_(top).exp_().sum(-1).log() + top[..., 0]
