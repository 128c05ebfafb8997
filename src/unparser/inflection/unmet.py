"""Notice a feature that was given, and that the chosen form does not bear out."""

from unparser.inflection.model import InflectionModel
from unparser.ud import features

_INFLECTIONAL = ("Case", "Definite", "Degree", "Gender", "Mood", "Number", "Person", "Tense")
#: A form that is never annotated with these is not one of theirs.
_ALWAYS_SHOWN = ("Poss=Yes", "Reflex=Yes", "Degree=Cmp", "Degree=Sup")
#: The share of words with one form for two sets of features from which that is no surprise.
_OFTEN_SAME = 0.15
_CLOSED = ("DET", "PRON")
#: The occurrences that rule out chance, where the dictionary does not have the word.
_ENOUGH = 3


def unmet(
    model: InflectionModel, lemma: str, upos: str, asked: str, feats: str, form: str
) -> str | None:
    """`asked` has the features that were given, and `feats` all that it was inflected for."""
    lemma = model.casing.fold(lemma)
    for candidate in model.lexicon.candidates(lemma, upos, feats, ""):
        if candidate.exact and candidate.form == form:
            return None
    given = features.split(asked)
    own = [e for e in model.vocabulary.forms(lemma, upos) if e.form == form]
    if form == lemma and given.get("Degree") in ("Cmp", "Sup") and not own:
        already = model.vocabulary.lemma_behind(lemma, upos, feats)
        return None if already else f"Degree={given['Degree']}"
    listed = any(entry.listed for entry in own)
    if not listed and sum(entry.occurrences for entry in own) < _ENOUGH:
        return None
    for name, value in given.items():
        pair, values = f"{name}={value}", {features.split(e.feats).get(name) for e in own}
        if value in ("Plur", "Ptan") and not values.isdisjoint(("Plur", "Ptan")):
            continue
        if value in values or pair not in model.bundles.columns:  # That is reported as unknown.
            continue
        modal = upos == "AUX" and name == "Tense" and value != "Pres" and form == lemma
        if pair in _ALWAYS_SHOWN or modal:
            return pair
        if name in _INFLECTIONAL and None not in values:
            # A small treebank has few of a word's uses, but all those of a pronoun.
            inherent = name == "Gender" and upos == "NOUN" and listed
            same = (model.lexicon.sameness(upos, entry.feats, feats) for entry in own)
            if inherent or ((listed or upos in _CLOSED) and max(same) < _OFTEN_SAME):
                return pair
    return None
