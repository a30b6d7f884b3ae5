"""Both moves played out in one likely layout, for "Show me why". It is made from the view alone."""

from dataclasses import dataclass

from tutor.ai.example import PlayedOut, example_of
from tutor.ai.parts import Because
from tutor.coach.advice.advisor import advise, can_show
from tutor.coach.advice.move_words import named
from tutor.coach.advice.reasons import comparison_of, situation_of
from tutor.coach.advice.situation import Situation
from tutor.coach.facts import tally_of
from tutor.coach.phrases import capital, count, figure
from tutor.coach.voice import Voice
from tutor.engine.bidding import with_bid
from tutor.engine.bids import Bid
from tutor.engine.cards import Card
from tutor.engine.decisions import Move, is_card
from tutor.engine.moves import enter, must, play
from tutor.engine.position import Position
from tutor.engine.scoring import score_hand
from tutor.engine.seats import Seat
from tutor.engine.table import Book, Phase, Table, winning_play
from tutor.engine.view import View


@dataclass(frozen=True)
class Continuation:
    """One move, and the rest of the hand after it."""

    move: Move
    title: str
    outcome: str
    """How the hand ends, in a few sentences."""
    start: Position
    """Just before a card, or at the first lead after a bid or a pass. Every unseen hand is a guess."""
    cards: tuple[Card, ...]
    """Every card played from `start` on."""
    end: Table

    @property
    def books(self) -> tuple[Book, ...]:
        """The books from `start` on, the one in progress first."""
        return self.end.finished[len(self.start.table.finished) :]

    @property
    def winners(self) -> tuple[Seat, ...]:
        return tuple(winning_play(book, self.end.rules.deck).seat for book in self.books)


@dataclass(frozen=True)
class Example:
    caption: str
    because: Because
    better: Continuation
    worse: Continuation


def _start(view: View, move: Move, played: PlayedOut) -> Position:
    if is_card(move):
        return Position(view.table, played.hands)
    table = with_bid(view.table, view.seat, move) if isinstance(move, Bid) else view.table
    for seat in table.still_to_bid:
        table = with_bid(table, seat, Bid(played.bids[seat]))
    return enter(Position(table, played.hands), Phase.PLAY)


def _outcome(here: Situation, end: Table, because: Because) -> str:
    rules, voice, seat = end.rules, here.voice, here.view.seat
    said = []
    for side in sorted(rules.sides, key=lambda side: seat not in side):
        team, standing = voice.side(side), tally_of(end, side)
        won = f"{team.does('win')} {count(sum(end.books[each] for each in side), 'book')}"
        if not (standing and standing.contract and end.can_be_scored):
            said.append(won)
        elif standing.needs:
            said.append(f"{won} and {team.verb('are')} set on a bid of {standing.contract}")
        else:
            bags = f", with {count(standing.new_bags, 'bag')}" if standing.new_bags and rules.bags_cost else ""
            said.append(f"{won} and {team.verb('make')} {standing.contract}{bags}")
    said += [f"{voice.seat(nil).owner} nil {'fails' if end.books[nil] else 'holds'}" for nil in end.nil_bidders]
    if end.can_be_scored:
        score = score_hand(end)
        said.append(f"{here.team.does('score')} {figure(score.sides[rules.side_index(seat)].points)}")
        if score.winner is not None:
            said.append(f"{voice.side(rules.sides[score.winner]).does('win')} the game")
        elif because is Because.GAME:
            said.append("the game goes on")
    return " ".join(f"{capital(sentence)}." for sentence in said)


def _line(here: Situation, move: Move, played: PlayedOut, because: Because) -> Continuation:
    now = start = _start(here.view, move, played)
    for card in played.cards:
        now = must(play(now, card))
    title = f"{'Passing' if isinstance(move, tuple) else 'With'} {named(move, here.voice)}"
    return Continuation(move, title, _outcome(here, now.table, because), start, played.cards, now.table)


def show_why(
    view: View, move: Move | None = None, against: Move | None = None, voice: Voice | None = None
) -> Example | None:
    """An example of `move` beating `against`, by default the advice's two. None if there is none to show."""
    if move is None or against is None:
        advice = advise(view, voice)
        move, against = move or advice.move, against or advice.against
    if against is None or not can_show(view, move, against):
        return None
    comparison = comparison_of(view, move, against)
    if not comparison.is_real or (played := example_of(comparison)) is None:
        return None
    here, because = situation_of(view, voice), comparison.because
    if view.sees_every_hand:
        caption = "This is an example of how the play could go."
    else:
        caption = "This is one example, with the unseen cards guessed. They may lie another way, and end differently."
    return Example(caption, because, _line(here, move, played[0], because), _line(here, against, played[1], because))
