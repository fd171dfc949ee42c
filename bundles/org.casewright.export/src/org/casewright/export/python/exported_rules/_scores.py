"""The shapes of local similarities: of numbers, of stated symbols, and of covered sets."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from statistics import fmean
from typing import Any

from ._values import Range

_OVERLAPPING = 0.75
_OUTSIDE = 0.5
_SLACK = 1 + 1e-9
_LARGEST_EXPONENT = 700

_Node = Mapping[str, Any]


def _fall(falloff: Mapping[str, Any], distance: float) -> float:
    first: float = falloff["parameters"][0]
    last: float = falloff["parameters"][-1]
    if falloff["shape"] == "linear":
        return math.pow(1 - distance / first, last) if distance < first else 0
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


class NumberScores:
    """Scores a case's number, date or rank against a query's."""

    def __init__(self, stated: Mapping[str, Any]) -> None:
        even = {"shape": "linear", "parameters": [stated["span"], 1]}
        self._below = stated.get("below", even)
        self._above = stated.get("above", even)
        self._differences: list[list[float]] = stated.get("differences", [])
        self._ratios: list[list[float]] = stated.get("ratios", [])
        self._period: float = stated.get("period", 0)

    def between(self, source: Range, query: Range) -> float:
        if source.is_point and query.is_point:
            return self._of_points(source.low, query.low)
        near = nearest_turn(query, source, self._period)
        if not (source & near).is_empty:
            return 1 if source.encloses(near) else _OVERLAPPING
        if source.low >= near.high:
            return _OUTSIDE * self._of_points(source.low, near.high)
        return _OUTSIDE * self._of_points(source.high, near.low)

    def _of_points(self, source: float, query: float) -> float:
        difference = source - query - _turns(source - query, self._period)
        if difference == 0:
            return 1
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
        """Of two different symbols; None if nothing is stated for them."""
        if source not in self._paths or query not in self._paths:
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


def covered(
    cover: Mapping[str, Any],
    source: frozenset[str],
    query: frozenset[str],
    member: Callable[[str, str], float],
) -> float:
    """How well the members of one set find partners in the other."""
    if cover["of"] == "source" or cover["of"] == "larger" and len(source) > len(query):
        source, query = query, source
    rows = [[member(partner, needed) for partner in source] for needed in query]
    if not rows or not rows[0]:
        return float(not rows)
    scores = [one for row in rows for one in (row if cover["of"] == "pairs" else [max(row)])]
    if cover["by"] == "mean":
        return fmean(scores)
    return min(scores) if cover["by"] == "minimum" else max(scores)
