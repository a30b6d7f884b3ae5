"""Words for a bid that the rules refuse."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tutor.coach import topics
from tutor.coach.explanation import Explanation
from tutor.coach.illegal import not_allowed
from tutor.coach.phrases import bid_word, capital, count, join, the
from tutor.coach.voice import Voice
from tutor.engine.bidding import Seen, points_behind, refuse_bid, with_bid
from tutor.engine.bids import NIL, NO_BID, Bid, contract_of
from tutor.engine.cards import Card, Suit
from tutor.engine.refusals import BidRefusal, BidRule
from tutor.engine.seats import BySeat, Seat
from tutor.engine.table import Table
from tutor.engine.typed import InputError


def _spades_held(table: Table, seat: Seat, hand: Seen, voice: Voice) -> str:
    """A sentence on the bidder's spades, which claims no more than the known cards show."""
    rules, who, known = table.rules, voice.seat(seat), hand or ()
    spades = rules.deck.in_suit(known, Suit.SPADES)
    disguised = [card for card in spades if rules.deck.is_disguised(card)]
    held = count(len(spades), "spade") if spades else "no spades"
    counting = f", counting {the(disguised)}" if disguised else ""
    if len(known) < rules.hand_size:
        return f"{who.owner} known cards have {held}{counting}."
    return f"{who.does('have')} {held}{counting}."


def _below_the_board(table: Table, seat: Seat, bid: Bid, voice: Voice) -> Explanation:
    partner = table.rules.clockwise_from(seat)[2]
    first = table.bids.get(partner)
    if bid.is_blind_contract:
        effect = "A blind bid is the whole team's bid."
    elif first is None:
        effect = f"In Suicide {voice.seat(partner)} must then bid nil, so that would make only {bid.books}."
    elif first == NO_BID:
        effect = ""
    else:
        effect = f"{voice.seat(partner)} bid {first.books or 'nil'}, so that would make only {first.books + bid.books}."
    fact = f"Under these rules, a team must bid at least {table.rules.board}."
    return not_allowed("too low a bid", topics.HOUSE_RULES, fact, effect)


def _broken_bid_rule(table: Table, seat: Seat, refusal: BidRefusal, hand: Seen, voice: Voice) -> Explanation:
    rules, is_nil = table.rules, refusal.bid.is_nil
    blind_topic = topics.BLIND_NIL if is_nil else topics.HOUSE_RULES
    partner = rules.partner_of(seat) or seat
    match refusal.rule:
        case BidRule.NIL_OFF:
            return not_allowed("no nil here", topics.HOUSE_RULES, "These rules have no nil bid.")
        case BidRule.BLIND_NIL_OFF:
            return not_allowed("no blind nil here", topics.BLIND_NIL, "These rules have no blind nil.")
        case BidRule.BLIND_NIL_LOOKED:
            seen = f"{voice.seat(seat).does('have')} seen the cards."
            fact = "Blind nil must be bid before looking." if is_nil else "A blind bid must be made before looking."
            return not_allowed("too late to go blind", blind_topic, fact, seen)
        case BidRule.BLIND_NIL_NOT_BEHIND:
            behind, kind = points_behind(table, seat), "blind nil" if is_nil else "blind"
            fact = f"To bid {kind} here, a side must be {count(rules.blind_nil_behind, 'point')} behind."
            effect = f"{voice.team(seat).does('are')} {f'only {behind}' if behind else 'not'} behind."
            return not_allowed("not far enough behind", blind_topic, fact, effect)
        case BidRule.BOARD:
            return _below_the_board(table, seat, refusal.bid, voice)
        case BidRule.BLIND_BID_OFF:
            but = "" if rules.blind_nil is None else ", apart from blind nil"
            return not_allowed("no such blind bid here", blind_topic, f"These rules have no blind bids{but}.")
        case BidRule.BLIND_BID_TOO_LOW:
            fact = f"Under these rules, a blind bid must be at least {rules.blind_bid}."
            return not_allowed("too low for a blind bid", blind_topic, fact)
        case BidRule.BLIND_BID_LATE:
            fact = "A blind bid is the whole team's, made before either partner looks or bids."
            effect = f"{voice.seat(partner).does('have')} already bid."
            return not_allowed("too late to go blind", blind_topic, fact, effect)
        case BidRule.WHIZ | BidRule.MIRROR:
            choice = "your number of spades" + (", or nil" if refusal.rule is BidRule.WHIZ else "")
            fact, effect = f"In {rules.bidding.title()} you bid {choice}.", _spades_held(table, seat, hand, voice)
            return not_allowed("count the spades", topics.HOUSE_RULES, fact, effect)
        case BidRule.SUICIDE_NIL | BidRule.SUICIDE_NUMBER:
            fact = "In Suicide one partner bids nil, and the other bids a number."
            effect = f"{voice.seat(partner)} bid {bid_word(table.bids[partner])}."
            return not_allowed("only one nil" if is_nil else "one partner must bid nil", topics.NIL, fact, effect)


def _choice(allowed: Sequence[Bid], voice: Voice) -> str:
    """The bids open to a player who looks: `4 or more, or nil`."""
    numbers = [bid.books for bid in allowed if bid.books and not bid.blind]
    if not numbers:
        return "nil"
    low, high = min(numbers), max(numbers)
    choice = str(low) if low == high else f"{low} or more" if high == voice.rules.hand_size else f"{low} to {high}"
    return f"{choice}, or nil" if NIL in allowed and voice.knows("nil") else choice


def bid_refusal(table: Table, seat: Seat, bid: Bid, hand: Seen, voice: Voice) -> Explanation | None:
    """Why this seat may not make this bid. None if it may."""
    if (refusal := refuse_bid(table, seat, bid, hand)) is None:
        return None
    choice = _choice(refusal.allowed, voice)
    if blind := [each for each in refusal.allowed if each.is_blind_contract and bid.is_blind_contract]:
        choice = f"{bid_word(blind[0])}{' or more' if blind[1:] else ''}, or look first"
    verb = "must" if len(refusal.allowed) == 1 else "may"
    instead = f"Bid {choice}." if seat is voice.you else f"{voice.seat(seat)} {verb} bid {choice}."
    return replace(_broken_bid_rule(table, seat, refusal, hand, voice), advice=instead)


def with_written_bid(table: Table, seat: Seat, bid: Bid, hand: Sequence[Card]) -> Table:
    """The table with a bid that an author gives a seat. Raises InputError for an illegal one."""
    if table.bids.get(seat) == NO_BID:
        raise InputError(f"{seat.title()} makes no bid.", "The partner's blind bid is the whole team's.")
    if why := bid_refusal(table, seat, bid, None if bid.blind else hand, Voice(table.rules, you=None)):
        raise InputError(f"{seat.title()} may not bid {bid_word(bid)}.", why.text)
    return with_bid(table, seat, bid)


def refused_bids(table: Table, voice: Voice) -> Iterator[tuple[Seat, str]]:
    """Each illegal bid and why, among bids that were reported all at once rather than made in turn."""
    so_far = replace(table, bids=BySeat((seat, bid) for seat, bid in table.bids.items() if bid == NO_BID))
    for seat, bid in table.bids.items():
        if bid == NO_BID:
            continue
        refusal, side = refuse_bid(so_far, seat, bid, hand=None), table.rules.side_of(seat)
        names = join(voice.seat(each).name for each in side)
        if refusal is None:
            so_far = replace(so_far, bids=so_far.bids.put(seat, bid))
            continue
        why = _broken_bid_rule(so_far, seat, refusal, None, voice)
        contract = contract_of(side, table.bids)
        # Either partner may have bid second, so a rule about both bids blames neither.
        if refusal.rule is BidRule.BOARD and contract is not None and contract < table.rules.board:
            yield seat, capital(f"{names} bid only {contract} between them. {why.fact}")
        elif refusal.rule in (BidRule.SUICIDE_NIL, BidRule.SUICIDE_NUMBER):
            yield seat, capital(f"{names} both bid {'nil' if bid.is_nil else 'a number'}. {why.fact}")
        elif any(table.bids.get(each) == NO_BID for each in side):
            yield seat, capital(f"{names} may not bid {bid_word(bid)}. {why.text}")
        elif in_full := bid_refusal(so_far, seat, bid, None, voice):
            yield seat, capital(f"{voice.seat(seat)} may not bid {bid_word(bid)}. {in_full.text}")
