"""The inflector of the system `tree`: a lexicon and a transducer, both read in context."""

import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple, Self

import torch
from torch import Tensor

from unparser.formats.files import read_json, write_json
from unparser.inflection import neighbours, selection
from unparser.inflection.analogy import Analogy
from unparser.inflection.chooser import FIRST_EDIT, Choices, Chooser, Settings
from unparser.inflection.completion import Completion
from unparser.inflection.guessing import guess
from unparser.inflection.lexicon import Candidate, Lexicon
from unparser.inflection.reading import read
from unparser.inflection.sandhi import Sandhi
from unparser.inflection.selection import options_of
from unparser.language.agreement import Agreement
from unparser.language.casing import TITLE, Casing
from unparser.nn import transducer
from unparser.nn.attributes import ONSET, Attributes
from unparser.nn.context import Text, fit_on_text
from unparser.nn.transducer import Query, Transducer
from unparser.nn.weights import load_weights, save_weights
from unparser.sentence import Example, Order, Word, Words
from unparser.stages import Attested, Inflector, Objection, Request, Run
from unparser.training import inflection as learning
from unparser.training.checkpoint import seed_everything
from unparser.tree import Node

#: The transducer is asked when an unseen form is this likely beside the best seen one. A form seen
#: with the very features asked for, or as good as, gets the benefit of the doubt.
_DOUBT, _DOUBT_OF_EXACT = math.log(0.5), math.log(2)
#: In log-odds. Web text has headlines, and sentences with no capital; users want neither by chance.
_HEADLINE, _INITIAL_CAPITAL = 3.0, 6.0
_DEV_WORDS = 1000


class Slot(NamedTuple):
    """One word's place in a batch."""

    request: Request
    order: Order
    position: int
    node: int


@dataclass
class ContextualInflector(Inflector):
    rewrites, defaults = True, Settings

    settings: Settings
    attributes: Attributes
    casing: Casing
    completion: Completion
    lexicon: Lexicon
    edits: list[str]
    sandhi: Sandhi
    agreeing: Agreement
    transducer: Transducer

    def __post_init__(self) -> None:
        sizes = len(self.attributes.symbols), len(self.completion.columns), len(self.edits)
        self.chooser = Chooser(self.settings, *sizes)
        self.analogy = Analogy(self.lexicon)
        self._edit_ids = {name: number for number, name in enumerate(self.edits, FIRST_EDIT)}

    @classmethod
    def train(cls, train: Sequence[Example], dev: Sequence[Example], run: Run) -> Self:
        settings = run.configure(Settings)
        seed_everything(run.seed)
        agreement = Agreement.learn(train)
        train = learning.overspecify(train, agreement)
        words = [(e.tree.nodes[i], form) for e in train for form, i in e.correct_words() if form]
        nodes = [node for node, _ in words]
        casing = Casing.learn((node.lemma, form) for node, form in words)
        lexicon = Lexicon.count(
            (casing.fold(node.lemma), node.upos, node.feats, casing.fold(form))
            for node, form in words
        )
        analogy = Analogy(lexicon)
        speller = Transducer.train(
            learning.transductions(train, casing, analogy),
            learning.transductions(dev, casing, analogy, lexicon)[:_DEV_WORDS],
            transducer.Settings(epochs=settings.transducer_epochs),
            run,
        )
        attributes = Attributes.count([node.lemma for node in nodes], nodes, rarest=3, most=4000)
        completion, edits = Completion.learn(nodes), learning.common_edits(lexicon)
        sandhi = learning.sandhi(train, casing)
        seed_everything(run.seed)
        model = cls(
            settings, attributes, casing, completion, lexicon, edits, sandhi, agreement, speller
        )
        lessons = [learning.Lesson(part, attributes, casing, completion) for part in (train, dev)]
        for lesson, leave_one_out in zip(lessons, (True, False), strict=True):
            lesson.offer(lexicon, model._edit_ids, leave_one_out)
        loss, dev_loss = (partial(lesson.loss, model.chooser) for lesson in lessons)
        lengths = lessons[0].lengths, lessons[1].lengths
        fit_on_text("chooser", model.chooser, lengths, loss, dev_loss, settings.epochs, run)
        return model

    @torch.inference_mode()
    def inflect(self, requests: Sequence[Request], orders: Sequence[Order]) -> list[Words]:
        if not requests:
            return []
        slots = [
            Slot(request, order, position, index)
            for request, order in zip(requests, orders, strict=True)
            for position, index in enumerate(order)
        ]
        nodes = [
            self.completion.trusted(tree.nodes[index], index in constraints.edited)
            for (tree, constraints), _, _, index in slots
        ]
        text, initial = read([r.tree for r in requests], orders, nodes, self.attributes)
        self._show_given_forms(text, slots, nodes)
        log_odds, case_logits, wishes = self.chooser(text)
        case_logits[torch.tensor([node.lemma.islower() for node in nodes]), TITLE:] -= _HEADLINE
        case_logits[torch.tensor(initial), TITLE] += _INITIAL_CAPITAL
        bundles = self._completed(requests, orders, nodes, log_odds)
        forms = self._forms(slots, nodes, bundles, wishes)
        written = map(self._cased, slots, forms, case_logits.argmax(1).tolist())
        return [tuple(Word(next(written), index) for index in order) for order in orders]

    @torch.inference_mode()
    def check(self, examples: Sequence[Example]) -> list[Objection]:
        slots = [
            (n, word) for n, example in enumerate(examples) for word in example.correct_words()
        ]
        nodes: list[Node] = [examples[number].tree.nodes[word.node] for number, word in slots]
        trees, orders = [e.tree for e in examples], [e.sentence.order for e in examples]
        *_, wishes = self.chooser(read(trees, orders, nodes, self.attributes)[0])
        keys = [
            (self.casing.fold(node.lemma), node.upos, node.feats, self.casing.fold(word.form))
            for node, (_, word) in zip(nodes, slots, strict=True)
        ]
        objections = []
        for (number, word), key, candidates, scores in zip(
            slots, keys, *self._weigh(keys, wishes), strict=True
        ):
            expected, log_odds = selection.objection(key[3], options_of(candidates, scores))
            if word.form and log_odds > 0:
                objections.append(Objection(number, word, expected, log_odds))
        return objections

    def capitalised(self, form: str) -> str:
        return self.casing.capitalised(form)

    def paradigm(self, lemma: str) -> list[Attested]:
        return self.lexicon.entries.get(self.casing.fold(lemma), [])

    def agreement(self) -> Agreement:
        return self.agreeing

    def save(self, folder: Path) -> None:
        content = {
            "settings": asdict(self.settings),
            "symbols": self.attributes.symbols,
            "capitals": self.casing.capitals,
            "bundles": self.completion.bundles,
            "implied": self.completion.implied,
            "edits": self.edits,
            "avoided": sorted(self.sandhi.avoided),
            "agreement": [sorted(self.agreeing.patterns), sorted(self.agreeing.clashes)],
        }
        write_json(folder / "inflector.json", content)
        write_json(folder / "lexicon.json", self.lexicon.to_json())
        save_weights(self.chooser, folder / "chooser.safetensors")
        self.transducer.save(folder)

    @classmethod
    def load(cls, folder: Path, device: str) -> Self:
        content = read_json(folder / "inflector.json")
        model = cls(
            Settings(**content["settings"]),
            Attributes(content["symbols"]),
            Casing(content["capitals"]),
            Completion(content["bundles"], content["implied"]),
            Lexicon.from_json(read_json(folder / "lexicon.json")),
            content["edits"],
            Sandhi(content["avoided"]),
            Agreement(*map(frozenset, content["agreement"])),
            Transducer.load(folder, device),
        )
        load_weights(model.chooser, folder / "chooser.safetensors", device)
        return model

    def _show_given_forms(self, text: Text, slots: Sequence[Slot], nodes: Sequence[Node]) -> None:
        """A neighbour meets the form that is written, not its lemma."""
        forms = (request.constraints.forms.get(index) for request, _, _, index in slots)
        if given := {i: form for i, form in enumerate(forms) if form}:
            spelt = self.attributes.rows(list(given.values()), [nodes[i] for i in given])
            text.rows[list(given), ONSET] = torch.from_numpy(spelt[:, ONSET])

    def _completed(
        self,
        requests: Sequence[Request],
        orders: Sequence[Order],
        nodes: Sequence[Node],
        log_odds: Tensor,
    ) -> list[str]:
        """Each word's features, with those that were left out guessed and made to agree."""
        bundles, start = self.completion.complete(nodes, log_odds.numpy()), 0
        for (tree, _), order in zip(requests, orders, strict=True):
            span = slice(start, start := start + len(order))
            if bundles[span] != [node.feats for node in nodes[span]]:
                inferred = self.agreeing.impose(tree, dict(zip(order, bundles[span], strict=True)))
                bundles[span] = [inferred[index] for index in order]
        return bundles

    def _forms(
        self, slots: Sequence[Slot], nodes: Sequence[Node], bundles: Sequence[str], wishes: Tensor
    ) -> list[str]:
        """In lower case: the user's form, or else the lexicon's, or else a guess."""
        lemmas = [self.casing.fold(node.lemma) for node in nodes]
        keys = [(lemmas[i], node.upos, bundles[i], "") for i, node in enumerate(nodes)]
        lists, scores = self._weigh(keys, wishes)
        best = (scores[:, 1:].argmax(1) + 1).tolist()  # Past the end where nothing is attested.
        doubts = (scores[:, 0] - scores[:, 1:].amax(1)).tolist()
        forms = [found[choice % len(found)].form for found, choice in zip(lists, best, strict=True)]
        queries: dict[int, Query] = {}
        for i, ((tree, constraints), order, position, index) in enumerate(slots):
            edited = index in constraints.edited
            if form := constraints.forms.get(index):
                forms[i], lists[i] = self.casing.fold(form), []
            elif form := constraints.revisable.get(index):
                options, freed = options_of(lists[i], scores[i]), index in constraints.freed
                forms[i] = selection.revised(self.casing.fold(form), options, freed)
            elif edited and (form := selection.attested(options_of(lists[i], scores[i]))):
                forms[i] = form
            elif doubts[i] > _DOUBT_OF_EXACT or (doubts[i] > _DOUBT and not lists[i][best[i]].sure):
                if not any(map(str.isalnum, lemmas[i])):  # Punctuation has no morphology to guess.
                    forms[i] = forms[i] or lemmas[i]
                elif self.analogy.keeps(*keys[i][:3]):
                    forms[i] = lemmas[i]
                else:
                    hints = () if edited else neighbours.hints(tree, order, position)
                    node = nodes[i]._replace(feats=bundles[i])
                    queries[i] = neighbours.query(lemmas[i], node, hints)
        guesses = guess(list(queries.values()), self.transducer, self.analogy)
        for i, form in zip(queries, guesses, strict=True):
            forms[i] = form
        self._reconcile(forms, lemmas, lists, scores, slots)
        return forms

    def _weigh(
        self, keys: Sequence[tuple[str, str, str, str]], wishes: Tensor
    ) -> tuple[list[list[Candidate]], Tensor]:
        """The candidates for each word, and their log-probabilities."""
        distinct: dict[tuple[str, str, str, str], int] = {}
        places = [distinct.setdefault(key, len(distinct)) for key in keys]
        lists = [(key[0], self.lexicon.candidates(*key)) for key in distinct]
        choices = Choices.of(lists, self._edit_ids).select(torch.tensor(places))
        return [lists[place][1] for place in places], self.chooser.choose(wishes, choices)

    def _reconcile(
        self,
        forms: list[str],
        lemmas: Sequence[str],
        lists: Sequence[list[Candidate]],
        scores: Tensor,
        slots: Sequence[Slot],
    ) -> None:
        sensitive = self.sandhi.sensitive
        for i in range(len(forms) - 1):
            if (forms[i] in sensitive or forms[i + 1] in sensitive) and slots[i + 1].position:
                pair = i, i + 1
                if self.sandhi.price(*((lemmas[j], forms[j]) for j in pair)):
                    sides = (
                        selection.variants(lemmas[j], forms[j], lists[j], scores[j]) for j in pair
                    )
                    (_, forms[i]), (_, forms[i + 1]) = self.sandhi.reconcile(*sides)

    def _cased(self, slot: Slot, form: str, case: int) -> str:
        (tree, constraints), index = slot.request, slot.node
        if kept := constraints.forms.get(index) or constraints.revisable.get(index):
            return self.casing.as_kept(form, kept)
        return self.casing.apply(case, form, tree.nodes[index].lemma)
