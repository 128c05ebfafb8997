"""What the grammar table and the dictionary say that a written word may be."""

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.grammar.table import Table
from unparser.lexicon.vocabulary import Entry
from unparser.ud import features
from unparser.ud.relations import VERBS


def plain(draft: Draft, word: DraftWord) -> str:
    """Its form without elision or a hyphen."""
    return draft.table.spellings.get(word.text) or word.text.lstrip("-")


def clitic_forms(table: Table) -> list[str]:
    return " ".join(table.clitics.order).split()


def is_clitic(draft: Draft, word: DraftWord) -> bool:
    return plain(draft, word) in clitic_forms(draft.table)


def is_negator(draft: Draft, word: DraftWord) -> bool:
    return any(plain(draft, word) == negator.lemma for negator in draft.table.negation.before)


def is_copula(draft: Draft, lemma: str) -> bool:
    return draft.table.verbs.copula is not None and lemma == draft.table.verbs.copula.lemma


def as_pronoun(draft: Draft, word: DraftWord) -> list[dict[str, str]]:
    """The features of each personal pronoun that is written so."""
    form = plain(draft, word)
    entries = draft.table.pronouns.spelt.get(form, ())
    return [dict(features.split(entry.feats)) for entry in entries if entry.form == form]


def as_verb(draft: Draft, word: DraftWord, feats: str = "VerbForm=Fin") -> list[Entry]:
    return draft.vocabulary.verbs(word.text, feats, word.lemma)


def cell_of(verb: DraftWord) -> str:
    return features.join(features.only(verb.feats, "Mood", "Number", "Person"))


def retag(word: DraftWord, entries: list[Entry]) -> bool:
    """Make a word the verb of the first entry, if there is one."""
    if entries:
        word.upos = word.upos if word.upos in VERBS else "VERB"
        word.lemma, word.feats = entries[0].lemma, dict(features.split(entries[0].feats))
    return bool(entries)


def is_leaning(draft: Draft, word: DraftWord) -> bool:
    """Whether a word can only stand before a verb."""
    return is_negator(draft, word) or (word.upos == "PRON" and is_clitic(draft, word))


def finite_share(draft: Draft, word: DraftWord) -> float:
    """How likely a form is to be a finite verb. A reading of the dictionary's counts as one."""
    kinds = {True: 0, False: 0}
    entries = draft.vocabulary.analyses(word.text)
    for entry in entries:
        kinds[entry.upos in VERBS and "VerbForm=Fin" in entry.feats] += entry.occurrences
    for finite in {e.upos in VERBS and "VerbForm=Fin" in e.feats for e in entries if e.listed}:
        kinds[finite] += 1
    return kinds[True] / (sum(kinds.values()) or 1)
