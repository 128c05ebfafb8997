"""Four components, run in turn over a batch."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from unparser.draft.draft import Draft
from unparser.errors import ModelError
from unparser.lexicon.vocabulary import own_words
from unparser.ordering.groups import stated_order
from unparser.ordering.repair import obey
from unparser.orthography import capitals, elision, goeswith
from unparser.orthography.alternations import Alternations
from unparser.orthography.contractions import contractions_of
from unparser.orthography.spacing import keep_words_apart, kept_joins, with_plain_spaces
from unparser.orthography.variety import in_variety
from unparser.sentence import Order, Realised, Tokens, Word, Words
from unparser.stages import (
    DICTIONARY,
    GIVEN,
    GUESS,
    STAGES,
    Contractor,
    Detokeniser,
    Inflection,
    Inflector,
    Orderer,
    Request,
    ScoredOrder,
)
from unparser.store.components import component_class, load_component


@dataclass
class Pipeline:
    orderer: Orderer
    inflector: Inflector
    contractor: Contractor
    detokeniser: Detokeniser
    #: The model's folder, which may have a table of sounds.
    folder: Path | None = None

    @classmethod
    def load(cls, folder: Path, targets: Sequence[str], device: str) -> Self:
        components: list[Any] = []
        kinds = Orderer, Inflector, Contractor, Detokeniser
        for stage, kind, target in zip(STAGES, kinds, targets, strict=True):
            if not issubclass(component := component_class(target), kind):
                raise ModelError(f"{target} cannot {stage}: it is not a {kind.__name__}")
            components.append(load_component(component, folder / stage, device))
        components.append(folder)
        return cls(*components)

    @cached_property
    def sounds(self) -> Alternations | None:
        return Alternations.load(self.folder) if self.folder else None

    def realise(self, drafts: Sequence[Draft]) -> list[Realised]:
        return self.finish(drafts, self.order(drafts))

    def order(self, drafts: Sequence[Draft]) -> list[Order]:
        """The best order of each, or the one that is kept."""
        known = [draft.request.order or _stated(draft) for draft in drafts]
        free = [
            d.request.for_ordering() for d, order in zip(drafts, known, strict=True) if not order
        ]
        orders = self.orderer.order(free) if free else []
        # An orderer of the user's own need not know about pins and hints.
        found = (
            obey(tree, order, fixed.chains) if fixed.chains else order
            for (tree, fixed), order in zip(free, orders, strict=True)
        )
        return [order or next(found) for order in known]

    def nbest(self, drafts: Sequence[Draft], k: int) -> list[list[Realised]]:
        """Up to `k` distinct sentences each. Two orders can read the same, so more are searched."""
        results: list[list[Realised]] = [[] for _ in drafts]
        todo, width = list(range(len(drafts))), k
        while todo and width <= 16 * k:
            part = [drafts[index] for index in todo]
            lists = self.candidates(part, self.orders(part, width))
            for index, candidates in zip(todo, lists, strict=True):
                results[index] = distinct(candidates)[:k]
            pairs = zip(todo, lists, strict=True)
            todo = [i for i, found in pairs if len(results[i]) < k and len(found) == width]
            width *= 4
        return results

    def orders(self, drafts: Sequence[Draft], k: int) -> list[list[ScoredOrder]]:
        """The `k` best orders of each, or the one that is kept."""
        requests = [draft.request for draft in drafts]
        free = [request.for_ordering() for request in requests if not request.order]
        kept = [(request.tree, request.order) for request in requests if request.order]
        found = iter(self.orderer.nbest(free, k) if free else ())
        scores = iter(self.orderer.score(*zip(*kept, strict=True)) if kept else ())
        return [[ScoredOrder(r.order, next(scores))] if r.order else next(found) for r in requests]

    def candidates(
        self, drafts: Sequence[Draft], lists: Sequence[Sequence[ScoredOrder]]
    ) -> list[list[Realised]]:
        """Finish a list of orders for each draft."""
        repeated = [draft for draft, found in zip(drafts, lists, strict=True) for _ in found]
        orders = [order for found in lists for order, _ in found]
        sentences = iter(self.finish(repeated, orders) if orders else ())
        return [[replace(next(sentences), log_probability=p) for _, p in found] for found in lists]

    def finish(self, drafts: Sequence[Draft], orders: Sequence[Order]) -> list[Realised]:
        """Inflect, spell, contract and detokenise each draft in an order."""
        if any(all(draft.keep) for draft in drafts):
            for component in (self.inflector, self.contractor, self.detokeniser):
                if not component.rewrites:
                    raise component.refuse("keep both order and forms")
        orders = list(map(goeswith.together, drafts, orders))
        found = list(map(_with_listed_forms, drafts, self._inflected(drafts, orders)))
        words = [
            self._spelt(d, inflection.words) for d, inflection in zip(drafts, found, strict=True)
        ]
        requests = list(map(self._for_joining, drafts, words))
        tokens = self.contractor.contract(requests, words)
        written = self.detokeniser.detokenise(list(map(_spaced, drafts, requests, tokens)), tokens)
        return [Realised(s.tokens, i.origins, i.unmet) for s, i in zip(written, found, strict=True)]

    def _inflected(self, drafts: Sequence[Draft], orders: Sequence[Order]) -> list[Inflection]:
        """The inflector runs only for the drafts in which grammar has left a form open."""
        known = list(map(_settled, drafts, orders))
        todo = [
            (d, order) for d, order, found in zip(drafts, orders, known, strict=True) if not found
        ]
        requests = [draft.request.for_inflection(draft, order) for draft, order in todo]
        found = iter(self.inflector.explain(requests, [order for _, order in todo]) if todo else ())
        return [inflection or next(found) for inflection in known]

    def _spelt(self, draft: Draft, words: Words) -> Words:
        if draft.keep.forms or any(word.stale for word in draft.request.words):
            words = capitals.cased(draft, words, self.inflector.capitalised)
        if draft.variety:
            words = in_variety(draft, words, own_words(self.inflector))
        if draft.has_table:
            words = contractions_of(draft.table).apply(draft, words)
        words = goeswith.whole(draft, words)
        return elision.fitted(self.sounds, draft, words, self.inflector) if self.sounds else words

    def _for_joining(self, draft: Draft, words: Words) -> Request:
        joins, (tree, constraints) = kept_joins(draft, words), draft.request.for_ordering()
        if draft.has_table:
            contractions_of(draft.table).join(draft, words, joins)
        if self.sounds and self.sounds.joins:
            elision.join(self.sounds, draft, words, joins)
        goeswith.keep_apart(draft, words, joins)
        keep_words_apart(draft, words, joins)
        return Request(tree, replace(constraints, **joins._asdict()) if any(joins) else constraints)


def distinct(sentences: Sequence[Realised]) -> list[Realised]:
    """The first sentence with each text."""
    found: dict[str, Realised] = {}
    for sentence in sentences:
        found.setdefault(str(sentence), sentence)
    return list(found.values())


def _stated(draft: Draft) -> Order | None:
    chains = draft.request.constraints.chains
    return stated_order(draft.request.tree, chains) if chains else None


def _settled(draft: Draft, order: Order) -> Inflection | None:
    if not draft.completed:
        return None
    forms = [word.form or word.spelling * word.stale for word in draft.request.words]
    words = tuple(Word(forms[node], node) for node in order)
    return Inflection(words, [GIVEN] * len(words), {}) if all(forms) else None


def _spaced(draft: Draft, request: Request, tokens: Tokens) -> Request:
    """Add the spaces of a built sentence that need no model."""
    if not draft.completed:
        return request
    spaces = with_plain_spaces(draft, tokens, request.constraints.spaces)
    return Request(request.tree, replace(request.constraints, spaces=spaces))


def _with_listed_forms(draft: Draft, inflection: Inflection) -> Inflection:
    """Set aside the inflector's doubts about the forms that the grammar table lists."""
    if not (listed := {node for node, word in enumerate(draft.request.words) if word.listed}):
        return inflection
    origins = enumerate(inflection.origins)
    return inflection._replace(
        origins=[DICTIONARY if n in listed and o in (GIVEN, GUESS) else o for n, o in origins],
        unmet={node: pair for node, pair in inflection.unmet.items() if node not in listed},
    )
