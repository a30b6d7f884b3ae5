"""Words for a legal bid."""

from tutor.coach.explanation import Explanation, Tone
from tutor.coach.phrases import bid_word, capital, count
from tutor.coach.voice import Voice
from tutor.engine.bidding import with_bid
from tutor.engine.bids import NO_BID, Bid, contract_of
from tutor.engine.seats import Seat
from tutor.engine.table import Table


def _for_the_team(after: Table, seat: Seat, voice: Voice) -> str:
    rules = after.rules
    side, partner = rules.side_of(seat), rules.partner_of(seat)
    if partner is None:
        return ""
    other, contract = voice.seat(partner), contract_of(side, after.bids)
    if contract is None and rules.bidding == "suicide":
        return f"So {other} must bid {'a number' if after.bids[seat].is_nil else 'nil'}."
    if contract is None:
        return f"{other} still {other.verb('have')} to bid."
    if after.bids[partner] == NO_BID:
        return f"That is the whole team's bid, so {other.does('do')} not bid."
    if contract:
        return f"{other} bid {bid_word(after.bids[partner])}, so {voice.side(side).does('need')} {contract}."
    return f"{other} bid nil too, and each nil is scored on its own."


def _what_follows(after: Table, seat: Seat) -> str:
    rules = after.rules
    if after.is_thrown_in:
        return f"All the bids add up to less than {rules.min_table_bid}, so the hand is thrown in."
    if (contract_of(rules.side_of(seat), after.bids) or 0) > rules.hand_size:
        return f"That is allowed, but it can't be made with only {rules.hand_size} books."
    if cards := rules.cards_passed_for(after.bids[seat]):
        return f"After the bids, the partners swap {count(cards, 'card')}."
    return ""


def explain_bid(table: Table, seat: Seat, bid: Bid, voice: Voice) -> Explanation:
    """What a legal bid promises, and what it makes of the contract. `table` is from before the bid."""
    rules, who, after = table.rules, voice.seat(seat), with_bid(table, seat, bid)
    stake = rules.blind_nil if bid.blind else rules.nil
    promise = f"no books, for +{stake} or −{stake}" if bid.is_nil else f"at least {count(bid.books, 'book')}"
    promiser = voice.team(seat) if bid.is_blind_contract else who
    fact = f"{promiser.does('promise')} to win {promise}."
    headline = capital(f"{who.does('bid')} {bid_word(bid)}")
    return Explanation(Tone.INFO, headline, fact, _for_the_team(after, seat, voice), _what_follows(after, seat))
