"""Attributes and their values, from vocabulary.json."""

from __future__ import annotations

import json
import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from importlib.resources import files
from typing import Any

_EPOCH = date(1970, 1, 1)
BOUNDS = frozenset(["atLeast", "above", "atMost", "below"])


@dataclass(frozen=True, slots=True)
class Range:
    """An interval of numbers, of days since 1970, or of ranks. An exact value is a point."""

    low: float
    low_closed: bool
    high: float
    high_closed: bool

    @staticmethod
    def exactly(value: float) -> Range:
        return Range(value, True, value, True)

    @property
    def is_point(self) -> bool:
        return self.low == self.high and self.low_closed and self.high_closed

    @property
    def is_empty(self) -> bool:
        return self.low > self.high or self.low == self.high and not self.is_point

    def encloses(self, other: Range) -> bool:
        starts_first = (self.low, not self.low_closed) <= (other.low, not other.low_closed)
        return starts_first and (self.high, self.high_closed) >= (other.high, other.high_closed)

    def __and__(self, other: Range) -> Range:
        low, low_open = max((self.low, not self.low_closed), (other.low, not other.low_closed))
        high, high_closed = min((self.high, self.high_closed), (other.high, other.high_closed))
        return Range(low, not low_open, high, high_closed)

    def whole(self) -> Range:
        """The whole numbers in it, between closed bounds."""
        low, high = self.low, self.high
        if math.isfinite(low):
            low = math.ceil(low) if self.low_closed else math.floor(low) + 1
        if math.isfinite(high):
            high = math.floor(high) if self.high_closed else math.ceil(high) - 1
        return Range(low, math.isfinite(low), high, math.isfinite(high))


ANY = Range(-math.inf, False, math.inf, False)

Value = Range | frozenset[str]
"""An interval, or else the members of a set or the concepts that a single value is."""

Values = Mapping[str, Value]
"""By attribute. An absent one is unknown."""


@dataclass(frozen=True, slots=True)
class Attribute:
    name: str
    side: str
    kind: str
    levels: tuple[str, ...]
    notation: str

    @property
    def is_whole(self) -> bool:
        return self.kind in ("date", "ordered")

    def holds(self, point: float) -> bool:
        if self.kind == "date":
            return (date.min - _EPOCH).days <= point <= (date.max - _EPOCH).days
        return abs(point) <= 1e100

    def nearest(self, point: float) -> float:
        """Times and timestamps count to the millisecond."""
        millis = {"time": 3_600_000, "timestamp": 86_400_000}.get(self.notation)
        return round(point * millis) / millis if millis and abs(point * millis) < 1e15 else point

    def levels_in(self, ranks: Range) -> list[str]:
        return [one for at, one in enumerate(self.levels) if ranks.encloses(Range.exactly(at))]

    def read(self, plain: Any) -> Value:
        """The value of a number, date, truth value, name, collection of names, or interval."""
        if self.kind == "number" or self.is_whole:
            if not isinstance(plain, Mapping):
                return Range.exactly(self._point(plain))
            if not plain.keys() <= BOUNDS:
                raise ValueError(f"{self.name} cannot be {plain!r}")
            low = self._point(plain.get("atLeast", plain.get("above", -math.inf)))
            high = self._point(plain.get("atMost", plain.get("below", math.inf)))
            return Range(low, "atLeast" in plain, high, "atMost" in plain)
        if isinstance(plain, bool):
            return frozenset(["yes" if plain else "no"])
        if isinstance(plain, (str, int, float)):
            return frozenset([str(plain)])
        return frozenset(map(str, plain))

    def write(self, value: Value) -> Any:
        """The reverse of `read`, in the types of JSON."""
        if isinstance(value, Range):
            if value.is_point:
                return self.show(value) if self.is_whole else value.low
            bounds = {
                "atLeast" if value.low_closed else "above": value.low,
                "atMost" if value.high_closed else "below": value.high,
            }
            return {key: bound for key, bound in bounds.items() if math.isfinite(bound)}
        names = in_order(value)
        if self.kind == "yes_no" and names in (["yes"], ["no"]):
            return names == ["yes"]
        return names if self.kind == "set" or len(names) != 1 else names[0]

    def show(self, value: Value) -> str:
        """As people write it: `foul`, `< 4`, `[45, 70)`."""
        if not isinstance(value, Range):
            return ", ".join(in_order(value))
        if value.is_point:
            return self._show(value.low)
        if value == ANY:
            return "any"
        if math.isinf(value.low):
            return ("<= " if value.high_closed else "< ") + self._show(value.high)
        if math.isinf(value.high):
            return (">= " if value.low_closed else "> ") + self._show(value.low)
        ends = f"{self._show(value.low)}, {self._show(value.high)}"
        return ("[" if value.low_closed else "(") + ends + ("]" if value.high_closed else ")")

    def _point(self, plain: Any) -> float:
        if self.kind == "date" and isinstance(plain, (str, date)):
            return (date.fromisoformat(str(plain)[:10]) - _EPOCH).days
        if self.kind == "ordered" and isinstance(plain, str):
            if plain not in self.levels:
                raise ValueError(f"{plain!r} is not one of {self.name}'s levels {self.levels}")
            return self.levels.index(plain)
        return float(plain)

    def _show(self, point: float) -> str:
        if self.kind == "date":
            return (_EPOCH + timedelta(days=round(point))).isoformat()
        if self.kind == "ordered" and 0 <= point <= len(self.levels) - 1:
            return self.levels[round(point)]
        return format(Decimal(repr(point + 0.0)).normalize(), "f")


def resource(name: str) -> Any:
    return json.loads(files(__name__.rpartition(".")[0]).joinpath(name).read_text("utf-8"))


VOCABULARY = resource("vocabulary.json")
ATTRIBUTES = {
    one["name"]: Attribute(
        one["name"], one["side"], one["kind"], tuple(one.get("levels", ())), one.get("notation", "")
    )
    for one in VOCABULARY["attributes"]
}
_ANCESTORS = {name: (name, *above) for name, above in VOCABULARY["concepts"].items()}


def alphabet(name: str) -> bytes:
    """The order in which Casewright sorts names."""
    return name.encode("utf-16-be", "surrogatepass")


def in_order(names: Iterable[str]) -> list[str]:
    return sorted(names, key=alphabet)


def ancestors(concept: str) -> tuple[str, ...]:
    """The concept and all that it entails, the nearest first."""
    return _ANCESTORS.get(concept) or (concept,)


SYNONYMS = {
    name
    for name, lineage in _ANCESTORS.items()
    if any(alphabet(up) < alphabet(name) and name in ancestors(up) for up in lineage)
}
"""The concepts that are equivalent to one which comes earlier in the alphabet."""


def closure(names: Iterable[str]) -> set[str]:
    return {above for name in names for above in ancestors(name)}


def entails(specific: Value | None, general: Value) -> bool:
    """Whether the specific value says all that the general one says."""
    if isinstance(general, Range):
        return isinstance(specific, Range) and general.encloses(specific)
    return isinstance(specific, frozenset) and general <= closure(specific)


def widen(names: Iterable[str], concepts: Iterable[str]) -> frozenset[str]:
    """The names, with the most specific of the concepts that they do not entail yet."""
    stated = frozenset(names)
    specific: list[str] = []
    for concept in in_order(concepts):
        if concept not in closure(specific):
            specific = [other for other in specific if other not in ancestors(concept)] + [concept]
    return stated | (set(specific) - closure(stated))


def number(values: Values, attribute: str) -> float:
    """The exact number, day or rank, or else NaN."""
    value = values.get(attribute)
    return value.low if isinstance(value, Range) and value.is_point else math.nan
