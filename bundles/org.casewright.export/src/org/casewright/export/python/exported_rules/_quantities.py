"""Reads a number, date or time as the cases write theirs, or refuses one with two readings."""

from __future__ import annotations

import math
import time
from decimal import Decimal
from functools import cache

from . import _spellings
from ._spellings import DAY, HOUR, SPELLING, USUAL_LAST_YEAR, day, day_of
from ._values import Attribute

_EXAMPLES = {"time": "a time such as 21:15", "timestamp": "a time such as 2024-03-31T21:15"}
_SERIAL_OF_1970 = 25_569
_CLEAR_LEAD = 3


def refusal(attribute: Attribute, plain: object, advice: str) -> ValueError:
    return ValueError(f"{attribute.name} cannot be {plain!r}. {advice}")


def bounded(attribute: Attribute, plain: object, number: float) -> float:
    if abs(number) > 1e100:
        raise refusal(attribute, plain, "It is beyond 1e100 in size.")
    return float(number)


class QuantityReader:
    """For one value. It settles each doubt once, so that the ends of an interval are read alike."""

    def __init__(self, attribute: Attribute) -> None:
        self._attribute = attribute
        self._cases = _notation(attribute.name)
        self._decimal: str | None = None
        self._is_day_first: bool | None = None
        self._is_last_century: bool | None = None
        self._starts_with_minutes: bool | None = None
        self._unit = ""

    def read(self, text: str) -> float:
        """A number, days since 1970, or hours. NaN if the text is none."""
        if self._attribute.kind == "date":
            days = self._day_or_serial(text)
            return days if math.isnan(days) else math.floor(days)
        if self._attribute.notation == "timestamp":
            return _rounded(self._day_or_serial(text) * DAY + _spellings.time_in_utc(text)) / DAY
        return self._hours(text) if self._attribute.notation == "time" else self._number(text)

    def no_value(self, text: str) -> ValueError:
        usual = "a date such as 2024-03-31" if self._attribute.is_whole else "a number such as 4.5"
        example = _EXAMPLES.get(self._attribute.notation, usual)
        return refusal(self._attribute, text, f"Give {example}.")

    def _holds(self, setting: str) -> bool:
        return self._cases[setting] == "true"

    def _number(self, text: str) -> float:
        number, unit = _spellings.quantity(text)
        by_point, by_comma = _spellings.number(number, "."), _spellings.number(number, ",")
        value = by_comma if math.isnan(by_point) else by_point
        may_be_interval = math.isnan(by_point) and number.startswith("(")
        if not math.isnan(by_comma) and (value != by_comma or may_be_interval):
            if self._holds("groups") or self._cases["decimal"] in number:
                self._decimal = self._cases["decimal"]
            if self._decimal is None:
                advice = (
                    "It may be a negative amount."
                    " Write that with a minus, or an interval like (4, 5)."
                    if may_be_interval
                    else "Its mark may start decimals or group thousands."
                    " Leave the mark out, or add a 0 at the end."
                )
                raise refusal(self._attribute, text, advice)
            value = by_point if self._decimal == "." else by_comma
        if math.isnan(value) or not unit:
            return bounded(self._attribute, text, value)
        is_share = unit == "%" and self._holds("holds_shares")
        is_named = _spellings.unit_key(self._cases["named_unit"]) == _spellings.unit_key(unit)
        if not (self._unit or self._cases["unit"] or is_share or is_named):
            cause = f'neither their cells nor their heading name "{unit}"'
            advice = f"Give a bare number in the cases' unit, since {cause}."
            raise refusal(self._attribute, text, advice)
        self._unit = self._unit or self._cases["unit"] or unit
        if _spellings.unit_key(self._unit) != _spellings.unit_key(unit):
            raise refusal(self._attribute, text, f'Give it in "{self._unit}".')
        value = bounded(self._attribute, text, value)
        return float(Decimal(repr(value)).scaleb(-2)) if is_share else value

    def _hours(self, text: str) -> float:
        millis = _spellings.time(text)
        if text.find(":") == len(text) - 3 and " " not in text and not math.isnan(millis):
            if self._starts_with_minutes is None:
                self._starts_with_minutes = self._settle_time(text, millis)
            millis /= 60 if self._starts_with_minutes else 1
        return _rounded(millis) / HOUR

    def _settle_time(self, text: str, millis: float) -> bool:
        """It starts with hours if it is a likely time of day among those of the cases."""
        short = max(float(self._cases["longest_short"]), millis)
        other = float(self._cases["longest_other"])
        is_padded = self._holds("is_padded") or text.find(":") > 1
        is_night = max(short, other) < DAY / 4 and not is_padded
        exceeds_stopwatch = self._holds("is_stopwatch") and short > 2 * other
        if not (self._holds("holds_durations") or short > DAY or is_night or exceeds_stopwatch):
            return False
        if not self._cases["says_minutes"]:
            advice = "Give hours, minutes and seconds, as in 0:03:45."
            raise refusal(self._attribute, text, f"It may start with hours or minutes. {advice}")
        return self._holds("says_minutes")

    def _day_or_serial(self, text: str) -> float:
        digits = _spellings.leading_digits(text)
        if digits == len(text) or digits == 5 and text[digits] == ".":
            is_number = _spellings.whole_match(r"\d+\.?\d*([eE][+-]?\d+)?", text)
            if is_number and 10_000 <= float(text) <= 80_000:  # The years 1927 to 2119.
                return float(text) - _SERIAL_OF_1970
            return day_of(text[:4], text[4:6], text[6:]) if digits == 8 else math.nan
        if digits == 4:
            return day(text, True)
        is_day_first = self._order(text)
        usual = day(text, is_day_first)
        if math.isnan(usual) or usual == day(text, is_day_first, USUAL_LAST_YEAR + 100):
            return usual
        if self._cases["last_year"]:
            return day(text, is_day_first, int(self._cases["last_year"]))
        earlier = day(text, is_day_first, 1999)
        if usual == earlier or not self._is_doubted(usual):
            return usual
        if self._is_last_century is None:
            self._is_last_century = self._holds("holds_births") or self._settle_century(text)
        return earlier if self._is_last_century else usual

    def _order(self, text: str) -> bool:
        """Whether the day comes first."""
        if self._is_day_first is None:
            readings = [day(text, True), day(text, False)]
            fits = [not math.isnan(one) for one in readings]
            if readings[0] == readings[1] or not any(fits):
                return True
            if not self._holds("is_binding") and (not all(fits) or 0 < text.find(".") <= 2):
                self._is_day_first = fits[0]
            elif self._cases["order"]:
                self._is_day_first = self._cases["order"] == "DAY_FIRST"
            else:
                advice = "It may start with the day or with the month. Write it like 2024-03-31."
                raise refusal(self._attribute, text, advice)
        return self._is_day_first

    def _is_doubted(self, days: float) -> bool:
        if self._holds("holds_births"):
            return days > time.time() * 1000 // DAY
        return days >= day_of("2030", "1", "1")

    def _settle_century(self, text: str) -> bool:
        """Whether the doubted years come much closer to the cases' other dates in the last one."""
        first, last, ahead, behind = (
            float(self._cases[name])
            for name in ("first_sure", "last_sure", "first_ahead", "last_behind")
        )
        is_day_first = not math.isnan(day(text, True))
        before = max(0, first - max(behind, day(text, is_day_first, 1999)))
        after = max(0, min(ahead, day(text, is_day_first)) - last)
        if _CLEAR_LEAD * before < after:
            return True
        if _CLEAR_LEAD * after < before and first >= day_of("2000", "1", "1"):
            return False
        advice = "Its year may lie in the last century or in this one. Give all four digits."
        raise refusal(self._attribute, text, advice)


@cache
def _notation(name: str) -> dict[str, str]:
    return dict(setting.split("=", 1) for setting in SPELLING["notations"][name])


def _rounded(millis: float) -> float:
    return round(millis) if math.isfinite(millis) else math.nan
