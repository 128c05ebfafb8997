"""Tell the user what may be wrong with a sentence: a guess, or a feature or edit not met."""

from collections.abc import Iterator, Set

from unparser.editing.unmet import unmet
from unparser.errors import InputError
from unparser.runtime import goeswith
from unparser.runtime.draft import Draft
from unparser.runtime.multiwords import misspelt
from unparser.runtime.pipeline import Candidate, Pipeline, Realised
from unparser.runtime.unlemmatised import unlemmatised
from unparser.stages import GUESS, Inflector


def faults(
    pipeline: Pipeline, draft: Draft, sentence: Realised, blanks: Set[int]
) -> Iterator[tuple[int, str]]:
    """Every warning, with its line. `blanks` has the ids of the rows that the user edited."""
    if draft.constraints.edited and pipeline.inflector.rewrites:
        yield from _edits_not_met(draft, sentence, blanks, pipeline.inflector)
    yield from not_borne_out(draft, sentence)
    yield from goeswith.left_out(draft)
    yield from unlemmatised(draft, sentence, pipeline.inflector)
    yield from misspelt(draft, sentence, pipeline.contractor)


def _edits_not_met(
    draft: Draft, sentence: Realised, blanks: Set[int], inflector: Inflector
) -> list[tuple[int, str]]:
    nodes = sorted(node for node in draft.constraints.edited if draft.rows[node].id in blanks)
    edits = {node: draft.rows[node].previous for node in nodes}
    found = list(unmet(draft.tree, sentence.words, edits, inflector))
    if not found and all(draft.keep) and str(sentence) == draft.parse.text:
        found = [(node, "the edit had no effect on the text") for node in nodes[:1]]
    return [(draft.rows[node].line, message) for node, message in found]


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
