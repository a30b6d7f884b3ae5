"""Lessons as handouts: a worksheet, its key, and lists for laying the deals out."""
