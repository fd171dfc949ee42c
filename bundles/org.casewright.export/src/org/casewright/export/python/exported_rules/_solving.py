"""Retrieves cases, adapts each and combines their solutions."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import ROUND_HALF_UP, Context
from functools import cache
from typing import Any, TypeVar

from ._chaining import Guide
from ._demands import Demand
from ._firing import Adaptation, Rule, fire
from ._limits import Resemblance, Vote, bounded, chance, interval, is_outside, turned
from ._inference import complete_query
from ._similarity import LocalScore, Scorer, StoredCase, overall, rounded, scores
from ._values import ATTRIBUTES, VOCABULARY, Attribute, Range, Value, Values, alphabet

_RETRIEVAL = VOCABULARY["retrieval"]
_NEIGHBOURS: int = _RETRIEVAL["neighbours"]
_GUIDED_CANDIDATES = 50
_MOST_CHAINING = 5_000_000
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
class RankedCase:
    """One of the cases nearest to a query, with its stored solution and its scores by attribute."""

    key: str
    similarity: float
    solution: dict[str, Any]
    attributes: dict[str, LocalScore]


@dataclass(frozen=True)
class Answer:
    """A solution by attribute, its sources with the best first, and its limits.

    Attributes:
        solution: empty if the query is declined.
        proposal: what the sources give, even then.
        declined: why it is.
        outside: the attributes whose value in the query lies beyond those of all cases.
        bounded: the attributes on which the solution is a bound that the sources passed.
        tied: the values that led a tied vote, of which the solution has the first.
        interval: the ends between which a number or a date lies nine times in ten.
        chance: how often such a symbol or set is right.
    """

    solution: dict[str, Any]
    sources: Sequence[Source]
    proposal: dict[str, Any] = field(default_factory=dict)
    declined: str | None = None
    outside: Sequence[str] = ()
    bounded: Sequence[str] = ()
    tied: Mapping[str, Sequence[Any]] = field(default_factory=dict)
    interval: Mapping[str, tuple[Any, Any]] = field(default_factory=dict)
    chance: Mapping[str, float] = field(default_factory=dict)

    @property
    def solved(self) -> bool:
        return self.declined is None

    @property
    def undecided(self) -> list[str]:
        """The attributes on which the vote was tied."""
        return list(self.tied)

    @property
    def rules(self) -> list[Rule]:
        """Those that took effect on any source."""
        applied = {rule for source in self.sources for hop in source.hops for rule in hop.applied}
        return sorted(applied, key=lambda rule: alphabet(rule.name))

    @property
    def explanation(self) -> str:
        lines = [self.declined] if self.declined else []
        lines += [f"The query's {name} is outside the cases' range." for name in self.outside]
        lines += [f"The sources give a {name} beyond its bounds." for name in self.bounded]
        lines += [f"The sources are evenly split on {name}." for name in self.tied]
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
    def __init__(self, cases: Iterable[StoredCase], rules: Iterable[Rule]) -> None:
        self._cases = [case for case in cases if case.solution]
        self._rules = sorted(rules, key=lambda rule: alphabet(rule.name))
        self._is_small = len(self._cases) * len(self._rules) ** 2 <= _MOST_CHAINING
        self._guide = Guide(self._rules)
        self._scorer = Scorer(self._cases)
        self._resemblance = Resemblance(self._cases)
        self._stated = {frozenset(case.problem) for case in self._cases if not case.general}
        plain = [rule.where_stated() for rule in self._rules if not rule.reads_gaps]
        self._partial = Solver(self._cases, plain) if plain != self._rules else None

    def solve(self, stated: Values, threshold: float | None, demands: Sequence[Demand]) -> Answer:
        if not self._cases:
            raise ValueError("No case has a solution, so there is nothing to retrieve")
        query = complete_query(turned(stated))
        if self._partial and self._stated and not any(map(set(query).issuperset, self._stated)):
            # Gaps that no one case has together mean nothing.
            return self._partial.solve(stated, threshold, demands)
        outside = [name for name, value in stated.items() if is_outside(name, value)]
        covering = self._covering(query, demands)
        sources = covering or self._retrieve(query, demands)
        if not sources:
            return Answer({}, [], declined=self._conflict(query, demands), outside=outside)
        if not _meet(sources, query, demands):
            # A mean can hit a forbidden number, and a majority can lose all of a demanded kind.
            sources = next(([one] for one in sources if _meet([one], query, demands)), sources)
            if broken := _broken(_outcome(sources, _votes(sources), query), demands):
                return Answer({}, [], declined=_unmet(broken), outside=outside)
        votes = _votes(sources)
        if covering:
            return _combine(sources, votes, query)
        answer = replace(_combine(sources, votes, query), outside=outside)
        similarity = max(source.similarity for source in sources)
        if not stated and not demands:
            declined: str | None = "The query states nothing."
        elif threshold is None:
            declined = self._resemblance.objection(
                stated, query, answer.rules, similarity, bool(demands)
            )
        else:
            too_far = similarity < threshold
            declined = f"No source reaches the similarity {threshold:g}." if too_far else None
        if declined:
            return Answer({}, sources, answer.proposal, declined, outside)
        if any(demand.attribute.side == "solution" for demand in demands):
            return answer
        return _with_certainty(answer, votes, query, similarity)

    def adapt(self, case: StoredCase, stated: Values) -> Answer:
        query = complete_query(turned(stated))
        sources = [Source(case, overall(case, query, {}), self._route(case, query)[1])]
        return _combine(sources, _votes(sources), query)

    def nearest(self, stated: Values, count: int, demands: Sequence[Demand]) -> list[RankedCase]:
        query = complete_query(turned(stated))
        found = self._nearest(query, count, lambda case: all(one.admits(case) for one in demands))
        return [
            RankedCase(case.key, similarity, _plain(case.solution), scores(case, query))
            for similarity, case in found[:count]
        ]

    def _nearest(
        self, query: Values, count: int, is_usable: Callable[[StoredCase], bool]
    ) -> list[tuple[float, StoredCase]]:
        """So many of the most similar, and all that tie with the last."""
        scored = zip(self._scorer.similarities(query), self._cases)
        found: list[tuple[float, StoredCase]] = []
        for similarity, case in sorted(scored, key=lambda one: -one[0]):
            if found and len(found) >= count and similarity < found[-1][0]:
                break
            if is_usable(case):
                found.append((similarity, case))
        return found

    def _covering(self, query: Values, demands: Sequence[Demand]) -> list[Source]:
        admitted = (case for case in self._cases if case.covers(query) and _admits(case, demands))
        general = (Source(case, 1, ()) for case in admitted)
        return [source for source in general if _is_allowed(source, query, demands)]

    def _usability(self, query: Values, demands: Sequence[Demand]) -> Callable[[StoredCase], bool]:
        """Tells whether a case meets the demands, by one firing or by its best chain."""
        changed = {one.attribute for rule in self._rules for one in rule.edits}
        changed |= {one.attribute for rule in self._rules for one in rule.shifts}
        settled = [demand for demand in demands if demand.attribute.name not in changed]

        @cache
        def nearest_keys() -> set[str]:
            found = self._nearest(query, _GUIDED_CANDIDATES, lambda case: _admits(case, demands))
            return {case.key for _, case in found[:_GUIDED_CANDIDATES]}

        def is_usable(case: StoredCase) -> bool:
            if not _admits(case, demands):
                return False
            if self._passes_at_once(case, query, demands):
                return True
            if not _RETRIEVAL["guided"] or not (self._is_small or case.key in nearest_keys()):
                return False
            if not _is_allowed(Source(case, 0, ()), query, settled):
                return False
            hops = self._route(case, _target(query, demands))[1]
            return _is_allowed(Source(case, 0, hops), query, demands)

        return is_usable

    def _passes_at_once(self, case: StoredCase, query: Values, demands: Sequence[Demand]) -> bool:
        if all(demand.attribute.side != "solution" for demand in demands):
            return True
        once = fire(self._rules, case.problem, case.solution, _target(query, demands))
        return _is_allowed(Source(case, 0, [once]), query, demands)

    def _conflict(self, query: Values, demands: Sequence[Demand]) -> str:
        """Names demands that no case meets together, though it would without any one of them."""
        conflict = list(demands)
        for demand in demands:
            others = [one for one in conflict if one != demand]
            usable = map(self._usability(query, others), self._cases)
            if others and not self._covering(query, others) and not any(usable):
                conflict = others
        of_solution = any(demand.attribute.side == "solution" for demand in conflict)
        if _RETRIEVAL["guided"] and not self._is_small and of_solution:
            return _unmet(conflict) + " Chains of rules were tried from the nearest cases only."
        return _unmet(conflict)

    def _retrieve(self, query: Values, demands: Sequence[Demand]) -> list[Source]:
        count = max(_GUIDED_CANDIDATES, _NEIGHBOURS) if _RETRIEVAL["guided"] else _NEIGHBOURS
        nearest = self._nearest(query, count, self._usability(query, demands))
        target = _target(query, demands)
        if _RETRIEVAL["guided"]:
            # The number of chains grows with the square of the rules, so only the best are tried.
            tried = max(_NEIGHBOURS, 3, min(_GUIDED_CANDIDATES, 500 // max(1, len(self._rules))))
            direct = [((self._guide.direct(one[1], target), one[0]), one) for one in nearest]
            ranked = _leading(direct, len(direct))
            free = len(_leading(direct, tried))
            nearest = ranked[:free] + [
                one for one in ranked[free:] if not self._passes_at_once(one[1], query, demands)
            ]
        routes = []
        for similarity, case in nearest:
            score, hops = self._route(case, target)
            if len(hops) > 1 and not _is_allowed(Source(case, similarity, hops), query, demands):
                score = self._guide.direct(case, target)
                hops = [fire(self._rules, case.problem, case.solution, target)]
            routes.append(((score, similarity), Source(case, similarity, hops)))
        return _leading(routes, _NEIGHBOURS)

    def _route(self, case: StoredCase, query: Values) -> tuple[float, Sequence[Adaptation]]:
        if _RETRIEVAL["guided"]:
            return self._guide.route(case, query)
        return 0, [fire(self._rules, case.problem, case.solution, query)]


def _with_certainty(
    answer: Answer, votes: Mapping[str, Vote], query: Values, similarity: float
) -> Answer:
    intervals, chances = {}, {}
    for name, vote in votes.items():
        value = ATTRIBUTES[name].read(answer.solution[name])
        if ends := interval(name, value, vote, query, similarity):
            intervals[name] = ends
        if (share := chance(name, vote, query, similarity)) is not None:
            chances[name] = share
    return replace(answer, interval=intervals, chance=chances)


def _target(query: Values, demands: Sequence[Demand]) -> Values:
    """A stated value that breaks a demand still ranks the cases, but no rule may adapt to it."""
    forbidden = {demand.attribute.name for demand in demands if not demand.is_met_by(query)}
    return {name: value for name, value in query.items() if name not in forbidden}


def _admits(case: StoredCase, demands: Sequence[Demand]) -> bool:
    return all(one.attribute.side == "solution" or one.admits(case) for one in demands)


def _broken(solution: Values, demands: Sequence[Demand]) -> list[Demand]:
    asked = (demand for demand in demands if demand.attribute.side == "solution")
    return [demand for demand in asked if not demand.is_met_by(solution)]


def _is_allowed(source: Source, query: Values, demands: Sequence[Demand]) -> bool:
    own = {name: Vote(value, False, 0) for name, value in source.solution.items()}
    return not _broken(_outcome([source], own, query), demands)


def _meet(sources: Sequence[Source], query: Values, demands: Sequence[Demand]) -> bool:
    return not demands or not _broken(_outcome(sources, _votes(sources), query), demands)


def _unmet(demands: Sequence[Demand]) -> str:
    *first, last = (f'"{demand.text}"' for demand in demands)
    named = f"{', '.join(first)} and {last} together" if first else last
    return f"No case meets {named}."


def _plain(values: Values) -> dict[str, Any]:
    return {name: ATTRIBUTES[name].write(value) for name, value in values.items()}


def _leading(scored: Iterable[tuple[tuple[float, float], _T]], count: int) -> list[_T]:
    """So many of the best, and all that tie with the last."""
    ranked = sorted(scored, key=lambda one: one[0], reverse=True)
    return [item for score, item in ranked if score >= ranked[:count][-1][0]]


def _show(values: Values) -> str:
    return "; ".join(f"{name}: {ATTRIBUTES[name].show(value)}" for name, value in values.items())


def _outcome(sources: Sequence[Source], votes: Mapping[str, Vote], query: Values) -> Values:
    hops = [hop for source in sources for hop in source.hops]
    fired = {rule for hop in hops for rule in (*hop.applied, *hop.overruled)}
    stored = [source.stored.solution for source in sources]
    return {name: bounded(name, vote.voted, query, fired, stored) for name, vote in votes.items()}


def _combine(sources: Sequence[Source], votes: Mapping[str, Vote], query: Values) -> Answer:
    values = _outcome(sources, votes, query)
    solution = _plain(values)
    ties = {name: list(map(ATTRIBUTES[name].write, vote.tied)) for name, vote in votes.items()}
    return Answer(
        solution,
        sources,
        dict(solution),
        bounded=[name for name, value in values.items() if value != votes[name].voted],
        tied={name: leading for name, leading in ties.items() if leading},
    )


def _votes(sources: Sequence[Source]) -> dict[str, Vote]:
    closest = 1 - max(source.similarity for source in sources) + _SOFTENING
    votes: dict[str, dict[Value, float]] = {}
    for source in sources:
        weight = math.pow(closest / (1 - source.similarity + _SOFTENING), _RETRIEVAL["sharpness"])
        for name, value in source.solution.items():
            ballot = votes.setdefault(name, {})
            ballot[value] = ballot.get(value, 0) + weight
    return {name: _elect(one, votes[name]) for name, one in ATTRIBUTES.items() if name in votes}


def _elect(attribute: Attribute, votes: Mapping[Value, float]) -> Vote:
    """Numbers are averaged, members of a set need a majority, and a tie goes by the alphabet."""
    total = sum(votes.values())
    points = {
        value.low: weight / total
        for value, weight in votes.items()
        if isinstance(value, Range) and value.is_point
    }
    if attribute.kind != "ordered" and len(points) == len(votes):
        if attribute.notation:
            average = attribute.nearest(_average(points))
        else:
            average = float(_DIGITS.create_decimal(repr(_average(points))))
        average = math.floor(average + 0.5) if attribute.is_whole else average
        spread = sum(abs(point - average) * share for point, share in points.items())
        return Vote(Range.exactly(average), True, spread)
    if attribute.kind == "set" and _NEIGHBOURS > 1:
        members: dict[str, float] = {}
        for value, weight in votes.items():
            for name in value if isinstance(value, frozenset) else ():
                members[name] = members.get(name, 0) + weight
        shares = {name: rounded(weight / total) for name, weight in members.items()}
        won = frozenset(name for name, share in shares.items() if share > 0.5)
        level = frozenset(name for name, share in shares.items() if share >= 0.5)
        # A set is as doubtful as its most disputed member.
        doubt = max((min(share, 1 - share) for share in shares.values()), default=0)
        return Vote(won, False, doubt, (won, level) if won != level else ())
    most = rounded(max(votes.values()) / total)
    leaders = [value for value, weight in votes.items() if rounded(weight / total) == most]
    leaders.sort(key=lambda one: alphabet(attribute.show(one)))
    return Vote(leaders[0], False, 1 - most, leaders if len(leaders) > 1 else ())


def _average(shares: Mapping[float, float]) -> float:
    if _RETRIEVAL["average"] == "mean":
        parts = [point * share for point, share in shares.items()]
        mean, size = sum(parts), sum(abs(part) for part in parts)
        # What is left of votes that cancel is rounding, and its sign must not decide on a bound.
        return 0.0 if abs(mean) < size * 10.0**-_DIGITS.prec else mean
    ascending = sorted(shares)
    below = 0.0
    for point, following in zip(ascending, ascending[1:]):
        below += shares[point]
        if rounded(below) >= 0.5:
            return (point + following) / 2 if rounded(below) == 0.5 else point
    return ascending[-1]
