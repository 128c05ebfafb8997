"""Split what spaCy keeps as one token and the treebank does not: `del`, `dele`, `deu-lhe`."""

import unicodedata
from collections.abc import Mapping
from functools import cache
from typing import Self

from unparser.contraction.learned import LearnedContractor
from unparser.contraction.model import JOINT
from unparser.errors import ModelError
from unparser.formats.parse import Parse, Row
from unparser.lexicon.vocabulary import Entry, Vocabulary, vocabulary_of
from unparser.stages import Contractor, Inflector
from unparser.store import registry
from unparser.store.components import component_class, load_component
from unparser.store.folder import model_folder, read_meta
from unparser.text.tokens import Cut, retokenised
from unparser.ud import features
from unparser.ud.relations import NOUNS, VERBS

_MARKERS = ("case", "mark", "fixed")
#: What a preposition fuses with.
_FUNCTION_WORDS = ("DET", "PRON", "ADV")


class FusedWords:
    """The multiword tokens of a model's treebank."""

    def __init__(self, contractor: Contractor, vocabulary: Vocabulary) -> None:
        known = contractor.spellings if isinstance(contractor, LearnedContractor) else {}
        self.vocabulary = vocabulary
        #: The two words of each token that begins with a preposition.
        self.prepositions: dict[str, tuple[str, str]] = {}
        #: The words that follow a verb after a hyphen.
        self.enclitics: set[str] = set()
        for (first, second), token in _pairs(known).items():
            if token.endswith(f"-{second}"):
                self.enclitics.add(second)
            elif (
                "-" not in token
                and vocabulary.share(first, "ADP") > 0.1
                and self._tag(second) in _FUNCTION_WORDS
            ):
                self.prepositions[token] = first, second

    @classmethod
    @cache
    def of_language(cls, language: str) -> Self | None:
        """Those of the model that a language's code names, if there is one."""
        try:
            names = read_meta(folder := model_folder(language))["components"]
        except ModelError:
            return None
        stages = [(stage, names[stage]["name"]) for stage in ("contract", "inflect")]
        if any(":" in name for _, name in stages):  # A user's own code runs only when trusted.
            return None
        contractor, inflector = (
            load_component(
                component_class(registry.recipe(stage, name).target), folder / stage, "cpu"
            )
            for stage, name in stages
        )
        assert isinstance(inflector, Inflector)
        return cls(contractor, vocabulary) if (vocabulary := vocabulary_of(inflector)) else None

    def split(self, parse: Parse) -> Parse:
        rows = {row.id: row for row in parse.rows if row.id not in parse.literals}
        found = ((row, self._words(row, rows.get(row.head))) for row in rows.values())
        return retokenised(parse, [Cut([row], words) for row, words in found if words])

    def _words(self, row: Row, head: Row | None) -> list[Row]:
        if pair := self.prepositions.get(row.form.lower()):
            return self._with_preposition(row, head, *pair)
        return self._with_enclitic(row) if row.upos in VERBS and "-" in row.form else []

    def _with_preposition(self, row: Row, head: Row | None, first: str, second: str) -> list[Row]:
        preposition = row._replace(form=first, lemma=first, upos="ADP", xpos="", feats="")
        article = self._entry(second, "DET")
        if article and row.deprel in _MARKERS:
            deprel = "det" if row.deprel == "case" else row.deprel
            return [preposition, _word(row, article)._replace(id=0, deprel=deprel)]
        if row.deprel == "det" and (whole := self._entry(row.form, "DET")):  # Des pommes.
            return [_word(row, whole)._replace(form=row.form)]
        rivals = {entry.upos for entry in self.vocabulary.analyses(row.form)}
        alone = self._entry(second, "PRON", "ADV")
        if not alone or (article and "Art" in article.feats) or row.upos in rivals - {"ADP"}:
            return []
        deprel = row.deprel
        if alone.upos == "PRON" and deprel in ("obj", "iobj", "advmod", "det", *_MARKERS):
            deprel = "nmod" if head and head.upos in NOUNS else "obl"
        pronoun = _word(row, alone)._replace(
            feats=features.without(alone.feats, "Case"), deprel=deprel
        )
        return [preposition._replace(id=0, head=row.id, deprel="case"), pronoun]

    def _with_enclitic(self, row: Row) -> list[Row]:
        """A pronoun may also stand before the ending of a future, as in `realizar-se-á`."""
        host, clitic, *ending = row.form.split("-")
        if ending and ending[-1].lower() in self.enclitics and not self._future(host, ending[0]):
            host, _, clitic = row.form.rpartition("-")
            ending = []
        pronoun = (
            self._entry(clitic, "PRON", prefer="Case=")
            if clitic.lower() in self.enclitics
            else None
        )
        if not pronoun or len(ending) > 1:
            return []
        feats = features.without(
            row.feats, "Case", "PronType", *("Gender",) * ("Part" not in row.feats)
        )
        stem = row.lemma.split()[0]
        verb = row._replace(form=host, lemma=stem.partition(f"-{clitic.lower()}")[0], feats=feats)
        if ending:
            if not (future := self._future(host, ending[0])):
                return []
            form = future.form.capitalize() if host.istitle() else future.form
            verb = verb._replace(form=form, lemma=future.lemma, feats=future.feats)
        return [verb, self._enclitic(row, pronoun)._replace(form=clitic)]

    def _enclitic(self, verb: Row, entry: Entry) -> Row:
        """One that is its own lemma is reflexive, and shows neither gender nor number."""
        reflexive = entry.lemma == entry.form
        deprel = "expl" if reflexive else "iobj" if "Case=Dat" in entry.feats else "obj"
        unshown = ("Gender", "Number") if reflexive else ("Gender",) * (deprel == "iobj")
        head = verb.head if verb.upos == "AUX" and verb.head else verb.id
        feats = features.without(entry.feats, *unshown)
        return _word(verb, entry)._replace(id=0, feats=feats, head=head, deprel=deprel)

    def _future(self, host: str, ending: str) -> Entry | None:
        """The stem may have traded its last letter for an accent: `fá-lo-á` is from `fará`."""
        bare = "".join(c for c in unicodedata.normalize("NFD", host) if c not in "\u0301\u0302")
        forms = (host + ending, unicodedata.normalize("NFC", bare) + "r" + ending)
        found = [entry for form in forms for entry in self.vocabulary.analyses(form)]
        found = [e for e in found if e.upos in VERBS and ("Fut" in e.feats or "Cnd" in e.feats)]
        return max(found, key=lambda entry: "Person=3" in entry.feats, default=None)

    def _entry(self, form: str, *tags: str, prefer: str = "") -> Entry | None:
        entries = [entry for entry in self.vocabulary.analyses(form) if entry.upos in tags]
        return max(entries, key=lambda entry: prefer in entry.feats, default=None)

    def _tag(self, form: str) -> str:
        return next((entry.upos for entry in self.vocabulary.analyses(form)), "")


def _pairs(spellings: Mapping[str, str]) -> dict[tuple[str, str], str]:
    split = ((words.split(JOINT), token) for words, token in spellings.items())
    return {(words[0], words[1]): token for words, token in split if len(words) == 2}


def _word(row: Row, entry: Entry) -> Row:
    return row._replace(
        form=entry.form, lemma=entry.lemma, upos=entry.upos, xpos="", feats=entry.feats
    )
