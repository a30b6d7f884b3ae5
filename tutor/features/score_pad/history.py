"""What the list of hands says about each entry."""

from typing import NamedTuple

from tutor.coach.explanation import Block
from tutor.coach.phrases import bid_word, capital, signed
from tutor.coach.reneges import penalty_words
from tutor.coach.scores import working
from tutor.coach.vocabulary import as_written
from tutor.engine.bids import NO_BID
from tutor.engine.renege import BOOKS_FORFEITED, Penalty
from tutor.engine.scoring import score_hand
from tutor.engine.seats import Side
from tutor.features.score_pad.pad import Adjustment, Pad, WrittenHand
from tutor.features.score_pad.spade_count import miscount
from tutor.features.score_pad.totals import PadRow


class HistoryRow(NamedTuple):
    row: PadRow
    aside: str
    """A word or two that shows while the row is folded."""
    about: str = ""
    """What happened that the figures do not show."""
    doubt: str = ""
    """Why its bids cannot all be right, although it is counted."""
    sides: tuple[tuple[str, Block | None], ...] = ()
    """For each side, who bid what and won what, and its working."""

    @property
    def id(self) -> str:
        return f"adjustment-{self.row.place}" if self.row.is_adjustment else f"hand-{self.row.hand_number}"

    @property
    def title(self) -> str:
        return "Adjusted" if self.row.is_adjustment else f"Hand {self.row.hand_number}"

    @property
    def name(self) -> str:
        """What a sentence calls it."""
        return "this adjustment" if self.row.is_adjustment else f"hand {self.row.hand_number}"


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


def _books_won(game: Pad, hand: WrittenHand, side: Side) -> int:
    rules = game.rules
    if len(hand.books) == len(rules.sides):
        return hand.books[rules.sides.index(side)]
    return sum(books for seat, books in zip(rules.seats, hand.books, strict=True) if seat in side)


def renege_words(game: Pad, hand: WrittenHand) -> str:
    if hand.renege is None:
        return ""
    (seat, penalty), team = hand.renege, game.voice.team(hand.renege.seat)
    if hand.books and penalty in (Penalty.GIVE_THREE, Penalty.LOSE_THREE):
        won = _books_won(game, hand, game.rules.side_of(seat))
        if won < BOOKS_FORFEITED:
            return f"A renege. It costs up to three books, and {team} won {f'only {won}' if won else 'none'}."
    return f"A renege. {penalty_words(penalty, team)}"


def _about(game: Pad, hand: WrittenHand) -> str:
    if not hand.is_thrown_in:
        return renege_words(game, hand) or ("" if hand.bids else "The first hand bid itself.")
    why = f", since the bids added up to only {sum(bid.books for bid in hand.bids)}" if hand.bids else ""
    return f"Thrown in{why}. Nobody scored, and the deal moved on."


def _aside(hand: WrittenHand, doubt: str) -> str:
    words = {"Thrown in": hand.is_thrown_in, "Renege": hand.renege, "Bids in doubt": doubt}
    return " · ".join(word for word, applies in words.items() if applies)


def history_row(game: Pad, row: PadRow) -> HistoryRow:
    entry, sides = row.entry, game.rules.sides
    if isinstance(entry, Adjustment):
        about = capital(f"{game.voice.side(sides[entry.side])}: {signed(entry.points)}.")
        return HistoryRow(row, as_written(entry.note), about)
    blocks: list[Block | None] = [None] * len(sides)
    if row.table:
        blocks = [working(score, row.table, game.voice) for score in score_hand(row.table).sides]
    figures = [_figures(game, entry, side) for side in sides]
    written = tuple((words, block) for words, block in zip(figures, blocks, strict=True) if words)
    doubt = miscount(game.rules, entry.bids)
    return HistoryRow(row, _aside(entry, doubt), _about(game, entry), doubt, written)
