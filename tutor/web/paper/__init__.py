"""Handouts: worksheets, answer keys, and lists for laying deals out with real cards."""

from tutor.web.paper.views import blueprint, static_paths

__all__ = ["blueprint", "static_paths"]
