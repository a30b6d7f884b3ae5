"""What the list of hands says about each entry."""

from typing import NamedTuple

from tutor.coach.explanation import Block
from tutor.coach.phrases import bid_word, capital, signed
from tutor.coach.reneges import penalty_words
from tutor.coach.scores import working
from tutor.engine.bids import NO_BID
from tutor.engine.scoring import score_hand
from tutor.engine.seats import Side
from tutor.features.score_pad.pad import Adjustment, Pad, WrittenHand
from tutor.features.score_pad.totals import PadRow


class HistoryRow(NamedTuple):
    row: PadRow
    about: str
    """What happened that the figures do not show."""
    sides: tuple[tuple[str, Block | None], ...]
    """For each side, who bid what and won what, and its working."""


def _figures(game: Pad, hand: WrittenHand, side: Side) -> str:
    rules, voice, team = game.rules, game.voice, game.rules.sides.index(side)
    deeds: dict[Side, list[str]] = {}
    bids = [None if bid == NO_BID else f"bid {bid_word(bid)}" for bid in hand.bids]
    for figures in (bids, [f"won {books}" for books in hand.books]):
        if len(figures) == len(rules.seats):
            owned: dict[Side, str | None] = {(seat,): figures[rules.seats.index(seat)] for seat in side}
        else:
            owned = {side: figures[team]} if figures else {}
        for who, deed in owned.items():
            deeds.setdefault(who, []).extend([deed] if deed else [])
    return " ".join(capital(f"{voice.side(who)} {' and '.join(did)}.") for who, did in deeds.items() if did)


def renege_words(game: Pad, hand: WrittenHand) -> str:
    if hand.renege is None:
        return ""
    return f"A renege. {penalty_words(hand.renege.penalty, game.voice.team(hand.renege.seat))}"


def _about(game: Pad, hand: WrittenHand) -> str:
    if not hand.is_thrown_in:
        return renege_words(game, hand) or ("" if hand.bids else "The first hand bid itself.")
    why = f", since the bids added up to only {sum(bid.books for bid in hand.bids)}" if hand.bids else ""
    return f"Thrown in{why}. Nobody scored, and the deal moved on."


def told(game: Pad, row: PadRow) -> HistoryRow:
    entry, sides = row.entry, game.rules.sides
    if isinstance(entry, Adjustment):
        return HistoryRow(row, capital(f"{game.voice.side(sides[entry.side])}: {signed(entry.points)}."), ())
    blocks: list[Block | None] = [None] * len(sides)
    if row.table:
        blocks = [working(score, row.table, game.voice) for score in score_hand(row.table).sides]
    figures = [_figures(game, entry, side) for side in sides]
    return HistoryRow(row, _about(game, entry), tuple(pair for pair in zip(figures, blocks, strict=True) if pair[0]))
