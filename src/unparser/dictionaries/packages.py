"""Dictionaries that Python packages hold. They are given UniMorph's tags, to be mapped alike."""

import csv
import gzip
import re
from collections.abc import Callable, Iterator, Sequence
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

from unparser.dictionaries.listing import UNIMORPH, Row
from unparser.formats.files import read_json
from unparser.lexicon.dictionary import UNTAGGED

_PERSONS = ("1;SG", "2;SG", "3;SG", "1;PL", "2;PL", "3;PL")
_AGREEING = ("MASC;SG", "FEM;SG", "MASC;PL", "FEM;PL")
_PARTICIPLE = "V.PTCP;PST"
#: The cells in which an English verb is its lemma.
_BARE = ("V;NFIN", "V;IND;PRS", "V;IMP", "V;SBJV;PRS")
_PRESENT, _PAST, _ING = "V;IND;PRS", "V;IND;PST", "V.PTCP;PRS"

_PYREALB_TENSES = {
    "b": "V;NFIN", "p": _PRESENT, "i": "V;IND;PST;IPFV", "ps": _PAST, "f": "V;IND;FUT",
    "c": "V;COND", "s": "V;SBJV;PRS", "si": "V;SBJV;PST", "ip": "V;IMP", "pr": _ING,
    "pp": _PARTICIPLE,
}  # fmt: skip
_PYREALB_VALUES = {"m": "MASC", "f": "FEM", "s": "SG", "p": "PL", "co": "CMPR", "su": "SPRL"}
#: It never writes the ligature, nor `connaitre` as it may be spelt since 1990.
_RESPELT = (("oeu", "oe", "œ"), ("oeil", "oe", "œ"), ("aître", "aî", "ai"))
_LEMMINFLECT = {
    "noun": (["N;SG"], ["N;PL"]),
    "adj": (["ADJ"], ["ADJ;CMPR", "ADJ;SPRL"]),
    "adv": (["ADV"], ["ADV;CMPR", "ADV;SPRL"]),
    "verb": (list(_BARE), [_PAST, _PARTICIPLE, _ING, f"{_PRESENT};3;SG"]),
}
#: The endings of nouns that may well be their own plural, and of those that have no singular.
_LOOKS_PLURAL, _ONLY_PLURAL = re.compile("[^osu]s$"), re.compile("[^aciosu]s$")
_ABLAUT = {
    "infinitive": "V;NFIN", "personal_infinitive": "V;NFIN", "present": _PRESENT,
    "third_singular": f"{_PRESENT};3;SG", "imperfect": "V;IND;PST;IPFV", "past": _PAST,
    "preterite": _PAST, "past_historic": _PAST, "pluperfect": "V;IND;PST;PRF",
    "future": "V;IND;FUT", "conditional": "V;COND", "subjunctive_present": "V;SBJV;PRS",
    "subjunctive_imperfect": "V;SBJV;PST", "subjunctive_future": "V;SBJV;FUT",
    "imperative": "V;IMP", "gerund": "V.CVB;PRS", "present_participle": _ING,
    "past_participle": _PARTICIPLE,
}  # fmt: skip
#: ablaut gives a participle in the masculine singular. These endings take the place of the first.
_PARTICIPLE_ENDINGS = {"es": "o a os as", "pt": "o a os as", "it": "o a i e"}
#: What the places of a row of forms stand for, by its length.
_PLACES = {6: _PERSONS, 5: _PERSONS[1:], 4: _AGREEING, 3: ("2;SG", "1;PL", "2;PL")}


class Verbs(NamedTuple):
    """Those of the treebank, and those of the other dictionaries."""

    attested: set[str]
    listed: set[str]


def _folder(package: str) -> Path:
    """Found without importing it: that is slow, and lemminflect's import changes spaCy."""
    spec = find_spec(package)
    assert spec and spec.origin
    return Path(spec.origin).parent


def _cells(tags: str, forms: str | Sequence[str | None] | None) -> Iterator[tuple[str, str]]:
    if isinstance(forms, str):
        yield tags, forms
    elif forms and forms[0] and forms[2] and [*forms].count(forms[0]) >= len(_PERSONS) - 1:
        # One form for all but the third person singular, as in English.
        yield from [(tags, forms[0]), (f"{tags};3;SG", forms[2])] * forms[0].isalpha()
    elif forms:
        places = zip(_PLACES[len(forms)], forms, strict=True)
        yield from ((f"{tags};{place}", form) for place, form in places if form is not None)


def _pyrealb(language: str, _: Verbs) -> Iterator[Row]:
    folder = _folder("pyrealb") / "data"
    rules = read_json(folder / f"rules-{language}.json")
    for lemma, entry in read_json(folder / f"lexicon-{language}.json").items():
        for tags, form in _pyrealb_forms(lemma, entry, rules):
            yield Row(lemma, UNIMORPH, tags, form)
            for sign, old, new in _RESPELT:
                if sign in lemma:
                    yield Row(lemma.replace(old, new), UNIMORPH, tags, form.replace(old, new))


def _pyrealb_forms(lemma: str, entry: dict[str, Any], rules: Any) -> Iterator[tuple[str, str]]:
    if table := rules["conjugation"].get(entry.get("V", {}).get("tab")):
        stem = lemma.removesuffix(table["ending"])
        for tense, endings in table["t"].items():
            if isinstance(endings, list):
                if tense == "pp" and endings[1] and endings[0] != endings[1] == endings[2]:
                    # A few tables have the feminine in the place of a plural: `ils sont partie`.
                    endings = [*endings[:2], *(ending + "s" for ending in endings[:2])]
                endings = [None if ending is None else stem + ending for ending in endings]
            elif endings is not None:
                endings = stem + endings
            yield from _cells(_PYREALB_TENSES[tense], endings)
    for key, tag in (("N", "N"), ("A", "ADJ"), ("Adv", "ADV")):
        if table := rules["declension"].get(entry.get(key, {}).get("tab")):
            stem, gender = lemma.removesuffix(table["ending"]), entry[key].get("g", "x")
            # It calls a compound invariable wherever it has no table for it: `grand-père`.
            vague = entry[key]["tab"] == "nI" and "-" in lemma
            for cell in table["declension"]:
                fits = gender == "x" or cell.get("g", gender) == gender
                if fits and not (vague and cell["n"] == "p"):
                    values = [_PYREALB_VALUES[cell[name]] for name in "gnf" if name in cell]
                    yield ";".join([tag, *values]), stem + cell["val"]
        elif key in entry:
            yield tag, lemma


def _lemminflect(_: str, __: Verbs) -> Iterator[Row]:
    with gzip.open(
        _folder("lemminflect") / "resources/infl_lu.csv.gz", "rt", encoding="utf-8"
    ) as f:
        lines = list(csv.reader(f, quoting=csv.QUOTE_NONE))
    for lemma, kind, *listed in lines:
        bare, inflected = _LEMMINFLECT[kind]
        if not (kind == "noun" and listed == [lemma] and _ONLY_PLURAL.search(lemma)):
            yield from (Row(lemma, UNIMORPH, tags, lemma) for tags in bare)
        for tags, variants in zip(inflected, listed, strict=False):
            for form in (variants or (listed[0] if tags == _PARTICIPLE else "")).split("/"):
                # It lists the forms of a lemma's other spellings too, and `bluer` as `blueer`.
                respelt = any(form.count(mark) != lemma.count(mark) for mark in "- '")
                careless = lemma.endswith("e") and form in (lemma + "er", lemma + "est")
                # A mass noun is given as its own plural, and would teach that to its rhymes.
                mass = kind == "noun" and variants == lemma and not _LOOKS_PLURAL.search(lemma)
                if form and not (respelt or careless or mass):
                    yield Row(lemma, UNIMORPH, tags, form)


def _ablaut(language: str, verbs: Verbs) -> Iterator[Row]:
    """It has rules and no list of verbs, so it conjugates those that are known otherwise."""
    conjugate = import_module("ablaut").conjugate
    endings = _PARTICIPLE_ENDINGS.get(language, "").split()
    # In English it doubles a consonant only in the verbs that it has heard of: `bloging`.
    attested = () if language == "en" and verbs.listed else verbs.attested
    for lemma in filter(str.isalpha, sorted({*attested, *verbs.listed})):
        try:
            table = conjugate(lemma, language)
        except ValueError:  # Not an infinitive.
            continue
        for name, tags in _ABLAUT.items():
            forms = getattr(table, name, None)
            if tags == _PARTICIPLE and forms and endings:
                forms = [forms.removesuffix(endings[0]) + ending for ending in endings]
            for cell, form in _cells(tags, forms):
                if form.isalpha():  # A dash stands for a form that a verb lacks.
                    yield Row(lemma, UNIMORPH, cell, form)


def _simplemma(language: str, _: Verbs) -> Iterator[Row]:
    factory = import_module("simplemma.strategies.dictionaries").DefaultDictionaryFactory()
    lemmas = factory.get_dictionary(language)
    return (Row(lemma, UNTAGGED, "", form) for form, lemma in lemmas.items())


class Package(NamedTuple):
    read: Callable[[str, Verbs], Iterator[Row]]
    languages: Callable[[], Sequence[str]]
    #: The one of ours that installs it.
    extra: str = "dictionaries"


PACKAGES = {
    "pyrealb": Package(_pyrealb, lambda: ("en", "fr")),
    "lemminflect": Package(_lemminflect, lambda: ("en",)),
    "simplemma": Package(
        _simplemma, lambda: sorted(path.stem for path in _folder("simplemma").rglob("*.plzma"))
    ),
    "ablaut": Package(_ablaut, lambda: ("en", "es", "fr", "it", "pt"), "ablaut"),
}
