"""The author's contractions and capitals, kept through an edit.

`I'm` has no past tense but `I was`. So that a later edit can give `I'm` back, the token is noted in
MISC. So is a lower-case `i`.
"""

from unparser.draft.draft import Draft
from unparser.draft.issue import Refused
from unparser.draft.word import DraftWord
from unparser.formats.misc import Note
from unparser.grammar.clause import read_clause
from unparser.grammar.words import predicate_of
from unparser.orthography.capitals import keep_capitals_after_marks
from unparser.orthography.contractions import bare, contractions_of
from unparser.ud.relations import VERBS


def contraction(draft: Draft, word: DraftWord) -> str:
    """The token in which the author joined this word to the one before, or nothing."""
    if bare(word.written) not in contractions_of(draft.table).clitics:
        return ""
    return word.form_before + word.written


def remember(draft: Draft, head: DraftWord, name: Note, word: DraftWord, token: str) -> None:
    """Have a word lean on another if the author's word in its role did."""
    token = _noted(head, name, token)
    word.leans, word.model = bool(token), token


def keep_spellings(draft: Draft) -> None:
    """Make a contraction that an edit has touched again, if the new words allow it."""
    _require_separable(draft)
    keep_capitals_after_marks(draft)
    words = draft.words
    proper = {entry.form for entry in draft.table.pronouns.personal if not entry.form.islower()}
    for before, word, after in zip([None, *words], words, [*words[1:], None], strict=False):
        if word.stale and word.upos == "PRON":
            lowered = word.written.islower() and word.written.capitalize() in proper
            word.model = _noted(word, Note.SPELLING, word.written * lowered)
        if word.leans is None and _is_touched(before, word, after):
            _keep_contraction(draft, before, word, after)


def _is_touched(before: DraftWord | None, word: DraftWord, after: DraftWord | None) -> bool:
    """Whether a word or a neighbour has changed, or has moved."""
    left = not word.followed(before) or (before and (before.stale or before.leans is not None))
    return bool(word.stale or left or (after and (after.stale or not after.followed(word))))


def _keep_contraction(
    draft: Draft, before: DraftWord | None, word: DraftWord, after: DraftWord | None
) -> None:
    head = word.head if word.head and word.relation == "advmod" else predicate_of(word)
    token = contraction(draft, word)
    if word.lemma in contractions_of(draft.table).negators:
        remember(draft, head, Note.NEGATION, word, token)
        if before and token:
            before.leans = bool(before.leans)
    elif word.upos == "PRON" and token and (word.stale or (before and before.stale)):
        raise Refused(f"{token!r} cannot be taken apart")
    elif word.upos in VERBS:
        involved = word.stale or token or (after and contraction(draft, after))
        if involved and word in read_clause(draft, head).verbs[:1]:
            remember(draft, head, Note.VERB, word, token)


def _require_separable(draft: Draft) -> None:
    """Refuse to change half of a token such as `wanna`."""
    changed = [word.token for word in draft.words if word.stale and word.token]
    for word in draft.words:
        slurred = "Abbr" in word.feats and not word.stale and not contraction(draft, word)
        if slurred and word.token and word.token in changed:
            raise Refused(f"{word.token.form!r} cannot be taken apart")


def _noted(word: DraftWord, name: Note, value: str) -> str:
    """Note a value, unless the author's own has been noted already, and give the note."""
    return word.notes.setdefault(name, value) if value else word.notes.get(name, "")
