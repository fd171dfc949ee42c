"""Compares an answer with what a test expects."""

import math
import unittest

from ._case import Case
from ._solving import Answer
from ._values import ATTRIBUTES, Range, Value, closure, entails


class SolutionTest(unittest.TestCase):
    def assert_solution(self, expected: Case, answer: Answer) -> None:
        """Compares only the attributes that are expected."""
        message = f"Expected {expected}, but got {answer.proposal}\n{answer.explanation}"
        for name, wanted in expected.items():
            self.assertIn(name, answer.proposal, message)
            read = ATTRIBUTES[name].read
            self.assertTrue(_agrees(name, read(answer.proposal[name]), read(wanted)), message)


def _agrees(name: str, actual: Value, wanted: Value) -> bool:
    kind = ATTRIBUTES[name].kind
    if kind == "number" and isinstance(actual, Range) and isinstance(wanted, Range):
        if actual.is_point and wanted.is_point:
            return abs(actual.low - wanted.low) <= 1e-6 * abs(wanted.low) + math.ulp(1)
    if kind == "set" and isinstance(actual, frozenset) and isinstance(wanted, frozenset):
        if any(closure([one]).isdisjoint(wanted) for one in actual - closure(wanted)):
            return False
    return entails(actual, wanted)
