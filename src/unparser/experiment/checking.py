"""What is found out about a config's components when it is read, and not when their jobs start."""

from unparser.errors import UnparserError
from unparser.experiment.plan import GOLD, WITHOUT_NETWORK, Plan
from unparser.experiment.sources import note_for, write_note
from unparser.stages import STAGES
from unparser.store.components import Recipe, component_class
from unparser.training import settings
from unparser.training.digest import code_digest


def check_components(plan: Plan) -> None:
    used = {
        part
        for system, language, _ in plan.runs()
        for part in zip(STAGES, plan.trained(system, language), strict=True)
        if part[1] != GOLD
    }
    for stage in STAGES:
        for name, given in plan.components[stage].items():
            try:
                if given:
                    _check(plan.recipe(stage, name), (stage, name) in used)
            except UnparserError as error:
                raise UnparserError(f"components.{stage}.{name}: {error}") from None


def runs_network(stage: str, recipe: Recipe) -> bool:
    """Whether a GPU is of use to it. A user's own class says that it is not by being `light`."""
    if recipe.trainer or recipe.name != recipe.target:
        return recipe.name not in WITHOUT_NETWORK.get(stage, ())
    note = note_for("light", recipe.target, code_digest(recipe.module))
    if not note.exists():
        write_note(note, str(component_class(recipe.target).light))
    return note.read_text(encoding="utf-8") != str(True)


def _check(recipe: Recipe, used: bool) -> None:
    """It takes seconds to import PyTorch, so a recipe that has passed is not checked again."""
    note = note_for(recipe, code_digest(recipe.module, settings.__name__))
    if note.exists():
        return
    try:
        component_class(recipe.target)
    except UnparserError:
        if used and recipe.name == recipe.target:
            raise
        return  # An extra that is missing here may be in the jobs' conda environment.
    settings.check(recipe)
    write_note(note, "passed")
