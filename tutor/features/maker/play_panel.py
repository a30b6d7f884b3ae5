"""What the editor shows under Play: every hand face up, whose turn it is, and the coach's word on the last card."""

from dataclasses import dataclass, replace
from functools import cached_property

from tutor.coach.diagram import Diagram
from tutor.coach.explanation import Explanation
from tutor.coach.legal import explain_card
from tutor.engine.cards import Card, label
from tutor.engine.position import Position
from tutor.engine.seats import Seat
from tutor.engine.view import view_of
from tutor.features.maker import playing, step_list
from tutor.features.maker.draft import LessonDraft
from tutor.web.drawing import Drawing, draw


@dataclass(frozen=True)
class PlayPanel:
    draft: LessonDraft
    refusal: Explanation | None
    """Why the card that was just tapped may not be played."""

    @cached_property
    def positions(self) -> list[Position]:
        return playing.positions_of(self.draft)

    @cached_property
    def line(self) -> tuple[Card, ...]:
        return playing.line_of(self.draft)

    @property
    def turn(self) -> Seat | None:
        return self.positions[-1].turn if self.positions and self.positions[-1].legal_cards else None

    @property
    def playable(self) -> dict[str, str]:
        """The hand of the seat whose turn it is, as labels by card."""
        return {card: label(card) for card in self.positions[-1].hands[self.turn]} if self.turn else {}

    @cached_property
    def coach(self) -> Explanation | None:
        if self.refusal or not self.line or self.line[-1] not in self.positions[-2].legal_cards:
            return self.refusal
        view = view_of(self.positions[-2], self.draft.seat("you"), self.draft.rules.seats)
        return explain_card(view, self.line[-1], playing.class_voice(self.draft))

    def _open_table(self, position: Position) -> Diagram:
        view = view_of(replace(position, face_down=frozenset()), self.draft.seat("you"), position.rules.seats)
        return Diagram(view, playing.class_voice(self.draft))

    @property
    def start_drawing(self) -> Drawing:
        return draw(self._open_table(self.positions[0]))

    @property
    def drawing(self) -> Drawing:
        """The table now. Every held card can be tapped, so that the next seat's need not wait for a slow reply."""
        position = self.positions[-1]
        actions = {str(card): f"play:{card}" for hand in position.hands.values() for card in hand if self.turn}
        return draw(self._open_table(position).marking(self.refusal), actions)

    @property
    def can_take_back(self) -> bool:
        return self.draft.has("played")

    @property
    def can_ask_who_wins(self) -> bool:
        return step_list.can_ask_who_wins(self.draft)
