"""The card that the lessons would play, so that advice which departs from it can say why."""

from typing import NamedTuple

from tutor.ai.parts import Because
from tutor.coach.advice.situation import Situation
from tutor.engine.cards import Card


class Custom(NamedTuple):
    card: Card
    rule: str
    """Completes `Usually you`."""
    serves: tuple[Because, ...]
    unless: str
    """Why another card can serve the same aim better. Completes `but here`."""


_WINNING = (Because.CONTRACT, Because.SET, Because.BOOKS)
_KEEP = "that card is worth more later"


def _around_nils(here: Situation) -> Custom | None:
    losers, follows = here.losers, here.follows_suit
    if here.is_nil and here.best is None:
        safest = max(here.legal, key=lambda card: (len(here.higher(card)), len(here.held(here.deck.suit_of(card)))))
        is_spare = len([card for card in here.held(here.deck.suit_of(safest)) if here.deck.rank_of(card) < 8]) > 1
        rule = "lead low from a suit with low cards to spare"
        return Custom(safest, rule, (Because.NIL,), "you may need that card to duck with") if is_spare else None
    if here.is_nil:
        rule = "play your highest card that still loses"
        return (
            Custom(losers[0], rule, (Because.NIL,), "another card is the bigger danger") if follows and losers else None
        )
    if here.covers and here.partner and here.best and here.winners:
        if here.partner_wins:
            return Custom(
                here.winners[-1],
                "beat a nil partner's card as cheaply as you can",
                (Because.COVER,),
                "the later books are the bigger danger",
            )
        if follows and here.partner in here.later and here.may_win_with(here.partner, here.winners[-1]):
            return Custom(here.winners[0], "play high before a nil partner", (Because.COVER,), _KEEP)
    if here.best and here.best.seat in here.rival_nils and losers and here.winners and follows:
        return Custom(losers[0], "stay under a nil bidder's card", (Because.BUST,), "a later book is the better trap")
    if here.best is None and here.rival_nils and not here.covers:
        held = [card for card in here.legal if here.may_win_with(here.rival_nils[0], card)]
        lowest = min(
            held, key=lambda card: (len(here.lower(card, here.rival_nils[0])), here.deck.is_spade(card)), default=None
        )
        if lowest and here.candidate(lowest).is_low:
            return Custom(
                lowest, "lead your lowest card at a nil", (Because.BUST,), "that card makes a better trap later"
            )
    return None


def _for_a_lead(here: Situation) -> Custom | None:
    side_suits = [here.candidate(run[0]) for run in here.runs if not here.deck.is_spade(run[0])]
    for card in side_suits:
        is_ace_and_king = card.equals[:2] == here.deck.suits[card.suit][:2]
        if is_ace_and_king and not any(here.is_out_of(seat, card.suit) for seat in here.rivals):
            return Custom(card.card, "lead from an ace and king", _WINNING, "those two can wait")
    if here.partner and not here.is_out_of_spades([here.partner]):
        for card in side_suits:
            if card.is_lowest and [seat for seat in here.others if here.is_out_of(seat, card.suit)] == [here.partner]:
                return Custom(card.card, "lead a suit that your partner can cut", _WINNING, "that cut would gain less")
    return None


def _for_books(here: Situation) -> Custom | None:
    if here.best is None:
        return _for_a_lead(here)
    if not here.follows_suit:
        return None
    lowest, book = here.legal[-1], here.view.table.book
    if here.partner_wins:
        rule = "play low when your partner has the book"
        return None if here.later else Custom(lowest, rule, _WINNING, "the lead is worth more")
    if not here.winners:
        return None
    if not here.later:
        return Custom(
            here.winners[-1], "win as cheaply as you can when you play last", _WINNING, "the later books matter more"
        )
    if here.partner is None:
        return None
    is_finesse = len(here.winners) > 1 and [len(here.higher(card)) for card in here.winners[:2]] == [0, 1]
    if is_finesse:
        return None
    if len(book) == 2:
        return Custom(here.winners[0], "play high when you are third", _WINNING, _KEEP)
    highest = here.candidate(here.legal[0])
    has_its_own_rule = highest.is_top or len(highest.equals) > 1 or here.deck.rank_of(here.best.card) > 10
    if has_its_own_rule:
        return None
    return Custom(lowest, "play low when you are second", _WINNING, "this is that card's best chance")


def custom_of(here: Situation) -> Custom | None:
    """None where the lessons give no one card."""
    if here.view.table.clean_nils:
        return _around_nils(here)
    if here.needs(here.view.seat) != 0 or not here.view.rules.bags_cost:
        return _for_books(here)
    if here.follows_suit and here.losers and here.winners:
        rule = "duck once your bid is made"
        return Custom(here.losers[0], rule, (Because.BAGS,), "one book now can save more later")
    return None


MATTERS = {
    Because.GAME: "the game matters",
    Because.CONTRACT: "making your bid matters",
    Because.SET: "the set matters",
    Because.NIL: "your own nil matters",
    Because.COVER: "covering matters",
    Because.BUST: "breaking the nil matters",
    Because.BAGS: "the bags matter",
    Because.BOOKS: "winning books matters",
}


def exception(custom: Custom, aim: Because) -> str:
    """Why the custom is not followed, when the advised card beats its card by this part."""
    why = custom.unless if aim in custom.serves else f"{MATTERS[aim]} more"
    return f"Usually you {custom.rule}, but here {why}."
