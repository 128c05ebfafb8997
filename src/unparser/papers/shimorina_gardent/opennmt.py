"""A factored seq2seq model with copy attention, built, trained and decoded by OpenNMT-py 1.2.

The library is driven through its classes, not its commands. Those count steps, cannot halve the
rate on a dev plateau, and keep models as pickles. Its warnings, all about calls that torch has
since deprecated, are silenced.
"""

import io
import math
import re
import warnings
from abc import abstractmethod
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, ClassVar, NamedTuple, Self
from urllib.parse import quote

from unparser.errors import UnparserError, check_choices, require_extra
from unparser.formats.files import read_json, write_json
from unparser.sentence import Example
from unparser.stages import Component, Run
from unparser.training.checkpoint import Epochs, seed_everything
from unparser.training.modules import load_module, save_module

try:
    require_extra("onmt", "paper", "A seq2seq component (systems 'delex' and 'lexical')")
except UnparserError as error:
    _ALONE = "pip install --no-deps OpenNMT-py==1.2.0"
    raise UnparserError(f"{error}; with Python 3.13 or later on Linux, also {_ALONE}") from None

with warnings.catch_warnings(action="ignore"):
    import onmt.model_builder
    import onmt.opts
    import onmt.translate
    from onmt.utils.parse import ArgumentParser
    from torchtext.vocab import Vocab

    from unparser.papers.shimorina_gardent.copy_loss import CopyLoss
    from unparser.papers.shimorina_gardent.teacher_forcing import TeacherForcing, fastest_products

FACTOR = "\uffe8"
_SPECIALS = ["<unk>", "<blank>", "<s>", "</s>"]
_RESERVED = re.compile(f"[\\s%<{FACTOR}]")
#: Those of OpenNMT-py's choices that work with an RNN decoder, and without NVIDIA Apex.
_CHOICES = {
    "encoder_type": ("brnn", "rnn", "mean"),
    "optim": ("adam", "sgd", "adagrad", "adadelta", "adafactor", "sparseadam"),
}
#: The settings that are OpenNMT-py's own options.
_PASSED_ON = (*_CHOICES, "layers", "rnn_size", "word_vec_size", "dropout", "learning_rate")
_MIN_STEPS_AN_EPOCH, _MIN_BATCH, _DECODING_BATCH = 64, 8, 64


class Pair(NamedTuple):
    source: str
    target: str


@dataclass(frozen=True)
class Settings:
    layers: int = 1
    rnn_size: int = 450
    word_vec_size: int = 300
    encoder_type: str = "brnn"
    dropout: float = 0.3
    batch_size: int = 64
    optim: str = "adam"
    learning_rate: float = 0.002
    epochs: int = 12
    #: The rate halves after an epoch with no gain on dev, and after every epoch from this one.
    decay_from: int = 8
    #: Training ends after so many epochs with no new best on dev. 0 runs them all.
    patience: int = 3
    #: The epoch whose weights are decoded, or the last if there are fewer. 0 is the best on dev.
    keep_epoch: int = 0
    beam_size: int = 5
    #: How many of the commonest tokens to know; the rest can only be copied. 0 keeps them all.
    vocabulary: int = 0
    #: Whether training gives no credit for generating a token that could have been copied.
    force_copy: bool = False

    def __post_init__(self) -> None:
        check_choices(self, **_CHOICES)
        if self.encoder_type == "brnn" and self.rnn_size % 2:
            raise UnparserError("the setting rnn_size must be even: each direction has half")


def escape(*factors: str) -> str:
    """One OpenNMT token, whatever characters its factors hold."""
    return FACTOR.join(_RESERVED.sub(lambda found: quote(found[0]), f) or "_" for f in factors)


class Seq2Seq:
    def __init__(self, settings: Settings, vocabularies: list[list[str]], device: str) -> None:
        """`vocabularies` has the words of both sides, then each further factor of the source."""
        self.settings, self.vocabularies, self.device = settings, vocabularies, device
        self.fields = onmt.inputters.get_fields("text", len(vocabularies) - 1, 0, dynamic_dict=True)
        del self.fields["corpus_id"]
        for (_, field), tokens in zip(self.fields["src"], vocabularies, strict=True):
            field.vocab = Vocab(Counter(), specials=_SPECIALS + tokens)
        self.fields["tgt"].base_field.vocab = self.fields["src"].base_field.vocab
        self.options = _training_options(settings, device)
        with warnings.catch_warnings(action="ignore"):
            self.network = onmt.model_builder.build_base_model(self.options, self.fields, False)
        self.network.to(device)

    @classmethod
    def train(
        cls, train: Sequence[Pair], dev: Sequence[Pair], settings: Settings, run: Run
    ) -> Self:
        seed_everything(run.seed)
        model = cls(settings, _vocabularies(train, settings.vocabulary), run.device)
        with warnings.catch_warnings(action="ignore"):
            perplexity = model._fit(train, dev, run)
        lengths = [len(pair.source.split()) + 1 for pair in train]
        chance = sum(length**2 for length in lengths) / sum(lengths)
        if not perplexity < chance:
            raise UnparserError(
                f"the seq2seq model has not learned: its training perplexity is {perplexity:.1f}, "
                f"and copying words at random gives {chance:.1f}; use more epochs or more data, "
                "and the optimiser adam with a learning rate near 0.002"
            )
        return model

    def translate(self, sources: Sequence[str], growth: float = 1.25) -> list[list[str]]:
        """Tokens still escaped. There are at most `growth` times the source's, plus five."""
        arguments = {"model": "-", "src": "-", "beam_size": self.settings.beam_size}
        arguments["gpu"] = 0 if self.device == "cuda" else -1
        options = _parse(arguments, [], onmt.opts.translate_opts)
        scorer = onmt.translate.GNMTGlobalScorer.from_opt(options)
        translator = onmt.translate.Translator.from_opt(
            self.network.eval(),
            self.fields,
            options,
            self.options,
            scorer,
            out_file=io.StringIO(),
            report_score=False,
        )
        by_length: dict[int, list[int]] = {}
        for index, source in enumerate(sources):
            by_length.setdefault(len(source.split()), []).append(index)
        outputs: dict[int, list[str]] = {}
        for length, indices in by_length.items():
            translator.max_length = int(growth * length) + 5
            with warnings.catch_warnings(action="ignore"):
                batch = [sources[index] for index in indices]
                _, best = translator.translate(batch, batch_size=_DECODING_BATCH)
            for index, [line] in zip(indices, best, strict=True):
                outputs[index] = line.split()
        return [outputs[index] for index in range(len(sources))]

    def save(self, folder: Path) -> None:
        content = {"settings": asdict(self.settings), "vocabularies": self.vocabularies}
        write_json(folder / "seq2seq.json", content)
        save_module(self.network, folder / "seq2seq.safetensors")

    @classmethod
    def load(cls, folder: Path, device: str, kind: type[Settings]) -> Self:
        content = read_json(folder / "seq2seq.json")
        model = cls(kind(**content["settings"]), content["vocabularies"], device)
        load_module(model.network, folder / "seq2seq.safetensors", device)
        return model

    def _fit(self, train: Sequence[Pair], dev: Sequence[Pair], run: Run) -> float:
        settings = self.settings
        optimiser = onmt.utils.Optimizer.from_opt(self.network, self.options)
        if settings.optim == "adam":  # The same step, in one pass over the weights.
            optimiser._optimizer.param_groups[0]["fused"] = True
        gpu = 0 if self.device == "cuda" else -1
        trainer = onmt.trainer.build_trainer(
            self.options, gpu, self.network, self.fields, optimiser
        )
        products = fastest_products(self.device)
        loss = CopyLoss(self.network.generator, products, settings.force_copy)
        trainer.train_loss = trainer.valid_loss = loss
        if self.device == "cpu":
            trainer.model = TeacherForcing(self.network, products)
        size = min(settings.batch_size, max(_MIN_BATCH, len(train) // _MIN_STEPS_AN_EPOCH))
        train_set = self._dataset(train)
        dev_set = self._dataset(sorted(dev, key=lambda pair: len(pair.source.split())))
        choice = {"patience": settings.patience, "keep": settings.keep_epoch}
        epochs = Epochs("seq2seq", run, settings.epochs, self.network, optimiser, **choice)
        for _ in epochs:
            rate = _learning_rate(settings, [record["dev_loss"] for record in epochs.curve])
            optimiser.learning_rate = lambda rate=rate: rate
            trained = trainer.train(self._batches(train_set, size, shuffle=True), 0)
            validated = trainer.validate(self._batches(dev_set, size, shuffle=False))
            epochs.finish(trained.xent(), validated.xent())
        return math.exp(min(epochs.curve[-1]["train_loss"], 100))

    def _dataset(self, pairs: Sequence[Pair]) -> Any:
        sources, targets = zip(*pairs, strict=True)
        readers = [onmt.inputters.TextDataReader()] * 2
        data = [("src", sources), ("tgt", targets)]
        key = onmt.inputters.str2sortkey["text"]
        return onmt.inputters.Dataset(self.fields, readers, data, [None, None], key)

    def _batches(self, dataset: Any, size: int, shuffle: bool) -> Any:
        return onmt.inputters.OrderedIterator(
            dataset,
            size,
            pool_factor=self.options.pool_factor,
            device=self.device,
            train=shuffle,
            sort=False,
            sort_within_batch=True,
            repeat=False,
        )


class Seq2SeqComponent(Component):
    """A stage done by translation. The workflow keeps its pairs as files."""

    defaults: ClassVar[type[Settings]] = Settings

    def __init__(self, model: Seq2Seq) -> None:
        self.model = model

    @classmethod
    @abstractmethod
    def pairs_of(cls, example: Example, settings: Any) -> Iterator[Pair]: ...

    @classmethod
    def pairs(cls, examples: Sequence[Example], run: Run) -> list[Pair]:
        settings = run.configure(cls.defaults)
        return [pair for example in examples for pair in cls.pairs_of(example, settings)]

    @classmethod
    def train(cls, train: Sequence[Example], dev: Sequence[Example], run: Run) -> Self:
        return cls.from_pairs(cls.pairs(train, run), cls.pairs(dev, run), run)

    @classmethod
    def from_pairs(cls, train: Sequence[Pair], dev: Sequence[Pair], run: Run) -> Self:
        return cls(Seq2Seq.train(train, dev, run.configure(cls.defaults), run))

    def save(self, folder: Path) -> None:
        self.model.save(folder)

    @classmethod
    def load(cls, folder: Path, device: str) -> Self:
        return cls(Seq2Seq.load(folder, device, cls.defaults))


def _learning_rate(settings: Settings, dev_losses: Sequence[float]) -> float:
    halvings = sum(
        epoch >= settings.decay_from or (epoch > 1 and loss >= dev_losses[epoch - 2])
        for epoch, loss in enumerate(dev_losses, 1)
    )
    return settings.learning_rate * 0.5**halvings


def _vocabularies(pairs: Sequence[Pair], limit: int) -> list[list[str]]:
    tokens = (token.split(FACTOR) for pair in pairs for token in pair.source.split())
    words, *factors = map(Counter, zip(*tokens, strict=True))
    words.update(token for pair in pairs for token in pair.target.split())
    return [[word for word, _ in words.most_common(limit or None)], *map(list, factors)]


def _training_options(settings: Settings, device: str) -> Namespace:
    arguments = {name: getattr(settings, name) for name in _PASSED_ON}
    arguments |= {"data": "-", "report_every": 10**9}
    if device == "cuda":
        arguments["gpu_ranks"] = 0
    flags = ["copy_attn", "reuse_copy_attn", "coverage_attn"]
    options = _parse(arguments, flags, onmt.opts.model_opts, onmt.opts.train_opts)
    ArgumentParser.update_model_opts(options)
    return options


def _parse(arguments: dict[str, Any], flags: list[str], *groups: Any) -> Namespace:
    parser = ArgumentParser()
    for add in groups:
        add(parser)
    line = [f"--{name}={value}" for name, value in arguments.items()] + [f"--{f}" for f in flags]
    options: Namespace = parser.parse_args(line)
    return options
