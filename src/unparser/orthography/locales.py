"""Numbers, dates and times as a locale writes them, by CLDR's data in Babel and unicode-rbnf.

Only a value imports this module, since those libraries are slow to load.
"""

import re
from collections.abc import Mapping
from copy import copy
from datetime import date, datetime, time
from decimal import ROUND_HALF_UP, Context, Decimal, localcontext
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from babel import Locale, UnknownLocaleError, dates, numbers

from unparser.draft.value import MAX_DIGITS, Numeral, Value
from unparser.errors import InputError

if TYPE_CHECKING:
    from unicode_rbnf import RbnfEngine

#: Halves round away from zero, as they do on a receipt.
_ARITHMETIC = Context(prec=3 * MAX_DIGITS, rounding=ROUND_HALF_UP)
_USUAL_DIGITS, _COMPACT_DIGITS = 3, 1
#: The speller finds its rule by a float, which is exact up to here.
_LARGEST_SPELT = 10**15 - 1
_GENDERS = {"Masc": "masculine", "Fem": "feminine", "Neut": "neuter", "Com": "common"}


class Printed(NamedTuple):
    text: str
    #: The amount that a reader sees, without its separators of thousands. A date has none.
    amount: str = ""


@cache
def locale_of(code: str) -> Locale | None:
    """CLDR's locale for `pt_PT`, or for the language alone if it has nothing for that region."""
    for name in (code, code.partition("_")[0]):
        try:
            return Locale.parse(name, resolve_likely_subtags=name != code or "_" in name)
        except (ValueError, UnknownLocaleError):
            continue
    return None


def is_region(code: str) -> bool:
    return code in Locale("en").territories


def printed(value: Value, code: str) -> Printed:
    """A value in digits. `code` names the locale."""
    locale = locale_of(code)
    if isinstance(value, Numeral):
        mark = numbers.get_decimal_symbol(locale) if locale else "."
        return Printed(*[f"{value.number:f}".replace(".", mark)] * 2)
    if not locale:
        raise InputError(f"{value} cannot be written: the locale {code!r} has no known formats")
    if isinstance(value.value, date | time):
        return Printed(_moment(value.value, value.style, locale))
    with localcontext(_ARITHMETIC):
        return _compact(value, locale) if value.compact else _number(value, locale)


def spelt(numeral: Numeral, code: str, feats: Mapping[str, str], before_noun: bool) -> str:
    """A number or an ordinal in words, with the gender and number of `feats`."""
    base = f"spellout-{numeral.kind}"
    if abs(numeral.number) > _LARGEST_SPELT:
        raise InputError(f"{numeral} is too large to be spelt out")
    gendered = f"{base}-{_GENDERS.get(feats.get('Gender', ''), 'masculine')}"
    counting = not (numeral.ordinal or before_noun or "Gender" in feats)  # Uno, but un libro.
    names = [
        *["spellout-numbering"] * counting,
        *[f"{gendered}-plural"] * (feats.get("Number") == "Plur"),
        *[f"{gendered}-adjective"] * before_noun,
        gendered,
        base,
    ]
    for speller in _spellers(code):
        if name := next((name for name in names if name in speller.rulesets), None):
            return _words(speller, name, numeral.number)
    raise InputError(f"{numeral} cannot be spelt out: the locale {code!r} has no rules for it")


def _words(speller: "RbnfEngine", rules: str, number: Decimal) -> str:
    def say(given: Decimal | int) -> str:
        exact = int(given) if given == int(given) else given
        return speller.format_number(exact, ruleset_names=[rules]).text

    # The speller would cut the decimals off a negative number.
    return say(-1).replace(say(1), say(-number)) if number < 0 else say(number)


@cache
def _spellers(code: str) -> list["RbnfEngine"]:
    """A region's own rules may lack some that its language has."""
    from unicode_rbnf import RbnfEngine

    known = RbnfEngine.get_supported_languages()
    names = dict.fromkeys((code, code.partition("_")[0]))
    return [RbnfEngine.for_language(name) for name in names if name in known]


def _moment(moment: date | time, style: str | None, locale: Locale) -> str:
    if isinstance(moment, datetime):
        parts = _moment(moment.timetz(), None, locale), _moment(moment.date(), style, locale)
        joiner = str(dates.get_datetime_format(style or "long", locale))  # type: ignore[arg-type]
        return joiner.replace("'", "").format(*parts)
    if isinstance(moment, date):
        return dates.format_date(moment, style or "long", locale)
    # The longer styles name a time zone, and Babel would make up UTC for a time that has none.
    zoneless = style in ("full", "long") and moment.tzinfo is None
    return dates.format_time(moment, "medium" if zoneless else style or "short", locale=locale)


def _number(value: Value, locale: Locale) -> Printed:
    pattern = copy(_pattern(value, locale))
    scaled = value.number.scaleb(pattern.scale)
    least, most = _decimals(value, scaled)
    rounded = round(scaled, most) + 0  # The sum drops the sign of a zero.
    pattern.frac_prec = least, most
    text = pattern.apply(rounded.scaleb(-pattern.scale), locale, value.currency, False)
    shown = max(least, numbers.get_decimal_precision(rounded))
    return Printed(text, f"{rounded:.{shown}f}".replace(".", numbers.get_decimal_symbol(locale)))


def _pattern(value: Value, locale: Locale) -> numbers.NumberPattern:
    if value.currency and not numbers.is_currency(value.currency):
        raise InputError(f"{value.currency!r} is not the ISO 4217 code of any currency")
    formats = locale.percent_formats if value.percent else locale.decimal_formats
    pattern = locale.currency_formats["standard"] if value.currency else formats[None]
    return numbers.parse_pattern(pattern)


def _decimals(value: Value, scaled: Decimal) -> tuple[int, int]:
    """The fewest and the most decimals to write. By default, only zero is written as zero."""
    if value.digits is not None:
        return int(value.digits), int(value.digits)
    if value.currency:
        return (numbers.get_currency_precision(value.currency),) * 2
    if isinstance(value.value, Decimal):
        return (max(-int(scaled.as_tuple().exponent), 0),) * 2
    if value.percent:
        return 0, max(-scaled.adjusted(), 0) if scaled else 0
    return 0, max(_USUAL_DIGITS, _USUAL_DIGITS - 1 - scaled.adjusted())


def _compact(value: Value, locale: Locale) -> Printed:
    digits = _COMPACT_DIGITS if value.digits is None else int(value.digits)
    text = numbers.format_compact_decimal(
        value.number, format_type="long", locale=locale, fraction_digits=digits
    )
    if not re.search(r"[^\W\d]", text):  # It is too small to have a word.
        return _number(value, locale)
    if value.currency:
        pattern = _pattern(value, locale)
        if "¤" in pattern.prefix[0]:
            sign = pattern.prefix[value.number < 0]
            symbol = numbers.get_currency_symbol(value.currency, locale)
            text = sign.replace("¤", symbol) + text.removeprefix("-")
        else:  # After a word, the symbol would have to be spelt out.
            text = numbers.format_compact_currency(
                value.number, value.currency, locale=locale, fraction_digits=digits
            )
    return Printed(text, f"{value.number:.0f}")
