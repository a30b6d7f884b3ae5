"""A visit to the practice table: the learner's move, the computers' replies, and the frame that follows."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from tutor.coach.advice import Level, computer_move
from tutor.coach.explanation import Explanation
from tutor.course.frames import Frame
from tutor.engine.table import Phase
from tutor.engine.typed import parse_name
from tutor.engine.view import view_of
from tutor.features.practice import table_frames as frames
from tutor.features.practice.decisions import attempt
from tutor.features.practice.game import YOU, Hand
from tutor.features.practice.practice import Practice
from tutor.features.practice.table_frames import Ask
from tutor.web.thinking import Thinker


@dataclass(frozen=True)
class Tap:
    move: str = ""
    """With WHY, the move or played card that is asked about."""
    ask: Ask | None = None

    @classmethod
    def read(cls, query: Mapping[str, str]) -> "Tap":
        ask = query.get("ask")
        return cls(query.get("move", ""), Ask(parse_name(ask, Ask, "something to ask")) if ask else None)


def computers_play(hand: Hand, level: Level, think: Thinker, next_book: bool) -> Hand:
    """Up to the learner's turn or the end of a book, which also bounds the thinking that one request can cause."""
    while (seat := hand.position.turn) and seat is not YOU and (next_book or not hand.book_just_ended):
        hand, next_book = hand.after(think(computer_move, view_of(hand.position, seat), level)), False
    return hand


def visit(practice: Practice, request: Tap, think: Thinker) -> tuple[Practice, Frame]:
    """The game after this request, and its frame."""
    hand, ask = practice.hand, request.ask
    if request.move and ask is not Ask.WHY:
        move = attempt(view_of(hand.position, YOU), request.move, practice.voice)
        if isinstance(move, Explanation):
            picked = move.proof if hand.position.table.phase is Phase.PASS else ()
            if ask is Ask.HINT:
                return practice, frames.hint(practice, think, picked)
            return practice, frames.your_turn(practice, move, picked)
        hand, ask = hand.after(move), None
    after = practice.at(computers_play(hand, practice.settings.level, think, ask is Ask.NEXT))
    if ask is Ask.WHY:
        return after, frames.why(after, request.move, think)
    if ask is Ask.LAST:
        return after, frames.last_book(after)
    if ask is Ask.HINT and after.hand.position.turn is YOU:
        return after, frames.hint(after, think)
    frame = frames.as_it_stands(after, think)
    arriving = len(after.hand.position.table.plays) - len(practice.hand.position.table.plays)
    return after, replace(frame, diagram=frame.diagram and replace(frame.diagram, arriving=arriving))
