"""What has been told about one card in question, with the impossible refused."""

from collections.abc import Iterable
from dataclasses import dataclass

from tutor.engine.cards import Card, Suit, label
from tutor.engine.entry import reported_turn
from tutor.engine.notation import parse_card, parse_cards, parse_suit, require_distinct, require_in_deck
from tutor.engine.rules import Rules
from tutor.engine.typed import InputError
from tutor.engine.view import View
from tutor.web.form import Form, parse_dealt

SIDE_SUITS = (Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)


@dataclass(frozen=True)
class Claim:
    rules: Rules
    card: Card | None
    book: tuple[Card, ...]
    listed: tuple[Card, ...]
    """The hand as it was given: perhaps only a part, and perhaps without the card."""
    whole: bool
    lacks: frozenset[Suit]
    """Suits of which the hand holds nothing beyond what is listed."""
    broken: bool | None
    first_book: bool | None
    has: frozenset[Suit]
    """The hand holds a card of one of these suits, which nobody has named."""
    has_lower_club: bool | None

    @property
    def hand(self) -> tuple[Card, ...]:
        """The cards known to be held. One from outside the deck is a ruling to give, not a part of the hand."""
        cards = self.listed if self.whole or not self.card else (*self.listed, self.card)
        return tuple(card for card in dict.fromkeys(cards) if card in self.rules.deck)

    def knows_all(self, *suits: Suit) -> bool:
        return self.whole or len(self.hand) == self.rules.hand_size or self.lacks.issuperset(suits)

    @property
    def has_only_spades(self) -> bool:
        return self.knows_all(*SIDE_SUITS) and all(map(self.rules.deck.is_spade, self.hand))

    def holds(self, *suits: Suit) -> bool:
        """Whether the hand is known to hold a card of one of these suits."""
        is_named = any(self.rules.deck.suit_of(card) in suits for card in self.hand)
        return is_named or (bool(self._of_suits_had()) and self.has - self.lacks <= set(suits))

    def _unplaced(self, suits: Iterable[Suit]) -> list[Card]:
        deck, placed = self.rules.deck, (*self.hand, *self.book)
        return [card for suit in suits if not self.knows_all(suit) for card in deck.suits[suit] if card not in placed]

    def _of_suits_had(self) -> list[Card]:
        """What the unnamed card could be. Those that would decide least come first."""
        deck = self.rules.deck
        led = deck.suit_of(self.book[0]) if self.book else None
        in_order = sorted(self.has, key=lambda suit: (suit is led, suit is Suit.CLUBS, suit))
        return sorted(self._unplaced(in_order), key=deck.is_disguised)

    @property
    def lower_clubs(self) -> list[Card]:
        """The clubs below the card in question that the hand might also hold."""
        card, deck = self.card, self.rules.deck
        if card is None or card not in deck.suits[Suit.CLUBS]:
            return []
        return [club for club in self._unplaced([Suit.CLUBS]) if deck.beats(card, club)]

    @property
    def stand_ins(self) -> tuple[Card, ...]:
        """Cards that take the place of those held but not named, for the engine alone. No page may show them."""
        lower = self.lower_clubs[:1] if self.has_lower_club else []
        return tuple(dict.fromkeys([*lower, *self._of_suits_had()[:1]]))[: self.rules.hand_size - len(self.hand)]

    def view(self) -> View:
        """The player's view. With no card known to be held, another stands in, since only the table is looked at."""
        hand = (*self.hand, *self.stand_ins) or [next(card for card in self.rules.deck.cards if card not in self.book)]
        return reported_turn(self.rules, hand, self.book, bool(self.broken), bool(self.first_book))


def _refuse_on_table(cards: tuple[Card, ...], book: tuple[Card, ...]) -> None:
    for card in cards:
        if card in book:
            raise InputError(f"The {label(card)} appears twice.", "It is already on the table.")


def _parse_suits(text: str) -> frozenset[Suit]:
    return frozenset(map(parse_suit, text.split()))


def read_claim(rules: Rules, form: Form) -> Claim:
    card = form.read("play", parse_card)
    book = form.read("table", lambda text: parse_dealt(text, rules.deck)) or ()
    listed = form.read("hand", parse_cards) or ()
    lacks = form.read("lacks", _parse_suits) or frozenset()
    has = form.read("has", _parse_suits) or frozenset()
    whole = bool(form.yes_no("whole") and listed)
    broken, first_book, lower = map(form.yes_no, ("broken", "first", "lower"))
    claim = Claim(rules, card, book, listed, whole, lacks, broken, first_book, has, lower)
    with form.at("play"):
        _refuse_on_table((card,) if card else (), book)
    with form.at("hand"):
        require_in_deck((each for each in listed if each != card), rules.deck)
        require_distinct(listed)
        _refuse_on_table(listed, book)
        if claim.hand:
            reported_turn(rules, claim.hand, ())
    if not form.errors:
        with form.at("table"):
            claim.view()
    form.check()
    return claim
