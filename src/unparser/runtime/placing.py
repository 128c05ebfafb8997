"""The order of a sentence whose phrases were added, dropped or moved, where the rest is kept."""

from collections.abc import Sequence
from itertools import pairwise

from unparser.draft.commas import drop_stray_commas
from unparser.draft.draft import Draft
from unparser.draft.word import DraftWord
from unparser.errors import InputError
from unparser.runtime.pipeline import Pipeline


def place_new_words(draft: Draft, pipeline: Pipeline) -> None:
    """Put the draft's words in their final order. The model places those that are loose."""
    if any(word.loose and word.head for word in draft.words):
        free = Draft(draft.parse, xpos=draft.xpos)
        free.words, free.chains = draft.words, [*draft.chains, *_settled(draft.words)]
        [order] = pipeline.order([free])
        draft.words = _merged(draft.words, [free.word_at(node) for node in order])
    for first, second in (pair for chain in draft.chains for pair in pairwise(chain)):
        if draft.place(first) > draft.place(second):
            raise InputError(
                f"{first.lemma!r} is pinned before {second.lemma!r}, "
                "which contradicts the order that is kept; move the phrase instead"
            )
    drop_stray_commas(draft)


def _settled(words: Sequence[DraftWord]) -> list[list[DraftWord]]:
    """Each head, with the dependents whose side and sequence are known."""
    groups: dict[DraftWord, list[DraftWord]] = {word: [] for word in words}
    for word in words:
        groups[word].append(word)
        if word.head and (not word.loose or word.deprel == "conj"):
            groups[word.head].append(word)
    for head, group in groups.items():
        # An added conjunct follows the others, but need not follow all else.
        for word in [word for word in group if word.loose and word is not head]:
            group.remove(word)
            peers = [at for at, w in enumerate(group) if w is head or w.deprel == "conj"]
            group.insert(peers[-1] + 1, word)
    return list(groups.values())


def _merged(words: Sequence[DraftWord], proposed: Sequence[DraftWord]) -> list[DraftWord]:
    """Put only the new words where the model has them. The author's order may not be projective."""
    line = [word for word in words if not any(above.loose for above in word.lineage()[:-1])]
    kept = set(line)
    for before, word in pairwise([None, *proposed]):
        if word and word not in kept:
            line.insert(line.index(before) + 1 if before else 0, word)
    return line
