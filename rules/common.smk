"""The checked config, and the functions that rules find their code and each other's files with."""

import re

from snakemake.exceptions import WorkflowError
from snakemake.utils import validate

from unparser.errors import UnparserError
from unparser.experiment import plan
from unparser.experiment.checking import check_components, runs_network
from unparser.experiment.download import SPLITS
from unparser.experiment.sources import fingerprint
from unparser.stages import STAGES
from unparser.training.digest import code_digest
from unparser.training.tables import tables_for

validate(config, str(PROJECT / "workflow/schemas/config.schema.yaml"))
try:
    PLAN = plan.Plan(config)
    check_components(PLAN)
except UnparserError as error:
    raise WorkflowError(f"config: {error}") from None

RESULTS = config["results"].rstrip("/")
NAME = r"[^/]+"


def one_of(names):
    """A pattern for any of these. An empty pattern would match everything."""
    return "|".join(map(re.escape, names)) or "(?!)"


TRANSLATING = one_of(PLAN.names(plan.TRANSLATING))
UNTRAINED = one_of(PLAN.names(plan.UNTRAINED))
SEEDLESS = PLAN.names(plan.SEEDLESS)


wildcard_constraints:
    language=NAME,
    system=NAME,
    name=NAME,
    seed=r"\d+",
    split=one_of(SPLITS),


def code(script, *modules):
    """A param that changes when the code that a script runs does, so that its jobs rerun."""
    return lambda wildcards: code_digest(PROJECT / "workflow/scripts" / f"{script}.py", *modules)


def uses_xpos(wildcards):
    return wildcards.language not in config["without_xpos"]


def recipe_of(component):
    return PLAN.recipe(*component.split("/"))


def pairing(wildcards):
    settings = recipe_of(wildcards.component).settings
    return {name: settings[name] for name in plan.PAIRING if name in settings}


def component_code(script):
    return lambda wildcards: code(script, recipe_of(wildcards.component).training_module)


def model_code(script, system, language):
    return code(script, *(recipe.module for recipe in recipes(system, language)))


def component_folder(stage, name, language, seed):
    seed = 1 if f"{stage}/{name}" in SEEDLESS else seed
    return f"{RESULTS}/components/{stage}/{name}/{language}/{seed}"


def output_of(chain, language, seed):
    """What the first stages of a system make of the test input. Systems share what they can."""
    if set(chain) == {plan.GOLD}:
        return f"{RESULTS}/data/{language}/test.aligned.conllu"
    if list(chain) == [plan.RERANKED]:
        return realised(plan.RERANKED, language, seed)["ordered"]
    return f"{RESULTS}/outputs/{language}/{seed}/{'/'.join(chain)}/output.conllu"


def realised(system, language, seed):
    """What a whole model makes of the test input, after its first, second and last stage."""
    folder = f"{RESULTS}/realised/{system}/{language}/{seed}"
    return {name: f"{folder}/{name}.conllu" for name in ("ordered", "inflected", "final")}


def table_contents(language):
    return {table.name: fingerprint(str(table)) for table in tables_for(language)}


def stage_after(wildcards):
    return STAGES[len(wildcards.earlier.split("/"))]


def model_parts(wildcards):
    names = PLAN.trained(wildcards.system, wildcards.language)
    return {
        stage: component_folder(stage, name, wildcards.language, wildcards.seed)
        for stage, name in zip(STAGES, names)
    }


def targets(system, language):
    return [recipe.target for recipe in recipes(system, language)]


def recipes(system, language):
    return [PLAN.recipe(*part) for part in zip(STAGES, PLAN.trained(system, language))]


def has_network(stage, name):
    return runs_network(stage, PLAN.recipe(stage, name))


def trains_network(wildcards):
    return has_network(*wildcards.component.split("/"))


def orders_by_network(wildcards):
    return has_network("order", wildcards.name)


def decodes_by_network(wildcards):
    return has_network(stage_after(wildcards), wildcards.name)


def model_has_network(wildcards):
    return any(map(has_network, STAGES, PLAN.trained(wildcards.system, wildcards.language)))


def for_each_run(pattern, keep=lambda system: True):
    return [
        pattern.format(system=system, language=language, seed=seed)
        for system, language, seed in PLAN.runs()
        if keep(system)
    ]


def all_models():
    whole = lambda system: plan.GOLD not in PLAN.chain(system) and system != plan.RERANKED
    return for_each_run(f"{RESULTS}/models/{{system}}/{{language}}/{{seed}}", whole)
