"""How alike problems are."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any

from ._scores import NumberScores, StatedScores, covered
from ._values import (
    ATTRIBUTES,
    SYNONYMS,
    VOCABULARY,
    Range,
    Value,
    Values,
    closure,
    entails,
    resource,
)
from ._words import EditSimilarity, WordSimilarity

_ONE_SIDED = 0.1
_RESOLUTION = 1e9


def rounded(share: float) -> float:
    """Keeps the order of adding from breaking a tie."""
    return round(share * _RESOLUTION) / _RESOLUTION


@dataclass(frozen=True)
class StoredCase:
    """A general case stands for all problems that fit it, so that its silence means "any"."""

    key: str
    general: bool
    problem: Values
    solution: Values
    info: Values = field(default_factory=dict)

    def covers(self, query: Values) -> bool:
        return self.general and all(
            entails(query.get(name), value) for name, value in self.problem.items()
        )


@cache
def _exported_texts(name: str) -> frozenset[str]:
    """The attribute's distinct values among the exported cases that have a solution."""
    attribute = ATTRIBUTES[name]
    solutions = [one.name for one in ATTRIBUTES.values() if one.side == "solution"]
    return frozenset(
        attribute.show(attribute.read(case[name]))
        for case in resource("cases.json").values()
        if name in case and any(solution in case for solution in solutions)
    )


class Measure:
    """One attribute's weight and local similarity."""

    def __init__(
        self, name: str, stated: Mapping[str, Any], texts: Callable[[str], frozenset[str]]
    ) -> None:
        self.name = name
        self._texts = texts
        self.weight: float = stated["weight"]
        self._exact: bool = stated["exact"]
        self._numbers = NumberScores(stated)
        self._stated = StatedScores(stated)
        self._cover: Mapping[str, Any] = stated.get("cover", {})
        self._grams: int = stated.get("grams", 0)
        self._missing: float = stated.get("missing", _ONE_SIDED)
        self.counts: str = stated.get("counts", "mean")
        self.is_averaged = self.counts in ("mean", "squared")
        self._text: str | None = stated.get("text")
        self._topics: Sequence[Mapping[str, Any]] = stated.get("topics", ())

    @cached_property
    def text(self) -> WordSimilarity | EditSimilarity | None:
        """None unless its values are compared by their words or letters."""
        if self._text is None:
            return None
        texts = self._texts(self.name)
        if self._text == "words":
            return WordSimilarity(texts, self._topics)
        return EditSimilarity(texts, self._text == "verbatim")

    def between(self, source: Value | None, query: Value | None, general: bool) -> float:
        score = self._score(source, query, general)
        return score * score if self.counts == "squared" else score

    def bound(self, score: float) -> float:
        """What the whole is at most, if the attribute limits it, or at least, if it suffices."""
        return min(1, self.weight * score)

    def _score(self, source: Value | None, query: Value | None, general: bool) -> float:
        if source is None:
            return 1 if general else self._missing
        if query is None:
            return _ONE_SIDED
        if general and entails(query, source):
            return 1
        if self._cover and not isinstance(source, Range) and not isinstance(query, Range):
            return covered(self._cover, source, query, self._of_members)
        return self._of_values(source, query)

    def _of_members(self, source: str, query: str) -> float:
        members = self._cover["members"]
        if members == "entailment":
            return float(query in closure([source]))
        if members == "numbers":
            return self._numbers.of_members(source, query)
        if members != "symbols":
            return EditSimilarity((), members == "verbatim").between(source, query)
        return self._of_values(frozenset([source]), frozenset([query]))

    def _of_values(self, source: Value, query: Value) -> float:
        if self._stated:
            listed = self._stated.between(*map(ATTRIBUTES[self.name].show, (source, query)))
            if listed is not None:
                return listed
        if source == query:
            return self._numbers.of_equal
        if isinstance(source, Range) and isinstance(query, Range):
            return self._numbers.between(source, query)
        if self._exact or isinstance(source, Range) or isinstance(query, Range):
            return 0
        if self.text:
            return self.text.between(*map(ATTRIBUTES[self.name].show, (source, query)))
        ours, theirs = self._parts(source), self._parts(query)
        return len(ours & theirs) / max(1, len(ours | theirs))

    def _parts(self, value: frozenset[str]) -> set[str]:
        """Its runs of letters, or else its ancestors."""
        if not self._grams:
            return closure(value) - SYNONYMS
        name = ATTRIBUTES[self.name].show(value)
        return {name[at : at + self._grams] for at in range(len(name) - self._grams + 1)}


@dataclass(frozen=True)
class Scales:
    """What follows from the solved cases as a whole.

    Attributes:
        seen: by attribute of the problem, from the least value to the greatest.
        possible: by number or date of the solution, what no answer leaves.
        supported: likewise, for an answer that only fitted rules made.
    """

    measures: Sequence[Measure]
    seen: Mapping[str, Range]
    possible: Mapping[str, Range]
    supported: Mapping[str, Range]


def _range(name: str, interval: Mapping[str, Any]) -> Range:
    read = ATTRIBUTES[name].read(interval)
    assert isinstance(read, Range)
    return read


STATED: dict[str, Any] = {one["name"]: one for one in VOCABULARY["attributes"]}
_BOUNDS = {name: one["bounds"] for name, one in STATED.items() if "bounds" in one}
EXPORTED = Scales(
    [
        Measure(name, one["similarity"], _exported_texts)
        for name, one in STATED.items()
        if "similarity" in one
    ],
    {name: _range(name, one["seen"]) for name, one in STATED.items() if "seen" in one},
    {name: _range(name, one["possible"]) for name, one in _BOUNDS.items()},
    {name: _range(name, one["supported"]) for name, one in _BOUNDS.items()},
)
SCALES: ContextVar[Scales] = ContextVar("scales", default=EXPORTED)
"""Those of the cases that the present thread is answering from."""


def overall(source: StoredCase, query: Values, bridged: Mapping[str, float]) -> float:
    """The weighted similarity over the attributes that the query states.

    `bridged` has, by attribute, the share of its difference that adaptation makes good.
    """
    lost = compared = floor = 0.0
    limits = []
    for measure in SCALES.get().measures:
        ours, theirs = source.problem.get(measure.name), query.get(measure.name)
        if theirs is not None:
            difference = 1 - measure.between(ours, theirs, source.general)
            difference *= 1 - bridged.get(measure.name, 0)
            if measure.is_averaged:
                lost += measure.weight * difference
                compared += measure.weight
            elif measure.counts == "limiting":
                limits.append(measure.bound(1 - difference))
            else:
                floor = max(floor, measure.bound(1 - difference))
    if compared:
        limits.append(1 - lost / compared)
    return rounded(max(floor, min(limits, default=0)))


@dataclass(frozen=True)
class LocalScore:
    """What one attribute adds to a case's similarity. The shares add up to that."""

    value: Any
    similarity: float
    share: float


def scores(source: StoredCase, query: Values) -> dict[str, LocalScore]:
    """By attribute that the query states."""
    compared = [measure for measure in SCALES.get().measures if measure.name in query]
    weight = sum(measure.weight for measure in compared if measure.is_averaged)
    found = {}
    for measure in compared:
        value = source.problem.get(measure.name)
        local = measure.between(value, query[measure.name], source.general)
        plain = None if value is None else ATTRIBUTES[measure.name].write(value)
        share = rounded(local * measure.weight / weight) if measure.is_averaged else 0
        found[measure.name] = LocalScore(plain, rounded(local), share)
    return found


class Scorer:
    """Scores many cases column by column, comparing a query with each distinct value once."""

    def __init__(self, cases: Sequence[StoredCase]) -> None:
        self._cases = cases
        self._columns = []
        for measure in SCALES.get().measures:
            distinct: dict[tuple[Value | None, bool], int] = {}
            keys = ((case.problem.get(measure.name), case.general) for case in cases)
            codes = [distinct.setdefault(key, len(distinct)) for key in keys]
            self._columns.append((measure, list(distinct), codes))

    def similarities(self, query: Values) -> list[float]:
        if not all(measure.is_averaged for measure in SCALES.get().measures):
            return [overall(case, query, {}) for case in self._cases]
        lost = [0.0] * len(self._cases)
        compared = 0.0
        for measure, values, codes in self._columns:
            if (asked := query.get(measure.name)) is not None:
                losses = [
                    measure.weight * (1 - measure.between(value, asked, general))
                    for value, general in values
                ]
                lost = [so_far + losses[code] for so_far, code in zip(lost, codes)]
                compared += measure.weight
        return [rounded(1 - part / compared) if compared else 0 for part in lost]
