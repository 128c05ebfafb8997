"""A number, date or time from the caller's data, before any locale has written it."""

import re
from dataclasses import KW_ONLY, dataclass
from datetime import date, datetime, time
from decimal import Decimal
from numbers import Integral, Rational, Real
from typing import Any

import numpy as np

from unparser.errors import InputError, unknown

STYLES = ("full", "long", "medium", "short")
#: The most digits on either side of the decimal mark.
MAX_DIGITS = 100


@dataclass(frozen=True)
class Value:
    """A number, date, time or datetime, to be written as the model's locale has it.

    `digits` is the number of decimals, and `currency` an ISO 4217 code. `percent` writes 0.5 as
    50%, and `compact` 1250000 as 1.3 million. `style` is "full", "long", "medium" or "short".

    Without `digits`, a number has up to three decimals, a compact one up to one, a percentage none
    and money its currency's. A small one gets more, so that it does not become zero, and a
    `Decimal` keeps its own. A datetime's time is always short, even at midnight.
    """

    value: Any
    _: KW_ONLY
    digits: int | None = None
    currency: str | None = None
    percent: bool = False
    compact: bool = False
    style: str | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "value", _native(self.value))
        if isinstance(self.value, date | time):
            self._check_time()
        else:
            self._check_number()

    def __str__(self) -> str:
        return str(self.value)

    @property
    def kind(self) -> str:
        """What a grammar table calls it."""
        for cls in (datetime, date, time):
            if isinstance(self.value, cls):
                return cls.__name__
        return "money" if self.currency else "percent" if self.percent else "number"

    @property
    def number(self) -> Decimal:
        """The number as it reads, so that 2.675 is not the float just below that."""
        return Decimal(str(self.value))

    def _check_time(self) -> None:
        if self.digits is not None or self.currency or self.percent or self.compact:
            raise InputError(f"{self} is a {self.kind}, which takes only a style")
        if self.style not in (None, *STYLES):
            raise InputError(str(unknown("style", self.style, STYLES)))

    def _check_number(self) -> None:
        digits, currency = self.digits, self.currency
        if self.style is not None:
            raise InputError(f"{self} is a number, and only dates and times take a style")
        if digits is not None and not (_is_whole(digits) and 0 <= digits <= MAX_DIGITS):
            raise InputError(f"digits is a whole number from 0 to {MAX_DIGITS}, not {digits!r}")
        if currency is not None and not re.fullmatch("[A-Z]{3}", str(currency)):
            raise InputError(f"currency is an ISO 4217 code, such as 'EUR'; not {currency!r}")
        if self.percent and (currency or self.compact):
            raise InputError("a percentage can have no currency, and cannot be compact")


@dataclass(frozen=True)
class Numeral(Value):
    """A number given without a `Value`. It keeps its digits, unless it is to be spelt out."""

    ordinal: bool = False
    spelt: bool = False

    @property
    def kind(self) -> str:
        if self.ordinal:
            return "ordinal" if self.spelt else "nth"
        return "cardinal" if self.spelt else "number"


def value_of(given: object) -> Value | None:
    """The value that a word is, unless every locale writes it as Python does."""
    if isinstance(given, Value):
        return given
    if isinstance(given, str) or _is_whole(given) or _is_ratio(given):
        return None
    return (Numeral if isinstance(given, Real | Decimal) else Value)(given)


def _is_whole(given: object) -> bool:
    return isinstance(given, Integral) and not isinstance(given, bool | np.timedelta64)


def _is_ratio(given: object) -> bool:
    return isinstance(given, Rational) and not isinstance(given, Integral)


def _native(given: Any) -> Any:
    """A scalar of NumPy or pandas as Python's own. One that is missing is refused."""
    # pandas's NA answers every comparison with itself.
    unequal = given.is_nan() if isinstance(given, Decimal) else given != given
    if given is None or unequal is True or unequal is np.True_ or _is_na(given, unequal):
        raise InputError(f"{given!r} cannot be a word; is a value missing from the data?")
    if isinstance(given, np.datetime64):
        days = np.datetime_data(given.dtype)[0] in ("Y", "M", "W", "D")
        given = given.astype("datetime64[D]" if days else "datetime64[us]").item()
        if not isinstance(given, date):
            raise InputError("a date must be in the years 1 to 9999")
    if isinstance(given, date | time):
        return given
    if isinstance(given, bool | np.timedelta64) or not isinstance(given, Real | Decimal):
        raise InputError(
            f"{given!r} cannot be a word or a value: a value is a number, a date or a time, "
            "and a word is one of those, a string or a Phrase"
        )
    return _number(given)


def _is_na(given: object, unequal: object) -> bool:
    return unequal is given and not isinstance(given, bool | np.bool_)


def _number(given: Any) -> int | float | Decimal:
    if isinstance(given, Integral):
        given = int(given)
    elif not isinstance(given, Decimal):
        given = float(given if _is_ratio(given) else str(given))  # A float32 as it reads.
    exact = Decimal(given)
    if not exact.is_finite():
        raise InputError(f"{given!r} cannot be a word; is a value missing from the data?")
    if abs(exact.adjusted()) >= MAX_DIGITS:
        raise InputError(f"a number may have at most {MAX_DIGITS} digits on each side of its point")
    return given  # type: ignore[no-any-return]
