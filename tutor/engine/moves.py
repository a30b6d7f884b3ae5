"""Every move of the game. Each gives a new position, or a refusal."""

from collections.abc import Iterable
from dataclasses import replace

from tutor.engine.bidding import may_bid_blind, refuse_bid, with_bid
from tutor.engine.bids import Bid
from tutor.engine.cards import Card
from tutor.engine.misdeal import may_ask_for_new_deal
from tutor.engine.play import lay, refuse_card
from tutor.engine.position import Drawn, Handover, Position
from tutor.engine.refusals import Refusal, TurnRefusal, TurnRule
from tutor.engine.table import Phase

_NOT_NOW = TurnRefusal(TurnRule.WRONG_PHASE)


def must(result: Position | Refusal) -> Position:
    """The position after a move that is already known to be legal."""
    if not isinstance(result, Position):
        raise ValueError(f"illegal move: {result}")
    return result


def enter(position: Position, phase: Phase) -> Position:
    """The position in this phase, or in the first later one that has something to do."""
    if phase is Phase.DRAW and len(position.stock) < 2:
        phase = Phase.BID
    if phase is Phase.BID and (position.table.bids_itself or not position.table.still_to_bid):
        phase = Phase.OVER if position.table.is_thrown_in else Phase.PASS
    if phase is Phase.PASS and not position.passes_due:
        phase = Phase.PLAY
    if phase is Phase.PLAY and not any(position.hands.values()):
        phase = Phase.OVER
    table = replace(position.table, phase=phase)
    if phase is Phase.PLAY and table.required_lead:
        holders = (seat for seat, hand in position.hands.items() if table.required_lead in hand)
        table = replace(table, leader=next(holders, table.leader))
    return replace(position, table=table)


def look(position: Position) -> Position | Refusal:
    """Turn down a blind bid and see your cards."""
    if position.turn not in position.face_down:
        return _NOT_NOW
    return replace(position, face_down=position.face_down - {position.actor})


def draw(position: Position, keep: bool) -> Position | Refusal:
    """Keep the top card of the stock and discard the next, or the other way round."""
    if position.table.phase is not Phase.DRAW:
        return _NOT_NOW
    seat = position.actor
    kept, discarded = position.stock[:2] if keep else position.stock[1::-1]
    hands = position.hands.put(seat, position.rules.deck.sort((*position.hands[seat], kept)))
    draws = (*position.draws, Drawn(seat, kept, discarded))
    drawn = replace(position, hands=hands, face_down=position.face_down - {seat}, stock=position.stock[2:], draws=draws)
    return enter(drawn, Phase.DRAW)


def bid(position: Position, offer: Bid) -> Position | Refusal:
    table = position.table
    blind_before_drawing = table.phase is Phase.DRAW and offer.blind and position.turn not in table.bids
    if table.phase is not Phase.BID and not blind_before_drawing:
        return _NOT_NOW
    seat = position.actor
    if refusal := refuse_bid(table, seat, offer, position.seen_by(seat)):
        return refusal
    table, partner = with_bid(table, seat, offer), table.rules.partner_of(seat)
    face_down = position.face_down - {seat}
    if partner and table.rules.blind_bid and (partner in table.bids or not may_bid_blind(table, partner)):
        face_down -= {partner}  # the chance of a blind contract has gone
    return enter(replace(position, table=table, face_down=face_down), table.phase)


def ask_for_new_deal(position: Position) -> Position | Refusal:
    seat = position.turn
    if seat is None or not may_ask_for_new_deal(position.table, seat, position.seen_by(seat) or ()):
        return TurnRefusal(TurnRule.NO_MISDEAL)
    return enter(replace(position, table=replace(position.table, misdeal=seat)), Phase.OVER)


def pass_cards(position: Position, cards: Iterable[Card]) -> Position | Refusal:
    if position.table.phase is not Phase.PASS:
        return _NOT_NOW
    rules, giver, given = position.rules, position.actor, set(cards)
    if len(given) != position.cards_to_pass:
        return TurnRefusal(TurnRule.PASS_COUNT)
    if not given <= set(position.hands[giver]):
        return TurnRefusal(TurnRule.PASS_NOT_HELD)
    taker = rules.clockwise_from(giver)[2]
    hands = position.hands.put(giver, rules.deck.sort(set(position.hands[giver]) - given))
    hands = hands.put(taker, rules.deck.sort((*hands[taker], *given)))
    handover = Handover(giver, taker, rules.deck.sort(given))
    return enter(replace(position, hands=hands, passes=(*position.passes, handover)), Phase.PASS)


def play(position: Position, card: Card) -> Position | Refusal:
    if position.table.phase is not Phase.PLAY:
        return _NOT_NOW
    return refuse_card(position.table, position.hands[position.actor], card) or force(position, card)


def force(position: Position, card: Card) -> Position:
    """Play a held card, legal or not, as can happen at a real table."""
    seat = position.actor
    hands = position.hands.put(seat, tuple(held for held in position.hands[seat] if held != card))
    played = replace(position, table=lay(position.table, card), hands=hands)
    return played if any(hands.values()) else enter(played, Phase.OVER)
