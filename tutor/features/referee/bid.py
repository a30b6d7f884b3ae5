"""Was that bid allowed?"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from tutor.coach import topics
from tutor.coach.bids import explain_bid
from tutor.coach.explanation import Explanation, Tone
from tutor.coach.illegal_bids import bid_refusal
from tutor.coach.phrases import bid_word, capital, count
from tutor.coach.voice import Voice
from tutor.course.frames import Button
from tutor.engine.bidding import Seen
from tutor.engine.bids import BLIND_NIL, NIL, Bid
from tutor.engine.cards import Card, Suit
from tutor.engine.entry import MAX_SCORE
from tutor.engine.notation import parse_bid
from tutor.engine.rules import Rules
from tutor.engine.seats import BySeat, Seat
from tutor.engine.table import Phase, Table
from tutor.engine.typed import InputError, name_key, parse_number
from tutor.features.referee.outcomes import ALLOWED, NOT_ALLOWED, Facts, Outcome, Question, Ruling, Told, yes_or_no
from tutor.web.form import Form

_BIDDER, _PARTNER = Seat.SOUTH, Seat.NORTH


def _is_played(bid: Bid, rules: Rules) -> bool:
    if bid.is_blind_contract:
        return rules.blind_bid is not None and bid.books >= rules.blind_bid
    return not bid.is_nil or (rules.blind_nil if bid.blind else rules.nil) is not None


def _is_short_alone(bid: Bid, rules: Rules) -> bool:
    """Whether this first bid misses the board, in Suicide, where the partner can add nothing to it."""
    return rules.bidding == "suicide" and 0 < bid.books < rules.board


def _parse_partner(text: str, rules: Rules) -> BySeat[Bid]:
    """The bids made before the one in question: the partner's, or none when the partner has yet to bid."""
    if name_key(text) in ("none", "notyet"):
        return BySeat()
    if not _is_played(bid := parse_bid(text, rules), rules):
        raise InputError(f"These rules have no {bid_word(bid)}.", "So the partner cannot have bid it.")
    if bid.is_blind_contract:
        raise InputError(f"A {bid_word(bid)} is the whole team's bid.", "So nobody on that team bids after it.")
    if _is_short_alone(bid, rules):
        cause = f"In Suicide here, a number bid must be at least {rules.board}."
        raise InputError(cause, "So it is the partner's bid that was not allowed.")
    return BySeat({_PARTNER: bid})


def _bid_answers(fact: str, bids: list[Bid]) -> tuple[Button[Facts], ...]:
    nils_last = sorted(bids, key=lambda bid: (bid.is_blind_contract, bid.is_nil, bid.blind))
    return tuple(Button(capital(bid_word(bid)), {fact: str(bid)}) for bid in nils_last)


@dataclass(frozen=True)
class _Claim:
    """What has been told about a bid. None is not known."""

    bid: Bid
    looked: bool | None
    behind: int | None
    earlier: BySeat[Bid] | None
    spades: int | None


def _most_spades(rules: Rules) -> int:
    return min(rules.hand_size, len(rules.deck.suits[Suit.SPADES]))


def _how_many_spades(rules: Rules) -> Question:
    also = "Jokers and the 2♦ count." if rules.deck.is_disguised(Card("2D")) else "Jokers count."
    answers = tuple(Button(str(spades), {"spades": str(spades)}) for spades in range(_most_spades(rules) + 1))
    return Question("How many spades were in that hand?", also if rules.deck.top_spades else "", answers)


def _partners_bid(rules: Rules, why: str) -> Question:
    played = (bid for bid in rules.bids if _is_played(bid, rules))
    possible = [bid for bid in played if not bid.is_blind_contract and not _is_short_alone(bid, rules)]
    first = Button("Not yet", {"partner": "none"})
    return Question("What had the partner bid?", why, (*_bid_answers("partner", possible), first))


def _question(rules: Rules, claim: _Claim) -> Question | None:
    bid = claim.bid
    if not _is_played(bid, rules):
        return None
    if bid.blind:
        if claim.looked is None:
            is_for_both = bid.is_blind_contract and rules.has_partners
            text = "Had either partner seen their cards?" if is_for_both else "Had the bidder seen the cards?"
            return Question(text, answers=yes_or_no("looked", "Yes, seen", "No, not seen"))
        if claim.looked:
            return None
        if rules.blind_nil_behind and claim.behind is None:
            text, help_ = "How many points behind was that side?", "Type 0 if it was not behind."
            return Question(text, help_, numbers={"behind": "Points behind"})
        if (claim.behind or 0) < rules.blind_nil_behind:
            return None
    if claim.spades is None and (rules.bidding == "mirror" or (rules.bidding == "whiz" and not bid.is_nil)):
        return _how_many_spades(rules)
    if claim.earlier is not None:
        return None
    if bid.is_blind_contract:
        return _partners_bid(rules, "A blind bid is for the whole team, so it must come first.")
    if rules.bidding == "suicide":
        return _partners_bid(rules, "In Suicide, one partner bids nil and the other bids a number.")
    return _partners_bid(rules, f"A team must bid at least {rules.board}.") if bid.books < rules.board else None


def _seen(rules: Rules, claim: _Claim) -> Seen:
    """What the bidder had seen. Only the number of spades in it can matter, so any such hand will do."""
    if claim.bid.blind and not claim.looked:
        return None
    if claim.spades is None:
        return ()
    deck = rules.deck
    others = [card for card in deck.cards if not deck.is_spade(card)]
    return (*deck.suits[Suit.SPADES][::-1][: claim.spades], *others[: rules.hand_size - claim.spades])


def _explain(table: Table, claim: _Claim) -> Explanation:
    rules, voice, bid = table.rules, Voice(table.rules), claim.bid
    if refused := bid_refusal(table, _BIDDER, bid, _seen(rules, claim), voice):
        if claim.looked and bid.is_blind_contract and rules.has_partners and _is_played(bid, rules):
            refused = replace(refused, effect="You or your partner had seen the cards.")
        # What to bid instead may depend on things that were not asked.
        needs_partner = claim.earlier is None and (rules.board or rules.bidding == "suicide")
        needs_spades = claim.spades is None and rules.bidding in ("whiz", "mirror")
        return replace(refused, advice="" if needs_partner or needs_spades else refused.advice, proof=())
    topic = {BLIND_NIL: topics.BLIND_NIL, NIL: topics.NIL}.get(bid, topics.BIDDING)
    allowed = replace(explain_bid(table, _BIDDER, bid, voice), tone=Tone.RIGHT, headline=ALLOWED, topic=topic)
    if rules.bidding in ("whiz", "mirror"):
        why = f"In {rules.bidding.title()} you bid your number of spades, and you have {claim.spades or 'none'}."
        if rules.bidding == "whiz" and bid.is_nil:
            why = "In Whiz you may bid nil with any hand."
        return replace(allowed, fact=why, effect=allowed.fact, outcome="")
    if claim.earlier is None:
        return replace(allowed, effect="", outcome="")
    if _PARTNER not in table.bids and bid.books < rules.board and rules.bidding == "free":
        rest = f"Your partner must now bid at least {rules.board - bid.books}, to make {rules.board}."
        return replace(allowed, effect=rest, outcome="")
    return allowed


def _also(rules: Rules) -> dict[str, str]:
    """The rules that can undo a bid which was allowed."""
    notes = {}
    if rules.first_hand == "bids-itself":
        notes["On the first hand"] = "Nobody bids on the first hand of a game here. It bids itself."
    if rules.min_table_bid:
        notes["When all have bid"] = f"If all the bids add up to less than {rules.min_table_bid}, throw the hand in."
    return notes


def _told(rules: Rules, claim: _Claim) -> Iterator[Told]:
    """Every answer that the ruling may rest on, so that none outlasts a change of bid unseen."""
    yield Told(f"Bid: {bid_word(claim.bid)}", (), {"bid": ""})
    if claim.bid.blind and claim.looked is not None:
        yield Told("Cards seen" if claim.looked else "Cards not seen", (), {"looked": ""})
    if claim.bid.blind and claim.behind is not None:
        yield Told(f"{claim.behind} behind", (), {"behind": ""})
    if claim.spades is not None:
        yield Told(count(claim.spades, "spade"), (), {"spades": ""})
    if claim.earlier:
        yield Told(f"Partner: {bid_word(claim.earlier[_PARTNER])}", (), {"partner": ""})
    elif claim.earlier is not None and rules.has_partners:
        yield Told("Partner: not yet", (), {"partner": ""})


def settle(rules: Rules, form: Form) -> Outcome:
    bid = form.read("bid", lambda text: parse_bid(text, rules))
    looked = form.yes_no("looked")
    earlier = form.read("partner", lambda text: _parse_partner(text, rules)) if rules.has_partners else BySeat[Bid]()
    behind = form.read("behind", lambda text: max(parse_number(text, -MAX_SCORE, MAX_SCORE, "points behind"), 0))
    spades = form.read("spades", lambda text: parse_number(text, 0, _most_spades(rules), "the spades in a hand"))
    form.check()
    if bid is None:
        return Question("What was the bid?", answers=_bid_answers("bid", list(rules.bids)))
    claim = _Claim(bid, looked, behind, earlier, spades)
    told = tuple(_told(rules, claim))
    if question := _question(rules, claim):
        return replace(question, told=told)
    # When the score was not asked for, it does not decide the matter.
    lead = rules.blind_nil_behind if behind is None else behind
    scores = tuple(0 if _BIDDER in side else lead for side in rules.sides)
    opener = _PARTNER if earlier else _BIDDER
    table = replace(Table.fresh(rules, opener, Phase.BID), bids=earlier or BySeat(), scores=scores)
    explanation = _explain(table, claim)
    if explanation.tone is Tone.RIGHT:
        return Ruling(ALLOWED, explanation, notes=_also(rules), told=told)
    return Ruling(NOT_ALLOWED, explanation, told=told)
