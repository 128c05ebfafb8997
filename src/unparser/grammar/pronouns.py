"""Personal pronouns, picked from the table by their features."""

from unparser.draft.issue import Refused
from unparser.draft.word import DraftWord
from unparser.grammar.paradigms import plain_form
from unparser.grammar.sections import Pronoun
from unparser.grammar.table import Table, has
from unparser.ud import features
from unparser.ud.features import omit, only

_KINDS = ("Poss", "Reflex", "Emph")
_STRESSED = {"Emph": "Yes"}


def entry_of(table: Table, word: DraftWord) -> Pronoun | None:
    """The personal pronoun that a word is, if it is one."""
    return _by_form(table, word) if table.syntax.weak_pronouns else _by_lemma(table, word)


def is_personal(table: Table, word: DraftWord) -> bool:
    """Whether a word is a personal pronoun outside a list, by its lemma or by its features."""
    described = word.upos == "PRON" and word.lemma == "_" and only(word.feats, "Person", "Reflex")
    return bool(described or entry_of(table, word)) and not word.child("conj")


def implied(table: Table, word: DraftWord) -> dict[str, str]:
    """A word's features, with those that it has by being this pronoun."""
    if not (entry := entry_of(table, word)):
        return dict(word.feats)
    if table.syntax.weak_pronouns:
        return _shown(word, entry)
    return omit(features.split(entry.feats), "Case") | word.feats


def as_subject(table: Table, feats: dict[str, str]) -> dict[str, str]:
    """The features that a verb takes from a pronoun. `usted` has those of another person."""
    return {**feats, **table.pronouns.polite_features} if feats.get("Polite") == "Form" else feats


def case_of(table: Table, word: DraftWord) -> str | None:
    """The case that a pronoun has by its place in the tree."""
    while word.deprel == "conj" and word.head:
        word = word.head
    # A predicate is in the default case, even at the root: It is me.
    keys = ["cop"] if word.child("cop") else [word.deprel, word.relation]
    if preposition := word.child("case"):  # Más alta que yo, but entre sí.
        subjects = (entry.form for entry in table.pronouns.personal if "Case=Nom" in entry.feats)
        own = "Reflex" not in word.feats and word.lemma in subjects
        keys = [f"case:{preposition.lemma}"] if own else []
    cases = table.pronouns.cases
    return next((cases[key] for key in (*keys, "") if key in cases), None)


def choose(table: Table, word: DraftWord, values: dict[str, str], recase: bool = False) -> None:
    """Make the word the pronoun that has these values, and otherwise its own."""
    feats = _wanted(table, word, values, recase)
    # Where no pronoun is only polite, that of another person or number serves: `vous`.
    polite = (e for e in table.pronouns.personal if "Polite" in e.feats and _fits(e, feats))
    borrows = feats.get("Polite") == "Form" and not any(polite)
    shown = as_subject(table, feats) if borrows else feats
    entry = next((entry for entry in table.pronouns.personal if _fits(entry, shown)), None)
    if not entry:
        advice = "" if "Gender" in feats else "; give its Gender too"
        raise Refused(f"no pronoun for {word!r} has just {features.join(values)}{advice}")
    same = entry.form.lower() == word.kept.lower()
    if table.syntax.weak_pronouns:
        if word.kept and entry.form == plain_form(table, word):
            word.feats |= only(values, "Gender")  # `je` has a gender that only other words show.
            return
        asked = {*values, *word.feats} - {"Emph"} - (set() if borrows else {"Polite"})
        feats, same = only(feats, *asked, *features.split(entry.feats)), False
    word.change(feats, entry.lemma)
    word.upos, word.spelling, word.stale = "PRON", entry.form, not same


def _wanted(table: Table, word: DraftWord, values: dict[str, str], recase: bool) -> dict[str, str]:
    """The features of the pronoun to choose, with the case or stress that its place gives it."""
    feats = {"Number": "Sing", "Person": "3", "PronType": "Prs"} | implied(table, word) | values
    case = case_of(table, word)
    if case and "Case" not in values and (recase or "Case" not in feats):
        feats["Case"] = case
    if table.syntax.weak_pronouns:
        feats.setdefault("Gender", table.pronouns.gender)
        if recase or not word.kept:
            feats = omit(feats, "Case", "Emph") | _role(table, word)
    if feats.get("Case") == "Gen":
        feats["Poss"] = "Yes"
    elif "Poss" in feats:
        feats.pop("Case", None)
    return feats


def _fits(entry: Pronoun, feats: dict[str, str]) -> bool:
    return has(feats, entry.feats) and all((k in feats) == (k in entry.feats) for k in _KINDS)


def _role(table: Table, word: DraftWord) -> dict[str, str]:
    """The case of a weak pronoun. One that has no case by its relation is stressed."""
    listed = word.deprel == "conj" or word.child("conj")
    case = case_of(table, word)
    if listed and (table.pronouns.stressed_in_lists or case != "Nom"):
        return _STRESSED
    return {"Case": case} if case else _STRESSED


def _by_lemma(table: Table, word: DraftWord) -> Pronoun | None:
    """Find a pronoun by its lemma. People type `me` and `their` for lemmas, so forms count too."""
    if word.upos != "PRON" and not (word.upos == "DET" and word.relation in ("det", "nmod")):
        return None
    if not (found := table.pronouns.spelt.get(lemma := word.lemma.lower())):
        return None
    genitive = case_of(table, word) == "Gen"
    if "Poss" in word.feats:
        found = [entry for entry in found if "Poss" in entry.feats] or found
    # `her` is a possessive only before a noun.
    ranks = {e: (("Case=Gen" in e.feats) != genitive, e.form.lower() != lemma) for e in found}
    return min(found, key=ranks.__getitem__, default=None)


def _by_form(table: Table, word: DraftWord) -> Pronoun | None:
    """Find a pronoun by its form, since one lemma has many and taggers confuse them."""
    if word.upos != "PRON" or word.relation == "det":
        return None
    form, role = plain_form(table, word), _role(table, word)
    found = [entry for entry in table.pronouns.personal if entry.form == form]
    if word.deprel == "nmod:poss" and (word.kept or not found):
        return None

    def distance(entry: Pronoun) -> tuple[bool, ...]:
        feats = features.split(entry.feats)
        stressed, reflexive = "Emph" in feats, "Reflex" in feats
        fits = stressed == ("Emph" in role) and feats.get("Case") in (None, role.get("Case"))
        polite = ("Polite" in feats) != ("Polite" in word.feats)
        return not fits, reflexive != ("Reflex" in word.feats), polite, not stressed

    return min(found, key=distance, default=None)


def _shown(word: DraftWord, entry: Pronoun) -> dict[str, str]:
    """The features of a weak pronoun. An author's form outranks the tags that it was given."""
    own, given = dict(features.split(entry.feats)), omit(word.feats, "Case", "Emph", "PrepCase")
    if not word.kept:
        return own | given
    if word.feats.get("Case") == "Dat" and "Reflex" not in word.feats:  # As in se lo di.
        own.pop("Reflex", None)
    if word.written[-1] in "'’":
        own.pop("Gender", None)
    return (omit(given, "Gender") if own.get("Person") == "3" else given) | own
