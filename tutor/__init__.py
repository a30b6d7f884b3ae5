"""Spades Tutor. The supported interfaces are listed in docs/compatibility.md; all else here is internal."""
