"""Cases and adaptation rules, for CBRkit or by themselves.

    retriever = cbrkit.retrieval.build(similarity)
    reuser = cbrkit.reuse.build(adapt_case, similarity)
"""

from __future__ import annotations

import copy
from collections.abc import Iterable
from functools import cache
from typing import Any, cast

from . import terms
from ._case import Case, Interval
from ._inference import ImpossibleQuery, complete_query
from ._reading import locate, read
from ._reasoner import Reasoner, unpack
from ._similarity import overall
from ._solving import Answer, RankedCase, Solver
from ._values import ATTRIBUTES, resource
from ._version import __version__
from .rules import RULES

__all__ = [
    "RULES",
    "Answer",
    "Case",
    "ImpossibleQuery",
    "Interval",
    "RankedCase",
    "Reasoner",
    "__version__",
    "adapt",
    "adapt_case",
    "load_cases",
    "nearest",
    "similarity",
    "solve",
    "terms",
]

_ADAPTER = Solver([], RULES)


def load_cases() -> dict[str, Case]:
    """The exported cases, as a case base for CBRkit."""
    return cast("dict[str, Case]", resource("cases.json"))


def similarity(x: Case, y: Case) -> float:
    """How alike the case x is to the query y, from 0 to 1."""
    return overall(unpack("", x), complete_query(read(y, "problem")), {})


def adapt_case(case: Case, query: Case) -> Case:
    """The reuse function: a copy of the case, with its solution adapted to the query."""
    adapted: dict[str, Any] = copy.deepcopy(dict(case))
    solution = adapt(case, query).solution
    for name, attribute in ATTRIBUTES.items():
        if attribute.side == "solution":
            holder, key = locate(adapted, name)
            if name in solution:
                holder[key] = solution[name]
            else:
                holder.pop(key, None)
    return cast(Case, adapted)


def adapt(case: Case, query: Case) -> Answer:
    """The adapted solution, with the rules that took effect and their explanation."""
    return _ADAPTER.adapt(unpack("source", case), read(query, "problem"))


def solve(query: Case, threshold: float | None = None, where: str | Iterable[str] = ()) -> Answer:
    """Retrieves from the exported cases, adapts and combines, as Casewright does.

    It declines a query that states nothing, and one whose best source is less similar than the
    threshold. Without a threshold, it declines one that resembles no case. No answer breaks
    the demands in `where`, such as "price < 900".
    """
    return _reasoner().solve(query, threshold, where)


def nearest(query: Case, count: int, where: str | Iterable[str] = ()) -> list[RankedCase]:
    """The most similar cases that meet the demands, with each attribute's local similarity."""
    return _reasoner().nearest(query, count, where)


@cache
def _reasoner() -> Reasoner:
    return Reasoner()
