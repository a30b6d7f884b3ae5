"""Words for a legal bid."""

from tutor.coach.explanation import Explanation, Tone
from tutor.coach.phrases import bid_word, capital, count
from tutor.coach.voice import Voice
from tutor.engine.bids import Bid, contract_of
from tutor.engine.seats import Seat
from tutor.engine.table import Table


def explain_bid(table: Table, seat: Seat, bid: Bid, voice: Voice) -> Explanation:
    """What a legal bid promises, and what it makes of the contract. `table` is from before the bid."""
    rules, who = table.rules, voice.seat(seat)
    side, partner = rules.side_of(seat), rules.partner_of(seat)
    stake = rules.blind_nil if bid.blind else rules.nil
    promise = f"no books, for +{stake} or −{stake}" if bid.is_nil else f"at least {count(bid.books, 'book')}"
    contract = contract_of(side, table.bids.put(seat, bid))
    effect = outcome = ""
    if partner is not None:
        other, team = voice.seat(partner), voice.side(side)
        if contract is None:
            effect = f"{other} still {other.verb('have')} to bid."
        elif contract:
            effect = f"{other} bid {bid_word(table.bids[partner])}, so {team.does('need')} {contract}."
        else:
            effect = f"{other} bid nil too, and each nil is scored on its own."
    if contract is not None and contract > rules.hand_size:
        outcome = f"That is allowed, but it can't be made with only {rules.hand_size} books."
    elif bid.blind and rules.cards_to_pass:
        outcome = f"After the bids, the partners swap {count(rules.cards_to_pass, 'card')}."
    headline = capital(f"{who.does('bid')} {bid_word(bid)}")
    return Explanation(Tone.INFO, headline, f"{who.does('promise')} to win {promise}.", effect, outcome)
