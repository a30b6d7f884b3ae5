"""What a site offers on each idea, as its scripts need it. Progress stays in the browser, so they do the choosing."""

from typing import Any

from tutor.course.model.lesson import Outline
from tutor.engine.rules import Rules
from tutor.features.drills.kinds import Drills
from tutor.features.drills.views import last_number
from tutor.features.puzzles.offer import ideas_on_offer, theme_of
from tutor.web.host import site
from tutor.web.links import links


def puzzles_link(lesson: str, rules: Rules) -> str | None:
    """The link to a fresh puzzle on a lesson's idea, or None if there is none."""
    here = links()
    is_on_offer = here.has("puzzles/") and lesson in ideas_on_offer(rules)
    return here.to(f"puzzles/next/?idea={lesson}") if is_on_offer else None


def _lesson(outline: Outline, rules: Rules) -> dict[str, Any]:
    return {
        "title": outline.title,
        "href": links().lesson(outline.name),
        "steps": outline.steps,
        "exercises": outline.exercises,
        "puzzles": puzzles_link(outline.name, rules),
        "theme": theme_of(outline.name),
    }


def _drills() -> dict[str, dict[str, Any]]:
    drills = Drills(site().rules)
    return {
        name: {
            "title": kind.title,
            "run": drills.folder(name),
            "last": last_number(drills, name),
            "ideas": kind.ideas,
            "after": kind.after,
        }
        for name, kind in (drills.kinds.items() if links().has("drills/") else ())
    }


def catalogue_of_one(outline: Outline) -> dict[str, Any]:
    return {"units": [], "lessons": {outline.name: _lesson(outline, site().rules)}, "drills": {}}


def catalogue(rules: Rules | None = None) -> dict[str, Any]:
    """The units, lessons, sample books and drills, for static/course.js. `rules` limits the puzzles on offer."""
    current = site()
    outlines = current.outlines_of(*current.units, *current.shelves)
    return {
        "units": [
            {"title": unit.title, "lessons": [outline.name for outline in current.outlines_of(unit)]}
            for unit in current.units
        ],
        "lessons": {outline.name: _lesson(outline, rules or current.rules) for outline in outlines},
        "drills": _drills(),
    }
