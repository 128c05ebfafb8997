"""What the names and abbreviations in the tables mean."""

import re
from collections.abc import Iterable

from unparser.store.catalogue import treebanks
from unparser.ud.codes import primary_subtag

RELATIONS = {
    "acl": "A clause that modifies a noun.",
    "advcl": "An adverbial clause.",
    "advmod": "An adverb that modifies its head.",
    "amod": "An adjective that modifies a noun.",
    "appos": "A noun phrase in apposition.",
    "aux": "An auxiliary verb.",
    "case": "A preposition or other marker of case.",
    "cc": "A conjunction that joins conjuncts.",
    "ccomp": "A complement clause with a subject of its own.",
    "clf": "A classifier.",
    "compound": "A part of a compound.",
    "conj": "A later conjunct, which depends on the first.",
    "cop": "A copula.",
    "csubj": "A clause as subject.",
    "dep": "A relation that was not specified.",
    "det": "A determiner.",
    "discourse": "An interjection or discourse particle.",
    "dislocated": "A phrase set before or after its clause.",
    "expl": "A pronoun that fills a place but has no role.",
    "fixed": "A later word of a fixed expression.",
    "flat": "A later word of a name or date that has no head.",
    "goeswith": "A part of a word that was typed apart.",
    "iobj": "An indirect object.",
    "list": "A later item of a list.",
    "mark": "A word that introduces a subordinate clause.",
    "nmod": "A noun phrase that modifies a noun.",
    "nsubj": "A nominal subject.",
    "nummod": "A numeral that counts a noun.",
    "obj": "An object.",
    "obl": "A noun phrase in a clause that is neither subject nor object.",
    "orphan": "A dependent of a word that was left out.",
    "parataxis": "A clause set beside another, with no conjunction.",
    "punct": "Punctuation.",
    "reparandum": "Words that the speaker then corrects.",
    "root": "The head of the sentence.",
    "vocative": "The one who is addressed.",
    "xcomp": "A complement that takes its subject from the clause above.",
}
TERMS = {
    "tree": "This project's system: a transformer orders the tree, and words inflect in context.",
    "tree+lm": "The system tree with pretrained vectors, and a language model to rerank orders.",
    "delex": "Shimorina and Gardent's system (2019), rebuilt, with this run's settings: a seq2seq "
    "model orders placeholders that hide the lemmas.",
    "lexical": "Shimorina and Gardent's baseline, rebuilt: the same model as delex, but it orders "
    "the lemmas themselves.",
    "unito": "Basile and Mazzei's system (2018), rebuilt, with this run's settings: a linear model "
    "ranks each head and its dependents.",
    "gold": "The treebank's own words, in their own order.",
    "published": "The figure in those authors' paper, from their own system on the official data.",
    "SR'18": "The 2018 Surface Realisation shared task. As a row, its best entry other than OSU, "
    "ADAPT and NILC; the last two used data augmentation.",
    "OSU": "King and White's entry (2018), with some scores published after the task.",
    "BL": "Baseline: word ordering by the system lexical.",
    "WO": "Word ordering: the lemmas in the system's order, scored against the gold lemmas.",
    "MR": "Morphological realisation: inflecting the lemmas. WO+MR is ordering, then inflection.",
    "C": "Contraction, as of French de le to du. WO+MR+C is the final text, spacing included.",
    "C_reg": "Contraction, as of French de le to du, by regular expressions.",
    "C_s2s": "Contraction by a seq2seq model.",
    "S⁻ᶜ": "The gold sentence before contraction. In brackets, what a row is scored against.",
    "S⁺ᶜ": "The reference: the sentence as it was written, with its contractions.",
    "BLEU": "Overlap of 1- to 4-grams with the reference, from 0 to 100, in lower case and split "
    "on spaces. Higher is better.",
    "DIST": "100 less the word edit distance from the reference, as a percentage of the length. "
    "Higher is better.",
    "NE DIST": "Basile and Mazzei's name for DIST (normalised edit distance).",
    "NIST": "Like BLEU, but rare n-grams weigh more, and there is no top score. Higher is better.",
    "sacreBLEU": "BLEU with letter case kept and punctuation split off. Not comparable with BLEU.",
    "chrF": "F-score of character n-grams, from 0 to 100. Higher is better.",
    "Exact": "Sentences that equal the reference, apart from letter case.",
    "HF": "Head-final: the dependent stands before its head in the reference.",
    "HI": "Head-initial: the dependent stands after its head in the reference.",
    **RELATIONS,
    "official": "Trained and tested on SR'18's own data, UD 2.0. Comparable with the papers.",
    "official test": "Tested on SR'18's test set, but trained on other data.",
    "own test": "Tested on input and references that the config names, which were not checked "
    "against SR'18's.",
    "substitute": "Tested on other data than SR'18's, so not comparable with the papers.",
}
#: Lower-case names count only as a whole label, so that a system `my.tree` is not taken for `tree`.
_WITHIN = re.compile(
    "|".join(
        rf"(?<![\w']){re.escape(term)}(?![\w'])"
        for term in sorted(TERMS, key=len, reverse=True)
        if not term.islower()
    )
)


def language_name(code: str) -> str:
    """`French` for `fr`, and `French (fr_sequoia)`. A code that is not in the catalogue stays."""
    if not (treebank := treebanks().get(primary_subtag(code))):
        return code
    return treebank.name if code == treebank.language else f"{treebank.name} ({code})"


def terms_in(names: Iterable[str], prose: str = "") -> dict[str, str]:
    """The meanings of these names, and of the abbreviations within them and within `prose`."""
    names = list(names)
    found = {*names, *_WITHIN.findall("\n".join([*names, prose]))}
    return {term: meaning for term, meaning in TERMS.items() if term in found}
