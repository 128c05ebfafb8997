"""The steps from spaCy's English labels, which are ClearNLP's, to those of UD."""

from itertools import pairwise

from unparser.draft.draft import Draft
from unparser.formats.parse import Parse, Row
from unparser.text.english import corrections, heads, morphology, punctuation, relations
from unparser.text.english.lists import table, words
from unparser.text.tokens import TIGHT, Cut, retokenised


def has_spacy_labels(parse: Parse) -> bool:
    return any(row.deprel in table("relations") or "PunctType" in row.feats for row in parse.rows)


def with_contractions(parse: Parse) -> Parse:
    """Make multiword tokens of `didn't` and `John's`."""
    runs = [[parse.rows[0]]]
    for host, row in pairwise(parse.rows):
        if _is_clitic(row) and TIGHT in host.misc and host.upos != "PUNCT":
            runs[-1].append(row)
        else:
            runs.append([row])
    return retokenised(parse, (Cut(run, run) for run in runs if len(run) > 1))


def relabel(draft: Draft) -> None:
    corrections.correct(draft)
    heads.lower_function_words(draft)
    relations.relabel(draft)
    morphology.annotate(draft)
    punctuation.reattach(draft)
    for word in draft.words:
        # The two parts of `gonna` are no words apart, so neither is ever written again.
        token = word.token.form.lower() if word.token else word.text * (word.upos == "VERB")
        if token.endswith(tuple(words("slurred"))):
            word.form = word.written


def _is_clitic(row: Row) -> bool:
    text = row.form.lower().replace("’", "'")
    tagged = row.upos in ("AUX", "PART", "PRON", "VERB") or text in words("negations")
    return tagged and text in words("clitics")
