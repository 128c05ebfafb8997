"""Tell main verbs from subordinate ones by the words before them, whatever the parser said.

Each conjunction or relative pronoun opens a clause, which the next finite verb closes. A verb
that finds none open is a main verb, unless it may be coordinated with the clause just closed.
"""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.text.clauses import SUBJECTS, clause_of, has_verb, is_finite, is_relative
from unparser.text.romance.readings import (
    as_verb,
    cell_of,
    finite_share,
    is_clitic,
    is_leaning,
    is_negator,
    plain,
)

_BRACKETS = {"(": ")", "[": "]", "«": "»", "“": "”", '"': '"'}
#: No subordinate clause goes on past one of these.
STOPS = (":", ";")


class Level(Enum):
    MAIN = auto()
    SUBORDINATE = auto()
    #: After a subordinate clause and `and`.
    EITHER = auto()
    #: In brackets or a quotation.
    ASIDE = auto()


class Verb(NamedTuple):
    word: DraftWord
    level: Level
    #: The words since the finite verb before it.
    lead: list[DraftWord]
    #: That verb.
    last: DraftWord | None

    @property
    def is_joined(self) -> bool:
        """Whether a coordinating conjunction may introduce its clause."""
        clause = clause_of(self.word)
        start = min(w.position for s in clause.lefts(*SUBJECTS) or [self.word] for w in s.subtree())
        early = (word for word in reversed(self.lead) if word.position <= start)
        link = next((word for word in early if word.upos not in ("ADV", "PRON")), None)
        links = [link, *(word for word in self.lead if word.head is clause)]
        return any(word and word.upos == "CCONJ" for word in links)


def outline(draft: Draft) -> list[Verb]:
    """The finite verbs in turn."""
    asides, verbs = _asides(draft), list[Verb]()
    lead, opened, last = list[DraftWord](), 0, None
    for word in draft.words:
        if not _is_sure(draft, word):
            if word not in asides:
                opened = 0 if word.text in STOPS else opened + _opens(draft, word, lead)
                lead.append(word)
            continue
        verb = Verb(word, Level.MAIN, lead, last and last.word)
        if word in asides:
            verbs.append(verb._replace(level=Level.ASIDE))
            continue
        stopped = any(other.text in STOPS for other in lead)
        if last and last.level is not Level.MAIN and not stopped and verb.is_joined:
            found = any(other.level is Level.MAIN for other in verbs)
            verb = verb._replace(level=Level.EITHER if found and not opened else Level.SUBORDINATE)
            opened -= any(_opens(draft, other, []) for other in lead)
        elif opened or _is_marked(word):
            verb, opened = verb._replace(level=Level.SUBORDINATE), opened - 1
        verbs.append(verb)
        lead, last, opened = [], verb, max(opened, 0)
    return verbs


def hidden_verbs(draft: Draft, model: DraftWord) -> Iterator[DraftWord]:
    """The later words, after `and` or a comma, that have another tag but may be such a verb."""
    cell = f"{cell_of(model)}|Tense={model.feats.get('Tense', 'Pres')}"
    linked = False
    for word in draft.after(model):
        hidden = linked and word.written.islower() and not is_finite(word)
        if (
            hidden
            and not is_clitic(draft, word)
            and as_verb(draft, word, cell)
            and not _is_bound(draft, word)
        ):
            yield word
        linked = _is_link(word) or (linked and _may_precede(draft, word))


def is_likely_verb(draft: Draft, word: DraftWord) -> bool:
    """Whether a hidden verb is usually one, or is followed by what may be its object."""
    following = draft.beside(word, 1)
    governs = (
        following
        and word.upos != "ADP"
        and (
            following.upos == "DET"
            or is_leaning(draft, following)
            or following.feats.get("VerbForm") == "Inf"
        )
    )
    return finite_share(draft, word) > (0.02 if governs else 0.4)


def _is_link(word: DraftWord) -> bool:
    return word.upos == "CCONJ" or word.text == ","


def link_before(draft: Draft, verb: DraftWord) -> str:
    """The coordinating conjunction or comma before a verb, its clitics and its adverbs."""
    run = (w for w in reversed(draft.before(verb)) if not _may_precede(draft, w))
    link = next(run, None)
    return link.text if link and _is_link(link) else ""


def _may_precede(draft: Draft, word: DraftWord) -> bool:
    return word.upos == "ADV" or is_negator(draft, word) or is_clitic(draft, word)


def _is_sure(draft: Draft, word: DraftWord) -> bool:
    """Whether a word that is tagged as a finite verb can be believed to be one."""
    if not is_finite(word) or clause_of(word) is draft.root:
        return is_finite(word)
    named = word.written.istitle() and any(w.upos != "PUNCT" for w in draft.before(word))
    unknown = not draft.vocabulary.analyses(word.text)
    return not (_is_bound(draft, word) or named) and (unknown or finite_share(draft, word) > 0.02)


def _is_bound(draft: Draft, word: DraftWord) -> bool:
    """Whether a word follows a preposition, or begins a compound, as no finite verb does."""
    before, following = draft.beside(word, -1), draft.beside(word, 1)
    compound = following and following.text[0] == "-" and following.upos != "PRON"
    return bool(compound or (before and before.upos == "ADP" and not is_clitic(draft, before)))


def _is_marked(verb: DraftWord) -> bool:
    """Whether its mood, or the conjunction that the parser gave it, makes a verb subordinate."""
    clause = clause_of(verb)
    marked = any(w.position < verb.position and w.upos != "ADP" for w in clause.having("mark"))
    return bool(clause.head) and (
        marked or verb.feats.get("Mood") == "Sub" or verb.text == verb.lemma
    )


def _opens(draft: Draft, word: DraftWord, lead: list[DraftWord]) -> bool:
    """The `que` of a comparison opens nothing, and `como si` only one clause."""
    questions, text = draft.table.questions, plain(draft, word)
    marker = draft.table.verbs.complementiser
    if lead and lead[-1].upos == "SCONJ" == word.upos and _opens(draft, lead[-1], []):
        return False
    relative = text in questions.pronouns and word.upos in ("PRON", "DET", "ADV")
    timed = any(text.rstrip("'") in (t, t[:-1]) for t in draft.table.verbs.same_time if len(t) > 2)
    if is_relative(word) or relative or timed:
        return True
    asks = text in questions.words and word.upos != "ADP" and bool(lead)
    if not (word.upos == "SCONJ" or asks):
        return bool(marker and word.upos == "CCONJ" and text == marker.lemma)
    above = next((w for w in word.lineage()[1:] if w.relation not in ("mark", "advmod")), None)
    return bool(above and has_verb(clause_of(above)) and above.position > word.position)


def _asides(draft: Draft) -> set[DraftWord]:
    """The words between marks that are closed, unless no verb stands outside them."""
    found, stack = set[DraftWord](), list[DraftWord]()
    for word in draft.words:
        if stack and word.text == _BRACKETS[stack[-1].text]:
            found.update(draft.words[draft.place(stack.pop()) + 1 : draft.place(word)])
        elif word.text in _BRACKETS:
            stack.append(word)
    return found if any(is_finite(word) and word not in found for word in draft.words) else set()
