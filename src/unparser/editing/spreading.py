"""Spread the features of blank words to the words that agree with them."""

from unparser.editing.blanks import is_blank
from unparser.grammar.agreeing import agree, agreement_of, inflect, inherent
from unparser.grammar.sketch import Refused, Sketch
from unparser.grammar.writing import AGREEMENT


def spread(sketch: Sketch) -> None:
    """A noun has values of its own, but takes the number of an edited modifier or verb."""
    words = sketch.words
    sketch.edited = {w: set(AGREEMENT) & w.feats.keys() for w in words if is_blank(w.row)}
    bundles = [inherent(sketch.table, word) for word in words]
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
