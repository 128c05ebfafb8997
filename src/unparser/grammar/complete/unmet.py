"""Report each feature of a built tree that no word of the sentence shows."""

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.grammar.clause import CLAUSE_FEATURES, Clause
from unparser.grammar.table import Table, first_fitting
from unparser.ud import features
from unparser.ud.relations import NOUNS

#: The words that a clause's features can be meant for. Others, as `not`, have them as their own.
_CONTENT = (*NOUNS, "VERB", "ADJ", "NUM", "PRON")
_UNGRADED, _IMPERSONAL = (*NOUNS, "VERB", "PRON"), (*NOUNS, "VERB", "ADJ")
#: The words that cannot show each of these features, if it is still on them.
_FOREIGN = {
    **dict.fromkeys(("Degree=Cmp", "Degree=Sup", "NumType=Ord"), _UNGRADED),
    **dict.fromkeys(("Poss=Yes", "PronType=Prs", "Reflex=Yes"), _IMPERSONAL),
    "Inversion=Yes": _CONTENT,
}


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
        # A goal scored by Kane.
        attributive = name == "Voice" and word.upos == "VERB" and word.relation in ("acl", "amod")
        return marked and not (inflected or attributive) and word.upos in _CONTENT
    if name == "Polite":
        addressed = word.upos == "PRON" and word.feats.get("Person", "2") == "2"
        return not (table.pronouns.polite and addressed)
    return word.upos in _FOREIGN.get(f"{name}={value}", ()) and not word.original
