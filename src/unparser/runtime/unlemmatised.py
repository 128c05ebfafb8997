"""Notice word forms that stand where lemmas should, as `mice` does for `mouse`."""

from collections.abc import Iterator

from unparser.formats.parse import BLANK, Parse
from unparser.lexicon.vocabulary import vocabulary_of
from unparser.runtime.draft import Draft
from unparser.runtime.pipeline import Realised
from unparser.stages import GUESS, Inflector

#: The tags that a word which really is `_` can have.
_SYMBOLS = ("PUNCT", "SYM", "X", "NUM", "")


def unlemmatised(
    draft: Draft, sentence: Realised, inflector: Inflector
) -> Iterator[tuple[int, str]]:
    """At most one warning, with its line."""
    vocabulary, was_text = vocabulary_of(inflector), None
    for form, node in sentence.words:
        row = draft.rows[node]
        if row.lemma == BLANK and form == BLANK and row.upos not in _SYMBOLS:
            yield row.line, "this word has neither a form nor a lemma"
            return
        unchanged = form == row.lemma or form.lower() == row.lemma.lower()
        # A name can be a plural of its own, as `Alps` is.
        if unchanged and (sentence.origins[node] != GUESS or row.upos == "PROPN"):
            continue
        if (draft.keep.forms and row.form != BLANK) or row.id in draft.parse.literals:
            continue
        if draft.wording and row.id in draft.wording.listed:
            continue
        # Shared-task input has no third column either, so that alone shows nothing.
        lemma = vocabulary.lemma_behind(row.lemma, row.upos, row.feats) if vocabulary else None
        if row.lemma_missing and not unchanged and was_text is None:
            was_text = _was_text(draft.parse)
        if row.lemma_missing and (lemma or (was_text and not unchanged)):
            yield (
                row.line,
                f"the lemma in column 3 is missing, so the word form {row.lemma!r} was taken "
                "for one; lemmatise the input, or keep its forms",
            )
            return
        if lemma:
            yield row.line, f"{row.lemma!r} is no lemma, but a form of {lemma!r}; give that instead"
            return


def _was_text(parse: Parse) -> bool:
    """Whether the rows are a tokenised sentence."""
    if parse.multiwords or any("SpaceAfter" in row.misc for row in parse.rows):
        return True
    spelt = "".join(row.form for row in parse.rows)
    return parse.text is not None and "".join(parse.text.split()) == "".join(spelt.split())
