"""Signs of a wrong parse that are too weak to stop an edit, and so give a warning with it."""

from collections.abc import Collection, Iterator

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.text.clauses import clause_of, has_verb, is_finite, is_relative, verbs_of
from unparser.text.english.lists import words
from unparser.ud.relations import NOUNS, VERBS

_LOOSE = ("parataxis", "advcl", "ccomp", "dep", "appos")


def warnings(draft: Draft, ids: Collection[int]) -> Iterator[str]:
    """The signs in the clauses of these words."""
    verbs = (word for word in draft.words if word.position in ids and word.upos in VERBS)
    for clause in dict.fromkeys(map(clause_of, verbs)):
        yield from of_joints(draft, clause)
        for verb in filter(is_finite, verbs_of(clause)):
            yield from _of_verb(draft, verb)
        yield from _of_opening(draft, clause)


def of_joints(draft: Draft, clause: DraftWord) -> Iterator[str]:
    """Where nothing joins two clauses, a parser seldom knows where they part, or which leads."""
    if clause.having("nsubj:outer") and is_finite(clause) and not _is_joined(clause):
        yield f"nothing joins the clause of {clause.text!r} to the copula before it"
    for other in clause.children(*_LOOSE):
        commands = other.xpos == "VB" and other.position < clause.position
        if not (has_verb(other) or commands) or is_introduced(draft, other):
            continue
        span = [word for word in draft.span(other) if word.upos != "PUNCT"]
        early = other.position < clause.position
        edge = draft.beside(span[-1], 1) if early else draft.beside(span[0], -1)
        if not (edge and edge.upos in ("PUNCT", "CCONJ", "SCONJ")) and not _is_complement(
            clause, other
        ):
            yield f"nothing parts the clauses of {clause.text!r} and {other.text!r}"
        elif early and other.relation == "advcl" and clause.head is None:
            yield f"{other.text!r} may be the main verb"


def _is_joined(clause: DraftWord) -> bool:
    inner = clause.lefts("mark", "punct", "advmod", "obj", "nsubj")
    return any(word.upos in ("SCONJ", "PUNCT", "PRON", "ADV") for word in inner)


def is_introduced(draft: Draft, clause: DraftWord) -> bool:
    """Whether a conjunction, a relative pronoun or a question word opens a clause."""
    first = next(word for word in draft.span(clause) if word.upos != "PUNCT" or word is clause)
    opens = first.upos in ("SCONJ", "CCONJ", "ADP") or first.xpos.startswith("W")
    asks = first.lemma.lower() in draft.table.questions.words | draft.table.verbs.same_time
    relative = any(map(is_relative, clause.lefts()))
    return bool(opens or asks or relative or clause.child("mark", "cc"))


def _is_complement(verb: DraftWord, clause: DraftWord) -> bool:
    """As in `I think he left`, but not `help me it is late`."""
    told = not verb.rights("obj", "obl") or verb.lemma in words("reporting")
    return clause.relation == "ccomp" and clause in verb.rights() and told and verb.upos != "NOUN"


def _may_be_headline(verb: DraftWord) -> bool:
    """As in `Passport needed for cruise`, whose subject lacks an article and its verb an object."""
    nouns = (w for w in verb.having("nsubj") if w.xpos == "NN" and w.position < 4)
    bare = any(not noun.having("det", "nmod:poss") for noun in nouns)
    return (
        bare
        and verb.upos == "VERB"
        and verb.xpos == "VBD"
        and not verb.child("obj", "xcomp", "ccomp")
    )


def _is_mostly_passive(draft: Draft, verb: DraftWord) -> bool:
    """Whether a past tense with no object is far more often a passive: `food served with care`."""
    if verb.xpos != "VBD" or verb.upos != "VERB" or verb.child("obj", "iobj", "xcomp", "ccomp"):
        return False
    entries = draft.vocabulary.analyses(verb.text, "VERB")
    passive = sum(entry.occurrences for entry in entries if "Voice=Pass" in entry.feats)
    finite = sum(entry.occurrences for entry in entries if "VerbForm=Fin" in entry.feats)
    nominal = any(word.upos in NOUNS for word in verb.having("nsubj"))
    return nominal and passive > finite + 1


def _is_singular(draft: Draft, subject: DraftWord) -> bool:
    """Whether an English noun is singular, and counts nothing that its verb could agree with."""
    counts = subject.lemma in draft.table.nouns.quantities or subject.child("conj", "nummod")
    return subject.xpos in ("NN", "NNP") and subject.feats.get("Number") != "Plur" and not counts


def _of_verb(draft: Draft, verb: DraftWord) -> Iterator[str]:
    """`verb` is finite."""
    before = draft.beside(verb, -1)
    if verb.written.istitle() and before and before.upos != "PUNCT":
        yield f"{verb.written!r} has a capital, and may be no verb"
    if verb.text == verb.lemma and not draft.vocabulary.analyses(verb.text):
        yield f"{verb.text!r} is not known as a verb"
    if _may_be_headline(verb) or _is_mostly_passive(draft, verb):
        yield f"{verb.text!r} may be a participle"
    if verb.xpos == "VBP":
        for subject in (word for word in verb.having("nsubj") if _is_singular(draft, word)):
            yield f"{verb.text!r} does not agree with {subject.written!r}"
    bare = verb.xpos in ("VBP", "VBZ") and before and before.upos in NOUNS
    followed = any(word.having("det", "mark") for word in verb.rights("obj", "ccomp"))
    verbal, others = _occurrences(draft, verb)
    if bare and not followed and others > 3 * verbal + 4:
        yield f"{verb.text!r} is seldom a verb"
    last = all(word.upos == "PUNCT" for word in draft.after(verb))
    opened = draft.words[0].upos in ("DET", "PRON") or verb.head is not None
    if bare and last and not opened and others > verbal / 2:  # Fast service and quality work.
        yield f"{verb.text!r} may be a noun"


def _of_opening(draft: Draft, clause: DraftWord) -> Iterator[str]:
    """A first word with its subject or article left out is taken for part of the next clause."""
    first = draft.words[0]
    if first.head is not clause or not first.xpos.startswith(("NN", "UH", "JJ")):
        return
    verbal, others = _occurrences(draft, first)
    if verbal > 2 * others:
        yield f"{first.text!r} may be a verb"
    stray = first.relation == "obl" and first.lemma not in words("times") and not first.dependents
    following = draft.beside(first, 1)
    stray = stray and following is not None and following.upos == "PRON" and not clause.child("obj")
    if stray or (first.upos == "ADJ" and first.child("xcomp", "ccomp")):
        yield f"the clause of {clause.text!r} may depend on {first.text!r}"


def _occurrences(draft: Draft, word: DraftWord) -> tuple[int, int]:
    """How often the treebank has a form as a verb, and as anything else."""
    entries = draft.vocabulary.analyses(word.text)
    verbal = sum(entry.occurrences for entry in entries if entry.upos in VERBS)
    return verbal, sum(entry.occurrences for entry in entries) - verbal
