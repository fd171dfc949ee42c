# For the type checker alone: an export generates this module, with a key for each attribute.
from typing import TypedDict

Interval = dict[str, float | str]

class Case(TypedDict, total=False):
    general: bool

GENERAL: str
