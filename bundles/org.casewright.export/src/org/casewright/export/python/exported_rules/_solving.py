"""Retrieves cases, adapts each and combines their solutions."""

from __future__ import annotations

import heapq
import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Context
from typing import Any, TypeVar

from ._chaining import Guide
from ._firing import Adaptation, Rule, fire
from ._similarity import Scorer, StoredCase, overall, rounded
from ._values import ATTRIBUTES, VOCABULARY, Attribute, Range, Value, Values, alphabet

_RETRIEVAL = VOCABULARY["retrieval"]
_NEIGHBOURS: int = _RETRIEVAL["neighbours"]
_GUIDED_CANDIDATES = 50
_SOFTENING = 0.001
_DIGITS = Context(prec=12, rounding=ROUND_HALF_UP)

_T = TypeVar("_T")


@dataclass(frozen=True)
class Source:
    """A retrieved case. It has no hops if it covers the query, and several if rules chained."""

    stored: StoredCase
    similarity: float
    hops: Sequence[Adaptation]

    @property
    def solution(self) -> Values:
        return self.hops[-1].solution if self.hops else self.stored.solution


@dataclass(frozen=True)
class Answer:
    """A solution by attribute, and its sources, the best first."""

    solution: dict[str, Any]
    sources: Sequence[Source]

    @property
    def rules(self) -> list[Rule]:
        """Those that took effect on any source."""
        applied = {rule for source in self.sources for hop in source.hops for rule in hop.applied}
        return sorted(applied, key=lambda rule: alphabet(rule.name))

    @property
    def explanation(self) -> str:
        lines = []
        for source in self.sources:
            fit = f"similarity {source.similarity:.3f}" if source.hops else "covers the query"
            lines.append(f"Case {source.stored.key} ({fit}): {_show(source.stored.solution)}")
            for hop in source.hops:
                for rule in hop.applied:
                    lines.append(f"  Rule {rule.name}: {hop.effect(rule)}")
                    lines += [f"    {line}" for line in rule.because.splitlines()]
                lines += [f"  {clash}" for clash in hop.clashes]
            if source.solution != source.stored.solution:
                lines.append(f"  Adapted: {_show(source.solution)}")
        return "\n".join(lines)


class Solver:
    """Its queries already hold what the ontology entails."""

    def __init__(self, cases: Iterable[StoredCase], rules: Iterable[Rule]) -> None:
        self._cases = [case for case in cases if case.solution]
        self._rules = sorted(rules, key=lambda rule: alphabet(rule.name))
        self._guide = Guide(self._rules)
        self._scorer = Scorer(self._cases)

    def solve(self, query: Values) -> Answer:
        if not self._cases:
            raise ValueError("No case has a solution, so there is nothing to retrieve")
        if covering := [Source(case, 1, ()) for case in self._cases if case.covers(query)]:
            return _combine(covering)
        count = max(_GUIDED_CANDIDATES, _NEIGHBOURS) if _RETRIEVAL["guided"] else _NEIGHBOURS
        similarities = self._scorer.similarities(query)
        bar = heapq.nlargest(count, similarities)[-1]
        nearest = [one for one in zip(similarities, self._cases) if one[0] >= bar]
        if _RETRIEVAL["guided"]:
            # The number of chains grows with the square of the rules, so only the best are tried.
            tried = max(_NEIGHBOURS, 3, min(_GUIDED_CANDIDATES, 500 // max(1, len(self._rules))))
            direct = [((self._guide.direct(one[1], query), one[0]), one) for one in nearest]
            nearest = _leading(direct, tried)
        routes = []
        for similarity, case in nearest:
            score, hops = self._route(case, query)
            routes.append(((score, similarity), Source(case, similarity, hops)))
        return _combine(_leading(routes, _NEIGHBOURS))

    def adapt(self, case: StoredCase, query: Values) -> Answer:
        return _combine([Source(case, overall(case, query, {}), self._route(case, query)[1])])

    def _route(self, case: StoredCase, query: Values) -> tuple[float, Sequence[Adaptation]]:
        if _RETRIEVAL["guided"]:
            return self._guide.route(case, query)
        return 0, [fire(self._rules, case.problem, case.solution, query)]


def _leading(scored: Iterable[tuple[tuple[float, float], _T]], count: int) -> list[_T]:
    """So many of the best, and all that tie with the last."""
    ranked = sorted(scored, key=lambda one: one[0], reverse=True)
    return [item for score, item in ranked if score >= ranked[:count][-1][0]]


def _show(values: Values) -> str:
    return "; ".join(f"{name}: {ATTRIBUTES[name].show(value)}" for name, value in values.items())


def _combine(sources: Sequence[Source]) -> Answer:
    closest = 1 - max(source.similarity for source in sources) + _SOFTENING
    votes: dict[str, dict[Value, float]] = {}
    for source in sources:
        weight = math.pow(closest / (1 - source.similarity + _SOFTENING), _RETRIEVAL["sharpness"])
        for name, value in source.solution.items():
            ballot = votes.setdefault(name, {})
            ballot[value] = ballot.get(value, 0) + weight
    solution = {
        name: attribute.write(_elect(attribute, votes[name]))
        for name, attribute in ATTRIBUTES.items()
        if name in votes
    }
    return Answer(solution, sources)


def _elect(attribute: Attribute, votes: Mapping[Value, float]) -> Value:
    """Numbers are averaged, members of a set need a majority, and a tie goes by the alphabet."""
    total = sum(votes.values())
    points = {
        value.low: weight / total
        for value, weight in votes.items()
        if isinstance(value, Range) and value.is_point
    }
    if attribute.kind != "ordered" and len(points) == len(votes):
        if attribute.notation:
            return Range.exactly(attribute.nearest(_average(points)))
        average = float(_DIGITS.create_decimal(repr(_average(points))))
        return Range.exactly(math.floor(average + 0.5) if attribute.is_whole else average)
    if attribute.kind == "set" and _NEIGHBOURS > 1:
        members: dict[str, float] = {}
        for value, weight in votes.items():
            for name in value if isinstance(value, frozenset) else ():
                members[name] = members.get(name, 0) + weight
        return frozenset(name for name in members if rounded(members[name] / total) > 0.5)
    return min(votes, key=lambda one: (-rounded(votes[one] / total), alphabet(attribute.show(one))))


def _average(shares: Mapping[float, float]) -> float:
    if _RETRIEVAL["average"] == "mean":
        return sum(point * share for point, share in shares.items())
    ascending = sorted(shares)
    below = 0.0
    for point, following in zip(ascending, ascending[1:]):
        below += shares[point]
        if rounded(below) >= 0.5:
            return (point + following) / 2 if rounded(below) == 0.5 else point
    return ascending[-1]
