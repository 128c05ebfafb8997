"""Which of the caller's tags enclose each word of a sentence."""

from collections.abc import Sequence

from unparser.draft.draft import Draft
from unparser.draft.html import Tag, shared
from unparser.draft.word import DraftWord

#: A word that grammar adds with one of these relations ties its phrase to the rest.
_TIES = ("case", "cc", "mark", "punct")
Tags = dict[DraftWord, Sequence[Tag]]


def given_tags(draft: Draft) -> Tags:
    """The tags on the phrases above each word that the caller gave. Empty if there are none."""
    words = draft.words if draft.has_words else ()
    sources = {word.source: word for word in words if word.source}
    if not any(source.tags for source in sources):
        return {}
    return {
        word: [tag for p in reversed(source.lineage()) if p in sources for tag in p.tags]
        for source, word in sources.items()
    }


def tags_in_turn(line: Sequence[DraftWord], given: Tags) -> list[Sequence[Tag]]:
    """An added word goes with its head. An added comma or preposition must lie within a tag."""
    own = [next((given[w] for w in word.lineage() if w in given), ()) for word in line]
    ties = [word not in given and word.relation in _TIES and _has_outer(word) for word in line]
    found = list(own)
    for at in (at for at, tie in enumerate(ties) if tie):
        before = next((own[n] for n in reversed(range(at)) if not ties[n]), ())
        after = next((own[n] for n in range(at, len(line)) if not ties[n]), ())
        found[at] = shared(before, after)
    return found


def _has_outer(word: DraftWord) -> bool:
    """Whether the word's head is itself part of a phrase."""
    return bool(word.head and word.head.head)
