"""A visit to the practice table: the learner's move, the computers' replies, and the screen that follows."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from tutor.coach.advice import Level, computer_move
from tutor.engine.table import Phase
from tutor.engine.typed import parse_name
from tutor.engine.view import view_of
from tutor.features.practice import table_screens as screens
from tutor.features.practice.decisions import attempt
from tutor.features.practice.game import YOU, Hand
from tutor.features.practice.screen import Remark, Screen
from tutor.features.practice.sitting import Sitting
from tutor.features.practice.table_screens import Ask
from tutor.hosts.server.thinking import Thinker


@dataclass(frozen=True)
class Request:
    move: str = ""
    """With WHY, the move or played card that is asked about."""
    ask: Ask | None = None

    @classmethod
    def read(cls, query: Mapping[str, str]) -> "Request":
        ask = query.get("ask")
        return cls(query.get("move", ""), Ask(parse_name(ask, Ask, "something to ask")) if ask else None)


def computers_play(hand: Hand, level: Level, think: Thinker, next_book: bool) -> Hand:
    """Up to the learner's turn or the end of a book, which also bounds the thinking that one request can cause."""
    while (seat := hand.position.turn) and seat is not YOU and (next_book or not hand.book_just_ended):
        hand, next_book = hand.after(think(computer_move, view_of(hand.position, seat), level)), False
    return hand


def visit(sitting: Sitting, request: Request, think: Thinker) -> tuple[Sitting, Screen]:
    """The game after this request, and its screen."""
    hand, ask = sitting.hand, request.ask
    if request.move and ask is not Ask.WHY:
        move = attempt(view_of(hand.position, YOU), request.move, sitting.voice)
        if isinstance(move, Remark):
            picked = move.lit if hand.position.table.phase is Phase.PASS else ()
            if ask is Ask.HINT:
                return sitting, screens.hint(sitting, think, picked)
            return sitting, screens.your_turn(sitting, move, picked)
        hand, ask = hand.after(move), None
    after = sitting.at(computers_play(hand, sitting.settings.level, think, ask is Ask.NEXT))
    if ask is Ask.WHY:
        return after, screens.why(after, request.move, think)
    if ask is Ask.LAST:
        return after, screens.last_book(after)
    if ask is Ask.HINT and after.hand.position.turn is YOU:
        return after, screens.hint(after, think)
    screen = screens.as_it_stands(after, think)
    arriving = len(after.hand.position.table.plays) - len(sitting.hand.position.table.plays)
    return after, replace(screen, diagram=replace(screen.diagram, arriving=arriving))
