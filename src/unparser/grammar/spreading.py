"""Spread the features of blank words to the words that agree with them."""

from unparser.draft.draft import Draft
from unparser.draft.issue import Refused
from unparser.draft.word import DraftWord
from unparser.grammar.agreeing import agree, agreement_of, inflect, inherent
from unparser.grammar.writing import AGREEMENT


def spread(draft: Draft) -> None:
    """A noun has values of its own, but takes the number of an edited modifier or verb."""
    words = draft.words
    bundles = [inherent(draft.table, word) for word in words]
    draft.edited = {
        word: set(AGREEMENT) if _is_new_subject(word) else set(AGREEMENT) & word.feats.keys()
        for word in words
        if not word.written
    }
    try:
        for target, name, value, sources in agreement_of(draft).demands(draft.skeleton(), bundles):
            word, controller = words[target], words[sources[0]]
            disagrees = name in draft.edited.get(word, ()) and word.feats[name] != value
            free = len(sources) == 1 and controller not in draft.edited
            if disagrees and free and name == "Number":
                inflect(draft, controller, {name: word.feats[name]})
                draft.edited[controller] = {name}
        agree(draft)
    except Refused as reason:
        draft.flag("unmet", None, f"agreement is not met: {reason}")


def _is_new_subject(word: DraftWord) -> bool:
    """Its verb follows what its lemma implies, too: `I` is in the first person."""
    return word.relation == "nsubj" and not (word.child("nummod") and "Number" not in word.feats)
