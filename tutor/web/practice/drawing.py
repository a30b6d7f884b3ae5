"""The table as the practice pages draw it."""

from collections.abc import Mapping
from dataclasses import replace

from tutor.coach.diagram import Diagram
from tutor.web.drawing import Drawing, Player, draw


def _labelled(player: Player) -> Player:
    gap = " · " if player.place == "top" else "\n"
    return player._replace(caption=gap.join(filter(None, ("computer", player.caption))))


def draw_with_computers(diagram: Diagram, hrefs: Mapping[str, str] | None = None) -> Drawing:
    """Every seat but the learner's says that it is a computer."""
    drawing = draw(diagram, hrefs)
    you, *others = drawing.players
    waiting = drawing.waiting if diagram.view.turn is diagram.view.seat else None
    return replace(drawing, players=[you, *map(_labelled, others)], waiting=waiting)
