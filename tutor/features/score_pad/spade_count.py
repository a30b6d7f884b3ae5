"""In Whiz and Mirror the bids count spades, so their total can show a slip although the pad never sees the cards."""

from collections.abc import Sequence

from tutor.engine.bids import Bid
from tutor.engine.cards import Suit
from tutor.engine.rules import Rules


def miscount(rules: Rules, bids: Sequence[Bid]) -> str:
    """Why these bids cannot all be right, if they cannot. Nothing says which is wrong, so the hand still counts."""
    if rules.bidding not in ("whiz", "mirror") or not bids:
        return ""
    total, spades = sum(bid.books for bid in bids), len(rules.deck.suits[Suit.SPADES])
    hides_spades = rules.players == "two-player" or (rules.bidding == "whiz" and any(bid.is_nil for bid in bids))
    if total == spades or (total < spades and hides_spades):
        return ""
    counting = f"In {rules.bidding.title()} each number bid is a count of spades."
    return f"The bids add up to {total}, but the deck has {spades} spades. {counting}"
