"""An exact solver for open hands: can one side reach its goal when everyone else tries to stop it?

Cards, seats and books are numbers, as in `open_hands.py`.
"""

from tutor.ai.effort import CARD_PLAYED, CARD_TRIED, spend
from tutor.ai.goals import Goal
from tutor.ai.open_hands import BOOKS_BITS, ONE_BOOK, BitPosition, Books, Cards, OpenHands
from tutor.engine.position import Position

Player = tuple[int, bool, int]
"""A seat, the outcome that it wants, and the cards that it would rather not beat."""

_ANY_CARD = -1
_NO_CARD: Cards = (0,)
_NOBODY: Player = (4, True, 0)
"""Fills a table of two or three up to four, and always plays `_NO_CARD`."""

MAX_NODES = 1_500_000
"""The most cards that one solver may try. Published lessons fit within it, so no change may make a search try more."""
_NODES_SPENT_TOGETHER = 100


class TooHard(Exception):
    """The search went past `MAX_NODES` cards tried."""


class _Choices(dict[int, tuple[Cards, ...]]):
    """The cards that each seat need try, by the live cards of one suit: the top of each run, highest first."""

    def __init__(self, holder: dict[int, int]) -> None:
        self._holder = holder

    def __missing__(self, live: int) -> tuple[Cards, ...]:
        choices: list[Cards] = [(), (), (), (), _NO_CARD]
        rest, seat_above = live, None
        while rest:
            card = rest & -rest
            rest ^= card
            if (seat := self._holder[card]) != seat_above:
                choices[seat] += (card,)
            seat_above = seat
        self[live] = tuple(choices)
        return self[live]


class Solver:
    """Answers for one position and all that follow from it, remembering them between calls."""

    def __init__(self, goal: Goal, position: Position) -> None:
        seats = position.rules.seats
        self._goal, self.hands = goal, OpenHands(position)
        self.ours = [seat in position.rules.side_of(goal.seat) for seat in seats]
        self._ducks = [seat in goal.start.nil_bidders for seat in seats]
        players = [self._player(seat) for seat in range(len(seats))]
        absent = [_NOBODY] * (4 - len(seats))
        self._followers = [(*players[leader + 1 :], *players[:leader], *absent) for leader in range(len(seats))]
        self._one_book = ONE_BOOK[: len(seats)]
        self._choices = _Choices(self.hands.holder)
        self._settled: dict[Books, bool | None] = {}
        self._settled_next: dict[Books, tuple[bool | None, ...]] = {}
        self._known: dict[int, bool] = {}
        self.cards_tried = self._spent = 0

    def settled(self, now: BitPosition) -> bool | None:
        """The outcome if the count of books alone decides it, whoever wins the rest."""
        return self._by_count(now.books, now.left)

    def can_reach(self, now: BitPosition | None = None) -> bool:
        """Whether the goal can be reached from this position, or else from the first."""
        spend(CARD_PLAYED)
        hands = self.hands
        now = now or hands.start
        if (outcome := self.settled(now)) is not None:
            return outcome
        if hands.has_own_rules(now):
            legal = hands.cards_in(hands.legal(now))
            outcomes = (self.can_reach(hands.after(now, hands.bit[card])) for card in legal)
            return any(outcomes) if self.ours[hands.turn(now)] else all(outcomes)
        if now.laid:
            return self._search_book(*now)
        return self._new_book(now.live, now.books, now.left, now.leader, now.broken)

    def _player(self, seat: int) -> Player:
        wants = self.ours[seat]
        friendly = sum(cards for cards, is_ours in zip(self.hands.dealt, self.ours, strict=False) if is_ours is wants)
        return seat, wants, _ANY_CARD if self._ducks[seat] else friendly

    def _by_count(self, books: Books, left: int) -> bool | None:
        if books not in self._settled:  # the books won also say how many are left
            if left:
                outcomes = (self._by_count(books + one, left - 1) for one in self._one_book)
                first = next(outcomes)
                self._settled[books] = first if first is not None and all(each is first for each in outcomes) else None
            else:
                self._settled[books] = self._goal.is_met(self.hands.books_by_seat(books))
        return self._settled[books]

    def _by_winner(self, books: Books, left: int) -> tuple[bool | None, ...]:
        """For each seat, what the count of books would settle if it won the next."""
        self._settled_next[books] = tuple(self._by_count(books + one, left - 1) for one in self._one_book)
        return self._settled_next[books]

    def _new_book(self, live: int, books: Books, left: int, leader: int, broken: bool) -> bool:
        key = live << (BOOKS_BITS + 3) | (books << 3 | leader << 1 | broken)
        if (outcome := self._known.get(key)) is None:
            outcome = self._known[key] = self._search_book(live, books, left, leader, broken)
        return outcome

    def _search_book(self, live: int, books: Books, left: int, leader: int, broken: bool, laid: Cards = ()) -> bool:
        """The outcome from a book in which these cards are laid. Each seat stops at a card that gets what it wants.

        A seat tries its low cards first, unless it can and would beat the best card so far. There is a loop for each
        seat, not a call, because that makes the whole search several times faster.
        """
        hands, choices = self.hands, self._choices
        settled = self._settled_next.get(books) or self._by_winner(books, left)
        spades, hearts, clubs, diamonds = hands.suits
        in_spades, in_hearts = choices[live & spades], choices[live & hearts]
        in_clubs, in_diamonds = choices[live & clubs], choices[live & diamonds]
        (seat2, wants2, spares2), (seat3, wants3, spares3), (seat4, wants4, spares4) = self._followers[leader]
        leads = in_hearts[leader] + in_clubs[leader] + in_diamonds[leader]
        if broken or not leads:
            leads = in_spades[leader] + leads
        leads = laid[:1] or (leads[::-1] if self._ducks[leader] else leads)
        tried, led, reached = len(leads) - len(laid), 0, None
        for card1 in leads:
            if not card1 & led:
                led = hands.suit_of[card1]
                in_suit, can_win = choices[live & led], led | spades
                breaking = spades if led != spades or hands.lead_breaks else 0
                cards2 = in_suit[seat2] or in_spades[seat2] + in_hearts[seat2] + in_clubs[seat2] + in_diamonds[seat2]
                cards3 = in_suit[seat3] or in_spades[seat3] + in_hearts[seat3] + in_clubs[seat3] + in_diamonds[seat3]
                cards4 = in_suit[seat4] or in_spades[seat4] + in_hearts[seat4] + in_clubs[seat4] + in_diamonds[seat4]
                if laid:
                    cards2, cards3 = laid[1:2] or cards2, laid[2:3] or cards3
                top2, top3, top4 = cards2[0], cards3[0], cards4[0]
                count3, count4 = len(cards3) if top3 else 0, len(cards4) if top4 else 0
            tried += len(cards2)
            for card2 in cards2 if top2 < card1 and top2 & can_win and not card1 & spares2 else cards2[::-1]:
                best2 = card2 if card2 < card1 and card2 & can_win else card1
                tried += count3
                for card3 in cards3 if top3 < best2 and top3 & can_win and not best2 & spares3 else cards3[::-1]:
                    best3 = card3 if card3 < best2 and card3 & can_win else best2
                    tried += count4
                    for card4 in cards4 if top4 < best3 and top4 & can_win and not best3 & spares4 else cards4[::-1]:
                        best = card4 if card4 < best3 and card4 & can_win else best3
                        winner = hands.holder[best]
                        if (reached := settled[winner]) is None:
                            rest, won = live ^ card1 ^ card2 ^ card3 ^ card4, books + ONE_BOOK[winner]
                            reached = self._new_book(rest, won, left - 1, winner, broken or best & breaking != 0)
                        if reached is wants4:
                            break
                    if reached is wants3:
                        break
                if reached is wants2:
                    break
            if reached is self.ours[leader]:
                break
        self.cards_tried += tried
        if self.cards_tried > MAX_NODES:
            raise TooHard
        if (unspent := self.cards_tried - self._spent) >= _NODES_SPENT_TOGETHER:
            self._spent = self.cards_tried
            spend(unspent * CARD_TRIED)
        return bool(reached)
