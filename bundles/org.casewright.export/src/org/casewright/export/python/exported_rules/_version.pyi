# For the type checker alone: an export generates this module.
__version__: str
