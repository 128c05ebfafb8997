"""Training the parts of the contextual inflector."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

import torch
from torch import Tensor, nn

from unparser.inflection import neighbours
from unparser.inflection.analogy import Analogy
from unparser.inflection.chooser import Choices, Chooser, edit_name
from unparser.inflection.completion import Completion
from unparser.inflection.lexicon import Lexicon
from unparser.inflection.reading import read
from unparser.inflection.sandhi import Sandhi
from unparser.language import features
from unparser.language.agreement import Agreement
from unparser.language.casing import CASES, Casing
from unparser.nn.attributes import Attributes
from unparser.nn.transducer import Query
from unparser.sentence import Example, Word
from unparser.tree import Tree

_OVERSPECIFIED = 0.15
_MOST_EDITS = 1500
#: The transducer is seldom asked for a form that is its lemma, so it needs only a sample of them.
_UNCHANGED_TAUGHT = 0.25


def overspecify(examples: Sequence[Example], agreement: Agreement) -> list[Example]:
    """Give some determiners their noun's gender and number, as a user would.

    French `l'` has no gender in a treebank, yet a feminine `le` must still elide.
    """
    result = list(examples)
    for number, example in enumerate(examples):
        if random.random() < _OVERSPECIFIED:
            nodes = list(example.tree.nodes)
            for head, index, name in agreement.pairs(example.tree):
                value = features.split(nodes[head].feats).get(name)
                if value and nodes[index].upos == "DET":
                    feats = features.join({name: value, **features.split(nodes[index].feats)})
                    nodes[index] = nodes[index]._replace(feats=feats)
            result[number] = replace(example, tree=Tree(tuple(nodes)))
    return result


def common_edits(lexicon: Lexicon) -> list[str]:
    seen: Counter[str] = Counter()
    for lemma, paradigm in lexicon.entries.items():
        for entry in paradigm:
            seen[edit_name(lemma, entry.form)] += entry.occurrences
    return [name for name, count in seen.most_common(_MOST_EDITS) if count >= 3]


def sandhi(examples: Sequence[Example], casing: Casing) -> Sandhi:
    lines = ([(e.tree.nodes[i], form) for form, i in e.correct_words()] for e in examples)
    return Sandhi.learn(
        [(node, (casing.fold(node.lemma), casing.fold(form))) for node, form in line]
        for line in lines
    )


def transductions(
    examples: Sequence[Example], casing: Casing, analogy: Analogy, known: Lexicon | None = None
) -> list[tuple[Query, str]]:
    """One occurrence of each distinct word: unseen words are like rare ones, not common ones."""
    first: dict[tuple[str, str, str, str], tuple[Query, str]] = {}
    for example in examples:
        for position, (form, index) in enumerate(example.correct_words()):
            node = example.tree.nodes[index]
            key = casing.fold(node.lemma), node.upos, node.feats, casing.fold(form)
            if form and key not in first:
                if known and any(candidate.exact for candidate in known.candidates(*key[:3])):
                    continue
                hints = neighbours.hints(example.tree, example.sentence.order, position)
                first[key] = neighbours.query(key[0], node, hints), key[3]
    return [
        pair
        for (lemma, upos, feats, _), pair in first.items()
        if not analogy.keeps(lemma, upos, feats) or random.random() < _UNCHANGED_TAUGHT
    ]


def _as_printed(example: Example, casing: Casing) -> Iterator[Word]:
    """Some treebanks split `Au` into `à` and `le`. The capital belongs to the first word."""
    capitals = {
        t.words[0].node for t in example.sentence.tokens if len(t.words) > 1 and t.form[0].isupper()
    }
    for form, node in example.correct_words():
        yield Word(casing.capitalised(form) if node in capitals and form.islower() else form, node)


class Lesson:
    """Gold sentences as the chooser's input and targets."""

    def __init__(
        self,
        examples: Sequence[Example],
        attributes: Attributes,
        casing: Casing,
        completion: Completion,
    ) -> None:
        self.attributes = attributes
        self.lengths = [len(example.tree) for example in examples]
        words = [(e.tree.nodes[i], form) for e in examples for form, i in _as_printed(e, casing)]
        trees, orders = [e.tree for e in examples], [e.sentence.order for e in examples]
        self.text, _ = read(trees, orders, [node for node, _ in words], attributes)

        @cache
        def cases(lemma: str, form: str) -> list[bool]:
            fitting = [casing.apply(case, casing.fold(form), lemma) == form for case in CASES]
            return fitting if any(fitting) else [True] * len(CASES)

        self.cases = torch.tensor([cases(node.lemma, form) for node, form in words])
        self.types: dict[tuple[str, str, str, str], int] = {}
        keys = ((casing.fold(n.lemma), n.upos, n.feats, casing.fold(form)) for n, form in words)
        self.type_of = torch.tensor([self.types.setdefault(key, len(self.types)) for key in keys])
        self.features = torch.from_numpy(completion.targets([key[2] for key in self.types]))

    def offer(self, lexicon: Lexicon, edits: dict[str, int], leave_one_out: bool) -> None:
        """A training word must not find itself in the lexicon, or none would ever be unseen."""
        lists, targets = [], []
        for lemma, upos, feats, form in self.types:
            candidates = lexicon.candidates(lemma, upos, feats, form if leave_one_out else "")
            forms = [candidate.form for candidate in candidates]
            lists.append((lemma, candidates))
            targets.append(-100 if not form else forms.index(form) if form in forms else 0)
        self.choices, self.targets = Choices.of(lists, edits), torch.tensor(targets)

    def loss(self, chooser: Chooser, words: Tensor) -> Tensor:
        text, types = self.text.select(words), self.type_of[words]
        if chooser.training:
            text = text._replace(rows=self.attributes.hide(text.rows, text.sentences, 1.0, 0.35))
        log_odds, cases, wishes = chooser(text)
        forms = chooser.choose(wishes, self.choices.select(types))
        wanted = self.features[types].float()
        missing = nn.functional.binary_cross_entropy_with_logits(log_odds, wanted, reduction="sum")
        case = -cases.log_softmax(1).where(self.cases[words], -1e4).logsumexp(1).sum()
        form = nn.functional.nll_loss(forms, self.targets[types], reduction="sum")
        total: Tensor = form + 0.5 * case + 0.3 * missing
        return total
