"""Where a parse of a Romance language is still in doubt after its repairs."""

from collections.abc import Iterator
from itertools import pairwise, takewhile

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.text.clauses import (
    SUBJECTS,
    clause_of,
    finite_verbs,
    has_verb,
    is_finite,
    is_participle,
    texts,
    verbs_of,
)
from unparser.text.romance.readings import as_verb, cell_of


def of_word(draft: Draft, word: DraftWord) -> Iterator[str]:
    if word is draft.root and not has_verb(word):
        yield from _of_fragment(draft)
    if is_finite(word):
        yield from _of_verb(draft, word, clause_of(word))
    if word.deprel in SUBJECTS and not has_verb(word):
        yield from _of_subject(draft, word)


def _of_fragment(draft: Draft) -> Iterator[str]:
    for before, word in pairwise(draft.words):
        free = before.upos not in ("DET", "ADP") and word.upos != "DET"
        if free and (is_finite(word) or as_verb(draft, word, "Mood=Ind|Person=3")):
            yield f"{word.text!r} may be the verb of {draft.root.text!r}"
    first = draft.words[0]  # Como mucha fruta.
    opens = draft.table.verbs.drops_subject and first.upos not in ("DET", "ADP")
    if opens and as_verb(draft, first, "Mood=Ind") and not any(finite_verbs(draft)):
        yield f"{first.text!r} may be a verb"


def _of_verb(draft: Draft, verb: DraftWord, clause: DraftWord) -> Iterator[str]:
    subjects = clause.deprel == "conj" or clause.having(*SUBJECTS, "csubj", "nsubj:caus")
    if _needs_subject(draft, verb) and not subjects:
        yield f"{verb.text!r} has no subject"
    if len(early := clause.lefts(*SUBJECTS)) > 1 and early[0].upos == "NOUN":
        between = draft.words[draft.place(early[0]) : draft.place(early[1])]
        if early[1].position < verb.position and "," not in texts(between):
            yield f"{early[0].text!r} and {early[1].text!r} are both the subject"
    if clause.head is None and verb.text == verb.lemma and not clause.having(*SUBJECTS):
        yield f"{verb.text!r} may be an infinitive"
    if verb is clause and not verb.having("obj") and (word := _participle_after(draft, verb)):
        yield f"{verb.text!r} may be the auxiliary of {word.text!r}"
    first = clause.head if clause.deprel == "conj" and not clause.having(*SUBJECTS) else None
    if first and _needs_subject(draft, verb):
        numbers = {w.feats.get("Number") for w in (verb, *filter(is_finite, verbs_of(first)))}
        if numbers == {"Sing", "Plur"}:
            yield f"{verb.text!r} does not agree with the verb that it is joined to"
    if verb is clause and verb.feats.get("Tense") == "Past":  # Ils durent: durer, or devoir.
        for entry in as_verb(draft, verb, f"{cell_of(verb)}|Tense=Pres".lstrip("|")):
            if entry.lemma != verb.lemma and draft.vocabulary.frequency(entry.lemma):
                yield f"{verb.text!r} may be a form of {entry.lemma!r}"


def _participle_after(draft: Draft, verb: DraftWord) -> DraftWord | None:
    """The participle that follows a verb such as `avoir` with no determiner between them."""
    if verb.lemma != next(e.word.lemma for e in draft.table.auxiliaries if not e.verbs):
        return None
    near = takewhile(lambda word: word.upos not in ("DET", "PUNCT"), draft.after(verb)[:5])
    return next(filter(is_participle, near), None)


def _of_subject(draft: Draft, subject: DraftWord) -> Iterator[str]:
    for verb, clause in finite_verbs(draft):
        stranded = clause.deprel == "conj" and clause.head and not has_verb(clause.head)
        loose = clause.deprel in ("advcl", "parataxis") and _needs_subject(draft, verb)
        if (
            (stranded or loose)
            and not clause.having(*SUBJECTS)
            and verb.position > subject.position
        ):
            yield f"{subject.text!r} may be the subject of {verb.text!r} too"


def _needs_subject(draft: Draft, verb: DraftWord) -> bool:
    return not draft.table.verbs.drops_subject and verb.feats.get("Mood") != "Imp"
