"""Tables set up from what someone reports about a real game, refusing the impossible."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.engine.bids import Bid
from tutor.engine.cards import Card, Suit, label
from tutor.engine.notation import require_distinct, require_in_deck
from tutor.engine.play import lay, refuse_card
from tutor.engine.refusals import CardRefusal, CardRule
from tutor.engine.rules import Rules
from tutor.engine.seats import BySeat, Seat
from tutor.engine.table import Phase, Table
from tutor.engine.typed import InputError, parse_number
from tutor.engine.view import View

MAX_SCORE = 100_000


def reported_turn(
    rules: Rules,
    hand: Sequence[Card],
    book: Sequence[Card],
    broken: bool = False,
    first_book: bool = False,
    tried: Card | None = None,
) -> View:
    """South's view when holding `hand`, with `book` already played by the seats before.

    If the card `tried` is not in the deck, that is a ruling to give, so it is no mistake in the hand.
    """
    seats, deck = rules.seats, rules.deck
    if not 1 <= len(hand) <= rules.hand_size:
        raise InputError(f"A hand has 1 to {rules.hand_size} cards, and this one has {len(hand)}.")
    if len(book) >= len(seats):
        raise InputError(f"A book has only {len(seats)} cards, so at most {len(seats) - 1} come before this one.")
    hand = [card for card in hand if card != tried or card in deck]
    require_in_deck([*hand, *book], deck)
    require_distinct([*hand, *book])
    first_book = first_book or (len(hand) == rules.hand_size and not broken and not book)
    if first_book and broken and not book:
        raise InputError("Spades cannot be broken before the first card of the hand.")
    if first_book and book and rules.first_lead == "lowest-club" and book[0] != deck.lowest_club:
        raise InputError(f"Under these rules the first book starts with the {label(deck.lowest_club)}.")
    table = replace(Table.fresh(rules, rules.clockwise_from(Seat.SOUTH)[-len(book)]), spades_broken=broken)
    if not first_book:
        table = replace(table, books=table.books.put(table.leader, 1))
    for card in book:
        table = lay(table, card)
    if table.suit_led is Suit.SPADES:  # nothing says whether that lead was forced
        table = replace(table, forced_leaders=frozenset())
    counts = BySeat((seat, len(hand) - (seat not in table.still_to_play)) for seat in seats)
    return View(table, Seat.SOUTH, Seat.SOUTH, BySeat({Seat.SOUTH: deck.sort(hand)}), counts)


def refuse_reported_card(view: View, card: Card) -> CardRefusal | None:
    """`refuse_card` for a real deal. Unlike a teaching deal, it has the lowest club, so no other hand leads first."""
    if view.table.required_lead not in (None, *view.hand) and card in view.hand:
        return CardRefusal(CardRule.LOWEST_CLUB, card, ())
    return refuse_card(view.table, view.hand, card)


def parse_score(text: str) -> int:
    return parse_number(text, -MAX_SCORE, MAX_SCORE, "a score")


def parse_bags(text: str, rules: Rules) -> int:
    return parse_number(text, 0, MAX_SCORE if rules.bag_limit is None else rules.bag_limit - 1, "the bags carried")


def parse_books(text: str, rules: Rules) -> int:
    return parse_number(text, 0, rules.hand_size, "books won")


def reported_hand(
    rules: Rules, bids: Sequence[Bid], books: Sequence[int], scores: Sequence[int] = (), bags: Sequence[int] = ()
) -> Table:
    """A finished hand, with seats from north and sides from north's. The bids are not judged here."""
    table = Table.fresh(rules, Seat.NORTH, Phase.OVER)
    scores, bags = scores or table.scores, bags or table.bags
    for what, given, owner, needed in (
        ("bids", len(bids), "player", len(rules.seats)),
        ("counts of books", len(books), "player", len(rules.seats)),
        ("scores", len(scores), "side", len(rules.sides)),
        ("counts of bags", len(bags), "side", len(rules.sides)),
    ):
        if given != needed:
            raise InputError(f"This game needs {needed} {what}, one for each {owner}, not {given}.")
    if sum(books) != rules.hand_size:
        cause = f"The books add up to {sum(books)}, but every hand has {rules.hand_size}."
        raise InputError(cause, "Count them again.")
    bids_by_seat = BySeat(zip(rules.seats, bids, strict=True))
    books_by_seat = BySeat(zip(rules.seats, books, strict=True))
    return replace(table, bids=bids_by_seat, books=books_by_seat, scores=tuple(scores), bags=tuple(bags))
