"""Tables set up from what someone reports about a real game, refusing the impossible."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from tutor.engine.bids import NO_BID, Bid
from tutor.engine.cards import Card, Suit, label
from tutor.engine.notation import parse_bid, require_distinct, require_in_deck
from tutor.engine.play import lay, refuse_card
from tutor.engine.refusals import CardRefusal, CardRule
from tutor.engine.renege import Penalty, Renege, penalties
from tutor.engine.rules import Rules
from tutor.engine.seats import BySeat, Seat
from tutor.engine.table import Phase, Table
from tutor.engine.typed import InputError, parse_number, tidy
from tutor.engine.view import View

T = TypeVar("T")

MAX_SCORE = 100_000
MAX_SETS = 1000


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
    is_whole_hand = len(hand) == rules.hand_size
    first_book = first_book or (is_whole_hand and not broken and not book)
    if first_book and broken and not book:
        raise InputError("Spades cannot be broken before the first card of the hand.")
    if first_book and book and rules.first_lead == "lowest-club" and book[0] != deck.lowest_club:
        raise InputError(f"Under these rules the first book starts with the {label(deck.lowest_club)}.")
    if rules.first_book != "free" and (first_book or is_whole_hand):
        first_book, broken = True, False  # only a spade in this very book can have broken them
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


def parse_sets(text: str) -> int:
    return parse_number(text, 0, MAX_SETS, "a count of sets")


def parse_reported_bid(text: str, rules: Rules) -> Bid:
    """A bid, or a dash for a player whose partner bid for the team."""
    return NO_BID if tidy(text) == str(NO_BID) else parse_bid(text, rules)


def reported_renege(rules: Rules, seat: Seat, penalty: Penalty | None = None) -> Renege:
    """A renege by this seat. `penalty` is the table's choice, which is needed only if the rules leave it open."""
    if seat not in rules.seats:
        raise InputError(f"Nobody sits {seat} in this game.", f"The seats are {', '.join(rules.seats)}.")
    allowed = penalties(rules)
    if penalty is None and len(allowed) > 1:
        cause = "These rules leave the penalty for a renege to the table."
        raise InputError(cause, f"Choose one of: {', '.join(allowed)}.")
    if penalty is not None and penalty not in allowed:
        raise InputError(f"These rules have no renege penalty of {penalty}.", f"Use {' or '.join(allowed)}.")
    return Renege(seat, penalty or allowed[0])


def _by_seat(rules: Rules, figures: Sequence[T], what: str, partners_share: T) -> BySeat[T]:
    """Figures given by seat or by side. A team's figure goes to its first seat, and the other gets `partners_share`."""
    seats, sides = len(rules.seats), len(rules.sides)
    if len(figures) not in (seats, sides):
        by_team = f", or {sides}, one for each team" if rules.has_partners else ""
        raise InputError(f"This game needs {seats} {what}, one for each player{by_team}, not {len(figures)}.")
    return BySeat(zip(rules.seats, [*figures, *[partners_share] * (seats - len(figures))], strict=True))


def _by_side(rules: Rules, figures: Sequence[int], what: str) -> tuple[int, ...]:
    if figures and len(figures) != len(rules.sides):
        raise InputError(f"This game needs {len(rules.sides)} {what}, one for each side, not {len(figures)}.")
    return tuple(figures) or (0,) * len(rules.sides)


def _reported_bids(table: Table, bids: Sequence[Bid]) -> BySeat[Bid]:
    rules = table.rules
    if table.bids_itself:
        if bids:
            raise InputError("Under these rules the first hand bids itself, so it has no bids.", "Give only the books.")
        return BySeat()
    by_seat = _by_seat(rules, bids, "bids", NO_BID)
    for side in rules.sides:
        made = [by_seat[seat] for seat in side if by_seat[seat] != NO_BID]
        if not made:
            raise InputError(f"There is no bid for {' and '.join(seat.title() for seat in side)}.")
        if len(made) < len(side) and (made[0].is_nil or rules.bidding == "suicide"):
            cause = "A nil belongs to one player" if made[0].is_nil else "In Suicide each team has a nil"
            raise InputError(f"{cause}, so the team needs both players' figures.", "Give each player's bid and books.")
        if len(made) > 1 and any(bid.is_blind_contract for bid in made):
            cause = "A blind contract is the whole team's bid, so the partner makes no bid."
            raise InputError(cause, f"Give the bids by team, or put {NO_BID} for the partner.")
    return by_seat


def _reported_books(table: Table, books: Sequence[int]) -> BySeat[int]:
    rules = table.rules
    if table.is_thrown_in and not books:
        return table.books
    by_seat = _by_seat(rules, books, "counts of books", 0)
    if len(books) < len(rules.seats) and table.nil_bidders and not table.is_thrown_in:
        cause = f"{table.nil_bidders[0].title()} bid nil, so the team's books are not enough to score it."
        raise InputError(cause, "Give each player's books.")
    if sum(books) != rules.hand_size:
        cause = f"The books add up to {sum(books)}, but every hand has {rules.hand_size}."
        raise InputError(cause, "Count them again.")
    return by_seat


def reported_hand(
    rules: Rules,
    bids: Sequence[Bid],
    books: Sequence[int],
    scores: Sequence[int] = (),
    bags: Sequence[int] = (),
    sets: Sequence[int] = (),
    sets_in_a_row: Sequence[int] = (),
    is_first_hand: bool = False,
    renege: Renege | None = None,
) -> Table:
    """A finished hand. `bids` and `books` are each by seat or by side, and the rest by side. No bid is judged here."""
    table = replace(Table.fresh(rules, rules.seats[0], Phase.OVER), is_first_hand=is_first_hand, renege=renege)
    table = replace(table, bids=_reported_bids(table, bids))
    if renege and table.is_thrown_in:
        cause = f"The bids add up to {table.total_bid}, so this hand is thrown in before anyone can renege."
        raise InputError(cause, "Check the bids.")
    return replace(
        table,
        books=_reported_books(table, books),
        scores=_by_side(rules, scores, "scores"),
        bags=_by_side(rules, bags, "counts of bags"),
        sets=_by_side(rules, sets, "counts of sets"),
        sets_in_a_row=_by_side(rules, sets_in_a_row, "counts of sets in a row"),
    )
