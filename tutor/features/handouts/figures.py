"""A question's table, sized for paper."""

from dataclasses import replace
from typing import NamedTuple

from tutor.features.handouts.questions import PrintedStep
from tutor.web.drawing import Drawing, draw

_SHORT_HAND = 7


class Figure(NamedTuple):
    drawing: Drawing
    size: str
    """A class of static/paper.css. Paper cannot scroll, so a full table gets more room."""


def figure_of(question: PrintedStep) -> Figure | None:
    if (diagram := question.diagram) is None:
        return None
    drawing = draw(diagram)
    one_row = [face for row in drawing.hand for face in row]
    you, *rest = drawing.players
    seat = diagram.view.seat.title()
    players = [you._replace(name=seat if you.name == seat else f"{you.name} ({seat})"), *rest]
    drawing = replace(drawing, players=players, gone=[], hand=[one_row] if one_row else [])
    others = [sum(map(len, player.suits)) for player in drawing.players]
    if drawing.rows:
        return Figure(drawing, "listing")
    return Figure(drawing, "large" if max(others) > _SHORT_HAND else "medium" if any(others) else "small")
