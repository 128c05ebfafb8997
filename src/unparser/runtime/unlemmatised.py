"""Notice word forms that stand where lemmas should. Shared-task input has the same empty column."""

from collections.abc import Iterator
from contextlib import suppress

from unparser.errors import UnparserError
from unparser.formats.parse import Parse, Row
from unparser.language import features
from unparser.language.vocabulary import Vocabulary
from unparser.runtime.draft import Draft
from unparser.sentence import Words
from unparser.stages import Inflector


def inflected_twice(draft: Draft, words: Words, inflector: Inflector) -> Iterator[tuple[int, str]]:
    """At most one warning, with its line."""
    if draft.keep.forms or not any(row.lemma_missing for row in draft.rows):
        return
    vocabulary = None
    with suppress(UnparserError):  # Not every inflector has one.
        vocabulary = inflector.vocabulary()
    was_text = _was_text(draft.parse)
    for row, form in sorted((draft.rows[node], form) for form, node in words):
        if not row.lemma_missing or row.deprel == "goeswith":
            continue
        changed = form.lower() != row.lemma.lower()
        if (was_text and changed) or (vocabulary and _is_form(row, vocabulary)):
            yield (
                row.line,
                f"the lemma in column 3 is missing, so the word form {row.lemma!r} was inflected "
                "as if it were one; lemmatise the input, or keep its forms",
            )
            return


def _was_text(parse: Parse) -> bool:
    """Whether the rows are a tokenised sentence."""
    if parse.multiwords or any("SpaceAfter" in row.misc for row in parse.rows):
        return True
    spelt = "".join(row.form for row in parse.rows)
    return parse.text is not None and "".join(parse.text.split()) == "".join(spelt.split())


def _is_form(row: Row, vocabulary: Vocabulary) -> bool:
    """Whether it is known only as the form that another lemma has with these features."""
    return not vocabulary.entries(row.lemma) and any(
        entry.upos == row.upos and entry.feats and features.compatible(entry.feats, row.feats)
        for entry in vocabulary.analyses(row.lemma)
        if row.feats
    )
