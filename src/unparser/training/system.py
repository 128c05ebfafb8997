"""Train a whole system from treebank files."""

import logging
import random
import re
import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any

from unparser.dictionaries import sources as dictionaries
from unparser.errors import ModelError, UnparserError, unknown
from unparser.formats.files import replacing
from unparser.formats.gold import example
from unparser.formats.lines import Source
from unparser.formats.parse import Parse
from unparser.formats.treebank import read_training
from unparser.nn.device import resolve_device, usable_cores
from unparser.sentence import Example
from unparser.stages import STAGES, Run
from unparser.store import registry
from unparser.store.components import Recipe, component_class
from unparser.store.folder import require_replaceable
from unparser.training.assembly import Provenance, assemble
from unparser.training.background import in_background
from unparser.training.components import train_component
from unparser.training.settings import check, require_training
from unparser.training.tables import keep_tables
from unparser.ud import features

logger = logging.getLogger(__name__)
_MOST_HELD_OUT = 1000
#: Fewer sentences than this train in less time than a second process takes to start.
_WORTH_A_PROCESS = 200
_UD_FILE = re.compile(r"([a-z]{2,3})(_\w+)?-ud-")


def train(
    treebanks: Source | Sequence[Source],
    output: Source,
    *,
    dev: Source | None = None,
    system: str = "tree",
    language: str = "",
    seed: int = 1,
    xpos: bool = True,
    vectors: Source | None = None,
    dictionary: Source | Sequence[Source] = (),
    device: str = "auto",
    settings: Mapping[str, Mapping[str, Any]] | None = None,
    skip_invalid: bool = False,
) -> Path:
    """Train a model into the folder `output`, which `load` then opens.

    Without `dev`, part of the data is held out. `settings` maps a stage to its component's
    settings. `dictionary` is one source of forms or several, each a file or a package's name.
    A few faulty trees are skipped, and with `skip_invalid` any number. A run that was stopped
    resumes from its last epoch when it is repeated. Its checkpoints lie
    beside the model in `.NAME.checkpoints`, and serve only the same data, settings, seed and code.

    A word with `CorrectForm` is learned in that form, and any other typo is skipped. A missing
    lemma is replaced by its form. A seed gives the same `tree` model on one machine, whatever its
    cores. The papers' systems also need the same `OMP_NUM_THREADS`, and a GPU gives another model.
    """
    require_training("Training")
    sources = [treebanks] if isinstance(treebanks, str | PathLike) else list(treebanks)
    folder = Path(output)
    require_replaceable(folder)
    language = language or _language_of(Path(sources[0]))
    recipes = _recipes(system, settings or {}, vectors, dictionaries.listed(dictionary))
    for recipe in recipes:  # A missing extra or a bad setting is better found now than later.
        check(recipe)
    parses = read_training(sources, skip_invalid)
    if recipes[1].trainer:
        bundles = {row.feats for parse in parses for row in parse.rows}
        pairs = {pair for feats in bundles for pair in features.pairs(feats)}
        given = dictionaries.listed(recipes[1].settings.get("dictionaries"))
        dictionaries.check(given, language, pairs)
    _report_lemmas(parses)
    examples = [example(parse, xpos) for parse in parses]
    if dev is None:
        data = _hold_out(examples, seed)
    else:
        data = examples, [example(parse, xpos) for parse in read_training([dev], skip_invalid)]
    run = Run(language, seed, resolve_device(device))
    if not run.language and system != "tree":
        logger.warning("with no language given, no language's contraction or Moses rules apply")
    provenance = Provenance(
        system, run.language, seed, xpos, {"train": sources, "dev": [dev] if dev else []}
    )
    with _scratch_for(folder) as scratch:
        staged = scratch / "model"
        shutil.rmtree(staged, ignore_errors=True)
        _train_stages(recipes, data, run, staged, scratch)
        keep_tables(folder, staged, run.language)
        assemble(staged, [recipe.target for recipe in recipes], provenance, *data, run.device)
        require_replaceable(folder)
        with replacing(folder) as draft:
            staged.rename(draft)
    return folder


@contextmanager
def _scratch_for(folder: Path) -> Iterator[Path]:
    """The folder of checkpoints, for one run at a time. It stays until a run has finished."""
    from filelock import FileLock, Timeout

    scratch = folder.resolve().with_name(f".{folder.resolve().name}.checkpoints")
    try:
        lock = FileLock(scratch / "lock").acquire(blocking=False)
    except Timeout:
        raise ModelError(f"another run is training {folder}; wait for it, or stop it") from None
    with lock:
        yield scratch
        shutil.rmtree(scratch, ignore_errors=True)


def _train_stages(
    recipes: Sequence[Recipe],
    data: tuple[Sequence[Example], Sequence[Example]],
    run: Run,
    staged: Path,
    scratch: Path,
) -> None:
    """The orderer of `tree` takes longer than the rest together, so they train beside it."""
    jobs = [
        partial(train_component, recipe, data, run, staged / stage, scratch / stage)
        for stage, recipe in zip(STAGES, recipes, strict=True)
    ]
    names = ", ".join(f"{stage} ({r.name})" for stage, r in zip(STAGES, recipes, strict=True))
    logger.info("training %s on %d sentences", names, len(data[0]))
    ours = all(recipe.trainer for recipe in recipes) and run.device == "cpu"
    beside = ours and usable_cores() > 1 and len(data[0]) >= _WORTH_A_PROCESS
    with in_background(jobs[1:]) if beside else nullcontext():
        for job in jobs[:1] if beside else jobs:
            job()


def _recipes(
    system: str,
    settings: Mapping[str, Mapping[str, Any]],
    vectors: Source | None,
    dictionary: list[str],
) -> list[Recipe]:
    if system not in registry.SYSTEMS:
        raise unknown("system", system, registry.SYSTEMS)
    for stage in settings:
        if stage not in STAGES:
            raise unknown("stage", stage, STAGES)
    chosen = {stage: dict(settings.get(stage, {})) for stage in STAGES}
    if vectors:
        chosen["order"]["vectors"] = str(vectors)
    if dictionary:
        chosen["inflect"]["dictionaries"] = dictionary
    names = zip(STAGES, registry.SYSTEMS[system], strict=True)
    recipes = [registry.recipe(stage, name, chosen[stage]) for stage, name in names]
    if vectors and not hasattr(component_class(recipes[0].target).defaults, "vectors"):
        raise UnparserError(
            f"the orderer {recipes[0].name!r} takes no vectors; those of 'tree' and 'unito' do"
        )
    if dictionary and not hasattr(component_class(recipes[1].target).defaults, "dictionaries"):
        raise UnparserError(
            f"the inflector {recipes[1].name!r} takes no dictionary; that of 'tree' does"
        )
    return recipes


def _report_lemmas(parses: Sequence[Parse]) -> None:
    words = sum(len(parse.rows) for parse in parses)
    missing = sum(row.lemma_missing for parse in parses for row in parse.rows)
    report = f"{missing} of {words} words ({missing / max(words, 1):.1%}) have a missing lemma"
    if missing > words / 10:
        logger.warning("%s; their forms stand in, so the model will inflect poorly", report)
    else:
        logger.info(report)


def _hold_out(examples: list[Example], seed: int) -> tuple[list[Example], list[Example]]:
    if len(examples) < 2:
        raise UnparserError("training needs at least two sentences, and works well from fifty")
    count = min(_MOST_HELD_OUT, max(1, min(20, len(examples) // 10), len(examples) // 20))
    held = set(random.Random(seed).sample(range(len(examples)), count))
    return [e for i, e in enumerate(examples) if i not in held], [examples[i] for i in sorted(held)]


def _language_of(path: Path) -> str:
    """From a name such as `fr_gsd-ud-train.conllu`, or `fr/train.conllu`."""
    if found := _UD_FILE.match(path.name):
        return found[1]
    return path.parent.name if re.fullmatch("[a-z]{2}", path.parent.name) else ""
