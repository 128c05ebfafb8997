"""Report each feature of a built tree that no word of the sentence shows."""

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.grammar.clause import CLAUSE_FEATURES, Clause
from unparser.grammar.table import Table, first_fitting
from unparser.ud import features
from unparser.ud.relations import NOUNS

#: The words that a clause's features can be meant for. Others, as `not`, have them as their own.
_CONTENT = (*NOUNS, "VERB", "ADJ", "NUM", "PRON")


def flag_unmet(draft: Draft, word: DraftWord, name: str, value: str) -> None:
    draft.flag("unmet", word, f"{name}={value} is not met: {word!r} cannot show it here")


def check_clause(draft: Draft, clause: Clause, asked: dict[str, str]) -> None:
    """Flag a tense or mood that neither an auxiliary nor the first verb shows."""
    table, values = draft.table, clause.values
    for name in ("Tense", "Mood"):
        value, usual = values[name], table.default(name)
        if asked.get(name) != value or value == usual or _is_shown(table, clause, name):
            continue
        flag_unmet(draft, clause.head, name, value)
    kind, head = asked.get("ClauseType", "Dec"), clause.head
    embedded = kind == "Int" and (head.relation in ("ccomp", "csubj") or clause.inverted)
    if (
        kind != "Dec"
        and head.head
        and not embedded
        and f"ClauseType={kind}" not in draft.root.given.feats
    ):
        flag_unmet(draft, head, "ClauseType", kind)


def check_word(draft: Draft, word: DraftWord, heads_clause: bool) -> None:
    """Flag the features that are still on a word although no rule has used them."""
    given = features.split(word.given.feats)
    for name in sorted(given.keys() & word.feats.keys()):
        if _is_unused(draft.table, word, name, heads_clause or "VerbForm" in given):
            flag_unmet(draft, word, name, given[name])


def _is_shown(table: Table, clause: Clause, name: str) -> bool:
    values = clause.values
    if table.marked_by_auxiliary(f"{name}={values[name]}"):
        return True
    plain = first_fitting(table.verbs.finite, values | {name: table.default(name)})
    return clause.finite and first_fitting(table.verbs.finite, values) != plain


def _is_unused(table: Table, word: DraftWord, name: str, inflected: bool) -> bool:
    value = word.feats[name]
    if name in CLAUSE_FEATURES:
        marked = name in table.features and value != table.default(name)
        attributive = (
            name == "Voice" and word.relation in ("acl", "amod") and word.upos == "VERB"
        )  # A goal scored by Kane.
        return marked and not (inflected or attributive) and word.upos in _CONTENT
    if name == "Degree":
        return value != "Pos" and word.upos in (*NOUNS, "VERB", "PRON") and not word.original
    if name == "Polite":
        return (
            not table.pronouns.polite or word.feats.get("Person", "2") != "2" or word.upos != "PRON"
        )
    if name in ("Reflex", "Poss", "PronType"):
        return (
            value in ("Yes", "Prs") and word.upos in (*NOUNS, "VERB", "ADJ") and not word.original
        )
    if name == "NumType":
        return value == "Ord" and word.upos in (*NOUNS, "VERB", "PRON") and not word.original
    return name == "Inversion" and value == "Yes"
