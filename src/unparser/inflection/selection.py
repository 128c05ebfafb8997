"""Choose among a word's attested forms, when the user has kept, edited or given one."""

import math
from collections.abc import Set
from typing import NamedTuple

import numpy as np

from unparser.inflection.constants import Constants
from unparser.inflection.lexicon import Candidate


class Option(NamedTuple):
    log_probability: float
    candidate: Candidate


def revised(
    form: str, options: list[Option], freed: bool, sensitive: Set[str], constants: Constants
) -> str | None:
    """A kept form among new neighbours. With `freed`, it has left its multiword token.

    None if no neighbour may change it. It must be one of the usual variants for its features,
    which the sound beside it chooses among, or else be unable to stand alone.
    """
    fitting = _fitting(form, options, constants)
    if freed:
        return _free_standing(form, options) if fitting == form else fitting
    counts = {option.candidate.form: option.candidate.exact for option in options}
    variant = min(counts.get(form, 0), counts.get(fitting, 0)) > constants.slip * max(
        counts.values()
    )
    return fitting if variant and not sensitive.isdisjoint((form, fitting)) else None


def _fitting(form: str, options: list[Option], constants: Constants) -> str:
    """Change `a` to `an` before a vowel, but leave a variant that is merely less usual."""
    usable = {option.candidate.form: option for option in options if option.candidate.compatible}
    if (kept := usable.get(form)) is None:
        return form
    best = max(usable.values())
    usual = math.log(kept.candidate.compatible / best.candidate.compatible)
    here = kept.log_probability - best.log_probability
    ruled_out = usual > constants.quirk and here < usual - constants.ruled_out
    return best.candidate.form if ruled_out else form


def objection(form: str, options: list[Option], constants: Constants) -> tuple[str, float]:
    """The likeliest other form with these features, and the log-odds for it against `form`.

    Counts give the odds: a network trained on a treebank's own errors comes to expect some. The
    context can only excuse a form, as a vowel does `an`.
    """
    by_form = {option.candidate.form: option for option in options}
    own = by_form.get(form, by_form[""])
    rivals = [option for option in options if option.candidate.exact and option is not own]
    if not rivals:
        return form, 0.0
    best = max(rivals)
    counted = math.log(best.candidate.exact / (own.candidate.exact + constants.unseen))
    return best.candidate.form, counted + min(0.0, best.log_probability - own.log_probability)


def _free_standing(form: str, options: list[Option]) -> str:
    """A clitic is a worn-down word, so its free form is the longest of its common ones."""
    known = [option.candidate for option in options if option.candidate.exact]
    common = [c for c in known if c.exact > sum(c.exact for c in known) / 5 or c.form == form]
    return (
        max(common, key=lambda c: (len(c.form), c.exact)).form
        if any(c.form == form for c in known)
        else form
    )


def options_of(candidates: list[Candidate], scores: np.ndarray) -> list[Option]:
    return list(map(Option, scores.tolist(), candidates))


def attested(options: list[Option], constants: Constants) -> str:
    """The best form seen with these very features, leaving aside what may be a slip."""
    most = max(option.candidate.exact for option in options)
    sound = [option for option in options if option.candidate.exact > most * constants.slip]
    return max(sound).candidate.form if sound else ""
