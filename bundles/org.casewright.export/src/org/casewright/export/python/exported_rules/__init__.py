"""Cases and adaptation rules, for CBRkit or by themselves.

    retriever = cbrkit.retrieval.build(similarity)
    reuser = cbrkit.reuse.build(adapt_case, similarity)
"""

from __future__ import annotations

import copy
from collections.abc import Mapping
from functools import cache
from typing import Any, cast

from ._case import GENERAL, Case, Interval
from ._similarity import StoredCase, complete, complete_query, overall
from ._solving import Answer, Solver
from ._values import ATTRIBUTES, Values, resource
from .rules import RULES

__all__ = [
    "RULES",
    "Answer",
    "Case",
    "Interval",
    "adapt",
    "adapt_case",
    "load_cases",
    "similarity",
    "solve",
]

_ADAPTER = Solver([], RULES)


def load_cases() -> dict[str, Case]:
    """The exported cases, as a case base for CBRkit."""
    return cast("dict[str, Case]", resource("cases.json"))


def similarity(x: Case, y: Case) -> float:
    """How alike the case x is to the query y, from 0 to 1."""
    return overall(_unpack("", x), complete_query(_read(y, "problem")), {})


def adapt_case(case: Case, query: Case) -> Case:
    """The reuse function: a copy of the case, with its solution adapted to the query."""
    adapted: dict[str, Any] = copy.deepcopy(dict(case))
    solution = adapt(case, query).solution
    for name, attribute in ATTRIBUTES.items():
        if attribute.side == "solution":
            holder, key = _locate(adapted, name)
            if name in solution:
                holder[key] = solution[name]
            else:
                holder.pop(key, None)
    return cast(Case, adapted)


def adapt(case: Case, query: Case) -> Answer:
    """The adapted solution, with the rules that took effect and their explanation."""
    return _ADAPTER.adapt(_unpack("source", case), _read(query, "problem"))


def solve(query: Case, threshold: float | None = None) -> Answer:
    """Retrieves from the exported cases, adapts and combines, as Casewright does.

    It declines a query that states nothing, and one whose best source is less similar than the
    threshold. Without a threshold, it declines one that resembles no case.
    """
    return _solver().solve(_read(query, "problem"), threshold)


@cache
def _solver() -> Solver:
    return Solver((_unpack(key, case) for key, case in load_cases().items()), RULES)


def _unpack(key: str, case: Mapping[str, Any]) -> StoredCase:
    problem = complete(_read(case, "problem"))
    return StoredCase(key, bool(case.get(GENERAL)), problem, _read(case, "solution"))


def _read(case: Mapping[str, Any], side: str) -> Values:
    values = {}
    for name, attribute in ATTRIBUTES.items():
        if attribute.side == side:
            holder, key = _locate(case, name)
            plain = holder.get(key)
            if plain is not None and plain == plain:  # NaN differs from itself.
                values[name] = attribute.read(plain)
    return values


def _locate(case: Any, name: str) -> tuple[Any, str]:
    """Where a value stands: `tumor.size` may also be `size` within `tumor`."""
    group, dot, rest = name.partition(".")
    if dot and name not in case and isinstance(case.get(group), Mapping):
        return _locate(case[group], rest)
    return case, name
