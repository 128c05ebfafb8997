"""What the figures of each system and language were made by: a digest for each kind of job."""

import hashlib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from unparser.experiment.plan import GOLD, RERANKED, TRANSLATING, UNTRAINED, Plan
from unparser.formats.files import sha256
from unparser.stages import STAGES
from unparser.training.digest import code_digest
from unparser.training.tables import tables_for


class Digest(NamedTuple):
    system: str
    language: str
    job: str
    #: Of the job's code and settings. Its data is not part of it.
    digest: str


def digests(plan: Plan, scripts: Path) -> list[Digest]:
    """`scripts` is the folder of the workflow's scripts."""
    found = []
    for system, language in dict.fromkeys(run[:2] for run in plan.runs()):
        for job, modules, settings in _jobs(plan, system, language):
            code = code_digest(scripts / f"{job.split()[0]}.py", *modules)
            digest = hashlib.sha256(repr((code, sorted(settings.items()))).encode()).hexdigest()
            found.append(Digest(system, language, job, digest[:16]))
    return found


def _jobs(
    plan: Plan, system: str, language: str
) -> Iterator[tuple[str, list[str], Mapping[str, object]]]:
    """Each job's script and component, the modules that it loads by name, and its settings."""
    yield "scramble", [], {}
    yield "align", [], {"xpos": language not in plan.config["without_xpos"]}
    modules = []
    for stage, name in zip(STAGES, plan.trained(system, language), strict=True):
        if name == GOLD:
            continue
        recipe, component = plan.recipe(stage, name), f"{stage}/{name}"
        modules.append(recipe.module)
        if recipe.name == "listnet":
            yield "vectors", [], {}
        if recipe.name in TRANSLATING.get(stage, ()):
            yield f"pairs {component}", [recipe.training_module], {}
            trainer = "train_seq2seq"
        else:
            trainer = "configure" if recipe.name in UNTRAINED.get(stage, ()) else "train"
        yield f"{trainer} {component}", [recipe.training_module], recipe.settings
        if stage == "inflect" or not plan.runs_whole(system):
            yield f"{'order' if stage == 'order' else 'decode'} {component}", [recipe.module], {}
    if plan.runs_whole(system):
        yield "assemble", modules, {table.name: sha256(table) for table in tables_for(language)}
        yield "rerank" if system == RERANKED else "realise", modules, {}
    if plan.has_gold(language):
        yield "references", [], {}
    yield "score" if plan.has_gold(language) else "score_text", [], {}
