"""Finds what clauses entail, by unit propagation and backjumping."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence

Clause = Sequence[int]
"""Holds if one of its literals does: the number of a variable, negative where it is denied."""


class Clauses:
    """A variable is false unless a clause needs it, so a search touches only what facts reach."""

    def __init__(self, clauses: Sequence[Clause]) -> None:
        self._unconditional = [clause for clause in clauses if min(clause) > 0]
        self._by_literal: dict[int, list[Clause]] = {}
        for clause in clauses:
            for literal in clause:
                self._by_literal.setdefault(literal, []).append(clause)

    def entailed(self, facts: Iterable[int], wanted: Collection[int]) -> set[int] | None:
        """The wanted variables that hold in every model of the facts; None if there is none."""
        given = _Assignment(self._by_literal)
        given.examine(self._unconditional)
        for fact in facts:
            given.assume(fact, 0)
        first = _model(given.copy())
        if first is None:
            return None
        entailed = {literal for literal in first if literal in wanted}
        for doubt in sorted(entailed):
            if doubt in entailed and doubt not in given.causes:
                denied = given.copy()
                denied.assume(-doubt, 0)
                other = _model(denied)
                if other is None:
                    given.assume(doubt, 0)
                else:
                    entailed.intersection_update(other)
        return entailed


class _Assignment:
    def __init__(self, by_literal: dict[int, list[Clause]]) -> None:
        self._by_literal = by_literal
        self._open: list[Clause] = []
        # For each literal that holds, and for a conflict, one bit for each decision behind it.
        self.causes: dict[int, int] = {}
        self.conflict: int | None = None

    def copy(self) -> _Assignment:
        other = _Assignment(self._by_literal)
        other._open, other.causes = list(self._open), dict(self.causes)
        other.conflict = self.conflict
        return other

    def assume(self, literal: int, decisions: int) -> None:
        if -literal in self.causes:
            self.conflict = decisions
        elif literal not in self.causes:
            self.causes[literal] = decisions
            self.examine(self._by_literal.get(-literal, ()))

    def examine(self, clauses: Iterable[Clause]) -> None:
        causes, pending = self.causes, list(clauses)
        while pending and self.conflict is None:
            clause = pending.pop()
            if not causes.keys().isdisjoint(clause):
                continue
            free = [literal for literal in clause if -literal not in causes]
            if len(free) > 1:
                if min(free) > 0:
                    self._open.append(clause)
                continue
            decisions = 0
            for literal in clause:
                decisions |= causes.get(-literal, 0)
            if free:
                causes[free[0]] = decisions
                pending += self._by_literal.get(-free[0], ())
            else:
                self.conflict = decisions

    def next_choice(self) -> int | None:
        while self._open:
            if self.causes.keys().isdisjoint(self._open[-1]):
                return next(one for one in self._open[-1] if -one not in self.causes)
            self._open.pop()
        return None


def _model(current: _Assignment) -> Collection[int] | None:
    decisions: list[tuple[_Assignment, int]] = []
    while current.conflict != 0:
        if (causes := current.conflict) is not None:
            last = causes.bit_length() - 1
            current, wrong = decisions[last]
            del decisions[last:]
            current.assume(-wrong, causes ^ 1 << last)
        elif (choice := current.next_choice()) is not None:
            decisions.append((current.copy(), choice))
            current.assume(choice, 1 << len(decisions) - 1)
        else:
            return current.causes
    return None
