"""The tense and mood that a clause takes from the one above it, and the tenses of adverbs."""

from unparser.draft.word import DraftWord
from unparser.grammar.negation import negators
from unparser.grammar.table import Table, key_listing
from unparser.grammar.words import among
from unparser.ud import features

PASTS = ("Past", "Imp")


def wants_subjunctive(table: Table, head: DraftWord) -> bool:
    """Whether a clause's conjunction, or the verb above it, calls for the subjunctive."""
    governors = head.children("mark") + among(head.children("advmod"), table.adverbs.early)
    if head.head and head.relation in ("ccomp", "csubj"):
        doubted = head.head.lemma in table.negation.raising and negators(table, head.head)
        if doubted and "Sub" in table.features["Mood"]:
            return True
        governors.append(head.head)
    return any(word.lemma.split()[0] in table.verbs.subjunctive_after for word in governors)


def shifted(table: Table, head: DraftWord, meant: dict[str, str]) -> dict[str, str]:
    """The features that a clause of time or condition takes for a future or a conditional."""
    if meant.get("Mood") == "Cnd":
        entries = table.verbs.in_conditional
    elif meant.get("Tense") == "Fut" or meant.get("Mood") == "Imp":
        entries = table.verbs.in_future
    else:
        return {}
    markers = head.children("mark", "advmod") if head.deprel == "advcl" else []
    whole = " ".join(word.lemma for word in markers if word.relation == "mark")  # Assim que.
    return dict(features.split(key_listing(entries, whole, *(word.lemma for word in markers))))


def perfect_of(values: dict[str, str]) -> str:
    """The aspect that shows a clause's past where no verb can, as in "may have gone"."""
    return "PerfProg" if "Prog" in values["Aspect"] else "Perf"


def tenses_of(table: Table, word: DraftWord) -> list[str]:
    """The tenses that a phrase of time allows. "In the last minute" is no such phrase."""
    names = {word.lemma.lower()}
    if not word.child("det", "nmod:poss"):
        names |= {f"{w.lemma.lower()} {n}" for w in word.children("amod") for n in (*names, "*")}
    return [] if word.child("case") else key_listing(table.adverbs.times, *names).split()
