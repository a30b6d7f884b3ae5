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
    # Both tags at once would cover the next card on a phone, and the prompt says who led.
    book = [played._replace(tags=played.tags[-1:]) if "winning" in played.tags else played for played in drawing.book]
    return replace(drawing, book=book, players=[you, *map(_labelled, others)], waiting=waiting)
