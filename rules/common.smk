"""The checked config, and the functions that rules find their files and resources with."""

import re

from snakemake.exceptions import WorkflowError
from snakemake.utils import validate

from unparser.training.digest import code_digest
from unparser.errors import UnparserError
from unparser.experiment import plan
from unparser.experiment.download import SPLITS, read_pins
from unparser.stages import STAGES

validate(config, str(PROJECT / "workflow/schemas/config.schema.yaml"))
try:
    PLAN = plan.Plan(config)
except UnparserError as error:
    raise WorkflowError(f"config: {error}") from None

RESULTS = config["results"].rstrip("/")
RELEASES = {
    "ud-2.0": read_pins(config["download"]["pins"] or PROJECT / "workflow/ud-2.0.tsv"),
    "ewt-2.16": read_pins(PROJECT / "workflow/ewt-2.16.tsv"),
}
GPUS = int(config["device"] == "cuda")
NAME = r"[^/]+"


def one_of(names):
    return "|".join(map(re.escape, names))


TRANSLATING = one_of(PLAN.names(plan.TRANSLATING))
UNTRAINED = one_of(PLAN.names(plan.UNTRAINED))


wildcard_constraints:
    language=NAME,
    system=NAME,
    name=NAME,
    seed=r"\d+",
    split=one_of(SPLITS),


def code(script, *modules):
    """A param that changes when the code that a script runs does, so that its jobs rerun."""
    return code_digest(PROJECT / "workflow/scripts" / f"{script}.py", *modules)


def scaled(base, per_mb):
    """Memory or minutes that grow with the input, and again with each retry."""
    return lambda wildcards, input, attempt: round((base + per_mb * input.size_mb) * attempt)


def pins(language, split, release="ud-2.0"):
    return [pin for pin in RELEASES[release] if (pin.lang, pin.split) == (language, split)]


def downloaded(language, split, release="ud-2.0"):
    return [f"{RESULTS}/downloads/{release}/{pin.file}" for pin in pins(language, split, release)]


def treebank(language, split):
    """The files that make one split. Czech's training data is several."""
    if language in config["own_treebanks"]:
        return [f"{RESULTS}/treebanks/{language}/{split}.conllu"]
    if config["treebanks"]:
        return [str(Path(config["treebanks"], language, f"{split}.conllu"))]
    if not pins(language, split):
        raise WorkflowError(f"{language} is not in UD 2.0's ten: name it under own_treebanks")
    return downloaded(language, split)


def own_treebank(wildcards):
    source = config["own_treebanks"][wildcards.language]
    if "repository" in source:
        return {"release": f"{RESULTS}/downloads/own/{source['repository']}@{source['tag']}"}
    return source


def ewt(split):
    local = config["ewt"] and [str(Path(config["ewt"], f"{split}.conllu"))]
    return local or downloaded("en", split, "ewt-2.16")


def uses_xpos(wildcards):
    return wildcards.language not in config["without_xpos"]


def pretrained(source):
    """A local path as it is, or the folder that a Hugging Face name is fetched into."""
    return source if Path(source).exists() else f"{RESULTS}/pretrained/{source}"


def vectors_of(component, language):
    """The vectors that a component is trained with, as a list of one input or none."""
    recipe = recipe_of(component)
    if component == f"order/{plan.WITH_VECTORS}":
        return [pretrained(PLAN.pretrained(language)["vectors"])]
    if source := recipe.settings.get("vectors"):
        return [pretrained(source)]
    if recipe.name == "listnet":
        source = config["vectors"].get(language)
        return [pretrained(source) if source else f"{RESULTS}/vectors/{language}.vec"]
    return []


def recipe_of(component):
    return PLAN.recipe(*component.split("/"))


def component_code(script):
    return lambda wildcards: code(script, recipe_of(wildcards.component).training_module)


def component_folder(stage, name, language, seed):
    return f"{RESULTS}/components/{stage}/{name}/{language}/{seed}"


def output_of(chain, language, seed):
    """What the first stages of a system make of the test input. Systems share what they can."""
    if set(chain) == {plan.GOLD}:
        return f"{RESULTS}/data/{language}/test.aligned.conllu"
    return f"{RESULTS}/outputs/{language}/{seed}/{'/'.join(chain)}/output.conllu"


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


def for_each_run(pattern, keep=lambda system: True):
    return [
        pattern.format(system=system, language=language, seed=seed)
        for system, language, seed in PLAN.runs()
        if keep(system)
    ]


def all_models():
    whole = lambda system: plan.GOLD not in PLAN.chain(system) and system != plan.RERANKED
    return for_each_run(f"{RESULTS}/models/{{system}}/{{language}}/{{seed}}", whole)


def everything_remote():
    wanted = []
    for system, language, _ in PLAN.runs():
        wanted += [file for split in SPLITS for file in treebank(language, split)]
        orderer = PLAN.trained(system, language)[0]
        if orderer != plan.GOLD:
            wanted += [v for v in vectors_of(f"order/{orderer}", language) if "/pretrained/" in v]
        if system == plan.RERANKED:
            wanted.append(pretrained(PLAN.pretrained(language)["rerank"]))
    return sorted(set(wanted))
