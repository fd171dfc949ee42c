"""How far an answer can be trusted: its bounds, interval and chance, and when it is declined."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from ._firing import Rule
from ._scores import nearest_turn
from ._similarity import SCALES, STATED, Measure, StoredCase, rounded
from ._values import ANY, ATTRIBUTES, Range, Value, Values

_TOLERANCE = 1e-9
_SMOOTHING = 0.05
_REACH = 10


@dataclass(frozen=True)
class Vote:
    """How the vote on one attribute went.

    Attributes:
        voted: its result, before any bound.
        disagreement: for an average, the mean distance of the proposals from it; else the share of
            the weight that is against the result.
        tied: the values that lead alike, the result first; none unless there are several.
    """

    voted: Value
    averaged: bool
    disagreement: float
    tied: Sequence[Value] = ()


def is_outside(name: str, value: Value | None) -> bool:
    """Whether the value lies wholly below or above those of all cases."""
    seen = SCALES.get().seen.get(name, ANY)
    period = STATED[name].get("similarity", {}).get("period", 0)
    return isinstance(value, Range) and (seen & nearest_turn(value, seen, period)).is_empty


def turned(stated: Values) -> Values:
    """The problem with each cyclic number on the turn that the cases use, such as hour 24 for 0."""
    problem = dict(stated)
    for name, value in stated.items():
        period = STATED[name].get("similarity", {}).get("period", 0)
        if period and STATED[name]["kind"] == "number" and isinstance(value, Range):
            seen = SCALES.get().seen.get(name, ANY)
            if (seen & value).is_empty and not is_outside(name, value):
                problem[name] = nearest_turn(value, seen, period)
    return problem


def _is_within_reach(name: str, value: Value | None) -> bool:
    """A fitted rate or proportion is trusted for some widths of the cases' range beyond it."""
    seen = SCALES.get().seen.get(name, ANY)
    reach = _REACH * (seen.high - seen.low)
    reached = Range(seen.low - reach, True, seen.high + reach, True)
    return isinstance(value, Range) and not (reached & value).is_empty


def bounded(
    name: str, voted: Value, query: Values, fired: Iterable[Rule], stored: Iterable[Values]
) -> Value:
    """The vote's result, or the bound that it passes. `stored` has the sources' own solutions."""
    if not isinstance(voted, Range) or not voted.is_point:
        return voted
    is_fitted = all(
        rule.evidence and not (shift.is_open_ended and by and is_outside(by, query.get(by)))
        for rule in fired
        for shift in rule.shifts
        for by in [shift.by]
        if shift.attribute == name
    )
    bounds = STATED[name]["bounds"]
    # A source from elsewhere may show that more is possible than the cases here do.
    others = [] if bounds["declared"] else [one.get(name) for one in stored]
    allowed = lifted(SCALES.get().possible[name], others)
    if is_fitted:
        allowed &= lifted(SCALES.get().supported[name], others)
    return Range.exactly(max(allowed.low, min(allowed.high, voted.low)))


def lifted(bounds: Range, others: Iterable[Value | None]) -> Range:
    """Without each bound that one of the other values passes."""
    low, high = bounds.low, bounds.high
    for value in others:
        if isinstance(value, Range) and value.high < low - _TOLERANCE * abs(low):
            low = -math.inf
        if isinstance(value, Range) and value.low > high + _TOLERANCE * abs(high):
            high = math.inf
    return Range(low, math.isfinite(low), high, math.isfinite(high))


def _model(name: str, kind: str, query: Values) -> Any:
    """That of the queries which state about as much."""
    weight = sum(measure.weight for measure in SCALES.get().measures)
    stated = sum(measure.weight for measure in SCALES.get().measures if measure.name in query)
    share = rounded(stated / weight) if weight else 1
    bands = (one for one in STATED[name].get("partial", ()) if share < one["statedBelow"])
    return next(bands, STATED[name]).get(kind)


def interval(
    name: str, value: Value, vote: Vote, query: Values, similarity: float
) -> tuple[Any, Any] | None:
    """The ends between which a number or a date lies nine times in ten."""
    model = _model(name, "interval", query)
    if model is None or not vote.averaged or not isinstance(value, Range):
        return None
    half = model["multiple"]
    distance = max(0, 1 - similarity)
    terms = {"disagreement": vote.disagreement, "distance": distance, "size": abs(value.low)}
    for key, term in terms.items():
        half *= math.pow(1 + term / model[key]["unit"], model[key]["exponent"])
    possible = SCALES.get().possible[name]
    low = min(value.low, max(possible.low, value.low - half))
    high = max(value.low, min(possible.high, value.low + half))
    attribute = ATTRIBUTES[name]
    if attribute.is_whole:
        low, high = math.floor(low + 0.5), math.floor(high + 0.5)
    return attribute.write(Range.exactly(low)), attribute.write(Range.exactly(high))


def chance(name: str, vote: Vote, query: Values, similarity: float) -> float | None:
    """How often such a symbol or set is right. Values that tie are equally likely."""
    model = _model(name, "chance", query)
    if model is None:
        return None
    agreement = math.log((1 - vote.disagreement + _SMOOTHING) / (vote.disagreement + _SMOOTHING))
    usual, distance = model["usualDistance"], max(0, 1 - similarity)
    nearness = (usual - distance) / (usual + distance)
    odds = model["intercept"] + model["byAgreement"] * agreement + model["byNearness"] * nearness
    least: float = model["leastSimilarity"]
    reach = similarity / least if similarity < least else 1
    return min(reach * reach / (1 + math.exp(-odds)), 1 / max(1, len(vote.tied)))


class Resemblance:
    """Tells whether a query resembles no case, by what it states, one value at a time."""

    def __init__(self, cases: Sequence[StoredCase]) -> None:
        self._cases = cases
        self._symbols: dict[str, tuple[set[Value], bool, bool]] = {}

    def objection(
        self,
        stated: Collection[str],
        query: Values,
        applied: Sequence[Rule],
        similarity: float,
        has_demands: bool,
    ) -> str | None:
        # A rule without evidence does not rest on the cases, so it may well hold beyond them.
        written = [rule for rule in applied if not rule.evidence]
        handled: set[str | None] = {one.attribute for rule in written for one in rule.target}
        handled.update(shift.by for rule in written for shift in rule.shifts)
        extrapolated = (one.by for rule in applied for one in rule.shifts if one.is_open_ended)
        handled.update(by for by in extrapolated if by and _is_within_reach(by, query.get(by)))
        compared = [measure for measure in SCALES.get().measures if measure.name in stated]
        foreign, familiar = [], 0
        for measure in compared:
            value = query[measure.name]
            if measure.name in handled or self._is_familiar(measure, value):
                familiar += 1
            elif isinstance(value, Range) or measure.text or not self._seen(measure.name)[1]:
                foreign.append(measure.name)
        if len(foreign) > familiar:
            names = " or ".join(filter(None, [", ".join(foreign[:-1]), foreign[-1]]))
            return f"No case resembles the query in {names}."
        if compared and similarity == 0 and not applied:
            meeting = " that meets the demands" if has_demands else ""
            return f"No case{meeting} resembles the query in anything."
        return None

    def _is_familiar(self, measure: Measure, value: Value) -> bool:
        if isinstance(value, Range):
            seen = SCALES.get().seen.get(measure.name)
            if seen is None:
                return False
            return not (seen & value).is_empty or measure.between(seen, value, False) > 0
        values, _, is_open = self._seen(measure.name)
        if is_open or not value or value in values:
            return True
        if measure.text:
            return measure.text.resembles_any(ATTRIBUTES[measure.name].show(value))
        return any(measure.between(other, value, False) > 0 for other in values)

    def _seen(self, name: str) -> tuple[set[Value], bool, bool]:
        """The cases' values, whether they mostly differ, and whether a general case allows any."""
        if name not in self._symbols:
            known = [case.problem[name] for case in self._cases if name in case.problem]
            is_open = any(case.general and name not in case.problem for case in self._cases)
            self._symbols[name] = set(known), 2 * len(set(known)) > len(known), is_open
        return self._symbols[name]
