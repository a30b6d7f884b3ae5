"""Each change that can be made to an own deal. One that cannot be made raises InputError."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace

from tutor.coach.illegal_bids import with_written_bid
from tutor.coach.phrases import count
from tutor.course.reading.scripts import by_rule_of_thumb, finish_book
from tutor.engine.bids import Bid
from tutor.engine.cards import Card
from tutor.engine.game import shuffled
from tutor.engine.moves import force
from tutor.engine.notation import require_in_deck
from tutor.engine.rules import Rules
from tutor.engine.seats import BySeat, Seat
from tutor.engine.typed import InputError, one_line
from tutor.features.maker.own_deal import MAX_REMARK, MAX_TITLE, MAX_WORDS_BYTES, OwnDeal


def give(deal: OwnDeal, seat: Seat, cards: Iterable[Card]) -> OwnDeal:
    """Add cards to a seat's hand. A card that another seat holds moves over."""
    given = tuple(cards)
    require_in_deck(given, deal.rules.deck)
    hand = deal.rules.deck.sort({*deal.hands[seat], *given})
    if len(hand) > (most := deal.rules.hand_size):
        raise InputError(f"That would give {seat.title()} {len(hand)} cards, and a hand has at most {most}.")
    return replace(deal, hands=_without(deal, given).put(seat, hand))


def _without(deal: OwnDeal, cards: tuple[Card, ...]) -> BySeat[tuple[Card, ...]]:
    return BySeat((seat, tuple(card for card in hand if card not in cards)) for seat, hand in deal.hands.items())


def pick(deal: OwnDeal, seat: Seat, card: Card) -> OwnDeal:
    """Tap a card in the picker: one in the deck goes to `seat`, and one in any hand goes back."""
    return replace(deal, hands=_without(deal, (card,))) if deal.holder(card) else give(deal, seat, [card])


def clear_cards(deal: OwnDeal) -> OwnDeal:
    return replace(deal, hands=OwnDeal.empty(deal.rules).hands, played=(), remarks=())


def deal_the_rest(deal: OwnDeal, size: int, seed: str) -> OwnDeal:
    if deal.size > size:
        raise InputError(f"A hand already has {count(deal.size, 'card')}.", f"Deal at least {deal.size} each.")
    if deal.is_dealt and deal.size == size:
        raise InputError(f"Every hand already has {count(size, 'card')}.", "Take some back, or deal more each.")
    for seat, hand in deal.hands.items():
        spare = shuffled((card for card in deal.rules.deck.cards if not deal.holder(card)), seed)
        deal = give(deal, seat, spare[: size - len(hand)])
    return deal


def _with_bid(deal: OwnDeal, seat: Seat, bid: Bid) -> OwnDeal:
    if bid.books > deal.rules.hand_size:
        raise InputError(f"{seat.title()} may not bid {bid.books}, since a hand has {deal.rules.hand_size} books.")
    table = with_written_bid(deal.table, seat, bid, deal.hands[seat])
    if table.is_thrown_in:
        cause = f"The bids add up to {table.total_bid}, so under these rules the hand is thrown in."
        raise InputError(cause, f"Raise them to {deal.rules.min_table_bid}, or leave one out.")
    return replace(deal, bids=table.bids)


def with_bids(deal: OwnDeal, bids: Mapping[Seat, Bid], leader: Seat) -> OwnDeal:
    """Set the bids and the leader, who bids first. That decides who must bring a team up to the board."""
    deal = replace(deal, leader=leader, bids=BySeat())
    for seat in (seat for seat in deal.rules.clockwise_from(leader) if seat in bids):
        deal = _with_bid(deal, seat, bids[seat])
    return deal


def with_rules(deal: OwnDeal, rules: Rules) -> OwnDeal:
    """Change the rules, keeping every card, seat and bid that the new ones allow."""
    in_deck = {seat: [card for card in deal.hands.get(seat, ()) if card in rules.deck] for seat in rules.seats}
    hands = BySeat((seat, rules.deck.sort(cards)[: rules.hand_size]) for seat, cards in in_deck.items())
    leader = deal.leader if deal.leader in rules.seats else Seat.SOUTH
    changed = replace(deal, rules=rules, hands=hands, leader=leader, bids=BySeat())
    for seat in (seat for seat in rules.clockwise_from(leader) if seat in deal.named_bids):
        with suppress(InputError):
            changed = _with_bid(changed, seat, deal.bids[seat])
    return changed


def play_on(deal: OwnDeal, cards: Iterable[Card]) -> OwnDeal:
    return replace(deal, played=(*deal.line, *cards))


def take_back(deal: OwnDeal) -> OwnDeal:
    return replace(deal, played=deal.line[:-1])


def play_the_book(deal: OwnDeal) -> OwnDeal:
    """Play the rest of this book, or all of the next, by rule of thumb."""
    if not deal.is_dealt or deal.position.turn is None:
        return deal
    first = by_rule_of_thumb(deal.position)[0]
    return play_on(deal, (first, *finish_book(force(deal.position, first))[1]))


def _short_line(text: str, longest: int, what: str) -> str:
    line = one_line(text)
    if len(line) > longest:
        raise InputError(f"{what} has {len(line)} characters.", f"Shorten it to {longest}.")
    return line


def with_words(deal: OwnDeal, title: str, opening: str, remarks: Mapping[Card, str]) -> OwnDeal:
    """Set the deal's words. `remarks` join those already made, and an empty one removes its card's."""
    every_remark = {**dict(deal.remarks), **remarks}
    tidied = {card: _short_line(text, MAX_REMARK, "A remark") for card, text in every_remark.items()}
    title, opening = _short_line(title, MAX_TITLE, "The title"), _short_line(opening, MAX_REMARK, "The opening remark")
    if len("".join([title, opening, *tidied.values()]).encode()) > MAX_WORDS_BYTES:
        raise InputError("Together, these remarks are too long to fit in a link.", "Shorten or remove some.")
    return replace(deal, title=title, opening=opening, remarks=tuple(pair for pair in tidied.items() if pair[1]))
