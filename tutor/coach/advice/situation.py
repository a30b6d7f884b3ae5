"""The facts that reasons rest on, all proved from the seat's own view."""

from functools import cached_property

from tutor.ai.try_cards import equal_cards
from tutor.coach.facts import is_unbeatable, tally_of
from tutor.coach.phrases import suit_word, suits, the
from tutor.coach.voice import Voice
from tutor.engine.cards import Card, Suit
from tutor.engine.play import legal_cards
from tutor.engine.seats import Seat
from tutor.engine.view import View


class Situation:
    """The table as the seat to move sees it."""

    def __init__(self, view: View, voice: Voice) -> None:
        table, rules = view.table, view.rules
        self.view, self.voice, self.deck = view, voice, rules.deck
        self.team = voice.team(view.seat)
        self.best = table.winning
        self.best_named = voice.card(self.best) if self.best else ""
        self.partner = rules.partner_of(view.seat)
        self.others = rules.clockwise_from(view.seat)[1:]
        self.rivals = [seat for seat in self.others if seat is not self.partner]
        self.partner_wins = self.best is not None and self.best.seat is self.partner
        self.later = table.still_to_play[1:]
        self.left = len(view.hand)
        """The books still to be won, this one included."""
        self.is_whole = table.books_played + self.left == rules.hand_size

        clean = table.clean_nils
        self.is_nil = view.seat in clean
        self.covers = self.partner in clean
        self.rival_nils = [seat for seat in self.rivals if seat in clean]
        self.threats = [seat for seat in self.later if seat in self.rivals and seat not in clean]
        """The opponents still to play who would like to win a book."""
        self._candidates: dict[Card, Candidate] = {}

    def candidate(self, card: Card) -> "Candidate":
        if card not in self._candidates:
            self._candidates[card] = Candidate(self, card)
        return self._candidates[card]

    def name(self, seat: Seat) -> str:
        return str(self.voice.seat(seat))

    def needs(self, seat: Seat) -> int | None:
        """The books that the seat's side still needs. None until it has bid."""
        standing = tally_of(self.view.table, self.view.rules.side_of(seat))
        return standing.needs if standing else None

    @property
    def has_use_for_books(self) -> bool:
        """Whether the side needs books, could still set an opponent, or pays nothing for extra ones."""
        can_set = any(0 < (self.needs(seat) or 0) <= self.left for seat in self.rivals)
        return self.needs(self.view.seat) != 0 or can_set or not self.view.rules.bags_cost

    @property
    def spare(self) -> int | None:
        """The books left that no side needs. None unless it is a whole hand in which every side can make its bid."""
        needs = [self.needs(side[0]) for side in self.view.rules.sides]
        if not self.is_whole or any(need is None or need > self.left for need in needs):
            return None
        return self.left - sum(need or 0 for need in needs)

    @cached_property
    def legal(self) -> tuple[Card, ...]:
        return legal_cards(self.view.table, self.view.hand)

    @cached_property
    def losers(self) -> list[Card]:
        """The legal cards that do not beat the book so far, highest first."""
        return [card for card in self.legal if card not in self.winners]

    @property
    def follows_suit(self) -> bool:
        return self.deck.suit_of(self.legal[0]) is self.view.table.suit_led

    @cached_property
    def runs(self) -> list[tuple[Card, ...]]:
        """The legal cards, in runs of equals."""
        return equal_cards(self.view)

    @cached_property
    def winners(self) -> list[Card]:
        """The legal cards that beat the book so far, highest first."""
        return [card for card in self.legal if self.best is None or self.deck.beats(card, self.best.card)]

    def held(self, suit: Suit) -> tuple[Card, ...]:
        return self.deck.in_suit(self.view.hand, suit)

    @cached_property
    def _may_hold(self) -> dict[Seat, dict[Suit, tuple[Card, ...]]]:
        view, unseen = self.view, self.view.unseen
        given = {card: handover.taker for handover in view.passes for card in handover.cards}
        found = {}
        for seat in self.others:
            cards = view.hands.get(seat, [card for card in unseen if given.get(card, seat) is seat])
            voids = view.voids(seat) if seat not in view.hands else ()
            has_cards = view.counts[seat] > 0
            found[seat] = {
                suit: self.deck.in_suit(cards, suit) if has_cards and suit not in voids else () for suit in Suit
            }
        return found

    @cached_property
    def _out(self) -> dict[Suit, tuple[Card, ...]]:
        return {
            suit: self.deck.sort({card for seat in self.others for card in self.may_hold(seat, suit)}) for suit in Suit
        }

    def may_hold(self, seat: Seat, suit: Suit) -> tuple[Card, ...]:
        return self._may_hold[seat][suit]

    def out(self, suit: Suit) -> tuple[Card, ...]:
        """The cards of a suit that other players may hold, highest first."""
        return self._out[suit]

    def higher(self, card: Card, *seats: Seat) -> tuple[Card, ...]:
        """The higher cards of its suit that these seats may hold, or with no seats, that anyone else may."""
        suit = self.deck.suit_of(card)
        cards = (
            self.deck.sort({other for seat in seats for other in self.may_hold(seat, suit)})
            if seats
            else self.out(suit)
        )
        return tuple(other for other in cards if self.deck.beats(other, card))

    def lower(self, card: Card, seat: Seat) -> tuple[Card, ...]:
        return tuple(other for other in self.may_hold(seat, self.deck.suit_of(card)) if self.deck.beats(card, other))

    def is_out_of(self, seat: Seat, suit: Suit) -> bool:
        return not self.may_hold(seat, suit)

    def is_out_of_spades(self, seats: list[Seat]) -> bool:
        return all(self.is_out_of(seat, Suit.SPADES) for seat in seats)

    def may_win_with(self, seat: Seat, card: Card) -> bool:
        """Whether the seat may hold a card of the suit led that beats this one."""
        led = self.view.table.suit_led or self.deck.suit_of(card)
        return self.deck.suit_of(card) is led and bool(self.higher(card, seat))


class Candidate:
    """A legal card in that situation. `str()` names it."""

    def __init__(self, here: Situation, card: Card) -> None:
        self._here, self.card = here, card
        self.suit = here.deck.suit_of(card)
        self.suits, self.suit_word = suits(self.suit), suit_word(self.suit)
        self.led = here.view.table.suit_led or self.suit
        self.held = here.held(self.suit)
        """The seat's cards in this card's suit, highest first."""
        self.equals = next(run for run in here.runs if card in run)
        self.is_highest, self.is_lowest = self.held[0] in self.equals, self.held[-1] in self.equals
        self.is_spade, self.is_off_suit = self.suit is Suit.SPADES, self.suit is not self.led
        self.takes = card in here.winners
        """Whether it beats the book so far."""
        self.is_cheapest = self.takes and here.winners[-1] in self.equals
        self.is_highest_loser = next((held for held in self.held if held not in here.winners), None) in self.equals
        self.higher = here.higher(card)
        self.is_top = not self.higher
        self.is_low = 2 * len(self.higher) >= len(here.out(self.suit)) > 0
        """Whether at least half of the cards that are out in its suit beat it."""

    def __str__(self) -> str:
        return the(self.card)

    def is_under(self, other: "Candidate") -> bool:
        """Whether it is the lower of two cards of one suit."""
        return self.suit is other.suit and self._here.deck.beats(other.card, self.card)

    @property
    def tops_its_suit(self) -> str:
        """A top card's standing, in words. Nobody needs telling that no card is above an ace."""
        if self.card == self._here.deck.suits[self.suit][0]:
            return f"{self} is the top {self.suit_word}"
        return f"nobody else has a {self.suit_word} above {self}"

    @property
    def leaves_time_to_cut(self) -> bool:
        """Whether the seat has a spade, and enough is left for it to run out of this suit and see it led again."""
        here, length = self._here, len(self.held)
        if self.is_spade or not here.held(Suit.SPADES) or len(here.out(self.suit)) < 2 * length - 1:
            return False
        return length == 1 or here.left >= 2 * length + 2

    @cached_property
    def is_sure(self) -> bool:
        """Whether the card that is on top after this one stays there, wherever the unseen cards lie."""
        return is_unbeatable(self._here.view, self.card)
