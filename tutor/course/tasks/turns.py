"""Playing a hand on over several turns, for `goal` and `line`."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from tutor.ai.effort import POSITION_SET, spend
from tutor.coach.explanation import Explanation, Tone
from tutor.coach.legal import explain_card, recount
from tutor.course.frames import Button, Control, Frame, Moves, Scene, Status
from tutor.course.tasks.base import right
from tutor.engine.cards import Card
from tutor.engine.moves import force
from tutor.engine.position import Position
from tutor.engine.seats import Seat


@dataclass(frozen=True)
class Turn:
    """A run of cards between two pauses. Play pauses for the learner, and so that a finished book can be seen."""

    before: Position
    cards: tuple[Card, ...]
    after: Position

    def frame(self, scene: Scene) -> Frame:
        """The table at the pause, with the coach's words on the cards that led to it."""
        diagram = scene.diagram(self.after, arriving=len(self.cards) or len(scene.played))
        return Frame(Status.OPEN, diagram, self._explain(scene) if self.cards else None)

    def _explain(self, scene: Scene) -> Explanation:
        if self.before.actor is scene.you:
            return explain_card(scene.view(self.before), self.cards[0], scene.voice, self.cards[1:])
        _, sentences = recount(self.before.table, self.cards, scene.voice)
        headline = "Your turn" if self.after.turn is scene.you else "Play goes on"
        return Explanation(Tone.INFO, headline, " ".join(sentences[-3:]))


def take_turn(position: Position, you: Seat, card: Card, replies: Iterator[Card]) -> Turn:
    """Play `card`, then the other seats' replies, up to the next pause."""
    spend(POSITION_SET)
    cards, after = [card], force(position, card)
    while after.table.book and after.turn is not you and (reply := next(replies, None)):
        cards.append(reply)
        after = force(after, reply)
    return Turn(position, tuple(cards), after)


def solved(last: Frame, headline: str, end: Position) -> Frame:
    coach = right(last.coach, headline) if last.coach else None
    return replace(last, status=Status.SOLVED, coach=coach, end=end)


def go_on(position: Position, moves: Moves) -> Button[Moves]:
    table = position.table
    return Button("Next book" if table.finished and not table.book else "Play on", moves, Control.GO_ON)
