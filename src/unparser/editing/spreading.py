"""Spread the features of blank words to the words that agree with them."""

from unparser.editing.blanks import is_blank
from unparser.grammar.agreeing import agree, agreement_of, inflect, inherent
from unparser.grammar.sketch import Refused, Sketch, Word
from unparser.grammar.writing import AGREEMENT


def spread(sketch: Sketch) -> None:
    """A noun has values of its own, but takes the number of an edited modifier or verb."""
    words = sketch.words
    bundles = [inherent(sketch.table, word) for word in words]
    sketch.edited = {
        word: set(AGREEMENT) if _is_new_subject(word) else set(AGREEMENT) & word.feats.keys()
        for word in words
        if is_blank(word.row)
    }
    try:
        for target, name, value, sources in agreement_of(sketch).demands(sketch.tree(), bundles):
            word, controller = words[target], words[sources[0]]
            disagrees = name in sketch.edited.get(word, ()) and word.feats[name] != value
            free = len(sources) == 1 and controller not in sketch.edited
            if disagrees and free and name == "Number":
                inflect(sketch, controller, {name: word.feats[name]})
                sketch.edited[controller] = {name}
        agree(sketch)
    except Refused as reason:
        sketch.warnings.append((sketch.parse.line, f"agreement is not met: {reason}"))


def _is_new_subject(word: Word) -> bool:
    """Its verb follows what its lemma implies, too: `I` is in the first person."""
    return word.relation == "nsubj" and not (word.child("nummod") and "Number" not in word.feats)
