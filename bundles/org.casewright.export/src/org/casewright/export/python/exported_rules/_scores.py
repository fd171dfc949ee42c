"""The shapes of local similarities: of numbers, of stated symbols, and of covered sets."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Mapping
from datetime import date, timedelta
from statistics import fmean
from typing import Any

from ._values import Range

_OVERLAPPING = 0.75
_OUTSIDE = 0.5
_SLACK = 1 + 1e-9
_LARGEST_EXPONENT = 700
_EPOCH = date(1970, 1, 1)
_DAYS_IN_400_YEARS = 146_097
_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?")
_DATE = re.compile(r"\d{4}-\d\d-\d\d")

_Node = Mapping[str, Any]


def _fall(falloff: Mapping[str, Any], distance: float) -> float:
    first: float = falloff["parameters"][0]
    last: float = falloff["parameters"][-1]
    if falloff["shape"] == "linear":
        power: float = falloff["parameters"][1]
        return last * math.pow(1 - distance / first, power) if distance < first else 0
    if falloff["shape"] == "smooth":
        return 1 / (1 + math.exp(min((distance - first) / last, _LARGEST_EXPONENT)))
    return float(distance <= first * _SLACK) if falloff["shape"] == "step" else first


def _on_curve(points: list[list[float]], position: float) -> float:
    if position < points[0][0]:
        return points[0][1]
    for (start, low), (end, high) in zip(points, points[1:]):
        if position < end:
            return low + (position - start) / (end - start) * (high - low)
    return points[-1][1]


def _month(days: float) -> int:
    """Counted from the start of year 0. The calendar repeats after 400 years."""
    cycles, rest = divmod(math.floor(days), _DAYS_IN_400_YEARS)
    day = _EPOCH + timedelta(rest)
    return 12 * (400 * cycles + day.year) + day.month - 1


def _difference(unit: str, source: float, query: float) -> float:
    if unit == "plain" or source == query:
        return source - query
    if unit == "percent":
        return 100 * (source - query) / abs(query) if query else math.copysign(math.inf, source)
    months = 12 if unit == "years" else 1
    return _month(source) // months - _month(query) // months


def _number(member: str) -> float:
    """The number or the day that a member spells; else NaN."""
    if _NUMBER.fullmatch(member):
        return float(member)
    try:
        return (date.fromisoformat(member) - _EPOCH).days if _DATE.fullmatch(member) else math.nan
    except ValueError:
        return math.nan


class NumberScores:
    """Scores a case's number, date or rank against a query's."""

    def __init__(self, stated: Mapping[str, Any]) -> None:
        even = {"shape": "linear", "parameters": [stated["span"], 1, 1]}
        self._below = stated.get("below", even)
        self._above = stated.get("above", even)
        self._differences: list[list[float]] = stated.get("differences", [])
        self._ratios: list[list[float]] = stated.get("ratios", [])
        self._period: float = stated.get("period", 0)
        self._unit: str = stated.get("unit", "plain")
        centre = 1 if self._ratios else 0
        points = self._ratios or self._differences
        self.of_equal: float = next((score for at, score in points if at == centre), 1)

    def of_members(self, source: str, query: str) -> float:
        ours, theirs = _number(source), _number(query)
        if math.isfinite(ours) and math.isfinite(theirs):
            return self._of_points(ours, theirs)
        return self.of_equal if source == query else 0

    def between(self, source: Range, query: Range) -> float:
        if source.is_point and query.is_point:
            return self._of_points(source.low, query.low)
        near = nearest_turn(query, source, self._period)
        if not (source & near).is_empty:
            return self.of_equal * (1 if source.encloses(near) else _OVERLAPPING)
        if source.low >= near.high:
            return _OUTSIDE * self._of_points(source.low, near.high)
        return _OUTSIDE * self._of_points(source.high, near.low)

    def _of_points(self, source: float, query: float) -> float:
        difference = _difference(self._unit, source, query)
        difference -= _turns(difference, self._period)
        if difference == 0:
            return self.of_equal
        if self._ratios:
            return _on_curve(self._ratios, source / query) if query else 0
        if self._differences:
            return _on_curve(self._differences, difference)
        return _fall(self._below if difference < 0 else self._above, abs(difference))


def _turns(difference: float, period: float) -> float:
    return period * math.floor(difference / period + 0.5) if period else 0


def nearest_turn(moved: Range, fixed: Range, period: float) -> Range:
    """The range, moved by whole periods to lie nearest to the other. An open one stays."""
    ours, theirs = fixed.high - fixed.low, moved.high - moved.low
    if not math.isfinite(ours + theirs):
        return moved
    shift = _turns(fixed.low + ours / 2 - (moved.low + theirs / 2), period)
    return Range(moved.low + shift, moved.low_closed, moved.high + shift, moved.high_closed)


def _leaves(node: _Node) -> int:
    return sum(map(_leaves, node.get("children", []))) or 1


class StatedScores:
    """The scores that a table or a tree gives to pairs of symbols."""

    def __init__(self, stated: Mapping[str, Any]) -> None:
        self._pairs: dict[tuple[str, str], float] = {}
        for pair in sorted(stated["pairs"], key=lambda pair: "directed" in pair):
            self._pairs[pair["first"], pair["second"]] = pair["similarity"]
            if "directed" not in pair:
                self._pairs[pair["second"], pair["first"]] = pair["similarity"]
        self._tree: Mapping[str, Any] = stated.get("tree", {})
        self._paths: dict[str, list[_Node]] = {}
        if self._tree:
            self._add_paths([self._tree["root"]])

    def __bool__(self) -> bool:
        return bool(self._pairs or self._paths)

    def between(self, source: str, query: str) -> float | None:
        """None if nothing is stated for them."""
        if source == query or source not in self._paths or query not in self._paths:
            return self._pairs.get((source, query))
        ours, theirs = self._paths[source], self._paths[query]
        lowest = [one for one, other in zip(ours, theirs) if one is other][-1]
        similarity: float = lowest["similarity"]
        if lowest is not ours[-1] and lowest is not theirs[-1]:
            return similarity
        meaning = self._tree["source" if lowest is ours[-1] else "target"]
        if meaning == "average":
            return similarity + (1 - similarity) / _leaves(lowest)
        return similarity if meaning == "pessimistic" else 1

    def _add_paths(self, path: list[_Node]) -> None:
        if "name" in path[-1]:
            self._paths[path[-1]["name"]] = path
        for child in path[-1].get("children", []):
            self._add_paths([*path, child])


def _in_order(names: frozenset[str]) -> list[str]:
    """As Java sorts them, so that all targets choose the same partners."""
    return sorted(names, key=lambda name: name.encode("utf-16-be", "surrogatepass"))


def _best(rows: list[list[float]], partners: str) -> list[float]:
    """Each member's score. Of equally good partners, it takes the first."""
    free = list(range(len(rows[0])))
    scores = []
    for row in rows:
        if free:
            chosen = max(free, key=row.__getitem__)
            scores.append(row[chosen])
            if partners != "shared":
                free.remove(chosen)
        elif partners == "once":
            scores.append(0)
    return scores


def covered(
    cover: Mapping[str, Any],
    source: frozenset[str],
    query: frozenset[str],
    member: Callable[[str, str], float],
) -> float:
    """How well the members of one set find partners in the other."""
    if cover["of"] == "source" or cover["of"] == "larger" and len(source) > len(query):
        source, query = query, source
    partners = _in_order(source)
    rows = [[member(partner, needed) for partner in partners] for needed in _in_order(query)]
    if not rows or not rows[0]:
        return float(not rows)
    if cover["of"] == "pairs":
        scores = [one for row in rows for one in row]
    else:
        scores = _best(rows, cover["partners"])
    if cover["by"] == "mean":
        return fmean(scores)
    return min(scores) if cover["by"] == "minimum" else max(scores)
