"""Finds the way from a case to a target on which the rules make good the most differences."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from ._firing import Adaptation, Rule, fire
from ._similarity import StoredCase, overall
from ._values import ATTRIBUTES, Range, Value, Values

_MOST_HOPS = 3


@dataclass(frozen=True)
class _Way:
    """A way so far.

    Attributes:
        trust: by attribute that has moved, the trust in the rules that moved it.
        owed: attributes on which a rule was shown another value than the target's.
        spent: the rules that may not fire any more, such as a fixed amount that was added.
    """

    hops: tuple[Adaptation, ...]
    problem: Values
    solution: Values
    trust: Mapping[str, float]
    owed: frozenset[str] = frozenset()
    spent: frozenset[Rule] = frozenset()


class Guide:
    def __init__(self, rules: Sequence[Rule]) -> None:
        self._rules = rules
        self._most_trust = _trust(rules, {})

    def direct(self, source: StoredCase, target: Values) -> float:
        """The score of one firing."""
        start = _Way((), source.problem, source.solution, {})
        return overall(source, target, self._hop(start, target).trust)

    def route(self, source: StoredCase, target: Values) -> tuple[float, Sequence[Adaptation]]:
        """The best score with its hops: the fewest, then the first by the names of their rules."""
        start = _Way((), source.problem, source.solution, {})
        best = self._hop(start, target)
        # A rule that loses a clash in one firing must not get its way by a detour.
        ways = [replace(start, spent=best.hops[0].overruled)]
        score = overall(source, target, best.trust)
        for _ in range(1, _MOST_HOPS):
            if score >= overall(source, target, self._most_trust):
                break
            ways = [further for way in ways for further in self._onward(way, target)]
            for way in ways:
                ended = self._hop(way, target)
                last = ended.hops[-1].applied
                paid = last and way.owed <= _trust(last, way.problem).keys()
                if paid and (other := overall(source, target, ended.trust)) > score:
                    best, score = ended, other
        return score, best.hops

    def _onward(self, way: _Way, target: Values) -> Iterator[_Way]:
        reached = [way.problem, target]
        for rule in self._rules:
            if rule in way.spent or not rule.accepts_source(way.problem, way.solution):
                continue
            waypoint = _waypoint(rule, way.problem, target)
            if waypoint in reached:
                continue
            further = self._hop(way, waypoint)
            applied = further.hops[-1].applied
            if rule in applied:
                reached.append(waypoint)
                owed = {name for name in way.owed if waypoint.get(name) != target.get(name)}
                owed |= {c.attribute for one in applied for c in one.target if not c.holds(target)}
                yield replace(further, owed=frozenset(owed))

    def _hop(self, way: _Way, to: Values) -> _Way:
        def moves(name: str) -> bool:
            return way.problem.get(name) != to.get(name)

        left = (rule for rule in self._rules if rule not in way.spent)
        hop = fire(left, way.problem, way.solution, to)
        # A value that moves on without a rule is no longer handled.
        trust = {name: share for name, share in way.trust.items() if not moves(name)}
        for name, share in _trust(hop.applied, way.problem).items():
            if moves(name):
                trust[name] = way.trust.get(name, 1) * share
        fixed = {rule for rule in hop.applied if any(one.by is None for one in rule.shifts)}
        return _Way((*way.hops, hop), to, hop.solution, trust, way.owed, way.spent | fixed)


def _trust(rules: Iterable[Rule], source: Values) -> dict[str, float]:
    """By attribute that the rules bridge from the source, the highest confidence among them."""
    trust: dict[str, float] = {}
    for rule in rules:
        for name in rule.bridged(source):
            share = 1 if math.isnan(rule.confidence) else rule.confidence
            trust[name] = max(trust.get(name, 0), share)
    return trust


def _waypoint(rule: Rule, problem: Values, target: Values) -> Values:
    """The present values where the rule accepts them, else the target's, else its own.

    Its own must lie between the two. If the rule leads nowhere, the problem stays as it is.
    """
    waypoint = dict(problem)
    for name in {one.attribute for one in rule.target if not one.holds(problem)}:
        if all(one.holds(target) for one in rule.target if one.attribute == name):
            if name in target:
                waypoint[name] = target[name]
            else:
                del waypoint[name]
            continue
        if name not in rule.via or name not in problem or name not in target:
            return problem
        waypoint[name] = ATTRIBUTES[name].read(rule.via[name])
        if not _lies_between(waypoint[name], problem[name], target[name]):
            return problem
    return waypoint


def _lies_between(via: Value, start: Value, end: Value) -> bool:
    """A set lies between two others if it has all that both have, and only what one has."""
    if isinstance(via, Range):
        assert isinstance(start, Range) and isinstance(end, Range)
        return _ascend(start, via, end) or _ascend(end, via, start)
    assert isinstance(start, frozenset) and isinstance(end, frozenset)
    return start & end <= via <= start | end


def _ascend(*ranges: Range) -> bool:
    return all(low.high <= high.low and (low & high).is_empty for low, high in pairwise(ranges))
