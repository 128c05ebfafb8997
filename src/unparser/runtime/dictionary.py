"""The user's own words, which outrank a model's and need no training."""

import json
from collections.abc import Sequence
from functools import partial

from unparser.draft.draft import Draft
from unparser.errors import UnparserError
from unparser.inflection.contextual import ContextualInflector
from unparser.lexicon.dictionary import Dictionary
from unparser.lexicon.vocabulary import Vocabulary
from unparser.stages import Inflector
from unparser.ud.relations import NOUNS


def packed(inflector: Inflector, sources: Sequence[str], language: str) -> str:
    """The tables of some dictionaries as JSON, in the features of the inflector's treebank."""
    from unparser.dictionaries.evidence import Treebank
    from unparser.dictionaries.merging import merge
    from unparser.dictionaries.sources import check

    if not isinstance(inflector, ContextualInflector):
        raise UnparserError("only a model whose inflector is 'contextual' can take a dictionary")
    check(sources, language)
    treebank, fold = Treebank(inflector.model.lexicon), inflector.casing.fold
    tables, _ = merge(sources, language, treebank, fold, exceptions=True)
    return json.dumps(tables)


def install(vocabulary: Vocabulary, tables: str) -> None:
    """It must come before the first look-up, whose answer is kept."""
    vocabulary.own = Dictionary(partial(json.loads, tables))


def give_own_genders(draft: Draft, vocabulary: Vocabulary) -> None:
    """Give each noun or name that is to be inflected its gender, as if the caller had."""
    for word in draft.words:
        free = word.upos in NOUNS and not word.kept and "Gender" not in word.feats
        if free and (gender := vocabulary.own_gender(word.lemma, word.upos)):
            word.feats["Gender"] = gender
