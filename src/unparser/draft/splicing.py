"""Put whole phrases into a draft, and move them within it."""

from collections.abc import Sequence

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.ud.punctuation import is_enclosing

#: A predicate has only one dependent with each of these relations.
_SINGLE = ("nsubj", "nsubj:pass", "obj", "iobj", "obl:agent")


def coordinate(draft: Draft) -> list[DraftWord]:
    """Join several subjects, or several objects, as a list, and give the first word of each."""
    firsts = []
    for first, *others in [members for head in draft.words for members in listed(head)]:
        firsts.append(first)
        for word in others:
            draft.unpin(word)
            word.attach(first, "conj")
    return firsts


def listed(head: DraftWord) -> list[list[DraftWord]]:
    """Its subjects, or objects, that were given as a list. A clitic's double is not one."""
    if len(head.dependents) < 2:
        return []
    groups = ([word for word in head.having(deprel) if not word.original] for deprel in _SINGLE)
    return [g for g in groups if len(g) > 1 and not any(word.child("case") for word in g[1:])]


def graft(draft: Draft, words: Sequence[DraftWord], top: DraftWord, head: DraftWord) -> None:
    """Add the words of the phrase `top` at the end of another, for the model to place."""
    at = draft.place(draft.span(head)[-1]) + 1
    draft.words[at:at] = words
    top.attach(head)
    top.loose = True


def put(draft: Draft, phrase: DraftWord, neighbour: DraftWord, after: bool) -> None:
    """Fix the place of a phrase beside one word."""
    draft.move(draft.span(phrase), neighbour, after)
    phrase.loose = not draft.ordered


def rehang(draft: Draft, phrase: DraftWord, head: DraftWord, after: bool) -> None:
    """Make a phrase the first or last of another."""
    phrase.attach(None)
    edge = draft.span(head)[-1 if after else 0]
    phrase.attach(head)
    put(draft, phrase, edge, after)


def substitute(draft: Draft, old: DraftWord, new: DraftWord, words: Sequence[DraftWord]) -> None:
    """Put the phrase `new`, which has these words, in the place of `old`, and tie it in."""
    head, line = old.lineage()[1], draft.span(old)
    own = {dependent.deprel for dependent in new.dependents}
    ties = [word for word in line if _ties(word, old, line) and word.deprel not in own]
    graft(draft, words, new, head)
    head.dependents.insert(head.dependents.index(old), head.dependents.pop())
    put(draft, new, old, after=True)
    new.deprel, new.loose = old.deprel, old.loose
    before = [word for word in ties if line.index(word) < line.index(old)]
    for word in reversed(before):
        rehang(draft, word, new, after=False)
    for word in ties[len(before) :]:
        rehang(draft, word, new, after=True)


def _ties(word: DraftWord, phrase: DraftWord, line: Sequence[DraftWord]) -> bool:
    """Whether a word joins a phrase to its sentence, as a comma or a preposition does."""
    if word.deprel == "punct" and word is not phrase:
        at_edge = word in (line[0], line[-1])
        return at_edge and (phrase.deprel == "appos" or not is_enclosing(word.lemma))
    return word.head is phrase and word.deprel in ("cc", "case")
