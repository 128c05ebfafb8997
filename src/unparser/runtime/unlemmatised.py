"""Notice word forms that stand where lemmas should, and so are inflected twice: `mices`."""

from collections.abc import Iterator
from functools import lru_cache

from unparser.formats.parse import BLANK, Parse
from unparser.language import features
from unparser.language.vocabulary import Vocabulary, vocabulary_of
from unparser.runtime.draft import Draft
from unparser.sentence import Words
from unparser.stages import Inflector

#: The tags that a word which really is `_` can have.
_SYMBOLS = ("PUNCT", "SYM", "X", "NUM", "")


def inflected_twice(draft: Draft, words: Words, inflector: Inflector) -> Iterator[tuple[int, str]]:
    """At most one warning, with its line."""
    vocabulary, first = vocabulary_of(inflector), True
    for form, node in words:
        row = draft.rows[node]
        if row.lemma == BLANK and form == BLANK and row.upos not in _SYMBOLS:
            yield row.line, "this word has neither a form nor a lemma"
            return
        if form == row.lemma or form.lower() == row.lemma.lower():
            continue
        if (draft.keep.forms and row.form != BLANK) or row.id in draft.parse.literals:
            continue
        if draft.wording and row.id in draft.wording.listed:
            continue
        # Shared-task input has no third column either, so that alone shows nothing.
        lemma = _lemma_of(vocabulary, row.lemma, row.upos, row.feats) if vocabulary else None
        if row.lemma_missing and (lemma or (first and _was_text(draft.parse))):
            yield (
                row.line,
                f"the lemma in column 3 is missing, so the word form {row.lemma!r} was inflected "
                "as if it were one; lemmatise the input, or keep its forms",
            )
            return
        if lemma:
            yield row.line, f"{row.lemma!r} is no lemma, but a form of {lemma!r}; give that instead"
            return
        first = first and not row.lemma_missing


def _was_text(parse: Parse) -> bool:
    """Whether the rows are a tokenised sentence."""
    if parse.multiwords or any("SpaceAfter" in row.misc for row in parse.rows):
        return True
    spelt = "".join(row.form for row in parse.rows)
    return parse.text is not None and "".join(parse.text.split()) == "".join(spelt.split())


@lru_cache(maxsize=1 << 13)
def _lemma_of(vocabulary: Vocabulary, word: str, upos: str, feats: str) -> str | None:
    """The lemma whose form this is, if the word is not known as a lemma itself."""
    seen = (e.occurrences for e in vocabulary.attested(vocabulary.fold(word)) if e.upos == upos)
    if not feats or sum(seen) > 1:  # A lemma that a treebank has once can be a slip.
        return None
    if (table := vocabulary.dictionary.tables.get(upos)) and table.find(vocabulary.fold(word)):
        return None
    others = (e for e in vocabulary.analyses(word) if e.upos == upos and e.lemma != e.form)
    return next((e.lemma for e in others if features.compatible(e.feats, feats)), None)
