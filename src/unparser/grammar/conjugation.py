"""A verb's form from a dictionary with whole conjugations, which is surer than a treebank."""

import re

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.grammar.participles import is_participle
from unparser.grammar.table import has
from unparser.lexicon.vocabulary import Vocabulary
from unparser.ud import features

_CELL = ("VerbForm", "Mood", "Tense", "Person", "Number", "Gender")


def conjugated(draft: Draft, verb: DraftWord) -> str:
    """Nothing, if the choice is better left to the inflector."""
    vocabulary = draft.vocabulary
    lemma = _lemma(vocabulary, verb)
    cell = {name: value for name, value in verb.feats.items() if name in _CELL}
    for feats, rules in draft.table.verbs.participles.items() if is_participle(verb) else ():
        plain = cell | {"Gender": "Masc", "Number": "Sing"}
        if has(cell, feats) and (form := _listed(vocabulary, lemma, plain)):
            for pattern, replacement in rules:
                form = re.sub(pattern, replacement, form, count=1)
            return form
    return _listed(vocabulary, lemma, cell)


def _lemma(vocabulary: Vocabulary, verb: DraftWord) -> str:
    """A lemma that the dictionary lacks is a tagger's slip, if it has the author's form."""
    if not all(entry.occurrences for entry in vocabulary.forms(verb.lemma, "VERB")):
        return verb.lemma
    known = vocabulary.analyses(verb.written)
    lemmas = {entry.lemma for entry in known if entry.upos == "VERB" and not entry.occurrences}
    return lemmas.pop() if len(lemmas) == 1 else verb.lemma


def _listed(vocabulary: Vocabulary, lemma: str, cell: dict[str, str]) -> str:
    entries = vocabulary.forms(lemma, "VERB", features.join(cell))
    forms = {entry.form for entry in entries if not entry.occurrences}
    seen = {entry.form for entry in entries if entry.occurrences > 1}
    return forms.pop() if len(forms) == 1 and (forms <= seen or not seen) else ""
