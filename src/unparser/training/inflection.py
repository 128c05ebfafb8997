"""Fit the contextual inflector: count its lexicon, and train its transducer and chooser."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from unparser.dictionaries.evidence import Treebank
from unparser.dictionaries.merging import merge
from unparser.dictionaries.sources import listed
from unparser.inflection import neighbours
from unparser.inflection.chooser import Settings, edit_name
from unparser.inflection.constants import Constants
from unparser.inflection.lexicon import Lexicon
from unparser.inflection.model import InflectionModel
from unparser.inflection.sandhi import Sandhi
from unparser.lexicon.dictionary import Dictionary
from unparser.nn import transducer
from unparser.nn.transducer import Query
from unparser.sentence import Example
from unparser.stages import Run
from unparser.training.attributes import CountedAttributes
from unparser.training.augmentation import sample, with_cells
from unparser.training.checkpoint import seed_everything
from unparser.training.chooser import fit_chooser
from unparser.training.cues import learn_cues
from unparser.training.lexicon import count_bundles, count_lexicon
from unparser.training.parameters import Parameters
from unparser.training.sandhi import learn_sandhi
from unparser.training.transducer import fit_transducer
from unparser.tree import Tree
from unparser.ud import features
from unparser.ud.agreement import Agreement
from unparser.ud.casing import Casing

_OVERSPECIFIED = 0.15
_MOST_EDITS = 1500
#: The transducer is seldom asked for a form that is its lemma, so it needs only a sample of them.
_UNCHANGED_TAUGHT = 0.25
_DEV_WORDS = 1000
#: With more, it has not learned the stem changes of Finnish or Czech by its last epoch.
_TRANSDUCER_DROPOUT = 0.1


def fit_inflector(train: Sequence[Example], dev: Sequence[Example], run: Run) -> InflectionModel:
    settings = run.configure(Settings)
    seed_everything(run.seed)
    agreement = Agreement.learn(train)
    train = _overspecify(train, agreement)
    words = [(e.tree.nodes[i], form) for e in train for form, i in e.correct_words() if form]
    nodes = [node for node, _ in words]
    casing = Casing.learn((node.lemma, form) for node, form in words)
    lexicon = count_lexicon(
        (casing.fold(node.lemma), node.upos, node.feats, casing.fold(form)) for node, form in words
    )
    sources = listed(settings.dictionaries)
    tables, reports = merge(sources, run.language, Treebank(lexicon), casing.fold)
    dictionary = Dictionary(lambda: tables)
    attested = _transductions(train, casing, lexicon)
    speller = fit_transducer(
        attested + sample(dictionary, lexicon, len(attested)),
        _transductions(dev, casing, lexicon, unseen=True)[:_DEV_WORDS],
        transducer.Settings(dropout=_TRANSDUCER_DROPOUT, epochs=settings.transducer_epochs),
        run,
    )
    seed_everything(run.seed)
    model = InflectionModel(
        settings,
        Constants(),
        CountedAttributes([node.lemma for node in nodes], nodes, rarest=3, most=4000),
        casing,
        with_cells(count_bundles(nodes), dictionary),
        lexicon,
        _common_edits(lexicon),
        _sandhi(train, casing),
        agreement,
        speller,
        Parameters(run.device),
        learn_cues(example.tree for example in train),
        dictionary,
        reports,
    )
    fit_chooser(model, train, dev, run)
    return model


def _overspecify(examples: Sequence[Example], agreement: Agreement) -> list[Example]:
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


def _common_edits(lexicon: Lexicon) -> list[str]:
    seen: Counter[str] = Counter()
    for lemma in lexicon.entries:
        for entry in lexicon.paradigm(lemma):
            seen[edit_name(lemma, entry.form)] += entry.occurrences
    return [name for name, count in seen.most_common(_MOST_EDITS) if count >= 3]


def _sandhi(examples: Sequence[Example], casing: Casing) -> Sandhi:
    lines = ([(e.tree.nodes[i], form) for form, i in e.correct_words()] for e in examples)
    return learn_sandhi(
        [(node, (casing.fold(node.lemma), casing.fold(form))) for node, form in line]
        for line in lines
    )


def _transductions(
    examples: Sequence[Example], casing: Casing, lexicon: Lexicon, unseen: bool = False
) -> list[tuple[Query, str]]:
    """One occurrence of each distinct word: unseen words are like rare ones, not common ones."""
    first: dict[tuple[str, str, str, str], tuple[Query, str]] = {}
    for example in examples:
        for position, (form, index) in enumerate(example.correct_words()):
            node = example.tree.nodes[index]
            key = casing.fold(node.lemma), node.upos, node.feats, casing.fold(form)
            if form and key not in first:
                if unseen and any(candidate.exact for candidate in lexicon.candidates(*key[:3])):
                    continue
                hints = neighbours.hints(example.tree, example.sentence.order, position)
                first[key] = neighbours.query(key[0], node, hints), key[3]
    return [
        pair
        for (lemma, upos, feats, _), pair in first.items()
        if not lexicon.keeps(lemma, upos, feats) or random.random() < _UNCHANGED_TAUGHT
    ]
