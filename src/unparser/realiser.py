"""A loaded model, and everything that it can be asked."""

from __future__ import annotations

import json
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from os import PathLike
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any, Literal, overload

from conllu import TokenList

from unparser.draft.draft import Keep
from unparser.errors import InputError, ModelError, UnparserError
from unparser.formats.lines import Source
from unparser.formats.reader import read_one
from unparser.formats.words import word_parse
from unparser.phrase import Phrase
from unparser.results import Paragraph, Sentence
from unparser.runtime.driver import stream
from unparser.runtime.inflecting import inflect_words
from unparser.runtime.model import Model
from unparser.runtime.options import Options
from unparser.runtime.reading import each_tree, read
from unparser.store.folder import TABLES

if TYPE_CHECKING:
    from unparser.grammar.rewrite.edit import Edit
    from unparser.results import Rewritten
    from unparser.runtime.text import RewrittenText
    from unparser.text.documents import Document
    from unparser.text.pipelines import Pipeline

TreeLike = str | TokenList | Phrase


def load(
    model: Source = "en",
    *,
    device: str = "auto",
    rerank: Source | None = None,
    trust: Collection[str] = (),
    dictionary: Source | Sequence[Source] | None = None,
) -> Realiser:
    """Open a language's model, such as the bundled `"en"` or `"en-GB"`, or a model folder.

    `dictionary` has the user's own words, in the tables that `train` takes.
    `rerank` is a causal language model, by Hugging Face name or folder. A model that uses a
    component of the user's own opens only if `trust` names that `module:Class`.
    """
    return Realiser(Model(model, device, rerank, trust, dictionary))


class Realiser:
    """Made by `load`. A tree is CoNLL-U text, a `conllu.TokenList` or a `Phrase`.

    `keep` may hold "order" and "forms". `agree` spreads the gender and number of regenerated words.
    `strict` refuses labels that the model has never seen, and `attested` a tree that needs a guess.
    `complete` adds the function words that the features call for. `contractions` is "always" or
    "never".
    """

    def __init__(self, model: Model) -> None:
        model.load()
        self._model, self._folder = model, model.folder.resolve()
        #: The model's `meta.json`.
        self.meta = model.meta

    def __reduce__(self) -> tuple[Any, ...]:
        """A pickle names the model, and the process that receives it opens that once."""
        model, files = self._model, json.dumps(self.meta["files"])
        given = model.device, model.rerank, tuple(model.targets), model.region, model.own
        return _reopen, (self._folder, *given, files)

    def __call__(
        self,
        tree: TreeLike,
        *,
        keep: Collection[str] = (),
        agree: bool = False,
        strict: bool = False,
        attested: bool = False,
        complete: bool = False,
        contractions: str | None = None,
    ) -> Sentence:
        options = Options.of(keep, agree, strict, attested, complete, contractions)
        return self._one(tree, options)[0]

    def nbest(
        self,
        tree: TreeLike,
        k: int,
        *,
        keep: Collection[str] = (),
        agree: bool = False,
        strict: bool = False,
        attested: bool = False,
        complete: bool = False,
        contractions: str | None = None,
    ) -> list[Sentence]:
        """Up to `k` distinct sentences, best first. They differ in order; each has its best forms.

        All keep the best non-projective choices, so for such a sentence the log-probability can
        differ a little from `score`. With `rerank` it includes the language model's, unnormalised.
        """
        if k < 1:
            raise UnparserError("k must be at least 1")
        options = Options.of(keep, agree, strict, attested, complete, contractions, nbest=k)
        return self._one(tree, options)

    def pipe(
        self,
        trees: Iterable[TreeLike] | str | IO[Any] | PathLike[str],
        *,
        keep: Collection[str] = (),
        agree: bool = False,
        strict: bool = False,
        attested: bool = False,
        complete: bool = False,
        contractions: str | None = None,
    ) -> Iterator[Sentence]:
        """Realise many trees, a batch at a time. A string, open file or `Path` has any number."""
        options = Options.of(keep, agree, strict, attested, complete, contractions)
        for sentences in stream(self._model, each_tree(trees), options):
            yield sentences[0]

    def paragraph(
        self,
        trees: Iterable[TreeLike | None],
        *,
        strict: bool = False,
        attested: bool = False,
        contractions: str | None = None,
    ) -> Paragraph:
        """Complete some trees as one text. A phrase that comes again may become a pronoun.

        It does if the sentence before, or the subject above it, named that thing, and the pronoun
        would fit nothing else that has just been named. Otherwise the noun is repeated, and `a van`
        becomes `the van`. An English noun that may be a person is always repeated.
        """
        from unparser.grammar.complete.reference import Discourse

        options = Options.of((), False, strict, attested, True, contractions)
        if isinstance(trees, Iterator | list | tuple):
            trees = [tree for tree in trees if tree is not None]
        results = stream(self._model, each_tree(trees), options._replace(discourse=Discourse()))
        return Paragraph(sentences[0] for sentences in results)

    @overload
    def rewrite(
        self,
        tree: TreeLike | Document,
        where: Mapping[str, object] | None = None,
        *,
        each: Literal[True],
        agree: bool = True,
        attested: bool = False,
        parser: Source | Pipeline | None = None,
        markup: str | None = None,
        replace: Mapping[str, str] | None = None,
        **features: str | int | None,
    ) -> Sequence[Rewritten | RewrittenText]: ...

    @overload
    def rewrite(
        self,
        tree: TreeLike | Document,
        where: Mapping[str, object] | None = None,
        *,
        each: Literal[False] = False,
        agree: bool = True,
        attested: bool = False,
        parser: Source | Pipeline | None = None,
        markup: str | None = None,
        replace: Mapping[str, str] | None = None,
        **features: str | int | None,
    ) -> Rewritten | RewrittenText: ...

    def rewrite(
        self,
        tree: TreeLike | Document,
        where: Mapping[str, object] | None = None,
        *,
        each: bool = False,
        agree: bool = True,
        attested: bool = False,
        parser: Source | Pipeline | None = None,
        markup: str | None = None,
        replace: Mapping[str, str] | None = None,
        **features: str | int | None,
    ) -> Rewritten | RewrittenText | Sequence[Rewritten | RewrittenText]:
        """Give features to the main predicate, or to every word that meets `where`.

        With `each`, there is a sentence for each such word. `replace` has a new lemma or name for
        each old one. The tree itself is not changed.
        It may also be a spaCy `Doc` or `Span`, or plain text if `parser` is a spaCy pipeline.
        """
        edit = _edit(features, where, replace, each, agree, attested)
        [result] = self._rewritten([tree], edit, parser, markup)
        return result  # type: ignore[no-any-return]

    def rewrite_all(
        self,
        texts: Iterable[TreeLike | Document],
        where: Mapping[str, object] | None = None,
        *,
        each: bool = False,
        agree: bool = True,
        attested: bool = False,
        parser: Source | Pipeline | None = None,
        markup: str | None = None,
        replace: Mapping[str, str] | None = None,
        **features: str | int | None,
    ) -> Iterator[Any]:
        """What `rewrite` gives for each item in turn, worked out a batch at a time.

        With a `parser`, a missing value is taken for an empty text.
        """
        if isinstance(texts, str | bytes | Mapping) or hasattr(texts, "columns"):
            raise UnparserError(
                "rewrite_all takes an iterable of texts, such as a list or one column"
            )
        edit = _edit(features, where, replace, each, agree, attested)
        return self._rewritten(texts, edit, parser, markup)

    def score(self, tree: TreeLike, order: Sequence[int | Phrase] | None = None) -> float:
        """The log-probability of a word order: the rows' own, or one given as ids or phrases."""
        if isinstance(tree, Phrase) and order is None and tree.id is None:
            raise InputError("a tree that was built has no order of its own; give one")
        given = tree if isinstance(tree, Phrase) else read_one(tree)
        draft = read(self._model, given, Keep(order=order is None))
        if order is not None:
            named = {key: word for word in draft.words for key in (word.given.id, word.source)}
            words = [named[key] for key in order if key is not None and key in named]
            if not len(order) == len(set(words)) == len(draft):
                raise InputError("an order must name every word of the tree exactly once")
            draft.words, draft.keep = words, Keep(order=True)
        request = draft.request
        return self._model.pipeline.orderer.score([request.tree], [request.order or ()])[0]

    def inflect(self, lemma: str, upos: str, feats: str = "") -> str:
        """The form of one word out of context: `inflect("go", "VERB", "Tense=Past")`."""
        return inflect_words(self._model, [word_parse(lemma, upos, feats)])[0]

    def _rewritten(
        self,
        items: Iterable[Any],
        edit: Edit,
        parser: Source | Pipeline | None,
        markup: str | None,
    ) -> Iterator[Any]:
        from unparser.runtime.sources import rewrite_each

        results = rewrite_each(self._model, items, edit, parser, markup)
        return (found if edit.each else found[0] for found in results)

    def _one(self, tree: TreeLike, options: Options) -> list[Sentence]:
        given = tree if isinstance(tree, Phrase) else read_one(tree)
        [sentences] = stream(self._model, [given], options)
        return list(sentences)


def _edit(
    features: Mapping[str, object],
    where: Mapping[str, object] | None,
    replace: Mapping[str, str] | None,
    *switches: bool,
) -> Edit:
    from unparser.grammar.rewrite.edit import Edit

    given = (features, where or {}, replace or {})
    if not all(isinstance(mapping, Mapping) for mapping in given):
        raise UnparserError("where and replace are dicts, as in replace={'John': 'Joan'}")
    values, conditions, words = ({str(k): str(v) for k, v in d.items()} for d in given)
    each, agree, attested = switches
    return Edit(values, conditions, each, agree, attested, words)


def _reopen(folder: Path, *arguments: Any) -> Realiser:
    """The realiser that this process has already opened, unless a table has been edited since."""
    return _opened(folder, *arguments, *(path.read_bytes() for path in sorted(folder.glob(TABLES))))


@lru_cache(maxsize=4)
def _opened(
    folder: Path,
    device: str,
    rerank: Source | None,
    trust: tuple[str, ...],
    region: str,
    own: str,
    files: str,
    *tables: bytes,
) -> Realiser:
    model = Model(folder, device, rerank, trust)
    model.region, model.own = region, own
    realiser = Realiser(model)
    if json.dumps(realiser.meta["files"]) != files:
        raise ModelError(f"{folder} has changed since this realiser was pickled; load it again")
    return realiser
