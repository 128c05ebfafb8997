"""Epoch-by-epoch training that a killed run takes up again exactly."""

import copy
import logging
import math
import random
import time
from collections.abc import Iterator
from typing import Any, Protocol

import torch

from unparser.errors import UnparserError
from unparser.formats.files import replacing
from unparser.stages import Run

logger = logging.getLogger(__name__)
#: Of the sixteen-bit numbers that weights are saved as.
_LARGEST = torch.finfo(torch.float16).max


class Stateful(Protocol):
    def state_dict(self) -> Any: ...
    def load_state_dict(self, state: Any, /) -> Any: ...


class Network(Stateful, Protocol):
    def eval(self) -> Any: ...


def seed_everything(seed: int, epoch: int = 0) -> None:
    """Each epoch has a seed of its own, so that no generator's state needs saving."""
    random.seed(f"{seed}/{epoch}")
    torch.manual_seed(random.getrandbits(63))


class Epochs:
    """Yields the epochs still to run, and leaves the best weights in `network` at the end."""

    def __init__(
        self,
        name: str,
        run: Run,
        total: int,
        network: Network,
        *rest: Stateful,
        patience: int = 0,
        keep: int = 0,
    ) -> None:
        """With a `patience`, training ends after so many epochs in a row with no gain on dev.

        `keep` names the epoch that counts as the best, whatever dev says.
        """
        self.name, self.run, self.total = name, run, total
        self.patience, self.keep = patience, keep
        self.network, self.parts = network, (network, *rest)
        self.path = run.checkpoints / f"{name}.pt" if run.checkpoints else None
        self.curve: list[dict[str, Any]] = []
        self.best: dict[str, torch.Tensor] = {}
        if self.path and self.path.exists():
            saved = torch.load(self.path, map_location="cpu", weights_only=True)
            self.curve, self.best = saved["curve"], saved["best"]
            for part, state in zip(self.parts, saved["parts"], strict=True):
                part.load_state_dict(state)
            logger.info("%s: resuming after epoch %d", name, len(self.curve))

    def __iter__(self) -> Iterator[int]:
        # Tiny gradients and optimiser states make a CPU several times slower.
        torch.set_flush_denormal(True)
        try:
            for epoch in range(len(self.curve), self.total):
                if self._stalled():
                    break
                seed_everything(self.run.seed, epoch + 1)
                self.started = time.perf_counter()
                yield epoch
        finally:
            torch.set_flush_denormal(False)
        self.network.load_state_dict(self.best)
        self.network.eval()
        self.run.curve.extend(self.curve)

    def _stalled(self) -> bool:
        losses = [record["dev_loss"] for record in self.curve]
        return 0 < self.patience < len(losses) and min(losses[-self.patience :]) > min(losses)

    def finish(self, train_loss: float, dev_loss: float) -> None:
        """End an epoch. `dev_loss` is whatever the stage wants low; the later epoch wins a tie."""
        weights = self.network.state_dict().values()
        stored = all(bool((weight.abs() < _LARGEST).all()) for weight in weights)
        if not (stored and math.isfinite(train_loss) and math.isfinite(dev_loss)):
            raise UnparserError(
                f"training {self.name} diverged in epoch {len(self.curve) + 1}: its weights or "
                "its loss grew without bound; use a lower learning rate"
            )
        lowest = min((record["dev_loss"] for record in self.curve), default=math.inf)
        if len(self.curve) < self.keep if self.keep else dev_loss <= lowest:
            self.best = copy.deepcopy(self.network.state_dict())
        record: dict[str, Any] = {
            "network": self.name,
            "epoch": len(self.curve) + 1,
            "train_loss": train_loss,
            "dev_loss": dev_loss,
            "seconds": round(time.perf_counter() - self.started, 1),
        }
        self.curve.append(record)
        if self.path:
            parts = [part.state_dict() for part in self.parts]
            with replacing(self.path) as draft, draft.open("wb") as stream:
                torch.save({"curve": self.curve, "best": self.best, "parts": parts}, stream)
        logger.info(
            "{network}: epoch {epoch}/{total}, train {train_loss:.4f}, dev {dev_loss:.4f}, "
            "{seconds} s".format(total=self.total, **record)
        )
