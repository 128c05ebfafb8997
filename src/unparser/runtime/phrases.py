"""A caller's `Phrase` as a draft: labels checked, tags inferred and added words placed."""

import unicodedata
from collections.abc import Mapping

from unparser.draft.commas import punctuate_added
from unparser.draft.draft import Draft, Keep
from unparser.draft.splicing import coordinate
from unparser.draft.word import DraftWord
from unparser.errors import InputError
from unparser.formats.parse import BLANK, Parse
from unparser.formats.rows import parse_feats
from unparser.formats.validation import MAX_CHARACTERS, require_length
from unparser.grammar.complete.tagging import tag
from unparser.lexicon.vocabulary import Vocabulary, vocabulary_of
from unparser.phrase import Phrase, chains_of
from unparser.runtime.model import Model
from unparser.runtime.placing import place_new_words
from unparser.ud import features

_BREAKS = frozenset("\t\n\r")
_OF_A_PRONOUN = ("Gender", "Number", "Person")


def draft_of(model: Model, root: Phrase, keep: Keep) -> Draft:
    """The draft has words of its own, so the caller's tree is not changed."""
    if keep.order and not root.original:
        raise InputError("a tree that was built has no order to keep; pin its words instead")
    parse = root.original.sentence if root.original else Parse(())
    draft, phrases = Draft(parse, keep=keep, xpos=model.meta["xpos"]), list(root)
    require_length(len(phrases), parse)
    _copy_words(model, draft, root, phrases)
    if any(not p.original or p.lemma != p.given.lemma for p in phrases):
        _label_new_words(model, draft, root)
    if root.original and any(word.loose and word.head for word in draft.words):
        _join_added_words(model, draft)
    if keep.order:
        place_new_words(draft, model.pipeline)
    return draft


def _copy_words(model: Model, draft: Draft, root: Phrase, phrases: list[Phrase]) -> None:
    """Give a draft a word for each phrase, with the same heads and pins."""
    last = max((row.id for row in draft.parse.rows), default=0)
    words = {phrase: _word(phrase, root, last + n) for n, phrase in enumerate(phrases, 1)}
    for phrase, word in words.items():
        word.attach(words[phrase.head] if phrase.head and phrase is not root else None)
        for chain in chains_of(phrase):
            draft.pin([words[member] for member in chain])
        _require_labels(model, word, phrase)
    draft.words = list(words.values())


def _label_new_words(model: Model, draft: Draft, root: Phrase) -> None:
    """Tag the new words that have no UPOS, and fit those that replace a word of the text."""
    vocabulary = vocabulary_of(model.pipeline.inflector)
    if untagged := [word for word in draft.words if not (word.upos or word.original)]:
        tag(draft, untagged, vocabulary, model.grammar)
    if vocabulary and root.original:
        _fit_substitutes(model, draft, vocabulary)


def _join_added_words(model: Model, draft: Draft) -> None:
    """Coordinate and punctuate the words that were added to a sentence."""
    draft.table = model.grammar
    for first in coordinate(draft):
        draft.precede(first, *first.children("conj"))
    punctuate_added(draft)


def _word(phrase: Phrase, root: Phrase, spare_id: int) -> DraftWord:
    """The word that a phrase stands for, with no form if its lemma or features were changed."""
    feats = parse_feats(_text(features.join(phrase.feats) or BLANK))[0]
    lemma, row = unicodedata.normalize("NFC", _text(phrase.lemma)), phrase.given
    at_home = (
        phrase.original and root.original and phrase.original.sentence is root.original.sentence
    )
    word = DraftWord(
        (row if (lemma, feats) == (row.lemma, row.feats) else row.blanked())._replace(
            id=row.id if at_home else spare_id,
            lemma=lemma,
            upos=phrase.upos and _text(phrase.upos).upper(),
            xpos=phrase.xpos and _text(phrase.xpos),
            feats=feats,
            deprel="root" if phrase is root else phrase.deprel,
        )
    )
    word.source, word.original, word.loose = phrase, phrase.original, phrase.loose
    # A program may have changed the lemma itself.
    word.value = phrase.value if str(phrase.value) == phrase.lemma else None
    word.form = None if phrase.form is None else _text(phrase.form)
    return word


def _text(value: object) -> str:
    if not isinstance(value, str) or not value.strip() or not _BREAKS.isdisjoint(value):
        raise InputError(f"{value!r} must be text on one line, and not empty")
    if len(value) > MAX_CHARACTERS:
        raise InputError(f"this word is longer than the limit of {MAX_CHARACTERS} characters")
    return value.strip(" ")


def _require_labels(model: Model, word: DraftWord, phrase: Phrase) -> None:
    """Refuse a label that the caller has misspelt. What a file said is only warned of."""
    row, read = word.given, phrase.given
    if phrase.original:
        typed = set(features.pairs(row.feats)) - set(features.pairs(read.feats))
        deprel = "" if row.deprel == read.deprel else row.deprel
        model.labels.check(feats="|".join(typed), deprel=deprel, only_slips=True)
    else:  # A UPOS is inferred from the other labels, which must then be known.
        model.labels.check(row.upos, row.feats, row.deprel, only_slips=bool(row.upos))


def _fit_substitutes(model: Model, draft: Draft, vocabulary: Vocabulary) -> None:
    """Take from a word what belonged to the one whose place it took, as `'s` after a pronoun."""
    marker = model.grammar.nouns.possessive
    for word in list(draft.words):
        owner = word.head
        if word.source and word.original and word.source.given.lemma != word.lemma:
            word.feats = _own_features(word, features.split(word.source.given.feats), vocabulary)
            word.given = word.given._replace(feats=features.join(word.feats))
        elif marker and word.lemma == marker.lemma and word.original and owner:
            personal = owner.upos == "PRON" and vocabulary.forms(
                owner.lemma, "PRON", "PronType=Prs"
            )
            if personal and not owner.original:
                draft.remove(word)


def _own_features(
    word: DraftWord, old: Mapping[str, str], vocabulary: Vocabulary
) -> dict[str, str]:
    """Its features, with its new lemma's gender and person in place of the old one's."""
    feats = word.feats
    inherited = [name for name in _OF_A_PRONOUN if name in old and feats.get(name) == old[name]]
    if word.upos == "PRON":
        entries = vocabulary.forms(word.lemma, "PRON")
        usual = features.split(entries[0].feats) if entries else feats
        own = {name: value for name, value in feats.items() if name not in inherited}
        return {name: usual[name] for name in _OF_A_PRONOUN if name in usual} | own
    if word.upos == "NOUN" and "Gender" in inherited:
        has_it = vocabulary.forms(word.lemma, "NOUN", f"Gender={old['Gender']}")
        return feats | {
            "Gender": (None if has_it else vocabulary.gender(word.lemma)) or old["Gender"]
        }
    return feats
