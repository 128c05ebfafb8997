"""Learn from a treebank's multiword tokens which words join, and how the result is spelt."""

from collections import Counter
from collections.abc import Sequence

from unparser.contraction.model import JOINT, ContractionModel, key
from unparser.nn.transducer import Query, Settings
from unparser.sentence import Example
from unparser.stages import Run
from unparser.training.junctions import UNLABELLED, Labelled, fit_junctions
from unparser.training.transducer import fit_transducer

_SPELLER = Settings(embedding=32, hidden=64)
#: With fewer distinct respelt tokens than this, a speller would learn nothing general.
_FEWEST_RESPELT = 20


def fit_contractor(train: Sequence[Example], dev: Sequence[Example], run: Run) -> ContractionModel:
    spellings = _spellings(train)
    if not spellings:
        return ContractionModel({}, None, None)
    junctions = fit_junctions(_labelled(train), _labelled(dev), 2, run)
    respelt = {words: form for words, form in spellings.items() if form != words.replace(JOINT, "")}
    if len(respelt) < _FEWEST_RESPELT:
        return ContractionModel(respelt, junctions, None)
    train_pairs, dev_pairs = (
        [(Query(words), form) for words, form in found.items()]
        for found in (spellings, _spellings(dev))
    )
    speller = fit_transducer(train_pairs, dev_pairs, _SPELLER, run)
    return ContractionModel(spellings, junctions, speller)


def _spellings(examples: Sequence[Example]) -> dict[str, str]:
    seen: Counter[tuple[str, str]] = Counter()
    for example in examples:
        misspelt = dict(example.corrections)
        seen.update(
            (key(words), form.lower())
            for form, words, _ in example.sentence.tokens
            if len(words) > 1 and not any(word.node in misspelt for word in words)
        )
    return dict(pair for pair, _ in reversed(seen.most_common()))


def _labelled(examples: Sequence[Example]) -> Labelled:
    data = []
    for example in examples:
        misspelt, sentence = dict(example.corrections), example.sentence
        joined = {word.node for token in sentence.tokens for word in token.words[:-1]}
        labels = [
            UNLABELLED if left in misspelt or right in misspelt else int(left in joined)
            for left, right in zip(sentence.order, sentence.order[1:], strict=False)
        ]
        data.append((example.tree, sentence.words, labels))
    return data
