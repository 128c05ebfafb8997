"""Choose among a word's attested forms, when the user has kept, edited or given one."""

import math
from typing import NamedTuple

from torch import Tensor

from unparser.inflection.lexicon import Candidate
from unparser.inflection.sandhi import Side

#: A kept form gives way when its context makes it this many times less likely than it usually is.
_RULED_OUT = math.log(20)
#: A kept form this rare beside the usual one is the author's quirk, which no context explains.
_RARE = math.log(0.02)
#: A form this rare beside the commonest with its features may be a slip.
_SLIP = 1 / 30
#: The weight, in occurrences, of a form that was never seen.
_UNSEEN = 0.25


class Option(NamedTuple):
    log_probability: float
    candidate: Candidate


def revised(form: str, options: list[Option], freed: bool) -> str:
    """A kept form among new neighbours. With `freed`, it has left its multiword token."""
    fitting = _fitting(form, options)
    return _free_standing(form, options) if freed and fitting == form else fitting


def _fitting(form: str, options: list[Option]) -> str:
    """Change `a` to `an` before a vowel, but leave a variant that is merely less usual."""
    usable = {option.candidate.form: option for option in options if option.candidate.compatible}
    if (kept := usable.get(form)) is None:
        return form
    best = max(usable.values())
    usual = math.log(kept.candidate.compatible / best.candidate.compatible)
    ruled_out = usual > _RARE and kept.log_probability - best.log_probability < usual - _RULED_OUT
    return best.candidate.form if ruled_out else form


def objection(form: str, options: list[Option]) -> tuple[str, float]:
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
    counted = math.log(best.candidate.exact / (own.candidate.exact + _UNSEEN))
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


def variants(
    lemma: str, chosen: str, candidates: list[Candidate], scores: Tensor
) -> dict[Side, float]:
    """The chosen form, and what each other form with the same features would cost."""
    # A rare variant, such as `l’`, has no avoided pairs only because little is known of it.
    fewest = max((c.exact for c in candidates), default=0) * _SLIP
    found = {
        c.form: score
        for score, c in options_of(candidates, scores)
        if c.exact > (0 if c.form == chosen else fewest)
    }
    others = found.items() if chosen in found else ()
    return {(lemma, chosen): 0.0} | {(lemma, f): min(0.0, s - found[chosen]) for f, s in others}


def options_of(candidates: list[Candidate], scores: Tensor) -> list[Option]:
    return list(map(Option, scores.tolist(), candidates))


def attested(options: list[Option]) -> str:
    """The best form seen with these very features, leaving aside what may be a slip."""
    most = max(option.candidate.exact for option in options)
    sound = [option for option in options if option.candidate.exact > most * _SLIP]
    return max(sound).candidate.form if sound else ""
