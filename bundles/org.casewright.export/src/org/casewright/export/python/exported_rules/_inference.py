"""What the ontology entails of a problem, or whether it rules it out."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache, reduce
from typing import Any

from ._clauses import Clauses
from ._individuals import require_nothing_new
from ._reading import concept_key
from ._values import ANY, ATTRIBUTES, VOCABULARY, Range, Value, Values, closure, entails, widen


class ImpossibleQuery(ValueError):
    """The ontology rules the query out."""


@dataclass(frozen=True, slots=True)
class _Proposition:
    variable: int
    meaning: str
    attribute: str
    value: Value


def _read(stated: Mapping[str, Any]) -> _Proposition:
    attribute, plain = stated["attribute"], stated["value"]
    value = frozenset(plain) if isinstance(plain, list) else ATTRIBUTES[attribute].read(plain)
    return _Proposition(stated["variable"], stated["meaning"], attribute, value)


_CLAUSES = Clauses(VOCABULARY["inferences"])
_DISJOINT = [frozenset(group) for group in VOCABULARY.get("disjoint", ())]
_PARTS = {(one["attribute"], one["name"]): one["values"] for one in VOCABULARY.get("parts", ())}
_NAMES: dict[tuple[str, str], int] = {}
_PREMISES: dict[str, list[_Proposition]] = {}
_CONCLUSIONS: dict[int, _Proposition] = {}
for _one in VOCABULARY.get("propositions", ()):
    _proposition = _read(_one)
    if _proposition.meaning == "states_name":
        _NAMES[_proposition.attribute, _one["value"][0]] = _proposition.variable
    elif _proposition.meaning.startswith("states_"):
        _PREMISES.setdefault(_proposition.attribute, []).append(_proposition)
    else:
        _CONCLUSIONS[_proposition.variable] = _proposition


def complete(stored: Values) -> Values:
    """A stored case's problem with what it entails. It may hold its consequences already."""
    return _concluded(_with_parts(stored)) or stored


def complete_query(query: Values) -> Values:
    """As `complete`, for a query, which also belongs to the classes that all cases share."""
    if VOCABULARY["assumedClasses"]:
        query = {**query, "classes": _names(query, "classes").union(VOCABULARY["assumedClasses"])}
    stated = _with_parts(query)
    whole = _concluded(stated)
    if whole is None:
        for name in list(stated):
            fewer = {other: value for other, value in stated.items() if other != name}
            stated = fewer if _concluded(fewer) is None else stated
        clash = "; ".join(f"{name}: {ATTRIBUTES[name].show(one)}" for name, one in stated.items())
        raise ImpossibleQuery(f"The ontology rules out the query, since nothing has {clash}")
    require_nothing_new(stated, whole, complete)
    return whole


def impossible_values(solution: Values) -> list[str]:
    """The attributes whose values nothing can have."""
    return [name for name, value in solution.items() if _is_contradictory(name, value)]


def _names(values: Values, attribute: str) -> frozenset[str]:
    value = values.get(attribute)
    return value if isinstance(value, frozenset) else frozenset()


def _with_parts(problem: Values) -> Values:
    """With what is said of each part of a case in place of its name. A stated number stays."""
    values = dict(problem)
    for attribute in problem if _PARTS else ():
        for name in sorted(_names(problem, attribute)):
            if said := _PARTS.get((attribute, concept_key(name))):
                values[attribute] = _names(values, attribute) - {name}
                if not values[attribute]:
                    del values[attribute]
                for inner, plain in said.items():
                    value = ATTRIBUTES[inner].read(plain)
                    if isinstance(value, Range):
                        values.setdefault(inner, value)
                    else:
                        values[inner] = _names(values, inner) | value
    return values


def _concluded(stated: Values) -> Values | None:
    gained = _gained(frozenset(stated.items()))
    return None if gained is None else {**stated, **gained}


@lru_cache(maxsize=100_000)
def _gained(values: frozenset[tuple[str, Value]]) -> Values | None:
    stated = dict(values)
    facts: set[int] = set()
    for name, value in values:
        if _is_contradictory(name, value):
            return None
        facts.update(_NAMES[name, one] for one in _names(stated, name) if (name, one) in _NAMES)
        facts.update(one.variable for one in _PREMISES.get(name, ()) if _holds(one, value))
    entailed = _entailed(frozenset(facts))
    if entailed is None:
        return None
    found: dict[str, list[Value]] = {}
    for conclusion in map(_CONCLUSIONS.__getitem__, entailed):
        found.setdefault(conclusion.attribute, []).extend(_values_of(conclusion, stated))
    refined = {name: _refined(name, stated, found[name]) for name in sorted(found)}
    return {name: value for name, value in refined.items() if value}


@lru_cache(maxsize=10_000)
def _entailed(facts: frozenset[int]) -> set[int] | None:
    return _CLAUSES.entailed(facts, _CONCLUSIONS)


def _is_contradictory(name: str, value: Value) -> bool:
    if isinstance(value, Range):
        return value.is_empty
    # The members of a set are different things, but a problem is all of its classes at once.
    is_several = ATTRIBUTES[name].kind == "set" and name != "classes"
    things = [closure([one]) for one in value] if is_several else [closure(value)]
    return any(len(group & thing) > 1 for thing in things for group in _DISJOINT)


def _holds(premise: _Proposition, value: Value) -> bool:
    if not isinstance(value, Range):
        return any((premise.attribute, name) not in _NAMES for name in value)
    whole = value.whole()
    if premise.meaning == "states_whole_number":
        return value.is_point and not whole.is_empty
    if premise.meaning == "states_whole_numbers_within":
        return whole.is_empty or entails(whole, premise.value)
    return entails(value, premise.value)


def _values_of(conclusion: _Proposition, stated: Values) -> Iterable[Value]:
    if conclusion.meaning == "has":
        return [conclusion.value]
    if isinstance(conclusion.value, frozenset):
        return [stated[name] for name in conclusion.value if name in stated]
    own = stated.get(conclusion.attribute)
    if not isinstance(own, Range):
        return []
    sides = [
        side
        for end in filter(math.isfinite, (own.low, own.high))
        for closed in (True, False)
        for side in (Range(end, closed, math.inf, False), Range(-math.inf, False, end, closed))
    ]
    return [side for side in sides if side.encloses(own.whole())]


def _refined(name: str, stated: Values, found: list[Value]) -> Value | None:
    attribute = ATTRIBUTES[name]
    if attribute.kind != "number" and not attribute.is_whole:
        concepts = {one for value in found if isinstance(value, frozenset) for one in value}
        return widen(_names(stated, name), concepts)
    known = stated.get(name, ANY)
    assert isinstance(known, Range)
    ranges = [value for value in found if isinstance(value, Range)]
    narrow = reduce(Range.__and__, ranges, known)
    if narrow.is_empty:
        return None if name in stated else _span(ranges, attribute.is_whole)
    if narrow == known:
        return None
    if not attribute.is_whole:
        return narrow
    return Range.exactly(math.floor(narrow.low)) if narrow.whole().is_empty else narrow.whole()


def _span(ranges: list[Range], is_whole: bool) -> Range | None:
    """From the least of several numbers to the greatest."""
    telling = [one for one in ranges if not any(one != it and one.encloses(it) for it in ranges)]
    low, high = min(one.low for one in telling), max(one.high for one in telling)
    if is_whole:
        low, high = (math.floor(end) if math.isfinite(end) else end for end in (low, high))
    span = Range(low, math.isfinite(low), high, math.isfinite(high))
    return None if span == ANY else span
