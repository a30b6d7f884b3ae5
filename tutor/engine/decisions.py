"""One type for every move of the game, and one way to make it."""

from enum import StrEnum
from typing import TypeGuard

from tutor.engine import moves
from tutor.engine.bidding import legal_bids
from tutor.engine.bids import Bid
from tutor.engine.cards import Card
from tutor.engine.misdeal import may_ask_for_new_deal
from tutor.engine.play import legal_cards
from tutor.engine.position import Position
from tutor.engine.refusals import Refusal
from tutor.engine.table import Phase
from tutor.engine.view import View


class Choice(StrEnum):
    LOOK = "look"
    """Turn down a blind bid."""
    KEEP = "keep"
    DISCARD = "discard"
    NEW_DEAL = "new-deal"
    """Call a misdeal."""


Move = Card | Bid | Choice | tuple[Card, ...]
"""Any move of the game. A tuple is the cards passed for a nil."""


def is_card(move: Move) -> TypeGuard[Card]:
    return isinstance(move, str) and not isinstance(move, Choice)


def cards_of(move: Move) -> tuple[Card, ...]:
    if isinstance(move, tuple):
        return move
    return (move,) if is_card(move) else ()


class Decision(StrEnum):
    BLIND = "blind"
    DRAW = "draw"
    BID = "bid"
    PASS = "pass"
    CARD = "card"


def decision_due(view: View) -> Decision:
    if view.turn is not view.seat:
        raise ValueError(f"it is not {view.seat}'s turn")
    if not view.has_looked:
        return Decision.BLIND
    before_play = {Phase.DRAW: Decision.DRAW, Phase.BID: Decision.BID, Phase.PASS: Decision.PASS}
    return before_play.get(view.table.phase, Decision.CARD)


def is_legal(view: View, move: Move) -> bool:
    decision = decision_due(view)
    if move is Choice.NEW_DEAL:
        return may_ask_for_new_deal(view.table, view.seat, view.hand)
    match decision:
        case Decision.BLIND:
            return move is Choice.LOOK or move in [bid for bid in legal_bids(view.table, view.seat, None) if bid.blind]
        case Decision.DRAW:
            return move in (Choice.KEEP, Choice.DISCARD)
        case Decision.BID:
            return move in legal_bids(view.table, view.seat, view.hand)
        case Decision.PASS:
            return isinstance(move, tuple) and len({*move} & {*view.hand}) == len(move) == view.cards_to_pass
        case Decision.CARD:
            return move in legal_cards(view.table, view.hand)


def apply_move(position: Position, move: Move) -> Position | Refusal:
    if move is Choice.NEW_DEAL:
        return moves.ask_for_new_deal(position)
    if isinstance(move, Choice):
        return moves.look(position) if move is Choice.LOOK else moves.draw(position, keep=move is Choice.KEEP)
    if isinstance(move, Bid):
        return moves.bid(position, move)
    if isinstance(move, tuple):
        return moves.pass_cards(position, move)
    return moves.play(position, move)
