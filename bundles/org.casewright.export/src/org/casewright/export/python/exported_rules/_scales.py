"""Finds the spans, ranges and bounds of cases other than the exported ones."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import cache

from ._limits import lifted
from ._similarity import EXPORTED, STATED, Measure, Scales, StoredCase
from ._values import ANY, ATTRIBUTES, Range, resource

_MARGIN = 0.5
_DATA = resource("scales.json")


def scales_of(cases: Sequence[StoredCase]) -> Scales:
    """The cases are the solved ones."""

    @cache
    def texts(name: str) -> frozenset[str]:
        sides = (side for one in cases for side in (one.problem, one.solution, one.info))
        values = (side[name] for side in sides if name in side)
        return frozenset(map(ATTRIBUTES[name].show, values))

    measures = []
    for exported in EXPORTED.measures:
        stated = dict(STATED[exported.name]["similarity"])
        if exported.name in _DATA["spannedByCases"]:
            points = [_middle(one) for one in _ranges(exported.name, cases)]
            stated["span"] = max(points, default=0) - min(points, default=0)
        measures.append(Measure(exported.name, stated, texts))
    seen = {}
    for name, attribute in ATTRIBUTES.items():
        if attribute.side == "problem" and (attribute.kind == "number" or attribute.is_whole):
            if any(case.general and name not in case.problem for case in cases):
                seen[name] = ANY
            elif ranges := _ranges(name, cases):
                seen[name] = _hull(ranges)
    possible, supported = dict(EXPORTED.possible), dict(EXPORTED.supported)
    for name in possible:
        attribute = ATTRIBUTES[name]
        if STATED[name]["bounds"]["declared"] or attribute.kind != "number":
            continue
        solved = _hull(_ranges(name, cases) or [ANY])
        expected = [attribute.read(one[name]) for one in _DATA["expected"] if name in one]
        if attribute.notation != "timestamp":
            possible[name] = supported[name] = lifted(_sign(solved), expected)
        if not attribute.notation:
            widened = _closed(_widened(solved.low, -1), _widened(solved.high, 1))
            supported[name] = lifted(widened, expected) & possible[name]
    return Scales(measures, seen, possible, supported)


def _ranges(name: str, cases: Sequence[StoredCase]) -> list[Range]:
    values = (case.problem.get(name, case.solution.get(name)) for case in cases)
    return [value for value in values if isinstance(value, Range)]


def _closed(low: float, high: float) -> Range:
    return Range(low, math.isfinite(low), high, math.isfinite(high))


def _hull(ranges: Sequence[Range]) -> Range:
    return _closed(min(one.low for one in ranges), max(one.high for one in ranges))


def _middle(interval: Range) -> float:
    ends = [end for end in (interval.low, interval.high) if math.isfinite(end)]
    return ends[0] + (ends[-1] - ends[0]) / 2 if ends else 0


def _sign(seen: Range) -> Range:
    if seen.low >= 0:
        return _closed(0, math.inf)
    return _closed(-math.inf, 0) if seen.high <= 0 else ANY


def _widened(end: float, direction: int) -> float:
    return end * (1 + direction * math.copysign(_MARGIN, end))
