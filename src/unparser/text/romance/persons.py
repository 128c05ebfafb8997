"""Of the readings of a finite verb, take one that its subject and its place allow."""

import re

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.lexicon.vocabulary import Entry
from unparser.text.clauses import SUBJECTS, finite_verbs, is_relative, texts
from unparser.text.romance.readings import as_pronoun, as_verb, is_copula, plain, retag
from unparser.ud import features

_BEFORE_A_COMMAND = ("PRON", "ADV", "PUNCT", "INTJ", "CCONJ")
_COMPLEMENTS = ("obj", "xcomp", "ccomp")


def settle(draft: Draft) -> None:
    for verb, clause in finite_verbs(draft):
        if fitting := _fitting(draft, verb, clause):
            retag(verb, _ranked(draft, verb, clause, _in_tense(draft, verb, clause, fitting)))


def _fitting(draft: Draft, verb: DraftWord, clause: DraftWord) -> list[Entry]:
    """The readings that its subject allows. If none does, that may be its object."""
    found, subjects = as_verb(draft, verb), clause.having(*SUBJECTS)
    commands = [entry for entry in found if "Mood=Imp" in entry.feats]
    statements = [entry for entry in found if entry not in commands]
    fitting = _agreeing(draft, statements, subjects)
    late = [word for word in subjects if word.position > verb.position and word.upos == "NOUN"]
    if commands and subjects == late and _is_command(draft, verb, clause, statements):
        fitting = commands
    if late and found and fitting in ([], commands) and _has_room_for_object(clause):
        late[0].deprel = "obj"
        return fitting or statements
    if subjects or fitting == commands:
        return fitting
    return _with_object_as_subject(draft, verb, clause, fitting)


def _agreeing(draft: Draft, readings: list[Entry], subjects: list[DraftWord]) -> list[Entry]:
    """The readings that agree with the subject, if there is just one."""
    wanted = features.join(_agreement(draft, subjects[0])) if len(subjects) == 1 else ""
    return [entry for entry in readings if features.compatible(entry.feats, wanted)]


def _noun_objects(clause: DraftWord) -> list[DraftWord]:
    """The objects that are no pronouns and have no preposition."""
    return [w for w in clause.having("obj") if w.upos != "PRON" and not w.having("case")]


def _has_room_for_object(clause: DraftWord) -> bool:
    """Whether a predicate is a verb with no noun for its object."""
    return clause.upos == "VERB" and not _noun_objects(clause)


def _with_object_as_subject(
    draft: Draft, verb: DraftWord, clause: DraftWord, readings: list[Entry]
) -> list[Entry]:
    """The readings left once an object is the subject that a main verb needs: Où habite Luc ?"""
    objects = _noun_objects(clause)
    if not objects or draft.table.verbs.drops_subject or verb is not draft.root:
        return readings
    objects[0].deprel = "nsubj"
    return [entry for entry in readings if "Person=3" in entry.feats]


def _is_command(draft: Draft, verb: DraftWord, clause: DraftWord, statements: list[Entry]) -> bool:
    """Where subjects are dropped, only a form that can be no plain statement is one."""
    if "?" in texts(clause.dependents):
        return False
    following, drops = draft.beside(verb, 1), draft.table.verbs.drops_subject
    if drops and following and following.feats.get("VerbForm") == "Inf":
        return not statements  # Cabe señalar.
    reflexive = following and plain(draft, following) == draft.table.pronouns.reflexive
    if reflexive and any("Mood=Ind" in entry.feats for entry in statements):
        return False  # Vende-se.
    if verb.feats.get("Mood") == "Imp":
        return True
    earlier = draft.before(verb)
    start = max((at for at, word in enumerate(earlier) if word.text == ","), default=0)
    tags = {word.upos for word in earlier[start:]}
    states = any("Mood=Ind" in entry.feats for entry in statements) or tags & {"ADV", "INTJ"}
    return clause is draft.root and tags.issubset(_BEFORE_A_COMMAND) and not (drops and states)


def _in_tense(
    draft: Draft, verb: DraftWord, clause: DraftWord, entries: list[Entry]
) -> list[Entry]:
    """Of a past and a present that are written alike, the one that the sentence points to."""
    pasts, times = [e for e in entries if "Tense=Past" in e.feats], draft.table.adverbs.times
    bygone = {word for tenses, words in times.items() if "Pres" not in tenses for word in words}
    if pasts and texts(clause.dependents) & bygone:
        return pasts  # Ayer hablamos.
    if pasts and _is_present(draft, verb):
        same = [e for e in entries if e.lemma == verb.lemma or not clause.having(*_COMPLEMENTS)]
        present = {"Mood=Ind", "Person=3", "Tense=Pres"}
        return [entry for entry in same if present.issubset(features.pairs(entry.feats))] or entries
    return entries


def _ranked(draft: Draft, verb: DraftWord, clause: DraftWord, entries: list[Entry]) -> list[Entry]:
    subordinate = bool(clause.having("mark")) or clause is not draft.root
    moves = draft.table.verbs.drops_subject and verb is clause
    moves = moves and not clause.having(*_COMPLEMENTS, "csubj")  # Se fue a casa.
    lemmas = [entry.lemma for entry in as_verb(draft, verb)]

    def rank(entry: Entry) -> tuple[bool, bool, int, int]:
        shared = verb.feats.items() & features.split(entry.feats).items()
        unlicensed = "Mood=Sub" in entry.feats and not subordinate
        return (
            unlicensed,
            moves and is_copula(draft, entry.lemma),
            lemmas.index(entry.lemma),
            -len(shared),
        )

    return sorted(entries, key=rank)


def _is_present(draft: Draft, verb: DraftWord) -> bool:
    """`il finit` is a past only in a narrative, which another verb or a year would show."""
    others = (word.feats.get("Tense") for word, _ in finite_verbs(draft) if word is not verb)
    years = any(re.fullmatch(r"\d{4}", word.text) for word in draft.words)
    return verb.feats.get("Person") == "3" and not years and {"Past", "Imp"}.isdisjoint(others)


def _agreement(draft: Draft, subject: DraftWord) -> dict[str, str]:
    if subject.having("conj") or is_relative(subject):
        return {}
    if subject.upos == "PRON" and (kinds := as_pronoun(draft, subject)):
        kind = next((kind for kind in kinds if kind.get("Case") == "Nom"), kinds[0])
        subject.feats |= features.only(kind, "Person", "Number", "Polite")
        polite = {"Person": draft.table.pronouns.polite} if "Polite" in kind else {}
        return features.only(kind, "Person", "Number") | polite
    return {"Person": "3"}
