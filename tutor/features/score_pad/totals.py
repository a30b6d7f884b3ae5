"""What a game's hands add up to."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from tutor.coach.explanation import Block
from tutor.coach.illegal_bids import refused_bids
from tutor.coach.phrases import bid_word, capital
from tutor.coach.scores import explain_ending, working
from tutor.engine.entry import reported_hand
from tutor.engine.scoring import HandScore, score_hand
from tutor.features.score_pad.pad import Pad, WrittenHand


@dataclass(frozen=True)
class PadRow:
    number: int
    players: tuple[str, ...]
    """Who bid what and won what, by side."""
    score: HandScore | None = None
    """The hand's score. None for a hand that is kept but not counted."""
    working: tuple[Block, ...] = ()
    note: str = ""


class SideTotal(NamedTuple):
    name: str
    totals: tuple[int, ...]
    """Its score at the start, and after each counted hand."""
    bags: int
    has_won: bool

    @property
    def last_points(self) -> int | None:
        return self.totals[-1] - self.totals[-2] if len(self.totals) > 1 else None


@dataclass(frozen=True)
class Totals:
    rows: tuple[PadRow, ...]
    standings: tuple[SideTotal, ...]
    ending: str
    """Why the game ended, or why a tie goes on."""
    stuck_at: PadRow | None
    """A hand that the rules refuse. Nothing after it counts until it is corrected."""

    @property
    def is_won(self) -> bool:
        return any(standing.has_won for standing in self.standings)


def _players(game: Pad, hand: WrittenHand) -> tuple[str, ...]:
    lines = {
        seat: capital(f"{game.voice.seat(seat)} bid {bid_word(bid)} and won {books}.")
        for seat, bid, books in zip(game.rules.seats, hand.bids, hand.books, strict=True)
    }
    return tuple(" ".join(lines[seat] for seat in side) for side in game.rules.sides)


def totals_of(game: Pad) -> Totals:
    rules, voice = game.rules, game.voice
    zeros = (0,) * len(rules.sides)
    running, bags = [game.scores or zeros], game.bags or zeros
    rows: list[PadRow] = []
    ending = halted = ""
    winner = stuck_at = None
    for number, hand in enumerate(game.hands, start=1):
        row = PadRow(number, _players(game, hand), note=halted)
        table = reported_hand(rules, hand.bids, hand.books, running[-1], bags)
        if halted:
            rows.append(row)
        elif refused := next(refused_bids(table, voice), None):
            rows.append(stuck_at := replace(row, note=refused[1]))
            halted = f"Not counted until hand {number} is corrected."
        else:
            score = score_hand(table)
            rows.append(replace(row, score=score, working=tuple(working(side, table, voice) for side in score.sides)))
            running.append(score.totals)
            bags, winner, ending = score.bags, score.winner, explain_ending(score, voice)
            halted = "" if winner is None else f"Not counted, since the game ended at hand {number}."
    standings = tuple(
        SideTotal(capital(voice.side(side).name), tuple(each[index] for each in running), bags[index], index == winner)
        for index, side in enumerate(rules.sides)
    )
    return Totals(tuple(rows), standings, ending, stuck_at)
