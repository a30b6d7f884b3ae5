"""What a game's hands and adjustments add up to."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from tutor.coach.endings import ending_words
from tutor.coach.illegal_bids import refused_bids
from tutor.coach.phrases import capital
from tutor.engine.endings import Ending, Loss, LossRule, ending, ending_after_adjustment
from tutor.engine.entry import reported_hand
from tutor.engine.scoring import score_hand
from tutor.engine.table import Table
from tutor.engine.typed import InputError
from tutor.features.score_pad.pad import Adjustment, Entry, Pad, WrittenHand


@dataclass(frozen=True)
class Running:
    """Each side's figures at one point of the game."""

    totals: tuple[int, ...]
    bags: tuple[int, ...]
    sets: tuple[int, ...]
    sets_in_a_row: tuple[int, ...]
    ending: Ending | None = None

    @property
    def winner(self) -> int | None:
        return self.ending.winner if self.ending else None


@dataclass(frozen=True)
class PadRow:
    place: int
    hand_number: int
    """An adjustment has the number of the hand before it."""
    entry: Entry
    before: Running
    after: Running | None = None
    """None for an entry that is kept but not counted."""
    table: Table | None = None
    """The hand as the engine scored it, if it was played out."""
    problem: str = ""

    @property
    def is_adjustment(self) -> bool:
        return isinstance(self.entry, Adjustment)

    @property
    def points(self) -> tuple[int, ...]:
        pairs = zip(self.after.totals, self.before.totals, strict=True) if self.after else ()
        return tuple(after - before for after, before in pairs)


class SideTotal(NamedTuple):
    name: str
    totals: tuple[int, ...]
    """Its score at the start, and after each counted hand, with the adjustments that follow it."""
    last_points: int | None
    bags: int
    sets: int
    sets_in_a_row: int
    has_won: bool


@dataclass(frozen=True)
class Totals:
    rows: tuple[PadRow, ...]
    now: Running
    standings: tuple[SideTotal, ...]
    ending: str
    """Why the game ended, or why a tie goes on."""
    stuck_at: PadRow | None
    """A hand that the rules refuse. Nothing after it counts until it is corrected."""

    @property
    def is_won(self) -> bool:
        return self.now.winner is not None

    @property
    def hands_counted(self) -> int:
        return sum(row.after is not None and not row.is_adjustment for row in self.rows)


def table_of(game: Pad, place: int, hand: WrittenHand, before: Running) -> Table:
    """The hand for the engine. Raises InputError if its figures do not fit the rules."""
    if not hand.bids and not game.bids_itself(place):
        raise InputError("This hand has no bids, and under these rules it needs them.")
    start = (before.totals, before.bags, before.sets, before.sets_in_a_row)
    return reported_hand(game.rules, hand.bids, hand.books, *start, is_first_hand=not hand.bids, renege=hand.renege)


def _counted(game: Pad, row: PadRow) -> PadRow:
    rules, entry, before = game.rules, row.entry, row.before
    if isinstance(entry, Adjustment):
        totals = tuple(total + (entry.points if side == entry.side else 0) for side, total in enumerate(before.totals))
        end = ending_after_adjustment(rules, totals, before.ending)
        return replace(row, after=replace(before, totals=totals, ending=end))
    if entry.is_thrown_in:
        return replace(row, after=before)
    if entry.renege and not entry.books:
        loss = Loss(rules.side_index(entry.renege.seat), LossRule.RENEGE)
        return replace(row, after=replace(before, ending=ending(rules, before.totals, (loss,))))
    try:
        table = table_of(game, row.place, entry, before)
    except InputError as error:
        return replace(row, problem=error.cause)
    if refused := next(refused_bids(table, game.voice), None):
        return replace(row, problem=refused[1])
    score = score_hand(table)
    after = Running(score.totals, score.bags, score.sets, score.sets_in_a_row, score.ending)
    return replace(row, after=after, table=table)


def _standings(game: Pad, start: Running, rows: list[PadRow], now: Running) -> tuple[SideTotal, ...]:
    by_hand = {0: start} | {row.hand_number: row.after for row in rows if row.after}
    last = next((row.points for row in reversed(rows) if row.after), None)
    return tuple(
        SideTotal(
            capital(game.voice.side(side).name),
            tuple(running.totals[index] for running in by_hand.values()),
            last[index] if last else None,
            now.bags[index],
            now.sets[index],
            now.sets_in_a_row[index],
            index == now.winner,
        )
        for index, side in enumerate(game.rules.sides)
    )


def totals_of(game: Pad) -> Totals:
    """A game that is won still takes the adjustments that come before the next hand, such as a fine on the last."""
    setup, zeros = game.setup, (0,) * len(game.rules.sides)
    now = start = Running(setup.scores or zeros, setup.bags or zeros, setup.sets or zeros, setup.sets_in_a_row or zeros)
    rows: list[PadRow] = []
    number, halted, stuck_at = 0, "", None
    for place, entry in enumerate(game.entries, start=1):
        if isinstance(entry, WrittenHand):
            if not halted and now.winner is not None:
                halted = f"Not counted, since the game ended at hand {number}."
            number += 1
        row = PadRow(place, number, entry, now, problem=halted)
        if not halted and (row := _counted(game, row)).problem:
            stuck_at, halted = row, f"Not counted until hand {number} is corrected."
        rows.append(row)
        now = row.after or now
    words = ending_words(now.ending, now.totals, game.voice) if now.ending else ""
    return Totals(tuple(rows), now, _standings(game, start, rows, now), words, stuck_at)
