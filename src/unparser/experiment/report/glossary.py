"""Plain words for the tags and relations that the report shows."""

from collections.abc import Iterable

from unparser.experiment.tables.terms import RELATIONS

_TAGS = {
    "ADJ": "An adjective.",
    "ADP": "A preposition or postposition.",
    "ADV": "An adverb.",
    "AUX": "An auxiliary verb or a copula.",
    "CCONJ": "A coordinating conjunction.",
    "DET": "A determiner.",
    "INTJ": "An interjection.",
    "NOUN": "A common noun.",
    "NUM": "A numeral.",
    "PART": "A particle.",
    "PRON": "A pronoun.",
    "PROPN": "A proper noun.",
    "PUNCT": "A punctuation mark.",
    "SCONJ": "A subordinating conjunction.",
    "SYM": "A symbol.",
    "VERB": "A verb.",
    "X": "A word of no other class.",
}


def meanings(labels: Iterable[str]) -> dict[str, str]:
    """Of those tags and relations that UD defines. A subtype takes its relation's."""
    known, found = _TAGS | RELATIONS, {}
    for label in sorted(set(labels)):
        general, _, subtype = label.partition(":")
        if general in known:
            found[label] = known[general] + (f" A subtype of {general}." if subtype else "")
    return found
