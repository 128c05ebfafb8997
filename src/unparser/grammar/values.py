"""Numbers, dates and times as words: what they count, what marks them, and how they are written."""

import re
from decimal import Decimal
from functools import lru_cache

from unparser.draft.draft import Draft
from unparser.draft.value import Numeral, Value
from unparser.draft.word import DraftWord
from unparser.errors import InputError
from unparser.grammar.noun_phrase import counted, is_before
from unparser.grammar.table import Table
from unparser.grammar.words import among, first_conjunct
from unparser.lexicon.vocabulary import Vocabulary
from unparser.orthography.variety import respelt
from unparser.ud import features
from unparser.ud.features import omit, only

_DIGITS = re.compile(r"-?[0-9]+(\.[0-9]+)?")
_ORDINALS = ("ordinal", "nth")
_NUMERALS = ("number", "cardinal", *_ORDINALS)
#: The lemma of a percentage, by which a table's lists know it.
_PERCENT = "%"


def read_values(draft: Draft, table: Table) -> None:
    """Give each value the lemma that words agree with: the count as it is printed."""
    for word in draft.words:
        if word.kept or word.form is not None:
            word.value = None
        elif value := _numeral(table, word) or word.value:
            if value.kind == "nth" and "nth" not in table.values.spelling:
                draft.flag("unmet", word, f"NumType=Ord is not met: {word!r} has no known ending")
            word.value, word.feats = value, omit(word.feats, "NumForm", "NumType")
            word.lemma = _lemma(table, value)
            word.upos = "ADJ" if value.kind in _ORDINALS else "NUM"
            _place_ordinal(draft, word)
            labels = {"lemma": word.lemma, "upos": word.upos, "deprel": word.deprel}
            word.given = word.given._replace(feats=features.join(word.feats), **labels)  # type: ignore[arg-type]


def complete_values(draft: Draft) -> None:
    """Add the prepositions and the features that values call for."""
    for word in list(draft.words):
        if word.value and word.value.kind not in _NUMERALS:
            _mark(draft, word, word.value)
        elif word.head and word.relation == "nummod" and not word.written:
            _fit_day(draft.table, word, word.head)
            _link_millions(draft, word, word.head)
        elif word.value and word.upos == "NUM":  # Its lemma alone could be a year.
            word.feats.setdefault("Number", _number(draft.table, word.value))


def write_values(draft: Draft, table: Table, vocabulary: Vocabulary | None) -> None:
    """Give each value its form, now that it has its gender and number."""
    for word in draft.words:
        if not word.value:
            continue
        modifies = word.relation in ("nummod", "amod")
        before = modifies and (word.relation == "nummod" or is_before(draft, word))
        feats = (_of_noun(word, vocabulary) if modifies else {}) | word.feats
        text = _text(table, word.value, feats, before)
        if text[0].islower():  # It may open the sentence, and then takes a capital.
            word.spelling, word.stale = text, True
        else:
            word.form = text


def _numeral(table: Table, word: DraftWord) -> Numeral | None:
    """The number that a word is, if it is to be an ordinal or to be spelt out."""
    ordinal, spelt = word.feats.get("NumType") == "Ord", word.feats.get("NumForm") == "Word"
    typed = word.relation == "amod" and table.values.ordinals
    if typed and (match := re.fullmatch(table.values.ordinals, word.lemma)):
        return Numeral(int(match[1]), ordinal=True, spelt=spelt)
    if not (ordinal or spelt):
        return None
    if word.value and word.value.kind != "number":
        raise InputError(f"{word.value} is no plain number, so it has no NumForm or NumType")
    if not (word.value or _DIGITS.fullmatch(word.lemma)):
        named = ordinal and word.upos == "NUM" and _numbers_by_name(table).get(word.lemma)
        return Numeral(named, ordinal=True, spelt=True) if named else None
    number = word.value.number if word.value else Decimal(word.lemma)
    if ordinal and (number < 0 or number != int(number)):
        raise InputError(f"{number} has no ordinal, since it is not a whole number from 0 up")
    return Numeral(number, ordinal=ordinal, spelt=spelt)


@lru_cache(maxsize=8)
def _numbers_by_name(table: Table) -> dict[str, int]:
    """The numbers that people type as a word, to ask for its ordinal."""
    numbers = range(1, 101) if "nth" in table.values.spelling else ()
    return {_text(table, Numeral(n, spelt=True), {}, False): n for n in numbers}


def _lemma(table: Table, value: Value) -> str:
    from unparser.orthography.locales import printed

    if value.kind in _ORDINALS:
        return _text(table, value, {}, False)
    count = printed(value, table.locale).amount
    return _PERCENT if value.percent else count or str(value)


def _text(table: Table, value: Value, feats: dict[str, str], before_noun: bool) -> str:
    from unparser.orthography.locales import printed, spelt

    if value.kind == "nth":
        text = str(int(value.number))
    elif isinstance(value, Numeral) and value.spelt:
        shown = only(feats, "Gender", *["Number"] * value.ordinal)
        text = spelt(value, table.locale, shown, before_noun)
    else:
        text = printed(value, table.locale).text
    feats = {"Number": "Sing", "Before": "Yes" if before_noun else "No"} | feats
    kinds = ("date", "datetime") if value.kind == "datetime" else (value.kind,)
    return respelt(
        (rule for kind in kinds for rule in table.values.spelling.get(kind, ())), text, feats
    )


def _of_noun(word: DraftWord, vocabulary: Vocabulary | None) -> dict[str, str]:
    """The gender and number of the noun that a numeral modifies."""
    assert word.head
    gender = vocabulary and vocabulary.gender(word.head.lemma)
    return ({"Gender": gender} if gender else {}) | only(word.head.feats, "Gender", "Number")


def _place_ordinal(draft: Draft, word: DraftWord) -> None:
    """An ordinal counts nothing, and precedes its noun unless a pin says otherwise."""
    if word.upos == "ADJ" and word.relation in ("nummod", "amod"):
        word.deprel = "amod"
        if not draft.ordered:
            draft.precede(word, word.head)


def _mark(draft: Draft, word: DraftWord, value: Value) -> None:
    """Give a date, time, price or percentage its preposition, article, gender and number."""
    table, kind = draft.table, "date" if value.kind == "datetime" else value.kind
    linker, marker = table.values.linker, table.values.markers.get(kind)
    if word.relation == "nummod":  # A 5% rise, and une hausse de 5 %.
        word.deprel = "nmod" if linker else "compound"
    if not word.child("case"):
        ties = {"obl": marker, "nmod": linker or marker}
        if template := ties.get(word.deprel):
            draft.add(template, word)
    text = _text(table, value, {}, False)
    entries = table.values.features.get(kind, {}).items()
    feats = dict(features.split(next((f for key, f in entries if re.fullmatch(key, text)), "")))
    typed = among(word.children("case"), table.article_lemmas("Definite=Def"))  # As `case="le"`.
    if _is_bare(word) or word.child("det") or typed:
        feats.pop("Definite", None)
    word.feats = {"Number": _number(table, value)} | feats | word.feats


def _number(table: Table, value: Value) -> str:
    from unparser.orthography.locales import printed

    count = printed(value, table.locale).amount
    return "Sing" if not count or table.nouns.takes_singular(count) else "Plur"


def _is_bare(word: DraftWord) -> bool:
    """Whether a value stands outside any clause, as in a heading, and so takes no article."""
    first = first_conjunct(word)
    alone = first.relation in ("root", "appos", "compound", "flat", "list", "parataxis")
    return alone and not first.child("case", "nsubj")


def _fit_day(table: Table, day: DraftWord, month: DraftWord) -> None:
    """The numeral of a month is its day, and counts nothing: "le 11 octobre"."""
    if month.lemma.lower() in table.values.months and day.lemma.isdigit():
        month.feats.setdefault("Number", "Sing")
        if not day.value and day.form is None:
            day.form = respelt(table.values.spelling.get("day", ()), day.lemma, {})


def _link_millions(draft: Draft, numeral: DraftWord, noun: DraftWord) -> None:
    """Write "3 millions d'habitants". The noun's determiners then belong to the millions."""
    table, value = draft.table, numeral.value
    if not table.values.linker or noun.upos == "NUM":
        return
    text = _text(table, value, {}, True) if value else numeral.form or numeral.lemma
    first, last = text.split()[0], text.split()[-1]
    if last not in table.nouns.millions or numeral.child("conj", "fixed"):
        return
    draft.precede(numeral, draft.add(table.values.linker._replace(deprel="fixed"), numeral))
    single = table.nouns.takes_singular(first) and len(text.split()) == 2
    if count := counted(table, numeral):  # The millions have a numeral of their own.
        numeral.upos, single = "NOUN", count[1] == "Sing"
    numeral.feats |= {"Gender": "Masc", "Number": "Sing" if single else "Plur"}
    numeral.feats |= only(noun.feats, "Definite")
    noun.feats = {"Number": "Plur"} | omit(noun.feats, "Definite")
    for word in noun.children("det", "nmod:poss"):
        if word.upos in ("DET", "PRON"):
            word.attach(numeral)
