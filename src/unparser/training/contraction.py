"""Learn from a treebank's multiword tokens which words join, and how the result is spelt."""

from collections import Counter
from collections.abc import Sequence

from unparser.contraction.model import JOINT, ContractionModel, clitic, key
from unparser.nn.transducer import Query, Settings
from unparser.sentence import Example
from unparser.stages import Run
from unparser.training.junctions import UNLABELLED, Labelled, fit_junctions
from unparser.training.transducer import fit_transducer

_SPELLER = Settings(embedding=32, hidden=64)
#: With fewer distinct respelt tokens than this, a speller would learn nothing general.
_FEWEST_RESPELT = 20
_SELDOM = 0.01


def fit_contractor(train: Sequence[Example], dev: Sequence[Example], run: Run) -> ContractionModel:
    spellings = _spellings(train)
    if not spellings:
        return ContractionModel({}, None, None)
    junctions = fit_junctions(_labelled(train), _labelled(dev), 2, run)
    respelt = {words: form for words, form in spellings.items() if form != words.replace(JOINT, "")}
    if len(respelt) < _FEWEST_RESPELT:
        return ContractionModel(respelt, junctions, None, [] if respelt else _clitics(train))
    train_pairs, dev_pairs = (
        [(Query(words), form) for words, form in found.items()]
        for found in (spellings, _spellings(dev))
    )
    speller = fit_transducer(train_pairs, dev_pairs, _SPELLER, run)
    return ContractionModel(spellings, junctions, speller)


def _clitics(examples: Sequence[Example]) -> list[str]:
    """A word for each multiword token, its last if possible, that is not seldom in one.

    Empty if new text would often have a token without any of them.
    """
    every = [[clitic(w.form) for w in t.words] for e in examples for t in e.sentence.tokens]
    tokens = [forms for forms in every if len(forms) > 1]
    seen, joined = (Counter(form for forms in part for form in forms) for part in (every, tokens))
    telling = {form for form, count in joined.items() if count >= _SELDOM * seen[form]}
    found = Counter(next(filter(telling.__contains__, reversed(forms)), "") for forms in tokens)
    foreseen = sum(count for form, count in found.items() if form and count > 1)
    return sorted(filter(None, found)) if foreseen >= (1 - _SELDOM) * len(tokens) else []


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
