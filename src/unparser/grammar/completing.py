"""Add to a tree of content words the function words, agreement and marks that it calls for."""

from unparser.draft.draft import Draft
from unparser.draft.issue import Refused
from unparser.draft.word import DraftWord
from unparser.errors import InputError
from unparser.grammar import (
    articles,
    asking,
    clitics,
    doubts,
    genders,
    marks,
    nouns,
    numerals,
    paradigms,
    pronouns,
    sequence,
    shorthand,
)
from unparser.grammar.agreeing import agree
from unparser.grammar.degree import write_degree
from unparser.grammar.predicates import complete_clause
from unparser.grammar.reading import (
    Clause,
    final_mark,
)
from unparser.grammar.table import require_value


def complete(draft: Draft) -> None:
    try:
        clauses: dict[DraftWord, Clause] = {}
        doubts.note_tags(draft)
        shorthand.expand(draft)
        clitics.mark_reflexives(draft)
        for word in list(draft.root.subtree()):
            if word.child("conj"):
                marks.punctuate_list(draft, word)
            if clause := complete_clause(draft, word, clauses):
                clauses[word] = clause
        for word in list(draft.words):
            if marks.is_aside(word):
                ends = word.head is draft.root and draft.root not in clauses  # Hello, Ann
                marks.set_off(draft, word, ends and not draft.precedes(word, draft.root))
        for word in list(draft.words):
            _word(draft, word)
        for clause in clauses.values():
            nouns.follow_subject(draft, clause)
        for word in list(draft.words):
            _determine(draft, word)
        agree(draft)
        for word in draft.words:
            if word.upos == "NUM":
                numerals.spell(draft, word)
        genders.warn_of_defaults(draft)
        doubts.note_names(draft)
    except Refused as reason:
        raise InputError(str(reason), draft.parse.source, draft.parse.line) from None
    main, final = clauses.get(draft.root), final_mark(draft)
    if main and main.finite and not final:
        final = marks.add_final_mark(draft, main.values["ClauseType"])
    if main and main.finite:
        asking.mark_built(draft, main, sequence.fronted(draft, main.head))
    sequence.fix(draft, clauses, final)


def _word(draft: Draft, word: DraftWord) -> None:
    table, feats = draft.table, word.feats
    compared = feats.get("Degree") in table.features.get("Degree", ())
    if word.upos in ("ADJ", "ADV") and compared and not (word.added or word.given.xpos):
        write_degree(draft, word, feats["Degree"])
    if word.child("case") and word.lemma in table.questions.oblique and not word.given.xpos:
        word.change(feats, table.questions.oblique[word.lemma])
    if word.deprel == "obl:agent" and table.passive.agent and not word.child("case"):
        draft.add(table.passive.agent, word)
    described = (
        word.upos == "PRON" and feats.keys() & {"Person", "Reflex"} and "PronType" not in feats
    )
    if word.relation == "det" and word.lemma in table.nouns.predeterminers:
        definite = word.head and (
            "Definite" in word.head.feats or len(word.head.children("det", "nmod:poss")) > 1
        )
        word.deprel = "det:predet" if definite else word.deprel
    if table.possessives and (possessor := _possessor(draft, word)):
        paradigms.set_possessor(draft, word, possessor)
    elif pronouns.entry_of(table, word) or described:
        pronouns.complete(table, word)
    elif word.upos in ("NOUN", "PROPN"):
        nouns.complete(draft, word)


def _possessor(draft: Draft, word: DraftWord) -> dict[str, str]:
    """A possessive may be given as a determiner, by its features, or as a personal pronoun."""
    table = draft.table
    if word.deprel not in ("det", "nmod:poss") or word.upos not in ("DET", "PRON"):
        return {}
    if (own := paradigms.possessor(table, word)) is not None:
        asked = {
            n: word.feats[n]
            for n in ("Person", "Number")
            if "Person" in word.feats and n in word.feats and "PronType" not in word.feats
        }
        return own | asked | paradigms.given_possessor(word)
    feats = pronouns.as_subject(table, pronouns.implied(table, word))
    return {n: feats[n] for n in ("Person", "Number") if n in feats and "Person" in feats}


def _determine(draft: Draft, word: DraftWord) -> None:
    table = draft.table
    if "Definite" in word.feats and word.relation != "det":
        definite = word.feats.pop("Definite")
        require_value(table, "Definite", definite)
        if articles.definiteness(table, word) and not articles.article_of(table, word):
            articles.write_article(draft, word, definite)
    if word.upos == "NOUN" and (table.gendered or not word.given.xpos):
        number = "Plur" if word.lemma in table.nouns.plural - table.nouns.quantities else "Sing"
        word.feats = {"Number": number} | {n: v for n, v in word.feats.items() if n != "Mass"}
    if table.gendered and (word.upos == "ADJ" or paradigms.paradigm_of(table, word)):
        word.lemma, word.stale = paradigms.paradigm_of(table, word) or word.lemma, True
    if (
        word.upos in ("DET", "ADJ", "NUM")
        or "Reflex" in word.feats
        or ("VerbForm" in word.feats and table.gendered)
    ):
        draft.unsettled.add(word)
