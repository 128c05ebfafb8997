"""Warnings where only the user can know: a tag that was guessed, or a word that an edit left."""

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.formats.misc import Note
from unparser.grammar import pronouns
from unparser.grammar.reading import COPULA, Clause, read
from unparser.grammar.supplying import shifted
from unparser.grammar.table import Table, has
from unparser.grammar.writing import AGREEMENT
from unparser.ud.features import join


def note_tags(draft: Draft) -> None:
    """In a built tree, the tag decides between `opens` and `is open`."""
    for word in draft.words:
        if Note.GUESSED_TAG in word.notes:
            message = f"{word!r} may be VERB or ADJ, and is taken for {word.upos}; give its UPOS"
            draft.flag("guess", word, message)


def note_names(draft: Draft) -> None:
    """The article of a place contracts, and that of a person does not: au Havre, à Le Corbusier."""
    for word in draft.words:
        article, _, rest = word.lemma.partition(" ")
        for marker in word.children("case") if rest else ():
            if f"{marker.lemma} {article}" in draft.table.nouns.name_articles:
                message = f"if {word!r} is a place, give {rest!r} with Definite=Def"
                draft.flag("doubt", word, message)


def note_tenses(draft: Draft, head: DraftWord) -> None:
    """A subordinate clause keeps its tense, which is worth a warning after `if` or `when`."""
    main = read(draft, head)
    for word in head.children("advcl") if main.finite and main.verbs[0].stale else ():
        clause, markers = read(draft, word), word.children("mark", "advmod")
        timed = any(marker.lemma in draft.table.verbs.same_time for marker in markers)
        pasts = {other.values["Tense"] in ("Past", "Imp") for other in (main, clause)}
        wanted = join(shifted(draft.table, word, main.values))
        fits = has(clause.values, wanted) if wanted else not timed or len(pasts) == 1
        if clause.finite and not fits:
            message = f"the clause of {word!r} keeps its tense; pick its verb too to change it"
            draft.flag("doubt", word, message)
    past = main.values["Tense"] in ("Past", "Imp") and draft.table.verbs.past_subjunctive
    for word in head.children("ccomp", "csubj", "advcl") if past and main.verbs[0].stale else ():
        values = read(draft, word).values
        if (values["Mood"], values["Tense"]) == ("Sub", "Pres"):  # Quería que vinieras.
            message = f"the clause of {word!r} keeps its tense; pick its verb too to change it"
            draft.flag("doubt", word, message)


def note_clause(draft: Draft, old: Clause, values: dict[str, str]) -> None:
    """He will leave yesterday; he is being tall."""
    table, head = draft.table, old.head
    for word in head.children("advmod", "obl") if values["Mood"] == "Ind" else ():
        tenses = tenses_of(table, word)
        if old.values["Tense"] in tenses and values["Tense"] not in tenses:
            message = f"the time that {word!r} names does not go with Tense={values['Tense']}"
            draft.flag("doubt", word, message)
        elif "Fut" in tenses and "Past" not in tenses and _is_over(values) > _is_over(old.values):
            message = f"the time that {word!r} names does not go with Aspect={values['Aspect']}"
            draft.flag("doubt", word, message)
    verb = old.auxiliaries.get(COPULA, head)
    begins = "Prog" in values["Aspect"] and "Prog" not in old.values["Aspect"]
    if begins and verb.lemma in table.verbs.stative:
        message = f"{verb!r} names a state, and is seldom progressive"
        draft.flag("doubt", verb, message)


def _is_over(values: dict[str, str]) -> bool:
    return values["Tense"] == "Pres" and "Perf" in values["Aspect"]


def tenses_of(table: Table, word: DraftWord) -> list[str]:
    """Those that a phrase of time allows. `in the last minute` is no such phrase."""
    names = {word.lemma.lower()}
    if not word.child("det", "nmod:poss"):
        names |= {f"{w.lemma.lower()} {n}" for w in word.children("amod") for n in (*names, "*")}
    found = (key for key, lemmas in table.adverbs.times.items() if names & lemmas)
    return [] if word.child("case") else next(found, "").split()


def note_pronouns(draft: Draft, subject: DraftWord, was: dict[str, str]) -> None:
    """She lost his keys. Only the user knows whose they are. `was` has the subject's features."""
    table = draft.table
    if not subject.head or table.possessives:
        return
    was = {"Person": "3"} | was
    for word in draft.span(subject.head):
        if word in draft.edited or word.stale or not pronouns.entry_of(table, word):
            continue
        feats = pronouns.implied(table, word)
        alike = all(feats.get(n, was[n]) == was[n] for n in AGREEMENT if n in was)
        if alike and (was["Person"] != "3" or _may_refer(word, subject, "Gender" in was)):
            message = f"{word!r} stays; if it stands for the subject, pick it too"
            draft.flag("doubt", word, message)
            return


def _may_refer(pronoun: DraftWord, subject: DraftWord, alike: bool) -> bool:
    """A possessor may. So may a lower clause's subject, if its gender is known to be `alike`."""
    if pronoun.deprel != "nmod:poss":
        return pronoun.relation == "nsubj" and alike
    word = pronoun
    while word.head and word is not subject and not word.child("nsubj"):
        word = word.head
    return word is subject.head
