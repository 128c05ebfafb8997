"""Pick words by their labels, for `Phrase.find` and for the `where` of an edit."""

from collections.abc import Mapping

from unparser.draft.word import DraftWord
from unparser.errors import InputError
from unparser.formats.gold import written
from unparser.ud import universal
from unparser.ud.labels import Labels
from unparser.ud.quotation import quotations

#: The value that stands for none, as for a simple aspect or no article.
NONE = "None"
COLUMNS = ("form", "lemma", "upos", "xpos", "deprel", "quoted")


def require_conditions(conditions: Mapping[str, str], labels: Labels) -> None:
    """Refuse a misspelt key or label, which would otherwise just pick nothing."""
    for key, value in conditions.items():
        if key == "upos":
            labels.check(upos=value.upper())
        elif key == "deprel":
            labels.check(deprel=value.replace("_", ":").lower())
        elif key[:1].isupper():
            labels.check(feats=f"{key}={value}")
        elif key not in COLUMNS:
            meant = universal.nearest(key, [*COLUMNS, *universal.FEATURES])
            raise InputError(
                f"cannot find words by {key!r}; did you mean {meant!r}? It should be a feature, "
                f"which has a capital, or one of: {', '.join(COLUMNS)}"
            )


def meets(word: DraftWord, key: str, value: str, feats: Mapping[str, str]) -> bool:
    """Whether a word, which is taken to have `feats`, meets one condition. Case is ignored."""
    if key == "deprel":
        return value.replace("_", ":").lower() in (word.deprel, word.relation)
    if key == "quoted":
        return is_quoted(word) == (value.lower() in ("yes", "true"))
    if key in COLUMNS:
        own = (word.form or word.written) if key == "form" else getattr(word, key)
        return bool(own.casefold() == value.casefold())
    own = feats.get(key, NONE)
    return value == own or value in own.split(",")


def is_quoted(word: DraftWord) -> bool:
    """Whether it stands inside quotation marks, which in plain text may be in another sentence."""
    if word.given.quoted is not None or not word.original:
        return bool(word.given.quoted)
    rows = word.original.sentence.rows
    sentence, start = written(word.original.sentence, range(len(rows))), 0
    for form, words, space in sentence.tokens:
        if any(rows[other.node].id == word.original.id for other in words):
            break
        start += len(form + space)
    return any(start in span for span in quotations(str(sentence)))
