"""Hang each mark where UD's guidelines put it, so that it moves with the right phrase."""

from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.text.clauses import hang_all
from unparser.ud.punctuation import closer_of

_SEPARATORS = (",", ";", ":", "--", "–", "—")
_FINAL = frozenset(".!?…")


def reattach(draft: Draft) -> None:
    """Hang a pair of marks on the phrase between them, and a single mark by its neighbours."""
    words = [word for word in draft.words if word.deprel != "punct" or word.dependents]
    marks = [word for word in draft.words if word.deprel == "punct" and not word.dependents]
    opened: list[DraftWord] = []
    set_off: set[DraftWord] = set()
    for mark in marks:
        if opened and mark.text == closer_of(opened[-1].text):
            opener = opened.pop()
            if top := _top(words, opener, mark):
                hang_all((opener, mark), top)
        elif closer_of(mark.text):
            opened.append(mark)
        else:
            _hang_single(draft, words, mark, opened[-1] if opened else None, set_off)


def _hang_single(
    draft: Draft,
    words: list[DraftWord],
    mark: DraftWord,
    opener: DraftWord | None,
    set_off: set[DraftWord],
) -> None:
    """Hang a separator on the phrase that it sets off, and a final mark on the one that it ends."""
    left = next((word for word in reversed(words) if word.position < mark.position), None)
    right = next((word for word in words if word.position > mark.position), None)
    if mark.text in _SEPARATORS and left and right:
        mark.hang(_separated(left, right, set_off))
    elif mark.text in ("-", "/") and left and right:
        mark.hang(_separated(left, right, set()))
    elif _FINAL.issuperset(mark.text) and (opener or right is None):
        mark.hang(_top(words, opener, mark) or draft.root)


def _top(words: list[DraftWord], opener: DraftWord | None, mark: DraftWord) -> DraftWord | None:
    """The head of the first phrase between two marks."""
    start = opener.position if opener else 0
    inside = [word for word in words if start < word.position < mark.position]
    return next((word for word in inside if word.head not in inside), None)


def _separated(left: DraftWord, right: DraftWord, set_off: set[DraftWord]) -> DraftWord:
    """The dependent phrase that ends or begins here. `set_off` gathers those that a mark opens."""
    above_left, above_right = left.lineage(), right.lineage()
    ending = [word for word in above_left if word not in above_right]
    beginning = [word for word in above_right if word not in above_left]
    if beginning and above_left[len(ending)].position <= left.position:
        set_off.add(beginning[-1])
        return beginning[-1]
    asides = [word for word in ending if word in set_off and word.deprel != "conj"]
    return (asides or ending[-1:] or beginning[-1:])[0]
