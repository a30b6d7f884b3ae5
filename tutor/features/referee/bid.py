"""Was that bid allowed?"""

from dataclasses import replace

from tutor.coach import topics
from tutor.coach.bids import explain_bid
from tutor.coach.explanation import Explanation, Tone
from tutor.coach.illegal_bids import bid_refusal
from tutor.coach.phrases import bid_word, capital
from tutor.coach.voice import Voice
from tutor.course.frames import Button
from tutor.engine.bids import BLIND_NIL, NIL, Bid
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
    return not bid.is_nil or (rules.blind_nil if bid.blind else rules.nil) is not None


def _parse_partner(text: str, rules: Rules) -> BySeat[Bid]:
    """The bids made before the one in question: the partner's, or none when the partner has yet to bid."""
    if name_key(text) in ("none", "notyet"):
        return BySeat()
    if not _is_played(bid := parse_bid(text, rules), rules):
        raise InputError(f"These rules have no {bid_word(bid)}.", "So the partner cannot have bid it.")
    return BySeat({_PARTNER: bid})


def _bid_answers(fact: str, bids: list[Bid]) -> tuple[Button[Facts], ...]:
    nils_last = sorted(bids, key=lambda bid: (bid.is_nil, bid.blind))
    return tuple(Button(capital(bid_word(bid)), {fact: str(bid)}) for bid in nils_last)


def _question(rules: Rules, bid: Bid, looked: bool | None, behind: int | None, partner_known: bool) -> Question | None:
    if not _is_played(bid, rules):
        return None
    if bid.blind:
        if looked is None:
            return Question("Had the bidder seen the cards?", answers=yes_or_no("looked", "Yes, seen", "No, not seen"))
        if looked:
            return None
        if rules.blind_nil_behind and behind is None:
            return Question("How many points behind was that side?", "Type 0 if it was not behind.", number="behind")
        if (behind or 0) < rules.blind_nil_behind:
            return None
    if bid.books < rules.board and not partner_known:
        answers = _bid_answers("partner", [each for each in rules.bids if _is_played(each, rules)])
        first = Button("Not yet", {"partner": "none"})
        return Question("What had the partner bid?", f"A team must bid at least {rules.board}.", (*answers, first))
    return None


def _explain(table: Table, bid: Bid, looked: bool, partner_known: bool) -> Explanation:
    rules, voice = table.rules, Voice(table.rules)
    if refused := bid_refusal(table, _BIDDER, bid, () if looked else None, voice):
        # What to bid instead depends on the partner's bid.
        return refused if partner_known or not rules.board else replace(refused, advice="")
    topic = {BLIND_NIL: topics.BLIND_NIL, NIL: topics.NIL}.get(bid, topics.BIDDING)
    allowed = replace(explain_bid(table, _BIDDER, bid, voice), tone=Tone.RIGHT, headline=ALLOWED, topic=topic)
    if not partner_known:
        return replace(allowed, effect="", outcome="")
    if _PARTNER not in table.bids and bid.books < rules.board:
        rest = f"Your partner must now bid at least {rules.board - bid.books}, to make {rules.board}."
        return replace(allowed, effect=rest, outcome="")
    return allowed


def settle(rules: Rules, form: Form) -> Outcome:
    bid = form.read("bid", lambda text: parse_bid(text, rules))
    looked = form.yes_no("looked")
    earlier = form.read("partner", lambda text: _parse_partner(text, rules)) if rules.has_partners else BySeat[Bid]()
    behind = form.read("behind", lambda text: max(parse_number(text, -MAX_SCORE, MAX_SCORE, "points behind"), 0))
    form.check()
    if bid is None:
        return Question("What was the bid?", answers=_bid_answers("bid", list(rules.bids)))
    told = [Told(f"Bid: {bid_word(bid)}", (), {"bid": ""})]
    if earlier:
        told.append(Told(f"Partner: {bid_word(earlier[_PARTNER])}", (), {"partner": ""}))
    if question := _question(rules, bid, looked, behind, earlier is not None):
        return replace(question, told=tuple(told))
    # When the score was not asked for, it does not decide the matter.
    lead = rules.blind_nil_behind if behind is None else behind
    scores = tuple(0 if _BIDDER in side else lead for side in rules.sides)
    table = replace(Table.fresh(rules, _PARTNER, Phase.BID), bids=earlier or BySeat(), scores=scores)
    explanation = _explain(table, bid, bool(looked), earlier is not None)
    return Ruling(ALLOWED if explanation.tone is Tone.RIGHT else NOT_ALLOWED, explanation, told=tuple(told))
