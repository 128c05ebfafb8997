"""Notice a kept multiword token that no longer spells its words, after an edit to one of them."""

from collections.abc import Iterator

from rapidfuzz.distance import Levenshtein

from unparser.runtime.draft import Draft
from unparser.sentence import Sentence
from unparser.stages import Constraints, Contractor, Request

#: Letters that may differ from the model's spelling, as an accent does in `dámelo`.
_SLACK = 1


def misspelt(draft: Draft, sentence: Sentence, contractor: Contractor) -> Iterator[tuple[int, str]]:
    """Warnings, with their lines. Only the model knows that `du` stands for `de le`."""
    if not (draft.keep.forms and draft.parse.multiwords and contractor.rewrites):
        return
    given = {span.form for span in draft.parse.multiwords}
    for form, words, _ in sentence.tokens:
        parts = [word.form for word in words]
        if len(words) == 1 or form not in given or _letters(form) == _letters("".join(parts)):
            continue
        # A token that is kept without a form is joined, and spelt by the model.
        joined = Constraints(tokens={tuple(word.node for word in words): ""})
        [[usual]] = contractor.contract([Request(draft.tree, joined)], [words])
        if Levenshtein.distance(_letters(form), _letters(usual.form)) > _SLACK:
            yield (
                draft.rows[words[0].node].line,
                f"{form!r} is kept for the words {' + '.join(parts)}, which it does not seem to "
                "spell; mend their range's line, or make its form _",
            )


def _letters(form: str) -> str:
    return "".join(filter(str.isalnum, form.lower()))
