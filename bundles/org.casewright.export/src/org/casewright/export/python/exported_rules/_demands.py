"""What a query insists on or forbids, such as `price < 900; ingredients lacks citrus`."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from ._limits import turned
from ._reading import concept, known_name, point, truth
from ._similarity import StoredCase
from ._values import ATTRIBUTES, Attribute, Range, Value, Values, entails
from ._words import contains_any

_COMPARISON = re.compile(r"\s*(!=|<=|>=|=|<|>|(?<=\s)(?:has|lacks)(?=\s))\s*(.+)", re.DOTALL)
_LONGEST_FIRST = sorted(ATTRIBUTES.values(), key=lambda one: -len(one.name))

IsKnown = Callable[[str, str], bool]
"""Whether a case or a rule gives the attribute of this name exactly this symbol or phrase."""


@dataclass(frozen=True)
class Demand:
    """An unknown value meets none, and nor does an interval that straddles the bound."""

    text: str
    attribute: Attribute
    named: Value
    wanted: bool

    def is_met_by(self, values: Values) -> bool:
        value = values.get(self.attribute.name)
        if isinstance(value, Range) and isinstance(self.named, Range) and not self.wanted:
            return (value & self.named).is_empty
        if self.attribute.notation == "text" and isinstance(value, frozenset):
            return contains_any(value, [self.attribute.show(self.named)]) == self.wanted
        return value is not None and entails(value, self.named) == self.wanted

    def admits(self, case: StoredCase) -> bool:
        """A general case allows any value of the problem that it leaves open."""
        if self.attribute.side == "problem":
            is_open = case.general and self.attribute.name not in case.problem
            return is_open or self.is_met_by(case.problem)
        return self.is_met_by(case.solution if self.attribute.side == "solution" else case.info)


def read_demands(texts: str | Iterable[str], is_known: IsKnown) -> list[Demand]:
    """Each text holds any number of demands, with semicolons between."""
    demands = []
    for text in [texts] if isinstance(texts, str) else texts:
        parts = _comparison(text.strip())
        is_one = parts and (";" not in parts[2] or is_known(parts[0].name, parts[2]))
        for part in [text] if is_one else text.split(";"):
            if part.strip():
                demands.append(_demand(part.strip(), is_known))
    return demands


def _comparison(text: str) -> tuple[Attribute, str, str] | None:
    """Names may hold operators themselves, so the longest that starts the text is taken."""
    for attribute in _LONGEST_FIRST:
        if text.startswith(attribute.name):
            if parts := _COMPARISON.fullmatch(text[len(attribute.name) :]):
                return attribute, parts[1], parts[2]
    return None


def _demand(text: str, is_known: IsKnown) -> Demand:
    if (parts := _comparison(text)) is None:
        raise ValueError(f"The demand {text!r} must compare one of {list(ATTRIBUTES)}")
    attribute, operator, operand = parts
    named: Value | None = None
    if attribute.kind == "number" or attribute.is_whole:
        named = _range(operator, point(attribute, operand))
        if named is not None and named.is_point:
            named = turned({attribute.name: named})[attribute.name]
    elif operator[0] not in "<>" and (symbol := _symbol(attribute, operand, is_known)) is not None:
        named = frozenset([symbol])
    if named is None:
        raise ValueError(f"In the demand {text!r}, {attribute.name} cannot be compared so")
    return Demand(text, attribute, named, operator not in ("!=", "lacks"))


def _range(operator: str, bound: float) -> Range | None:
    if math.isnan(bound) or operator in ("has", "lacks"):
        return None
    if operator[0] == "<":
        return Range(-math.inf, False, bound, operator == "<=")
    if operator[0] == ">":
        return Range(bound, operator == ">=", math.inf, False)
    return Range.exactly(bound)


def _symbol(attribute: Attribute, text: str, is_known: IsKnown) -> str | None:
    """None for an unknown symbol, since a misspelt prohibition would forbid nothing."""
    if attribute.notation == "text":
        return text if is_known(attribute.name, text) else None
    if attribute.kind == "yes_no":
        return next(iter(truth(text)), None)
    found = known_name(attribute, text)
    if found != text and is_known(attribute.name, text):
        return text
    return found or known_name(attribute, concept(text))
