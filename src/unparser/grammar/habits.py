"""The author's contractions and capitals, kept through an edit.

`I'm` has no past tense but `I was`. So that a later edit can give `I'm` back, the token is noted in
MISC. So is a lower-case `i`.
"""

from itertools import pairwise

from unparser.draft.draft import Draft
from unparser.draft.issue import Refused
from unparser.draft.word import DraftWord
from unparser.formats.misc import Note
from unparser.grammar.clause import read_clause
from unparser.grammar.contracting import bare, contractions_of
from unparser.ud.punctuation import is_enclosing
from unparser.ud.relations import VERBS


def contraction(draft: Draft, word: DraftWord) -> str:
    """The token in which the author joined this word to the one before, or nothing."""
    if bare(word.written) not in contractions_of(draft.table).clitics:
        return ""
    hosts = (row.form for row in draft.parse.rows if row.id == word.given.id - 1)
    return next(hosts, "") + word.written


def remember(draft: Draft, head: DraftWord, name: Note, word: DraftWord, token: str) -> None:
    """The word should lean on another if the author's word in its role did."""
    token = _noted(head, name, token)
    draft.contracted[word], draft.habits[word] = bool(token), token


def keep(draft: Draft) -> None:
    """A contraction that an edit has touched is made again if the new words allow it."""
    table, words = draft.table, draft.words
    _require_separable(draft)
    _keep_capitals(draft)
    proper = {entry.form for entry in table.pronouns.personal if not entry.form.islower()}
    for before, word, after in zip([None, *words], words, [*words[1:], None], strict=False):
        if word.stale and word.upos == "PRON":
            slip = word.written.islower() and word.written.capitalize() in proper
            draft.habits[word] = _noted(word, Note.SPELLING, word.written * slip)
        moved = (before.given.id if before else 0) + 1 != word.given.id
        touched = word.stale or moved or (before and (before.stale or before in draft.contracted))
        touched = touched or (after and (after.stale or after.given.id != word.given.id + 1))
        if word in draft.contracted or not touched:
            continue
        head = word.head if word.head and word.relation in ("aux", "cop", "advmod") else word
        token = contraction(draft, word)
        if word.lemma in contractions_of(table).negators:
            remember(draft, head, Note.NEGATION, word, token)
            if before and token:
                draft.contracted.setdefault(before, False)
        elif word.upos == "PRON" and token and (word.stale or (before and before.stale)):
            raise Refused(f"{token!r} cannot be taken apart")
        elif word.upos in VERBS:
            involved = word.stale or token or (after and contraction(draft, after))
            if involved and word in read_clause(draft, head).verbs[:1]:
                remember(draft, head, Note.VERB, word, token)


def _keep_capitals(draft: Draft) -> None:
    """A capital after a mark, as in a quotation, belongs to the place and not to the word."""
    by_id, capitalised = {word.given.id: word for word in draft.words}, draft.inflector.capitalised
    for mark, row in pairwise(draft.parse.rows[1:]):
        old, opens = by_id.get(row.id), mark.upos == "PUNCT" and mark.id in by_id
        common = row.upos != "PROPN" and row.lemma.islower()
        if not (opens and row.form.istitle() and (common or is_enclosing(mark.form))):
            continue
        new = draft.beside(by_id[mark.id], 1)
        if old and new is not old and common:
            old.written = row.form.lower()
        if new and new.written.islower():
            new.written = capitalised(new.written)
        elif new and new.stale:
            draft.capitals.add(new)


def _require_separable(draft: Draft) -> None:
    """Half of `wanna` cannot change."""
    by_id = {word.given.id: word for word in draft.words}
    for span in draft.parse.multiwords:
        words = [by_id[n] for n in range(span.first, span.last + 1) if n in by_id]
        if any(word.stale for word in words):
            for word in words:
                if "Abbr" in word.feats and not word.stale and not contraction(draft, word):
                    raise Refused(f"{span.form!r} cannot be taken apart")


def _noted(word: DraftWord, name: Note, value: str) -> str:
    """The first note stands, since it is the author's own."""
    return word.notes.setdefault(name, value) if value else word.notes.get(name, "")
