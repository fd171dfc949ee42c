"""What rules are made of, and what they do to a solution."""

from __future__ import annotations

import math
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from ._values import ATTRIBUTES, Range, Value, Values, ancestors, closure, in_order, number, widen
from ._words import contains_any

Bound = float | str | None


@dataclass(frozen=True)
class Condition:
    """One demand on one attribute."""

    attribute: str
    test: Callable[[Value], bool]
    holds_if_unknown: bool = False

    def holds(self, values: Values) -> bool:
        value = values.get(self.attribute)
        return self.holds_if_unknown if value is None else self.test(value)


def unknown(attribute: str) -> Condition:
    """The value is not stated. No other condition holds of such a value."""
    return Condition(attribute, lambda value: False, holds_if_unknown=True)


def has(attribute: str, *concepts: str) -> Condition:
    """The value, or a member of it, is one of the concepts or lies below one."""
    return _on_concepts(attribute, concepts, True)


def lacks(attribute: str, *concepts: str) -> Condition:
    """The value is known, and entails none of the concepts."""
    return _on_concepts(attribute, concepts, False)


def lies(
    attribute: str,
    *,
    at_least: Bound = None,
    above: Bound = None,
    at_most: Bound = None,
    below: Bound = None,
) -> Condition:
    """The value lies wholly within the bounds, which are numbers, ISO dates or levels."""
    bounds = {"atLeast": at_least, "above": above, "atMost": at_most, "below": below}
    return within(attribute, {key: one for key, one in bounds.items() if one is not None})


def within(attribute: str, interval: Mapping[str, Any]) -> Condition:
    allowed = ATTRIBUTES[attribute].read(interval)
    assert isinstance(allowed, Range)
    is_whole = ATTRIBUTES[attribute].is_whole
    encloses = allowed.encloses

    def test(value: Value) -> bool:
        return isinstance(value, Range) and encloses(value.whole() if is_whole else value)

    return Condition(attribute, test)


def _on_concepts(attribute: str, concepts: Collection[str], wanted: bool) -> Condition:
    def meets(names: Iterable[str]) -> bool:
        if ATTRIBUTES[attribute].notation == "text":
            return contains_any(names, concepts) == wanted
        return closure(names).isdisjoint(concepts) != wanted

    def test(value: Value) -> bool:
        if isinstance(value, Range):
            return all(meets([level]) for level in ATTRIBUTES[attribute].levels_in(value))
        return meets(value)

    return Condition(attribute, test)


@dataclass(frozen=True)
class Edit:
    """All that one rule does to the symbols of one attribute. It applies whole or not at all."""

    attribute: str
    remove: Sequence[str] = ()
    add: Sequence[str] = ()
    keep: Sequence[str] = ()

    def describe(self) -> str:
        gone, gained = " and ".join(self.remove), " and ".join(self.add)
        if not self.add:
            return f"remove {gone} from {self.attribute}"
        if ATTRIBUTES[self.attribute].kind != "set":
            return f"set {self.attribute} to {gained}"
        if not self.remove:
            return f"add {gained} to {self.attribute}"
        return f"replace {gone} with {gained} in {self.attribute}"

    def removes(self, *decisions: str) -> bool:
        return not closure(decisions).isdisjoint(self.remove)

    def clashes_with(self, other: Edit) -> bool:
        ours, theirs = closure(self.add), closure(other.add)
        includes, included = ours.issuperset(other.add), theirs.issuperset(self.add)
        if ATTRIBUTES[self.attribute].kind != "set" and self.add and other.add:
            return not (includes and included)
        same_decision = self.removes(*other.remove) or other.removes(*self.remove)
        return (
            self.removes(*set(other.add) - ours)
            or other.removes(*set(self.add) - theirs)
            or (same_decision and not includes and not included)
        )


@dataclass(frozen=True)
class Shift:
    """A change to a number: a factor or an amount, from a term of the source and of the target."""

    attribute: str
    multiplies: bool
    size: Callable[[float, float], float]
    by: str | None = None
    term: Callable[[Values], float] = lambda problem: 1
    is_open_ended: bool = False
    reads_gap: bool = False

    def between(self, source: Values, target: Values) -> float:
        return self.size(self.term(source), self.term(target))


def increase(attribute: str, amount: float) -> Shift:
    return Shift(attribute, False, lambda source, target: amount)


def multiply(attribute: str, factor: float) -> Shift:
    return Shift(attribute, True, lambda source, target: factor)


def per_unit(attribute: str, by: str, amount: float) -> Shift:
    """Adds the amount for each unit that the target has more than the source."""
    return Shift(
        attribute,
        False,
        lambda source, target: amount * (target - source),
        by,
        lambda problem: number(problem, by),
        is_open_ended=True,
    )


def in_proportion(attribute: str, by: str, power: float) -> Shift:
    """Multiplies by a power of the target's value over the source's."""
    scaling = _scaling(attribute, by, lambda problem: number(problem, by), power)
    return replace(scaling, is_open_ended=True)


def by_table(
    attribute: str,
    by: str,
    entries: Mapping[str, float],
    adds: bool = False,
    if_unknown: float | None = None,
) -> Shift:
    """Multiplies by the target's entry over the source's, or adds their difference.

    The nearest listed ancestor counts. A table without entries only asks if the value is known.
    """

    def entry(problem: Values) -> float:
        if not entries:
            return 0 if adds else 1
        value = problem[by]
        if isinstance(value, Range):
            value = frozenset(ATTRIBUTES[by].levels_in(value) if value.is_point else ())
        lineage = (above for name in in_order(value) for above in ancestors(name))
        return next((entries[name] for name in lineage if name in entries), math.nan)

    return _listing(attribute, by, entry, adds, if_unknown)


def by_members(
    attribute: str,
    by: str,
    entries: Mapping[str, float],
    adds: bool = False,
    if_unknown: float | None = None,
) -> Shift:
    """As `by_table`, but every listed member, concept or word that a value has counts."""
    tests = [(has(by, name), entries[name]) for name in in_order(entries)]

    def entry(problem: Values) -> float:
        counted = [size for test, size in tests if test.holds(problem)]
        return sum(counted) if adds else math.prod(counted)

    return _listing(attribute, by, entry, adds, if_unknown)


def by_curve(
    attribute: str,
    by: str,
    *knots: tuple[float, float],
    adds: bool = False,
    if_unknown: float | None = None,
) -> Shift:
    """As `by_table`, straight between the ascending knots and flat beyond them."""

    def entry(problem: Values) -> float:
        at = number(problem, by)
        if math.isnan(at):
            return at
        if at < knots[0][0]:
            return knots[0][1]
        for (left, low), (right, high) in zip(knots, knots[1:]):
            if at < right:
                return low + (high - low) * (at - left) / (right - left)
        return knots[-1][1]

    return _listing(attribute, by, entry, adds, if_unknown)


def _listing(
    attribute: str, by: str, entry: Callable[[Values], float], adds: bool, if_unknown: float | None
) -> Shift:
    def term(problem: Values) -> float:
        if by in problem:
            return entry(problem)
        return math.nan if if_unknown is None else if_unknown

    shift = _adding(attribute, by, term) if adds else _scaling(attribute, by, term)
    return replace(shift, reads_gap=if_unknown is not None)


def _adding(attribute: str, by: str, term: Callable[[Values], float]) -> Shift:
    return Shift(attribute, False, lambda source, target: target - source, by, term)


def _scaling(attribute: str, by: str, term: Callable[[Values], float], power: float = 1) -> Shift:
    return Shift(
        attribute,
        True,
        lambda source, target: math.pow(target / source, power),
        by,
        lambda problem: value if (value := term(problem)) > 0 else math.nan,
    )


@dataclass(frozen=True, eq=False)
class Rule:
    """An adaptation rule.

    Attributes:
        solution: conditions on the source's solution, before any rule has changed it.
        evidence: how many of how many pairs of cases confirm it.
        composed_of: the rules that stand back when it fires.
        via: values that it accepts in a target, through which a chain of rules may pass.
        to_be_stated: the attributes without which a target does not fire it.
    """

    name: str
    source: Sequence[Condition] = ()
    target: Sequence[Condition] = ()
    solution: Sequence[Condition] = ()
    edits: Sequence[Edit] = ()
    shifts: Sequence[Shift] = ()
    because: str = ""
    priority: int = 0
    more_specific_than: Collection[str] = ()
    evidence: tuple[int, int] | None = None
    composed_of: Collection[str] = ()
    via: Mapping[str, Any] = field(default_factory=dict)
    to_be_stated: Collection[str | None] = ()

    @cached_property
    def confidence(self) -> float:
        """NaN if no evidence is recorded."""
        return self.evidence[0] / max(1, self.evidence[1]) if self.evidence else math.nan

    @property
    def reads_gaps(self) -> bool:
        """Whether it has learned from the cases what a gap in the target means."""
        return self.evidence is not None and any(one.holds_if_unknown for one in self.target)

    def where_stated(self) -> Rule:
        """The rule without what its tables have learned from the cases of a gap in the target."""
        read = [shift.by for shift in self.shifts if shift.reads_gap and self.evidence]
        return replace(self, to_be_stated=read) if read and not self.to_be_stated else self

    def bridged(self, source: Values) -> set[str]:
        """What it computes with, and where it asks of the target what the source lacks."""
        read = {shift.by for shift in self.shifts if shift.by is not None}
        return read | {one.attribute for one in self.target if not one.holds(source)}

    def accepts_source(self, problem: Values, solution: Values) -> bool:
        return all(one.holds(problem) for one in self.source) and all(
            one.holds(solution) for one in self.solution
        )

    def fires(self, source: Values, solution: Values, target: Values) -> bool:
        return (
            all(one.holds(target) for one in self.target)
            and all(name in target for name in self.to_be_stated)
            and self.accepts_source(source, solution)
            and not any(
                math.isnan(term)
                for one in self.shifts
                for term in (number(solution, one.attribute), one.term(source), one.term(target))
            )
        )


@dataclass(frozen=True)
class Adaptation:
    """What one firing makes of a solution, with the rules that took effect and their clashes."""

    source: Values
    target: Values
    solution: Values
    applied: Sequence[Rule]
    overruled: frozenset[Rule]
    clashes: Sequence[str]

    def effect(self, rule: Rule) -> str:
        """What a rule did here, with its numbers worked out: `multiply price by 1.5`."""
        parts = [edit.describe() for edit in rule.edits]
        for shift in rule.shifts:
            verb = "multiply" if shift.multiplies else "change"
            parts.append(f"{verb} {shift.attribute} by {shift.between(self.source, self.target):g}")
        return ", ".join(parts)


def fire(rules: Iterable[Rule], source: Values, solution: Values, target: Values) -> Adaptation:
    """Fires the rules, which are in the order of their names, once."""
    fired = [rule for rule in rules if rule.fires(source, solution, target)]
    steps = {name for rule in fired for name in rule.composed_of}
    acting = [rule for rule in fired if rule.name not in steps]
    edits: dict[str, dict[Rule, Edit]] = {}
    shifts: dict[str, list[Shift]] = {}
    for rule in acting:
        for edit in rule.edits:
            edits.setdefault(edit.attribute, {})[rule] = edit
        for shift in rule.shifts:
            shifts.setdefault(shift.attribute, []).append(shift)

    adapted = dict(solution)
    won: set[Rule] = set()
    clashes: list[str] = []
    for attribute, entrants in edits.items():
        winners = _winners(entrants, clashes)
        won.update(winners)
        after = _edited(attribute, list(winners.values()), adapted.pop(attribute, None))
        if after is not None:
            adapted[attribute] = after
    for attribute, changes in shifts.items():
        if not math.isnan(before := number(adapted, attribute)):
            if ATTRIBUTES[attribute].holds(result := _shifted(changes, before, source, target)):
                adapted[attribute] = Range.exactly(result)
            else:
                del adapted[attribute]
    applied = [rule for rule in acting if rule in won or rule.shifts or not rule.edits]
    overruled = frozenset(fired).difference(applied)
    return Adaptation(source, target, adapted, applied, overruled, clashes)


_PRIORITY = "its priority is higher"
_SPECIFICITY = "it is more specific"
_CONFIDENCE = "its confidence is higher"
_UNDECIDED = "nothing decides between them, so neither applies"


def _defeat(rule: Rule, rival: Rule) -> str | None:
    """The ground on which a rule loses to a rival, or None if it wins."""
    if rule.priority != rival.priority:
        return _PRIORITY if rule.priority < rival.priority else None
    if rule.name in rival.more_specific_than:
        return _SPECIFICITY
    if rival.name in rule.more_specific_than or rule.confidence > rival.confidence:
        return None
    return _CONFIDENCE if rule.confidence < rival.confidence else _UNDECIDED


def _winners(edits: dict[Rule, Edit], clashes: list[str]) -> dict[Rule, Edit]:
    """Each round drops the edits that lose, on its ground, to another that entered the round."""
    for ground in (_PRIORITY, _SPECIFICITY, _CONFIDENCE, _UNDECIDED):
        entrants, edits = edits, dict(edits)
        for rule, edit in entrants.items():
            for rival, other in entrants.items():
                if rival != rule and _defeat(rule, rival) == ground and edit.clashes_with(other):
                    clashes.append(
                        f"{rule.name} yields to {rival.name} on {edit.attribute}: {ground}."
                    )
                    del edits[rule]
                    break
    return edits


def _edited(name: str, edits: Sequence[Edit], before: Value | None) -> Value | None:
    attribute = ATTRIBUTES[name]
    removed = [concept for edit in edits for concept in edit.remove]
    if attribute.kind == "set":
        stated = before if isinstance(before, frozenset) else frozenset()
        stays = Edit(name, removed)
        wanted = [one for edit in edits for one in edit.add]
        wanted += [one for edit in edits for one in edit.keep if not stays.removes(one)]
        after = widen((one for one in stated if not stays.removes(one)), wanted)
        return None if before is None and not after else after
    for edit in edits:
        if edit.add:
            return attribute.read(edit.add[0] if attribute.kind == "ordered" else edit.add)
    if before is None or any(has(name, *edit.remove).test(before) for edit in edits):
        return None
    return before


def _shifted(shifts: Sequence[Shift], before: float, source: Values, target: Values) -> float:
    """Factors multiply, then amounts add. Dates and levels stay whole, and levels have ends."""
    factor, amount = 1.0, 0.0
    for shift in shifts:
        size = shift.between(source, target)
        if shift.multiplies:
            factor *= size
        else:
            amount += size
    attribute = ATTRIBUTES[shifts[0].attribute]
    after = attribute.nearest(before * factor + amount)
    if attribute.is_whole and math.isfinite(after):
        after = math.floor(after + 0.5)
    if attribute.kind == "ordered":
        after = max(0, min(len(attribute.levels) - 1, after))
    return after
