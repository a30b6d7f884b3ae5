"""The learner's decision, whichever is due: the controls that offer it, and reading the one that was tapped."""

from collections.abc import Callable

from tutor.coach.explanation import Explanation, Tone
from tutor.coach.illegal import explain_illegal_bid, explain_illegal_card
from tutor.coach.phrases import bid_word, capital, count, the
from tutor.coach.voice import Voice
from tutor.engine.bidding import refuse_bid
from tutor.engine.bids import ALL_BIDS, BLIND_NIL
from tutor.engine.cards import Card
from tutor.engine.decisions import Choice, Decision, Move, decision_due, is_legal
from tutor.engine.notation import parse_bid, parse_card, parse_cards
from tutor.engine.play import refuse_card
from tutor.engine.typed import InputError, parse_name
from tutor.engine.view import View
from tutor.features.practice.screen import Button, Controls, Remark

_LABELS: dict[Decision, dict[Move, str]] = {
    Decision.BLIND: {Choice.LOOK: "Look at my cards", BLIND_NIL: "Bid blind nil"},
    Decision.DRAW: {Choice.KEEP: "Keep it", Choice.DISCARD: "Discard it"},
}
_BEFORE_THE_DRAW = _LABELS[Decision.BLIND] | {Choice.LOOK: "Start the draw"}


def move_text(move: Move) -> str:
    """As `attempt` reads it."""
    return " ".join(move) if isinstance(move, tuple) else str(move)


def controls_for(view: View, link: Callable[[str], str], picked: tuple[Card, ...] = ()) -> Controls:
    """Illegal cards are offered too, because trying one is how the rule is learned."""
    match decision := decision_due(view):
        case Decision.CARD:
            return Controls({card: link(card) for card in view.hand})
        case Decision.PASS:
            return Controls({card: link(move_text(view.rules.deck.sort({*picked} ^ {card}))) for card in view.hand})
        case Decision.BID:
            bids = (bid for bid in ALL_BIDS if not bid.blind and (bid.books or view.rules.nil is not None))
            return Controls(bids=tuple(Button(f"bid-{bid}", capital(bid_word(bid)), link(str(bid))) for bid in bids))
        case _:
            labels = (_BEFORE_THE_DRAW if view.stock_size and not view.has_looked else _LABELS[decision]).items()
            return Controls(options=tuple(Button(str(move), words, link(str(move))) for move, words in labels))


def _attempt_pass(view: View, text: str) -> Move | Remark:
    picked, size = parse_cards(text), view.rules.cards_to_pass
    if len({*picked} & {*view.hand}) != len(picked) or not 0 < len(picked) <= size:
        raise InputError(f"A pass is {count(size, 'card')} from your own hand.")
    if is_legal(view, picked):
        return view.rules.deck.sort(picked)
    verdict = (f"You picked {the(picked)}.", f"Pick {size - len(picked)} more, or tap a card again to put it back.")
    return Remark(Explanation(Tone.INFO, "The pass", verdict), picked)


def attempt(view: View, text: str, voice: Voice) -> Move | Remark:
    """A legal move, or why there is none yet: it breaks a rule, or is only part of a pass."""
    if view.turn is not view.seat:
        raise InputError("This link makes a move when it is not your turn.")
    match decision := decision_due(view):
        case Decision.CARD:
            card = parse_card(text)
            if refusal := refuse_card(view.table, view.hand, card):
                return Remark(explain_illegal_card(view.table, refusal, voice), refusal.allowed, card)
            return card
        case Decision.BID:
            bid = parse_bid(text)
            if refused := refuse_bid(view.table, view.seat, bid):
                return Remark(explain_illegal_bid(view.table, view.seat, refused, voice))
            return bid
        case Decision.PASS:
            return _attempt_pass(view, text)
        case _:
            moves = {str(move): move for move in _LABELS[decision]}
            move = moves[parse_name(text, moves, "a move here")]
            if move == BLIND_NIL and (refused := refuse_bid(view.table, view.seat, BLIND_NIL, has_looked=False)):
                return Remark(explain_illegal_bid(view.table, view.seat, refused, voice))
            return move
