"""The forms that grammar settles, for the stages to respect."""

from unparser.draft.draft import Draft
from unparser.grammar import habits
from unparser.grammar.forms import is_listed, settled_form
from unparser.grammar.syntax import clitics


def settle_forms(draft: Draft) -> None:
    """Give each word that grammar has changed its form, where the table knows it."""
    if draft.ordered:
        habits.keep(draft)
    clitics.rejoin(draft)
    for word in draft.words:
        if word.stale:
            word.spelling = settled_form(draft, word)
            word.listed = is_listed(draft, word, word.spelling or None)
