"""Words for a legal bid."""

from tutor.coach.explanation import Explanation, Tone
from tutor.coach.phrases import bid_word, capital, count
from tutor.coach.voice import Voice
from tutor.engine.bids import Bid, contract_of
from tutor.engine.rules import BOOKS_IN_A_HAND
from tutor.engine.seats import Seat
from tutor.engine.table import Table


def explain_bid(table: Table, seat: Seat, bid: Bid, voice: Voice) -> Explanation:
    """`table` is from before the bid."""
    rules, who = table.rules, voice.seat(seat)
    side, partner = rules.side_of(seat), rules.partner_of(seat)
    if bid.is_nil:
        stake = rules.blind_nil if bid.blind else rules.nil
        said = [f"{who.does('promise')} to win no books, for +{stake} or −{stake}."]
    else:
        said = [f"{who.does('promise')} to win at least {count(bid.books, 'book')}."]
    contract = contract_of(side, table.bids.put(seat, bid))
    if partner is not None:
        other, team = voice.seat(partner), voice.side(side)
        if contract is None:
            said.append(f"{other} still {other.verb('have')} to bid.")
        elif contract:
            said.append(f"{other} bid {bid_word(table.bids[partner])}, so {team.does('need')} {contract}.")
        else:
            said.append(f"{other} bid nil too, and each nil is scored on its own.")
    if contract is not None and contract > BOOKS_IN_A_HAND:
        said.append("That is allowed, but it can't be made with only 13 books.")
    elif bid.blind and rules.cards_to_pass:
        said.append(f"After the bids, the partners swap {count(rules.cards_to_pass, 'card')}.")
    return Explanation(Tone.INFO, capital(f"{who.does('bid')} {bid_word(bid)}"), tuple(map(capital, said)))
