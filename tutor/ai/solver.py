"""An exact solver for open hands: can one side reach its goal when everyone else tries to stop it?

Cards are bits in deck order. Spades come first, so of two cards that can win a book, the lower bit wins it.
Seats are their places in `Rules.seats`.
"""

from tutor.ai.effort import CARD_PLAYED, CARD_TRIED, spend
from tutor.ai.goals import Goal
from tutor.engine.cards import Suit
from tutor.engine.moves import force
from tutor.engine.position import Position

Books = int
"""Each seat's count of books, packed into one number. Numbers make quicker and smaller keys than tuples."""
Cards = tuple[int, ...]
Player = tuple[int, bool, int]
"""A seat, the outcome that it wants, and the cards that it would rather not beat."""

_COUNT_BITS = 5
_BOOKS_BITS = 4 * _COUNT_BITS
_ONE_BOOK = tuple(1 << _COUNT_BITS * seat for seat in range(4))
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
    """Answers for positions that follow from the goal's start, remembering them between calls."""

    def __init__(self, goal: Goal) -> None:
        rules = goal.start.rules
        self._goal = goal
        self._seats = rules.seats
        self._ours = [seat in rules.side_of(goal.seat) for seat in rules.seats]
        self._ducks = [seat in goal.start.nil_bidders for seat in rules.seats]
        self._lead_breaks = rules.forced_lead_breaks
        self._bit = {card: 1 << place for place, card in enumerate(rules.deck.cards)}
        masks = {suit: sum(self._bit[card] for card in rules.deck.suits[suit]) for suit in Suit}
        self._suits = tuple(masks.values())
        self._suit_of = {bit: masks[rules.deck.suit_of(card)] for card, bit in self._bit.items()}
        self._holder: dict[int, int] = {}
        self._dealt = 0
        self._players_from: list[tuple[Player, ...]] = []
        self._choices = _Choices(self._holder)
        self._settled: dict[int, bool | None] = {}
        self._settled_next: dict[int, tuple[bool | None, ...]] = {}
        self._known: dict[int, bool] = {}
        self._spent = 0
        self.cards_tried = 0

    def settled(self, position: Position) -> bool | None:
        """The outcome if the count of books alone decides it, whoever wins the rest."""
        return self._by_count(*self._books_won_and_left(position))

    def can_reach(self, position: Position) -> bool:
        spend(CARD_PLAYED)
        table, bit = position.table, self._bit
        books, left = self._books_won_and_left(position)
        if (outcome := self._by_count(books, left)) is not None:
            return outcome
        if table.is_first_lead and len(legal := position.legal_cards) == 1:  # covers the lowest-club rule
            return self.can_reach(force(position, legal[0]))
        if table.rules.first_book != "free" and not table.books_played:  # the engine plays a book with its own rules
            outcomes = (self.can_reach(force(position, card)) for card in position.legal_cards)
            return any(outcomes) if self._ours[self._seats.index(position.actor)] else all(outcomes)
        laid = tuple(bit[play.card] for play in table.book)
        live = sum(laid) + sum([bit[card] for hand in position.hands.values() for card in hand])
        if live & ~self._dealt:
            self._note_holders(position)
        leader, broken = self._seats.index(table.leader), table.may_lead_spades
        if laid:
            return self._search_book(live, books, left, leader, broken, laid)
        return self._new_book(live, books, left, leader, broken)

    def _books_won_and_left(self, position: Position) -> tuple[Books, int]:
        books = position.table.books
        won = sum([books[seat] * one for seat, one in zip(self._seats, _ONE_BOOK, strict=False)])
        return won, max(map(len, position.hands.values()))

    def _note_holders(self, position: Position) -> None:
        """Cards never change hands, so from now on the live cards alone say what every seat holds."""
        held = [(seat, card) for seat, hand in position.hands.items() for card in hand]
        for seat, card in (*held, *position.table.book):
            self._holder[self._bit[card]] = self._seats.index(seat)
        self._dealt = sum(self._holder)
        players = [self._player(seat) for seat in range(len(self._seats))]
        absent = [_NOBODY] * (4 - len(players))
        self._players_from = [(*players[leader:], *players[:leader], *absent) for leader in range(len(players))]

    def _player(self, seat: int) -> Player:
        wants = self._ours[seat]
        friendly = sum(card for card, holder in self._holder.items() if self._ours[holder] is wants)
        return seat, wants, _ANY_CARD if self._ducks[seat] else friendly

    def _by_count(self, books: Books, left: int) -> bool | None:
        key = left << _BOOKS_BITS | books
        if key not in self._settled:
            if left:
                first = self._by_count(books + _ONE_BOOK[0], left - 1)
                rest = (self._by_count(books + one, left - 1) for one in _ONE_BOOK[1 : len(self._seats)])
                self._settled[key] = first if first is not None and all(other is first for other in rest) else None
            else:
                counts = (books // one % (1 << _COUNT_BITS) for one in _ONE_BOOK)
                self._settled[key] = self._goal.is_met(dict(zip(self._seats, counts, strict=False)))
        return self._settled[key]

    def _by_winner(self, books: Books, left: int) -> tuple[bool | None, ...]:
        """For each seat, what the count of books would settle if it won the next."""
        key = left << _BOOKS_BITS | books
        if key not in self._settled_next:
            ones = _ONE_BOOK[: len(self._seats)]
            self._settled_next[key] = tuple(self._by_count(books + one, left - 1) for one in ones)
        return self._settled_next[key]

    def _new_book(self, live: int, books: Books, left: int, leader: int, broken: bool) -> bool:
        key = live << (_BOOKS_BITS + 3) | (books << 3 | leader << 1 | broken)
        if (outcome := self._known.get(key)) is None:
            outcome = self._known[key] = self._search_book(live, books, left, leader, broken)
        return outcome

    def _search_book(self, live: int, books: Books, left: int, leader: int, broken: bool, laid: Cards = ()) -> bool:
        """The outcome from a book in which these cards are laid. Each seat stops at a card that gets what it wants.

        A seat tries its low cards first, unless it can and would beat the best card so far. There is a loop for each
        seat, not a call, because that makes the whole search several times faster.
        """
        choices, holder, settled = self._choices, self._holder, self._by_winner(books, left)
        spades, hearts, clubs, diamonds = self._suits
        in_spades, in_hearts = choices[live & spades], choices[live & hearts]
        in_clubs, in_diamonds = choices[live & clubs], choices[live & diamonds]
        _, (seat2, wants2, spares2), (seat3, wants3, spares3), (seat4, wants4, spares4) = self._players_from[leader]
        leads = in_hearts[leader] + in_clubs[leader] + in_diamonds[leader]
        if broken or not leads:
            leads = in_spades[leader] + leads
        leads = laid[:1] or (leads[::-1] if self._ducks[leader] else leads)
        tried, led, reached = len(leads) - len(laid), 0, None
        for card1 in leads:
            if not card1 & led:
                led = self._suit_of[card1]
                in_suit, can_win = choices[live & led], led | spades
                breaking = spades if led != spades or self._lead_breaks else 0
                cards2 = in_suit[seat2] or in_spades[seat2] + in_hearts[seat2] + in_clubs[seat2] + in_diamonds[seat2]
                cards3 = in_suit[seat3] or in_spades[seat3] + in_hearts[seat3] + in_clubs[seat3] + in_diamonds[seat3]
                cards4 = in_suit[seat4] or in_spades[seat4] + in_hearts[seat4] + in_clubs[seat4] + in_diamonds[seat4]
                if laid:
                    cards2, cards3 = laid[1:2] or cards2, laid[2:3] or cards3
                top2, top3, top4 = cards2[0], cards3[0], cards4[0]
                count3, count4 = top3 and len(cards3), top4 and len(cards4)
            tried += len(cards2)
            for card2 in cards2 if top2 < card1 and top2 & can_win and not card1 & spares2 else cards2[::-1]:
                best2 = card2 if card2 < card1 and card2 & can_win else card1
                tried += count3
                for card3 in cards3 if top3 < best2 and top3 & can_win and not best2 & spares3 else cards3[::-1]:
                    best3 = card3 if card3 < best2 and card3 & can_win else best2
                    tried += count4
                    for card4 in cards4 if top4 < best3 and top4 & can_win and not best3 & spares4 else cards4[::-1]:
                        best = card4 if card4 < best3 and card4 & can_win else best3
                        winner = holder[best]
                        if (reached := settled[winner]) is None:
                            rest, won = live ^ card1 ^ card2 ^ card3 ^ card4, books + _ONE_BOOK[winner]
                            reached = self._new_book(rest, won, left - 1, winner, broken or best & breaking != 0)
                        if reached is wants4:
                            break
                    if reached is wants3:
                        break
                if reached is wants2:
                    break
            if reached is self._ours[leader]:
                break
        self._count(tried)
        return bool(reached)

    def _count(self, tried: int) -> None:
        self.cards_tried += tried
        if self.cards_tried > MAX_NODES:
            raise TooHard
        if (unspent := self.cards_tried - self._spent) >= _NODES_SPENT_TOGETHER:
            self._spent = self.cards_tried
            spend(unspent * CARD_TRIED)
