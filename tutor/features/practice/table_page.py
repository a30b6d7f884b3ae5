"""A frame of a practice game, made ready for templates/practice/partial.html."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tutor.coach.diagram import Diagram
from tutor.course.frames import Control, Frame
from tutor.features.practice.decisions import Link
from tutor.features.practice.practice import Practice
from tutor.features.practice.reports import RecordEntry
from tutor.features.practice.saved import FurtherOn, saved_as
from tutor.web.drawing import Drawing, Player, draw


def _labelled(player: Player) -> Player:
    gap = " · " if player.place == "top" else "\n"
    return player._replace(role=f"computer{gap}" if player.caption else "computer")


def draw_table(diagram: Diagram, hrefs: Mapping[str, str] | None = None) -> Drawing:
    """The table as the practice pages draw it: every seat but the learner's says that it is a computer."""
    drawing = draw(diagram, hrefs)
    you, *others = drawing.players
    waiting = drawing.waiting if diagram.view.turn is diagram.view.seat else None
    book = drawing.book
    if len(book) < len(drawing.players):  # two tags would cover the next card on a phone, and the prompt says who led
        book = [played._replace(tags=played.tags[-1:]) for played in book]
    return drawing._replace(book=book, players=[you, *map(_labelled, others)], waiting=waiting)


@dataclass(frozen=True)
class TablePage:
    practice: Practice
    frame: Frame
    title: str
    further_on: FurtherOn | None = None
    has_branched: bool = False
    """Whether the move just made has turned this into a side game."""
    reports: Sequence[RecordEntry] = ()

    @property
    def drawing(self) -> Drawing:
        assert self.frame.diagram
        return draw_table(self.frame.diagram, {card.label: card.to for card in self.frame.buttons_of(Control.CARD)})

    @property
    def choices(self) -> dict[str, list[Link]]:
        """The groups of buttons that make a move, where there are any."""
        groups = {"options": self.frame.buttons_of(Control.OPTION), "bids": self.frame.buttons_of(Control.BID)}
        return {name: buttons for name, buttons in groups.items() if buttons}

    @property
    def saved_as(self) -> dict[str, str]:
        return saved_as(self.practice)

    @property
    def wait_ms(self) -> int:
        """How long before the table goes on by itself. A page that is behind the saved game never does."""
        return 0 if self.further_on else max(button.wait_ms or 0 for button in self.frame.buttons)
