"""Personal pronouns, picked from the table by their features."""

from unparser.draft.issue import Refused
from unparser.draft.word import DraftWord
from unparser.grammar.paradigms import plain
from unparser.grammar.sections import Pronoun
from unparser.grammar.table import Table, has
from unparser.ud import features

_KINDS = ("Poss", "Reflex", "Emph")
_STRESSED = {"Emph": "Yes"}
_AGREEING = ("Person", "Number", "Gender")


def entry_of(table: Table, word: DraftWord) -> Pronoun | None:
    """The pronoun that a word is. People type `me` and `their` for lemmas, so forms count too."""
    if table.clitics.order:
        return _by_form(table, word)
    if word.upos != "PRON" and not (word.upos == "DET" and word.relation in ("det", "nmod")):
        return None
    lemma, possessor = word.lemma.lower(), case_of(table, word) == "Gen"
    found = [e for e in table.pronouns.personal if lemma in (e.form.lower(), e.lemma.lower())]
    if "Poss" in word.feats:
        found = [entry for entry in found if "Poss" in entry.feats] or found
    # `her` is a possessive only before a noun.
    ranks = {e: (("Case=Gen" in e.feats) != possessor, e.form.lower() != lemma) for e in found}
    return min(found, key=ranks.__getitem__, default=None)


def implied(table: Table, word: DraftWord) -> dict[str, str]:
    """Its features, with those that its lemma implies."""
    entry = entry_of(table, word)
    if entry and table.clitics.order:
        return _shown(word, entry)
    own = features.split(features.without(entry.feats, "Case")) if entry else {}
    return {**own, **word.feats}


def case_of(table: Table, word: DraftWord) -> str | None:
    while word.deprel == "conj" and word.head:
        word = word.head
    cases = table.pronouns.cases
    # A predicate is in the default case, even at the root: It is me.
    keys = [word.deprel, word.relation, ""]
    keys = ["cop", ""] if word.child("cop") else keys
    if preposition := word.child("case"):  # Más alta que yo, but entre sí.
        own = "Reflex" not in word.feats and any(e.form == word.lemma for e in _subjects(table))
        keys = [f"case:{preposition.lemma}", ""] if own else [""]
    return next((cases[key] for key in keys if key in cases), None)


def choose(table: Table, word: DraftWord, values: dict[str, str], recase: bool = False) -> None:
    """Make the word the pronoun that has these values, and otherwise its own."""
    feats = {"Number": "Sing", "Person": "3", "PronType": "Prs"} | implied(table, word) | values
    case = case_of(table, word)
    if case and "Case" not in values and (recase or "Case" not in feats):
        feats["Case"] = case
    if table.clitics.order:
        feats = {"Gender": table.pronouns.gender} | feats
        if recase or not word.kept:
            feats = {n: v for n, v in feats.items() if n not in ("Case", "Emph")} | _role(
                table, word
            )
    if feats.get("Case") == "Gen":
        feats["Poss"] = "Yes"
    elif "Poss" in feats:
        feats.pop("Case", None)
    for entry in table.pronouns.personal:
        if has(feats, entry.feats) and all((k in feats) == (k in entry.feats) for k in _KINDS):
            same = entry.form.lower() == word.written.lower() and not word.stale
            if table.clitics.order:
                same = bool(word.kept) and entry.form == plain(table, word)
                if same:  # `je` has a gender that only other words show.
                    word.feats |= {n: v for n, v in values.items() if n == "Gender"}
                    return
                asked = {*features.split(entry.feats), *values, *word.feats} - {"Polite", "Emph"}
                feats = {n: v for n, v in feats.items() if n in asked or n in entry.feats}
            word.change(feats, entry.lemma)
            word.upos, word.spelling, word.stale = "PRON", entry.form, not same
            return
    advice = "" if "Gender" in feats else "; give its Gender too"
    raise Refused(f"no pronoun for {word!r} has just {features.join(values)}{advice}")


def complete(table: Table, word: DraftWord) -> None:
    """The features given outrank the lemma's. A reflexive is left open to agreement."""
    given = dict(word.feats)
    word.stale = True
    try:
        choose(table, word, given)
    except Refused:
        choose(table, word, given | {"Gender": table.pronouns.gender})
    if "Reflex" in word.feats:
        given = {} if table.clitics.order else given  # `se` stands for any person.
        word.feats = {n: v for n, v in word.feats.items() if n in given or n not in _AGREEING}


def as_subject(table: Table, feats: dict[str, str]) -> dict[str, str]:
    """The features that a verb takes from a pronoun. `usted` has those of another person."""
    polite = feats.get("Polite") == "Form" and table.pronouns.polite
    return feats | {"Person": polite} if polite else feats


def _subjects(table: Table) -> list[Pronoun]:
    return [entry for entry in table.pronouns.personal if "Case=Nom" in entry.feats]


def _role(table: Table, word: DraftWord) -> dict[str, str]:
    """Where there are clitics, a pronoun that has no case by its relation is stressed."""
    listed = word.deprel == "conj" or word.child("conj")
    case = case_of(table, word)
    if listed and (table.pronouns.stressed_in_lists or case != "Nom"):
        return _STRESSED
    return {"Case": case} if case else _STRESSED


def _by_form(table: Table, word: DraftWord) -> Pronoun | None:
    """One lemma has many such pronouns, and taggers confuse them, so the form decides."""
    if word.upos != "PRON" or word.relation == "det":
        return None
    form, role = plain(table, word), _role(table, word)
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
    own = dict(features.split(entry.feats))
    given = {n: v for n, v in word.feats.items() if n not in ("Case", "Emph", "PrepCase")}
    if not word.kept:
        return own | given
    if word.feats.get("Case") == "Dat" and "Reflex" not in word.feats:  # As in se lo di.
        own.pop("Reflex", None)
    if word.written[-1] in "'’":
        own.pop("Gender", None)
    return {n: v for n, v in given.items() if n != "Gender" or own.get("Person") != "3"} | own
