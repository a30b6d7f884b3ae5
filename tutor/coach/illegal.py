"""Words for a card or bid that the rules refuse."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from tutor.coach import topics
from tutor.coach.explanation import Explanation, Tone, Topic
from tutor.coach.phrases import bid_word, capital, count, join, suit_word, suits, the
from tutor.coach.voice import Voice
from tutor.engine.bidding import points_behind, refuse_bid
from tutor.engine.cards import JOKERS, Card, Deck
from tutor.engine.refusals import BidRefusal, BidRule, CardRefusal, CardRule
from tutor.engine.seats import BySeat, Seat
from tutor.engine.table import Table

_MOST_CARDS_NAMED = 4


def _refused(rule: str, verdict: Iterable[str], topic: Topic, proof: tuple[Card, ...] = ()) -> Explanation:
    sentences = tuple(capital(sentence) for sentence in verdict if sentence)
    return Explanation(Tone.ILLEGAL, f"Not allowed: {rule}", sentences, topic=topic, proof=proof)


def _counts_as_spade(cards: Iterable[Card], deck: Deck) -> str:
    """Said when one of these cards is a spade without looking like one."""
    disguised = [card for card in cards if deck.is_disguised(card)]
    if not disguised:
        return ""
    if all(card in JOKERS for card in disguised):
        return "Jokers count as spades"
    if any(card in JOKERS for card in disguised):
        return "Jokers and the 2♦ count as spades"
    return "The 2♦ counts as a spade here"


def _instead(table: Table, allowed: tuple[Card, ...], voice: Voice) -> str:
    seat, deck = table.still_to_play[0], table.rules.deck
    verb = "play" if table.book else "lead"
    if not allowed:
        return ""
    if len(allowed) <= _MOST_CARDS_NAMED:
        choice = the(allowed, "or")
    else:
        kinds = list(dict.fromkeys(deck.suit_of(card) for card in allowed))
        choice = f"any {join(map(suit_word, kinds), 'or')}"
        if seat is voice.you:
            choice = f"one of your {join(map(suits, kinds), 'or')}"
    return f"{verb} {choice}." if seat is voice.you else f"{voice.seat(seat)} must {verb} {choice}."


def explain_illegal_card(table: Table, refusal: CardRefusal, voice: Voice) -> Explanation:
    """It names cards in the player's hand, so it is for people who may see that hand."""
    deck, card, allowed = table.rules.deck, refusal.card, refusal.allowed
    who = voice.seat(table.still_to_play[0])
    instead = _instead(table, allowed, voice)
    match refusal.rule:
        case CardRule.FOLLOW_SUIT:
            lead = table.book[0]
            led = deck.suit_of(lead.card)
            disguise = _counts_as_spade((lead.card, *allowed, *(() if card in JOKERS else (card,))), deck)
            disguise = disguise or _counts_as_spade((card,), deck)
            began = "led" if voice.knows("lead") else "started with"
            held = suits(led) if len(allowed) > 1 else "one"
            cause = f"{voice.seat(lead.seat)} {began} a {suit_word(led)} and {who} still {who.verb('have')} {held}"
            verdict = (disguise and f"{disguise}.", f"{cause}, so {the(card)} has to wait.", instead)
            rule = "follow suit" if voice.knows("follow suit") else f"play a {suit_word(led)}"
            return _refused(rule, verdict, topics.FOLLOWING, allowed)
        case CardRule.SPADES_NOT_BROKEN:
            known = voice.knows("broken")
            cause = "nobody has broken spades yet" if known else "it is too early to lead a spade"
            disguise = _counts_as_spade((card,), deck)
            other = "other suits" if len({deck.suit_of(c) for c in allowed}) > 1 else "another suit"
            verdict = (
                f"{disguise}, and {cause}." if disguise else f"{cause}.",
                f"{who} still {who.verb('have')} {other}, so {the(card)} has to wait.",
                instead,
            )
            return _refused("spades aren't broken" if known else "no spades yet", verdict, topics.BREAKING, allowed)
        case CardRule.LOWEST_CLUB:
            rule = "Under these rules, the lowest club starts the first book."
            holder = f"{who.does('hold')} it, so {the(card)} has to wait."
            verdict = (rule, holder if allowed else f"Whoever holds {the(deck.lowest_club)} must lead it.", instead)
            return _refused("lowest club first", verdict, topics.HOUSE_RULES, allowed)
        case CardRule.NOT_IN_HAND:
            cause = f"{the(card)} is not in {who.owner} hand."
            return _refused("not in the hand", (cause, instead), topics.DEALING, allowed)
        case CardRule.NOT_IN_DECK:
            cause = f"{the(card)} is taken out to make room for the jokers."
            if card in JOKERS:
                cause = f"These rules have no jokers, so {the(card)} is not in the deck."
            return _refused("not in this deck", (cause, instead), topics.JOKERS, allowed)


def explain_illegal_bid(table: Table, seat: Seat, refusal: BidRefusal, voice: Voice) -> Explanation:
    rules, who = table.rules, voice.seat(seat)
    lowest = min(bid.books for bid in refusal.allowed if bid.books)
    choice = f"{lowest} or more" if lowest < 13 else "13"
    if any(bid.is_nil and not bid.blind for bid in refusal.allowed) and voice.knows("nil"):
        choice += ", or nil"
    instead = f"Bid {choice}." if seat is voice.you else f"{who} may bid {choice}."
    match refusal.rule:
        case BidRule.NIL_OFF:
            return _refused("no nil here", ("These rules have no nil bid.", instead), topics.HOUSE_RULES)
        case BidRule.BLIND_NIL_OFF:
            return _refused("no blind nil here", ("These rules have no blind nil.", instead), topics.BLIND_NIL)
        case BidRule.BLIND_NIL_LOOKED:
            verdict = ("Blind nil must be bid before looking.", f"{who.does('have')} seen the cards.", instead)
            return _refused("too late to go blind", verdict, topics.BLIND_NIL)
        case BidRule.BLIND_NIL_NOT_BEHIND:
            side, behind = voice.side(rules.side_of(seat)), points_behind(table, seat)
            verdict = (
                f"To bid blind nil here, a side must be {count(rules.blind_nil_behind, 'point')} behind.",
                f"{side.does('are')} {f'only {behind}' if behind else 'not'} behind.",
                instead,
            )
            return _refused("not far enough behind", verdict, topics.BLIND_NIL)
        case BidRule.BOARD:
            partner = rules.clockwise_from(seat)[2]
            first = table.bids[partner].books
            verdict = (
                f"Under these rules, a team must bid at least {rules.board}.",
                f"{voice.seat(partner)} bid {first or 'nil'}, so that would make only {first + refusal.bid.books}.",
                instead,
            )
            return _refused("too low a bid", verdict, topics.HOUSE_RULES)


def refused_bids(table: Table, voice: Voice) -> Iterator[tuple[Seat, str]]:
    """For bids that were reported all at once, rather than made in turn."""
    so_far = replace(table, bids=BySeat())
    for seat, bid in table.bids.items():
        refusal = refuse_bid(so_far, seat, bid, has_looked=False)
        if refusal and refusal.rule is BidRule.BOARD:  # either partner may have bid second
            side = table.rules.side_of(seat)
            total, names = sum(table.bids[each].books for each in side), join(voice.seat(each).name for each in side)
            rule = f"Under these rules, a team must bid at least {table.rules.board}."
            yield seat, capital(f"{names} bid only {total} between them. {rule}")
        elif refusal:
            why = explain_illegal_bid(so_far, seat, refusal, voice).text
            yield seat, capital(f"{voice.seat(seat)} may not bid {bid_word(bid)}. {why}")
        else:
            so_far = replace(so_far, bids=so_far.bids.put(seat, bid))
