"""How well and how fast the coach plays: `python -m benchmarks.strength`."""

from benchmarks.strength.report import main

__all__ = ["main"]
