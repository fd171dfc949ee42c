"""Refuses a problem if two of its ways to one individual may bear on each other.

The clauses follow each way apart, so what one learns does not reach the other.
"""

from __future__ import annotations

from collections.abc import Callable

from ._values import ATTRIBUTES, VOCABULARY, Values, entails

_Mention = tuple[str, str]
"""An attribute and an individual."""

_Completion = Callable[[Values], Values]

_LINKS: dict[str, list[str]] = VOCABULARY.get("individuals", {})
_IMPLIED: list[str] = VOCABULARY.get("impliedIndividuals", [])
_UNSETTLED = frozenset(VOCABULARY.get("unsettledAttributes", ()))


def require_nothing_new(stated: Values, whole: Values, complete: _Completion) -> None:
    for kind in VOCABULARY.get("unsettlingClasses", ()):
        if any(entails(whole[it], frozenset([kind])) for it in whole if it != "classes"):
            raise _refusal(f"an individual that every {kind} has")
    if _shared(_mentions(stated), whole, complete) is None:
        return
    # A value that follows from the rest of the problem is no way of its own.
    rest = dict(stated)
    for attribute, individual in _mentions(stated):
        fewer = dict(rest)
        value = fewer.pop(attribute)
        if isinstance(value, frozenset) and len(value) > 1:
            fewer[attribute] = value - {individual}
        rest = fewer if entails(complete(fewer).get(attribute), frozenset([individual])) else rest
    if (shared := _shared(_mentions(rest), whole, complete)) is not None:
        raise _refusal(shared)


def _refusal(shared: str) -> ValueError:
    return ValueError(
        f"The query can come to {shared} in two ways, and what holds on one may bear on the other."
        " Ask casewright solve or casewright serve, which have a reasoner."
    )


def _shared(named: list[_Mention], whole: Values, complete: _Completion) -> str | None:
    for one in named + _mentions(whole):
        attribute, individual = one
        others = [way for way in named if way != one]
        if one not in named:
            others = [way for way in others if not _leads_to(way, one, complete)]
        if individual in _reached([way[1] for way in others] + _IMPLIED) and (
            attribute in _UNSETTLED or _is_news(one, whole, complete)
        ):
            return individual
    return None


def _leads_to(way: _Mention, one: _Mention, complete: _Completion) -> bool:
    alone = complete({way[0]: frozenset([way[1]])})
    return _within(one[0], way[0]) or entails(alone.get(one[0]), frozenset([one[1]]))


def _reached(individuals: list[str]) -> set[str]:
    reached = set(individuals)
    while individuals:
        further = set(_LINKS.get(individuals.pop(), ())) - reached
        reached |= further
        individuals.extend(further)
    return reached


def _is_news(one: _Mention, whole: Values, complete: _Completion) -> bool:
    """Whether the problem says more of the individual than the ontology does alone."""
    attribute, individual = one
    named: Values = {attribute: frozenset([individual])}
    alone = complete(named)
    known = {**alone, **named}
    said = alone if ATTRIBUTES[attribute].kind == "set" else whole
    return any(_within(it, attribute) and not entails(known.get(it), said[it]) for it in said)


def _mentions(problem: Values) -> list[_Mention]:
    return [
        (attribute, name)
        for attribute, value in sorted(problem.items())
        if isinstance(value, frozenset)
        for name in sorted(value)
        if name in _LINKS
    ]


def _within(attribute: str, outer: str) -> bool:
    return f"{attribute}.".startswith(f"{outer}.")
