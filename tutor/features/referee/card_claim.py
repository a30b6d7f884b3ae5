"""What has been told about one card in question, with the impossible refused."""

from dataclasses import dataclass

from tutor.engine.cards import Card, Suit, label
from tutor.engine.entry import reported_turn
from tutor.engine.notation import parse_card, parse_cards, parse_suit, require_distinct, require_in_deck
from tutor.engine.rules import Rules
from tutor.engine.typed import InputError
from tutor.engine.view import View
from tutor.web.form import Form, parse_dealt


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

    @property
    def hand(self) -> tuple[Card, ...]:
        """The cards known to be held. One from outside the deck is a ruling to give, not a part of the hand."""
        cards = self.listed if self.whole or not self.card else (*self.listed, self.card)
        return tuple(card for card in dict.fromkeys(cards) if card in self.rules.deck)

    def knows_all(self, *suits: Suit) -> bool:
        return self.whole or len(self.hand) == self.rules.hand_size or self.lacks.issuperset(suits)

    def view(self) -> View:
        """The player's view. With no card known to be held, another stands in, since only the table is looked at."""
        hand = self.hand or [next(card for card in self.rules.deck.cards if card not in self.book)]
        return reported_turn(self.rules, hand, self.book, bool(self.broken), bool(self.first_book))


def _refuse_on_table(cards: tuple[Card, ...], book: tuple[Card, ...]) -> None:
    for card in cards:
        if card in book:
            raise InputError(f"The {label(card)} appears twice.", "It is already on the table.")


def read_claim(rules: Rules, form: Form) -> Claim:
    card = form.read("play", parse_card)
    book = form.read("table", lambda text: parse_dealt(text, rules.deck)) or ()
    listed = form.read("hand", parse_cards) or ()
    lacks = form.read("lacks", lambda text: frozenset(map(parse_suit, text.split()))) or frozenset()
    whole = bool(form.yes_no("whole") and listed)
    claim = Claim(rules, card, book, listed, whole, lacks, form.yes_no("broken"), form.yes_no("first"))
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
