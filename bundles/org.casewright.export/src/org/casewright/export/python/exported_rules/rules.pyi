# For the type checker alone: an export generates this module.
from ._firing import Rule

RULES: list[Rule]
