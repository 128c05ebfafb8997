"""Tell the user of a word that was guessed, or whose form does not bear out its features."""

from collections.abc import Iterator

from unparser.errors import InputError
from unparser.runtime.draft import Draft
from unparser.runtime.pipeline import Candidate, Realised
from unparser.stages import GUESS


def not_borne_out(draft: Draft, sentence: Realised) -> Iterator[tuple[int, str]]:
    """Warnings, with their lines. An edit that is not met has warnings of its own."""
    for form, node in sentence.words if sentence.unmet else ():
        if node in sentence.unmet and node not in draft.constraints.edited:
            yield draft.rows[node].line, unmet_message(sentence.unmet[node], form)


def without_guesses(draft: Draft, candidates: list[Candidate]) -> list[Candidate] | InputError:
    """A tree whose best sentence needs a guess is refused."""
    best = candidates[0].sentence
    for form, node in best.words:
        if best.origins[node] == GUESS:
            row = draft.rows[node]
            message = guess_message(form, row.lemma, row.upos, row.feats)
            return InputError(
                f"{message}; give its form, or allow guesses", draft.parse.source, row.line
            )
    return [candidate for candidate in candidates if GUESS not in candidate.sentence.origins]


def guess_message(form: str, lemma: str, upos: str, feats: str) -> str:
    word = f"{lemma} {upos} {feats}".strip()
    return f"{form!r} is a guess: the model is not sure of the form of {word}"


def unmet_message(pair: str, form: str) -> str:
    return f"{pair} is not met: {form!r} is not known as a form with it"
