"""What a card did and what a book meant, as data that can be tested for truth."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from tutor.engine.bids import contract_of
from tutor.engine.cards import Card, Suit
from tutor.engine.play import breaks_spades, is_forced_lead, lay, legal_cards
from tutor.engine.scoring import Tally, tally
from tutor.engine.seats import Seat, Side
from tutor.engine.table import Play, Table, winning_play
from tutor.engine.view import View


class Action(StrEnum):
    LED = "led"
    LED_LOWEST_CLUB = "led-lowest-club"
    LED_SPADE = "led-spade"
    FORCED_SPADE_LEAD = "forced-spade-lead"
    FOLLOWED = "followed"
    CUT = "cut"
    OVER_CUT = "over-cut"
    UNDER_CUT = "under-cut"
    THREW_OFF = "threw-off"


@dataclass(frozen=True)
class CardFacts:
    play: Play
    action: Action
    suit_led: Suit
    breaks_spades: bool
    was_winning: Play | None
    winning: Play
    still_to_play: tuple[Seat, ...]


def _action(table: Table, card: Card) -> Action:
    deck, best = table.rules.deck, table.winning
    if best is None:
        if deck.is_spade(card):
            return Action.FORCED_SPADE_LEAD if is_forced_lead(table, card) else Action.LED_SPADE
        return Action.LED_LOWEST_CLUB if card == table.required_lead else Action.LED
    if deck.suit_of(card) is table.suit_led:
        return Action.FOLLOWED
    if not deck.is_spade(card):
        return Action.THREW_OFF
    if not deck.is_spade(best.card):
        return Action.CUT
    return Action.OVER_CUT if deck.beats(card, best.card) else Action.UNDER_CUT


def card_facts(table: Table, card: Card) -> CardFacts:
    """The facts about a legal card played next. It needs only the table, so it cannot give a hand away."""
    seat, *others = table.still_to_play
    book = (*table.book, Play(seat, card))
    deck = table.rules.deck
    return CardFacts(
        play=book[-1],
        action=_action(table, card),
        suit_led=deck.suit_of(book[0].card),
        breaks_spades=breaks_spades(table, card),
        was_winning=table.winning,
        winning=winning_play(book, deck),
        still_to_play=tuple(others),
    )


def keeps_spades_off(table: Table) -> bool:
    """Whether a rule for the first book bars spades now, from any hand that has something else."""
    return table.rules.first_book != "free" and table.is_first_book


def is_lowest_club_due(table: Table, card: Card) -> bool:
    """Whether this legal card is a club that a rule for the first book chose."""
    is_club = table.rules.deck.suit_of(card) is Suit.CLUBS
    return is_club and table.rules.first_book == "lowest-clubs" and table.is_first_book


def has_only_spades(table: Table, card: Card, hand: Sequence[Card]) -> bool:
    """Whether this legal card is known to come from a hand of only spades. `hand` is whole, or empty if unknown."""
    deck = table.rules.deck
    if not deck.is_spade(card):
        return False
    is_proved = is_forced_lead(table, card) or (keeps_spades_off(table) and table.suit_led is not Suit.SPADES)
    return is_proved or (bool(hand) and all(map(deck.is_spade, hand)))


def is_unbeatable(view: View, card: Card) -> bool:
    """Whether the card on top once `card` is played stays there, wherever the unseen cards lie."""
    facts, after, deck = card_facts(view.table, card), lay(view.table, card), view.rules.deck
    for seat in facts.still_to_play:
        if seat in view.hands:
            threats = legal_cards(after, view.hands[seat])
        else:
            voids = view.voids(seat)
            threats = tuple(other for other in view.unseen if other != card and deck.suit_of(other) not in voids)
        if any(deck.beats(threat, facts.winning.card) for threat in threats):
            return False
    return True


def tally_of(table: Table, side: Side) -> Tally | None:
    """How a side stands against its contract. None until the whole side has bid."""
    return None if contract_of(side, table.bids) is None else tally(table.rules, side, table.bids, table.books)


def is_set(table: Table, side: Side) -> bool:
    """Whether too few books are left for this side's contract."""
    standing = tally_of(table, side)
    return standing is not None and is_out_of_reach(standing, table)


def is_out_of_reach(standing: Tally, table: Table) -> bool:
    return standing.needs > table.rules.hand_size - table.books_played
