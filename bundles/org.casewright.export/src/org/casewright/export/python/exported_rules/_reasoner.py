"""Answers from cases that a running application changes and saves."""

from __future__ import annotations

import json
import os
import tempfile
import threading
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, cast

from ._case import GENERAL, Case
from ._demands import read_demands
from ._inference import complete, complete_query, impossible_values
from ._reading import read
from ._scales import scales_of
from ._similarity import SCALES, Scales, StoredCase
from ._solving import Answer, RankedCase, Solver
from ._values import ATTRIBUTES, resource
from ._words import contains_any
from .rules import RULES


class Reasoner:
    """Starts from the exported cases, or from the given ones. Safe for any thread.

    An edit takes constant time. The next query takes in all edits so far.
    """

    def __init__(self, cases: Mapping[str, Case] | None = None) -> None:
        self._lock = threading.Lock()
        self._saving = threading.Lock()
        self._ready: tuple[Solver, Scales] | None = None
        self._cases: dict[str, StoredCase] = {}
        for key, case in (resource("cases.json") if cases is None else cases).items():
            self._cases[str(key)] = (exported_case if cases is None else _given)(str(key), case)

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Reasoner:
        """Starts from the cases that `save` has written."""
        reasoner = cls({})
        try:
            for key, case in json.loads(Path(path).read_text("utf-8")).items():
                for name in case.keys() - ATTRIBUTES.keys() - {GENERAL}:
                    raise ValueError(f"There is no attribute {name!r}")
                reasoner._cases[key] = exported_case(key, case)
        except (AttributeError, TypeError, ValueError) as error:
            raise ValueError(f"{path} holds no cases of this export: {error}") from error
        return reasoner

    def cases(self) -> dict[str, Case]:
        """A copy of them as they are now, which is a case base for CBRkit."""
        with self._lock:
            stored = list(self._cases.values())
        return {case.key: _plain(case) for case in stored}

    def add(self, key: str, case: Case) -> None:
        """The case has a problem and a solution, and its key must be new."""
        self._edit(str(key), False, _admitted(str(key), case))

    def replace(self, key: str, case: Case) -> None:
        self._edit(str(key), True, _admitted(str(key), case))

    def remove(self, key: str) -> None:
        self._edit(str(key), True, None)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes all cases as JSON. The file is replaced whole, or left as it was."""
        real = Path(path).resolve()
        with self._saving:
            text = json.dumps(self.cases(), indent=1, allow_nan=False)
            handle, draft = tempfile.mkstemp(".tmp", ".cases", real.parent)
            try:
                with os.fdopen(handle, "w", encoding="utf-8") as file:
                    file.write(text + "\n")
                    file.flush()
                    os.fsync(handle)
                os.replace(draft, real)
            finally:
                Path(draft).unlink(missing_ok=True)

    def solve(
        self, query: Case, threshold: float | None = None, where: str | Iterable[str] = ()
    ) -> Answer:
        """As the package's `solve`, from these cases."""
        with self._solver() as solver:
            demands = read_demands(where, self._is_known)
            return solver.solve(read(query, "problem"), threshold, demands)

    def nearest(self, query: Case, count: int, where: str | Iterable[str] = ()) -> list[RankedCase]:
        """As the package's `nearest`, among these cases."""
        with self._solver() as solver:
            demands = read_demands(where, self._is_known)
            return solver.nearest(read(query, "problem"), count, demands)

    def _is_known(self, attribute: str, symbol: str) -> bool:
        """Unsolved cases count too, as they do for `casewright solve`."""
        with self._lock:
            cases = list(self._cases.values())
        sides = (side for case in cases for side in (case.problem, case.solution, case.info))
        values = (side.get(attribute) for side in sides)
        names = (name for value in values if isinstance(value, frozenset) for name in value)
        if ATTRIBUTES[attribute].notation == "text":
            return ";" not in symbol and contains_any(names, [symbol])
        edits = (edit for rule in RULES for edit in rule.edits if edit.attribute == attribute)
        return any(symbol in edit.add for edit in edits) or symbol in names

    def _edit(self, key: str, must_exist: bool, outcome: StoredCase | None) -> None:
        with self._lock:
            if (key in self._cases) != must_exist:
                raise KeyError(f"There is {'no' if must_exist else 'already a'} case {key}")
            if outcome is None:
                del self._cases[key]
            else:
                self._cases[key] = outcome
            self._ready = None

    @contextmanager
    def _solver(self) -> Iterator[Solver]:
        with self._lock:
            if self._ready is None:
                solved = [case for case in self._cases.values() if case.solution]
                scales = scales_of(solved)
                with _measured_by(scales):
                    self._ready = Solver(solved, RULES), scales
            solver, scales = self._ready
        with _measured_by(scales):
            yield solver


@contextmanager
def _measured_by(scales: Scales) -> Iterator[None]:
    token = SCALES.set(scales)
    try:
        yield
    finally:
        SCALES.reset(token)


def _given(key: str, case: Mapping[str, Any]) -> StoredCase:
    return replace(unpack(key, case), info=read(case, "info"))


def _admitted(key: str, case: Mapping[str, Any]) -> StoredCase:
    stored = _given(key, case)
    if not stored.solution:
        raise ValueError(f"The case {key} has no solution")
    if not stored.problem and not stored.general:
        raise ValueError(f"The case {key} states no problem")
    complete_query(read(case, "problem"))  # Raises an error if the ontology rules it out.
    for name in impossible_values(stored.solution):
        shown = ATTRIBUTES[name].show(stored.solution[name])
        raise ValueError(f"The ontology rules the case {key} out: nothing has {name}: {shown}")
    return stored


def _plain(case: StoredCase) -> Case:
    values = {**case.problem, **case.solution, **case.info}
    plain = {name: ATTRIBUTES[name].write(value) for name, value in values.items()}
    return cast(Case, {**plain, GENERAL: True} if case.general else plain)


def exported_case(key: str, case: Mapping[str, Any]) -> StoredCase:
    """An exported case is spelt as its values are known, and holds all that it entails."""
    problem, solution, info = (
        {
            name: one.read(case[name])
            for name, one in ATTRIBUTES.items()
            if one.side == side and name in case
        }
        for side in ("problem", "solution", "info")
    )
    return StoredCase(key, bool(case.get(GENERAL)), problem, solution, info)


def unpack(key: str, case: Mapping[str, Any]) -> StoredCase:
    problem = complete(read(case, "problem"))
    return StoredCase(key, bool(case.get(GENERAL)), problem, read(case, "solution"))
