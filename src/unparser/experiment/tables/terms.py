"""What the names and abbreviations in the tables mean."""

import re
from collections.abc import Iterable

TERMS = {
    "tree": "This project's system: a transformer orders the tree, and words inflect in context.",
    "tree+lm": "The system tree with pretrained vectors, and a language model to rerank orders.",
    "delex": "Shimorina and Gardent's system (2019), rebuilt: a seq2seq model orders placeholders "
    "that hide the lemmas.",
    "lexical": "Shimorina and Gardent's baseline, rebuilt: the same model as delex, but it orders "
    "the lemmas themselves.",
    "unito": "Basile and Mazzei's system (2018), rebuilt: a linear model ranks each head and its "
    "dependents.",
    "gold": "The treebank's own words, in their own order.",
    "published": "The figure in the paper, measured on the official data.",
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
    "det": "A determiner.",
    "nsubj": "A nominal subject.",
    "obj": "An object.",
    "amod": "An adjective that modifies a noun.",
    "acl": "A clause that modifies a noun.",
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


def terms_in(names: Iterable[str], prose: str = "") -> dict[str, str]:
    """The meanings of these names, and of the abbreviations within them and within `prose`."""
    names = list(names)
    found = {*names, *_WITHIN.findall("\n".join([*names, prose]))}
    return {term: meaning for term, meaning in TERMS.items() if term in found}
