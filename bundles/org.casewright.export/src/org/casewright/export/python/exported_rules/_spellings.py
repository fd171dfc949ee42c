"""Numbers, times and dates as people write them. A text that is none gives NaN."""

from __future__ import annotations

import re
import unicodedata
from datetime import date
from decimal import Decimal
from math import nan

from ._values import resource

SPELLING = resource("spellings.json")
HOUR = 3_600_000
DAY = 24 * HOUR
USUAL_LAST_YEAR = 2049

_UNSIGNED = {
    ".": r"[1-9]\d{0,2}((,\d\d)+(?=,\d{3}))?([,' \u2019]\d{3})*(\.\d*)?",
    ",": r"[1-9]\d{0,2}([.' \u2019]\d{3})*(,\d*)?",
}
_DURATION = (
    r"(?:(#) ?d(?:ays?)?,? ?)?(?:(\d+:[\d:.]+)|(?:(#) ?h(?:rs?|ours?)?,? ?)?"
    r"(?:(#) ?m(?:ins?|inutes?)?,? ?)?(?:(#) ?s(?:ecs?|econds?)?)?)"
).replace("#", r"\d+(?:\.\d+)?")
_ISO_DURATION = r"(?i)P(?:(#)D)?T(?:(#)H)?(?:(#)M)?(?:(#(?:[.,]\d{0,9})?)S)?".replace(
    "#", r"[-+]?\d+"
)


def whole_match(pattern: str, text: str) -> re.Match[str] | None:
    """Only the digits 0 to 9 count as such."""
    return re.fullmatch(pattern, text, re.ASCII)


def leading_digits(text: str) -> int:
    return len(text) - len(text.lstrip("0123456789"))


def quantity(cell: str) -> tuple[str, str]:
    """A number's text and its unit, which may be empty."""
    text = re.sub("[\u2212\u2013]", "-", _plain(cell))
    signs = int(text.startswith(("-", "+", "(")))
    if currency := _currency(text[signs:]):
        return text[:signs] + text[signs + len(currency) :].strip(), currency
    end = len(text) - (text.endswith(("m2", "m3")) and text.find(" ") > 0)
    while end and (text[end - 1].isalpha() or text[end - 1] in "%°/" or _currency(text[end - 1])):
        end -= 1
    unit = text[end:]
    is_apart = text[:end].endswith(" ") or unit in SPELLING["attachedUnits"]
    if end and 0 < len(unit) <= 8 and (is_apart or _currency(unit) == unit):
        return text[:end].strip(), unit
    return text, ""


def unit_key(unit: str) -> str:
    """What is equal for day and Days, but not for mW and MW."""
    key = unit if len(unit) == 2 and unit[0] in "mM" else unit.lower()
    return key if len(key) <= 2 or key.endswith("/s") else key.removesuffix("s")


def number(text: str, decimal: str) -> float:
    """Of a text without a unit."""
    if text.endswith((",-", ".-")):  # The dash of a price like 12,- stands for no cents.
        text = text[:-1] + "0"
    if text.startswith(("-", "+")):
        sign, text = text[0], text[1:]
    elif text.startswith("(") and text.endswith(")"):
        sign, text = "-", text[1:-1]
    else:
        sign, text = ("-", text[:-1]) if text.endswith("-") else ("", text)
    ungrouped = rf"(\d+[{decimal}]?\d*|[{decimal}]\d+)([eE][+-]?\d{{1,3}})?"
    if not (whole_match(ungrouped, text) or whole_match(_UNSIGNED[decimal], text)):
        return nan
    return float(sign + re.sub(rf"[^\deE+{decimal}-]", "", text).replace(",", ".")) + 0.0


def time(cell: str) -> float:
    """The milliseconds of 21:15, 9:15 PM, 36:00:05, 1:23.45, 1h 30m, 2 days 01:30:00 or PT90M."""
    if not 2 <= len(cell) <= 48:
        return nan
    if cell[0] == "-":  # In "-1 days 23:00:00" the sign is that of the days alone.
        return nan if "day" in cell else -time(cell[1:])
    if cell[0] == "P":
        iso = whole_match(_ISO_DURATION, cell) if "T" in cell and cell[-1] in "HMS" else None
        amounts = [Decimal(one.replace(",", ".")) for one in iso.groups("0")] if iso else []
        units = (DAY, HOUR, 60_000, 1000)
        return int(sum(one * units[at] for at, one in enumerate(amounts))) if iso else nan
    if not cell[0].isdecimal():
        return nan
    text = _plain(cell).lower()
    if (clock := _clock(text)) >= 0 or not re.search("[dhms]", text):
        return clock
    if (parts := whole_match(_DURATION, text)) is None:
        return nan
    days, hours, minutes, seconds = (float(parts[at] or 0) for at in (1, 3, 4, 5))
    rest = 1000 * (3600 * hours + 60 * minutes + seconds)
    return DAY * days + (_millis(parts[2]) if parts[2] else 0) + rest


def day(text: str, is_day_first: bool, last_year: int = USUAL_LAST_YEAR) -> float:
    """Days since 1970, with a year of two digits in the century up to `last_year`."""
    if not 6 <= len(text) <= 64:
        return nan
    written = _date_and_time(text)[0]
    if len(written) == 10 and written[4] == written[7] == "-":
        return day_of(written[:4], written[5:7], written[8:], last_year)
    if len(written) == 9 and leading_digits(written) == 2 and written[2].isalpha():  # 24DEC2031
        return day_of(written[5:], written[2:5], written[:2], last_year)
    parts = re.sub("[/.,-]", " ", written).split()
    if len(parts) == 4 and len(parts[0]) > 1 and f" {parts[0].lower()}" in SPELLING["weekdays"]:
        del parts[0]
    if len(parts) != 3:
        return nan
    first, second, third = parts
    if whole_match(r"\d{4}", first):
        return day_of(first, second, third, last_year)
    if not first[0].isdecimal() or not whole_match(r"\d+", second):
        is_day_first = first[0].isdecimal()
    elif len(third) == 2 and "/" not in written and (" " in written or len(written) != 8):
        return nan  # With a short year, 1.2.10 and 1-2-10 are more often a version or a code.
    month, of_month = (second, first) if is_day_first else (first, second)
    return day_of(third, month, of_month, last_year)


def day_of(year: str, month: str, of_month: str, last_year: int = USUAL_LAST_YEAR) -> float:
    ordinal = whole_match(r"(\d\d?)(st|nd|rd|th)?", of_month)
    if ordinal is None or not whole_match(r"\d\d|\d{4}", year):
        return nan
    full = int(year) if len(year) == 4 else last_year - (last_year - int(year)) % 100
    try:
        return (date(full, _month(month), int(ordinal[1])) - date(1970, 1, 1)).days
    except ValueError:
        return nan


def time_in_utc(text: str) -> float:
    """The milliseconds from the start of a timestamp's day."""
    written = _date_and_time(text)[1].lower()
    if not written:
        return 0
    zone = re.sub(r"^[0-9:., ]*([ap]m|[ap]\.m\.|uhr)?", "", written)
    local = _clock(written[: len(written) - len(zone)].strip())
    return local - _offset(zone.replace(" ", "")) if local <= DAY else nan


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text)


def _currency(text: str) -> str:
    """The sign or code that starts the text. EUR12 is more likely the code of something."""
    if text and unicodedata.category(text[0]) == "Sc":
        return text[0]
    is_code = text[:3] in SPELLING["currencies"] and (text[3:4] in ("", " ") or text[2] == "$")
    return text[:3] if is_code else ""


def _millis(clock: str) -> float:
    parts = whole_match(r"(\d+):([0-5]\d)(?::([0-5]\d)(?:[.,](\d+))?)?", clock)
    if parts is None:
        return nan
    hours, minutes, seconds, fraction = map(float, parts.groups("0"))
    whole = hours * HOUR + minutes * 60_000 + seconds * 1000
    return whole + 1000 * fraction / 10.0 ** len(parts[4] or "")


def _clock(written: str) -> float:
    text = re.sub(r"\.m\.$", "m", written)
    if text.endswith(("am", "pm")):
        digits = text[:-2].strip()
        millis = _millis(digits if ":" in digits else f"{digits}:00")
        after_noon = 12 * HOUR * text.endswith("pm")
        return millis % (12 * HOUR) + after_noon if millis < 13 * HOUR else nan
    if text.endswith(("uhr", "h")):
        return _millis(re.sub("(uhr|h)$", "", text).strip())
    colon = text.find(":")
    if colon > 0 and text.startswith(".", colon + 3):  # A stopwatch's minutes and seconds.
        return _millis(f"{text[:colon]}:00") / 60 + _millis(f"0:00{text[colon:]}")
    return _millis(text.replace("h", ":") if colon < 0 else text)  # The French write 9h30.


def _offset(zone: str) -> float:
    sign = max(zone.find("+"), zone.find("-"))
    if sign < 0:
        return float(SPELLING["zones"].get(zone, nan) * HOUR) if zone else 0
    digits = zone[sign + 1 :].replace(":", "")
    digits = digits[: leading_digits(digits)]
    size = _millis(f"{digits[:-2]}:{digits[-2:]}" if len(digits) > 2 else f"{digits}:00")
    return -size if zone[sign] == "-" else size


def _date_and_time(cell: str) -> tuple[str, str]:
    text = _plain(cell).replace(" at ", " ")
    if text.startswith("T", 8) and ":" not in text:
        text = re.sub(r"(?a)^(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)(\d\d)", r"\1-\2-\3T\4:\5:\6", text)
    elif text[3:4] == text[-5:-4] == " ":  # Java and Unix print Wed Dec 24 21:15:00 CET 2031.
        text = re.sub(r"(?a) (\d\d:\d\d:\d\d.*) (\d{4})$", r" \2 \1", text, count=1)
    colon = text.find(":")
    if colon == 9 and text[2].isalpha() and " " not in text:  # 24DEC2031:09:30:00
        return text[:colon], text[colon + 1 :]
    end = max(text.rfind(" ", 0, colon + 1), text.rfind("T", 0, colon + 1))
    has_time = end > 0 and whole_match(r"\d+", text[end + 1 : colon])
    return (text[:end], text[end + 1 :]) if has_time else (text, "")


def _month(text: str) -> int:
    if whole_match(r"\d+", text):
        return int(text) if len(text) <= 2 else 0
    months = enumerate(SPELLING["months"] if len(text) >= 3 else (), 1)
    return next((at for at, names in months if f" {text.lower()}" in f" {names}"), 0)
