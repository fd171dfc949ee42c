# For the type checker alone: an export generates this module, with a constant for each symbol.
