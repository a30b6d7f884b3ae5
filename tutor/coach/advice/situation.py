"""The facts about one card that tactics rest on, all from the seat's own view."""

from tutor.coach.facts import is_unbeatable, tally_of
from tutor.coach.phrases import suit_word, suits
from tutor.coach.voice import Voice
from tutor.engine.cards import Card, Suit
from tutor.engine.play import legal_cards
from tutor.engine.seats import Seat
from tutor.engine.view import View


class Situation:
    def __init__(self, view: View, card: Card, voice: Voice) -> None:
        table, rules = view.table, view.rules
        self.view, self.card, self.voice, self.deck = view, card, voice, rules.deck
        self.suit = self.deck.suit_of(card)
        self.suits, self.suit_word = suits(self.suit), suit_word(self.suit)
        self.led = table.suit_led or self.suit
        self.led_suits = suits(self.led)
        self.best = table.winning
        self.best_named = voice.card(self.best) if self.best else ""
        self.partner = rules.partner_of(view.seat)
        self.rivals = [seat for seat in rules.seats if seat not in (view.seat, self.partner)]
        self.partner_wins = self.best is not None and self.best.seat is self.partner
        self.later = table.still_to_play[1:]
        self.left = len(view.hand)

        self.legal = legal_cards(table, view.hand)
        self.held = self.deck.in_suit(view.hand, self.suit)
        """The seat's cards in this card's suit, highest first."""
        self.is_highest, self.is_lowest = card == self.held[0], card == self.held[-1]
        self.has_one_suit = len(self.held) == self.left
        self.winners = self._winners(self.legal)
        self.has_only_winners = len(self.winners) == len(self.legal)
        self.takes_lead = card in self.winners
        self.is_cheapest = self.takes_lead and card == self.winners[-1]
        self.is_highest_loser = card == next((held for held in self.held if held not in self.winners), None)
        self.is_off_suit = self.suit is not self.led
        self.is_spade = self.suit is Suit.SPADES
        self.has_spades = any(map(self.deck.is_spade, view.hand))

        clean = table.clean_nils
        self.is_nil = view.seat in clean
        self.covers = self.partner in clean
        self.rival_nils = [seat for seat in clean if seat in self.rivals]
        self.threats = [seat for seat in self.later if seat in self.rivals and seat not in clean]
        """The opponents still to play who would like to win a book."""

        ours = tally_of(table, rules.side_of(view.seat))
        theirs = tally_of(table, rules.side_of(self.rivals[0])) if len(rules.sides) == 2 else None
        whole = table.books_played + self.left == rules.hand_size
        self.needs = ours.needs if ours else None
        self.they_need = theirs.needs if theirs and whole else None
        self.can_set = self.they_need is not None and 0 < self.they_need <= self.left
        self.has_use_for_books = self.needs != 0 or self.can_set or not rules.bags_cost
        self.is_busted_nil = view.seat in table.nil_bidders and not self.is_nil and rules.nil_books_are_bags

    def _winners(self, cards: tuple[Card, ...]) -> list[Card]:
        return [card for card in cards if self.best is None or self.deck.beats(card, self.best.card)]

    def may_win_with(self, seat: Seat) -> list[Card]:
        """The cards of the suit led that the seat may hold, and that beat the book so far."""
        return self._winners(self.may_hold(seat, self.led))

    def may_hold(self, seat: Seat, suit: Suit) -> tuple[Card, ...]:
        if seat in self.view.hands:
            return self.deck.in_suit(self.view.hands[seat], suit)
        return () if suit in self.view.voids(seat) else self.deck.in_suit(self.view.unseen, suit)

    def out(self, suit: Suit) -> tuple[Card, ...]:
        """The cards of a suit that other players may hold, highest first."""
        others = [seat for seat in self.view.rules.seats if seat is not self.view.seat and self.view.counts[seat]]
        return self.deck.sort({card for seat in others for card in self.may_hold(seat, suit)})

    def higher(self, card: Card) -> tuple[Card, ...]:
        return tuple(other for other in self.out(self.deck.suit_of(card)) if self.deck.beats(other, card))

    def is_out_of(self, seat: Seat, suit: Suit) -> bool:
        return not self.may_hold(seat, suit)

    def may_cut(self, seat: Seat, suit: Suit) -> bool:
        """Whether the seat is known to have none of the suit, and may have a spade."""
        return suit is not Suit.SPADES and self.is_out_of(seat, suit) and not self.is_out_of(seat, Suit.SPADES)

    @property
    def is_top(self) -> bool:
        return not self.higher(self.card)

    @property
    def is_low(self) -> bool:
        """Whether the card is the lowest held in its suit, and under at least half of those still out."""
        return self.is_lowest and 2 * len(self.higher(self.card)) >= len(self.out(self.suit)) > 0

    @property
    def is_spare(self) -> bool:
        """Whether the card is the lowest of its suit and, when there is a choice of suits, no great loss."""
        if not self.is_off_suit:
            return self.is_lowest
        if self.is_spade:
            return self.is_lowest and self.has_one_suit
        others = (card for card in self.legal if not self.deck.is_spade(card))
        beaten_by = len(self.higher(self.card))
        return self.is_lowest and (beaten_by >= 3 or all(len(self.higher(card)) <= beaten_by for card in others))

    @property
    def is_sure(self) -> bool:
        return is_unbeatable(self.view, self.card)

    def cutters(self, suit: Suit) -> list[Seat]:
        return [seat for seat in self.threats if self.may_cut(seat, suit)]

    def name(self, seat: Seat) -> str:
        return str(self.voice.seat(seat))
