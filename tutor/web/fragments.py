"""Pieces of pages that are drawn once and kept. One state of a step differs from the next in only a few of them."""

from collections.abc import Hashable, Iterable
from functools import lru_cache

from jinja2.runtime import Macro
from markupsafe import Markup

from tutor.coach.diagram import Diagram
from tutor.web.drawing import draw

CardLinks = tuple[tuple[str, str], ...]
"""Each card that can be tapped, and where it leads."""


def _drawn_by(macro: Macro, *arguments: object) -> str:
    if not isinstance(macro, Macro):  # or a site's own template could call anything, past the sandbox
        raise TypeError("Only what a macro draws can be remembered.")
    return macro(*arguments)


@lru_cache(maxsize=4096)
def remembered(macro: Macro, *arguments: Hashable) -> str:
    """What a macro draws. It must depend on its arguments alone, and be imported, or each page has a new macro."""
    return _drawn_by(macro, *arguments)


def remembered_each(macro: Macro, items: Iterable[Hashable], *arguments: Hashable) -> Markup:
    """As `remembered`, for each item in turn. It is several times quicker than a loop in the template."""
    return Markup("".join([remembered(macro, item, *arguments) for item in items]))


@lru_cache(maxsize=64)
def remembered_table(macro: Macro, diagram: Diagram, links: CardLinks) -> str:
    """A whole table. Every wrong bid or option leaves it as it was."""
    return _drawn_by(macro, draw(diagram, dict(links)))
