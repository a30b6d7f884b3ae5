"""What follows each move in a `goal`, when every other seat plays its best."""

from typing import NamedTuple

from tutor.ai.effort import POSITION_SET, spend
from tutor.ai.open_hands import BitPosition, Cards
from tutor.ai.solver import Solver
from tutor.course.reading.scripts import in_order_of_choice
from tutor.engine.cards import Card
from tutor.engine.seats import Seat
from tutor.engine.table import Play, Table

GO_ON = "on"


class Branch(NamedTuple):
    """A move, and the play from there to the next pause: the learner's turn, or the end of a book."""

    move: str
    cards: tuple[Card, ...]
    book_on_show: Cards
    after: BitPosition


class BestPlay:
    """The other seats' replies. It remembers every answer, since many orders of play come to the same position."""

    def __init__(self, solver: Solver, table: Table, you: Seat) -> None:
        self._solver, self._hands, self._table = solver, solver.hands, table
        self._you = table.rules.seats.index(you)
        self._in_reach: dict[BitPosition, bool] = {}
        self._branches: dict[BitPosition, tuple[Branch, ...]] = {}
        self._orders: dict[tuple[int, int], Cards] = {}

    def can_reach(self, now: BitPosition) -> bool:
        if (outcome := self._in_reach.get(now)) is None:
            outcome = self._in_reach[now] = self._solver.can_reach(now)
        return outcome

    def branches(self, now: BitPosition) -> tuple[Branch, ...]:
        """One for each of the learner's legal cards, or one to go on if another seat is to play."""
        if now not in self._branches:
            if self._hands.turn(now) == self._you:
                moves = {self._hands.card[card].lower(): card for card in self._by_rule_of_thumb(now)}
            else:
                moves = {GO_ON: self._best_card(now)}
            self._branches[now] = tuple(self._branch(now, move, card) for move, card in moves.items())
        return self._branches[now]

    def illegal_cards(self, now: BitPosition) -> int:
        """How many cards the learner can tap here but may not play."""
        hands = self._hands
        return (hands.hand(now) & ~hands.legal(now)).bit_count() if hands.turn(now) == self._you else 0

    def _branch(self, now: BitPosition, move: str, card: int) -> Branch:
        spend(POSITION_SET)
        hands, cards = self._hands, [card]
        after = hands.after(now, card)
        while after.laid and hands.turn(after) != self._you:
            cards.append(self._best_card(after))
            after = hands.after(after, cards[-1])
        return Branch(move, tuple(hands.card[each] for each in cards), (*now.laid, *cards), after)

    def _best_card(self, now: BitPosition) -> int:
        """The rule of thumb's first card that gets the seat what it wants, if any does."""
        cards, helping = self._by_rule_of_thumb(now), self._solver.ours[self._hands.turn(now)]
        if len(cards) == 1 or self.can_reach(now) != helping:
            return cards[0]
        return next(card for card in cards if self.can_reach(self._hands.after(now, card)) == helping)

    def _by_rule_of_thumb(self, now: BitPosition) -> Cards:
        hands = self._hands
        legal, best = hands.legal(now), hands.winning(now.laid) if now.laid else 0
        if (legal, best) not in self._orders:
            winning = Play(hands.seats[hands.holder[best]], hands.card[best]) if best else None
            cards = in_order_of_choice(hands.cards_in(legal), hands.seats[hands.turn(now)], winning, self._table)
            self._orders[legal, best] = tuple(hands.bit[card] for card in cards)
        return self._orders[legal, best]
