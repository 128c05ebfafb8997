"""A loaded model, and everything that it can be asked."""

import logging
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from conllu import TokenList

from unparser import editing, registry
from unparser.draft import Draft, Keep
from unparser.errors import InputError, ModelError, UnparserError, located, unknown
from unparser.files import read_json
from unparser.formats.lines import Source
from unparser.formats.parse import Parse
from unparser.formats.reader import read_one, scan_text
from unparser.formats.words import word_parse
from unparser.inflection.alone import inflect_alone
from unparser.inventory import Inspector, Inventory
from unparser.nn.device import resolve_device
from unparser.phrase import Phrase, to_parse
from unparser.pipeline import Candidate, Pipeline
from unparser.realisation import Sentence
from unparser.reranking import Reranker
from unparser.stages import STAGES
from unparser.storage import INVENTORY, model_folder, read_meta

logger = logging.getLogger(__name__)
TreeLike = str | TokenList | Phrase
_BATCH_WORDS = 10_000


class Options(NamedTuple):
    keep: Collection[str] = ()
    agree: bool = False
    strict: bool = False
    #: 0 asks for the one best sentence, without its probability.
    nbest: int = 0


class _Item(NamedTuple):
    draft: Draft
    phrases: Sequence[Phrase] | None
    #: The ids of the words that the user edited, before agreement added more.
    edits: Collection[int]
    warnings: list[tuple[int, str]]


def load(
    model: Source = "en",
    *,
    device: str = "auto",
    rerank: Source | None = None,
    trust: Collection[str] = (),
) -> "Realiser":
    """Open the bundled model `"en"`, or a model folder.

    `rerank` is a causal language model, by Hugging Face name or folder. A model that uses a
    component of the user's own opens only if `trust` names that `module:Class`.
    """
    folder = model_folder(model)
    meta = read_meta(folder, ("components", "language", "xpos"))
    try:
        names = [str(meta["components"][stage]["name"]) for stage in STAGES]
    except (LookupError, TypeError) as error:
        raise ModelError(f"{folder} is corrupt: meta.json does not name its components") from error
    for name in names:
        if ":" in name and name not in trust:
            raise ModelError(
                f"{folder} would run the code of {name}; if that is yours, pass --trust {name}"
            )
    targets = [registry.recipe(*part).target for part in zip(STAGES, names, strict=True)]
    device = resolve_device(device)
    reranker = Reranker.load(str(rerank), meta, device) if rerank else None
    inventory = Inventory(**read_json(folder / INVENTORY))
    return Realiser(meta, Pipeline.load(folder, targets, device), inventory, reranker)


@dataclass(repr=False)
class Realiser:
    """Made by `load`. A tree is CoNLL-U text, a `conllu.TokenList` or a `Phrase`.

    `keep` may hold "order" and "forms". `agree` spreads the gender and number of regenerated words.
    `strict` refuses labels that the model has never seen.
    """

    #: The model's `meta.json`.
    meta: dict[str, Any]
    _pipeline: Pipeline
    _inventory: Inventory
    _reranker: Reranker | None

    def __call__(
        self,
        tree: TreeLike,
        *,
        keep: Collection[str] = (),
        agree: bool = False,
        strict: bool = False,
    ) -> Sentence:
        return self._one(tree, Options(keep, agree, strict))[0]

    def nbest(
        self,
        tree: TreeLike,
        k: int,
        *,
        keep: Collection[str] = (),
        agree: bool = False,
        strict: bool = False,
    ) -> list[Sentence]:
        """Up to `k` distinct sentences, best first."""
        if k < 1:
            raise UnparserError("k must be at least 1")
        return self._one(tree, Options(keep, agree, strict, k))

    def pipe(
        self,
        trees: Iterable[TreeLike] | str,
        *,
        keep: Collection[str] = (),
        agree: bool = False,
        strict: bool = False,
    ) -> Iterator[Sentence]:
        """Realise many trees, a batch at a time. A string may hold any number of them."""
        given = [trees] if isinstance(trees, str | TokenList | Phrase) else trees
        parses = (p for t in given for p in ([t] if isinstance(t, Phrase) else scan_text(t)))
        for result in self._stream(parses, Options(keep, agree, strict)):
            if isinstance(result, InputError):
                raise result
            yield result[0]

    def score(self, tree: TreeLike, order: Sequence[int | Phrase] | None = None) -> float:
        """The log-probability of a word order: the rows' own, or one given as ids or phrases."""
        parse, phrases = to_parse(tree) if isinstance(tree, Phrase) else (read_one(tree), [])
        if order is not None:
            rows: dict[int | Phrase, Any] = {row.id: row for row in parse.rows}
            rows.update(zip(phrases, parse.rows, strict=False))
            arranged = tuple(rows.get(word) for word in order)
            if len(arranged) != len(parse.rows) or set(arranged) != set(parse.rows):
                raise InputError("an order must name every word of the tree exactly once")
            parse = Parse(arranged)  # type: ignore[arg-type]
        draft = Draft(parse, self.meta["xpos"], Keep(order=True))
        return self._pipeline.orderer.score([draft.tree], [draft.kept_order or ()])[0]

    def inflect(self, lemma: str, upos: str, feats: str = "") -> str:
        """The form of one word out of context: `inflect("go", "VERB", "Tense=Past")`."""
        return self._inflect([word_parse(lemma, upos, feats)])[0]

    def _inflect(self, words: Sequence[Parse], strict: bool = False) -> list[str]:
        inspector = Inspector(self._inventory, self.meta["language"], strict)
        for word in words:
            for line, message in inspector.unknown_labels(word):
                logger.warning(located(message, word.source, line))
        return inflect_alone(self._pipeline.inflector, [word.tree()[0].nodes[0] for word in words])

    def _one(self, tree: TreeLike, options: Options) -> list[Sentence]:
        [result] = self._stream([tree if isinstance(tree, Phrase) else read_one(tree)], options)
        if isinstance(result, InputError):
            raise result
        return result

    def _stream(
        self, trees: Iterable[Parse | Phrase | InputError], options: Options
    ) -> Iterator[list[Sentence] | InputError]:
        """One result for each tree, in turn. A fault keeps its tree's place."""
        keep = _keep(options)
        inspector = Inspector(self._inventory, self.meta["language"], options.strict)
        budget = _BATCH_WORDS // (12 if self._reranker else max(options.nbest, 1))
        pending: list[_Item | InputError] = []
        words = 0
        for tree in trees:
            try:
                if isinstance(tree, InputError):
                    raise tree
                pending.append(item := self._prepare(tree, keep, options.agree, inspector))
                words += len(item.draft.tree)
            except InputError as error:
                pending.append(error)
                words += budget // 10
            if words >= budget:
                yield from self._batch(pending, options.nbest)
                pending, words = [], 0
        yield from self._batch(pending, options.nbest)

    def _prepare(
        self, tree: Parse | Phrase, keep: Keep, agree: bool, inspector: Inspector
    ) -> _Item:
        parse, phrases = to_parse(tree) if isinstance(tree, Phrase) else (tree, None)
        warnings = inspector.inspect(parse)
        edits = [row.id for row in parse.rows if editing.is_blank(row)] if any(keep) else []
        if agree and edits:
            parse = editing.agree(parse, self._pipeline.inflector)
        return _Item(Draft(parse, self.meta["xpos"], keep), phrases, edits, warnings)

    def _batch(
        self, pending: Sequence[_Item | InputError], nbest: int
    ) -> Iterator[list[Sentence] | InputError]:
        drafts = [item.draft for item in pending if isinstance(item, _Item)]
        if not drafts:
            lists = []
        elif self._reranker:
            lists = self._reranker.choose(self._pipeline, drafts, max(nbest, 1))
        elif nbest:
            lists = self._pipeline.nbest(drafts, nbest)
        else:
            lists = [[Candidate(sentence)] for sentence in self._pipeline.realise(drafts)]
        found = iter(lists)
        for item in pending:
            yield item if isinstance(item, InputError) else self._sentences(item, next(found))

    def _sentences(self, item: _Item, candidates: list[Candidate]) -> list[Sentence]:
        draft, warnings, inflector = item.draft, item.warnings, self._pipeline.inflector
        if draft.constraints.edited and inflector.rewrites:
            nodes = sorted(n for n in draft.constraints.edited if draft.rows[n].id in item.edits)
            edits = {node: draft.formers.get(node) for node in nodes}
            unmet = list(editing.unmet(draft.tree, candidates[0].sentence.words, edits, inflector))
            if not unmet and all(draft.keep) and str(candidates[0].sentence) == draft.parse.text:
                unmet = [(node, "the edit had no effect on the text") for node in nodes[:1]]
            warnings += [(draft.rows[node].line, message) for node, message in unmet]
        messages = [located(message, draft.parse.source, line) for line, message in warnings]
        for message in messages:
            logger.warning(message)
        return [Sentence(draft, candidate, item.phrases, messages) for candidate in candidates]


def _keep(options: Options) -> Keep:
    names = [options.keep] if isinstance(options.keep, str) else options.keep
    for name in names:
        if name not in Keep._fields:
            raise unknown("thing to keep", name, Keep._fields)
    if options.agree and not names:
        raise UnparserError("agreement spreads an edit, so it needs order or forms to be kept")
    return Keep("order" in names, "forms" in names)
