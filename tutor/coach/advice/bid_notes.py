"""What besides the cards bears on a bid: the score, the bags, the rules and the other bids."""

from collections.abc import Iterator

from tutor.ai.comparison import Comparison
from tutor.ai.parts import Because
from tutor.coach.advice.bid_sums import contract_with, score_if_made
from tutor.coach.advice.bid_words import counted_bid, doubtful_books, is_off_the_count, throws_in
from tutor.coach.advice.customs import MATTERS
from tutor.coach.advice.move_words import named
from tutor.coach.advice.situation import Situation
from tutor.coach.advice.stakes import bag_warning
from tutor.coach.phrases import figure
from tutor.engine.bidding import with_bid
from tutor.engine.bids import Bid
from tutor.engine.seats import Seat

GAME_IN_SIGHT = 0.1
"""The score is cited when this share of the deals ends the game."""


def is_game_in_sight(comparison: Comparison) -> bool:
    return max(comparison.better.ends_game, comparison.worse.ends_game) >= GAME_IN_SIGHT


def leading_rival(here: Situation) -> Seat:
    table = here.view.table
    return max(here.rivals, key=lambda seat: score_if_made(table, seat) or table.scores[table.rules.side_index(seat)])


def the_score(here: Situation) -> str:
    table, rules, rival = here.view.table, here.view.rules, leading_rival(here)
    ours, theirs = (table.scores[rules.side_index(seat)] for seat in (here.view.seat, rival))
    standing = f"{here.team.does('have')} {figure(ours)} and {here.voice.team(rival).does('have')} {figure(theirs)}"
    if rules.mercy is not None and min(table.scores) - rules.mercy < rules.target - max(table.scores):
        return f"{standing}, and falling to {figure(rules.mercy)} ends the game."
    if rules.counts_sets and max(table.scores) + 150 < rules.target:
        return "under these rules, being set too often loses the game."
    return f"{standing}, in a game to {rules.target}."


def _the_tables_total(here: Situation, bid: Bid, because: Because) -> str:
    """Empty unless the other bids are unusually high or low, or may have moved this one."""
    table = with_bid(here.view.table, here.view.seat, bid)
    if table.still_to_bid:
        heard = here.view.table.total_bid
        usual = here.view.rules.hand_size * len(here.view.table.bids) / len(table.rules.seats)
        is_unusual = len(here.view.table.bids) > 1 and abs(heard - usual + 1) >= 2
        return (
            f"the bids so far add up to {heard}, which is {'high' if heard > usual else 'low'}." if is_unusual else ""
        )
    spare = table.rules.hand_size - table.total_bid
    total = f"with {named(bid, here.voice)}, the bids add up to {table.total_bid} of {table.rules.hand_size}"
    if spare >= 3:
        return f"{total}, so there are books to spare."
    if spare <= 1:
        return f"{total}, so {'somebody must be set' if spare < 0 else 'books may be hard to come by'}."
    bags_matter = because is Because.BAGS or bag_warning(here, here.view.seat)
    return f"{total}." if bags_matter or is_off_the_count(here.view, bid) else ""


def table_notes(here: Situation, bid: Bid, comparison: Comparison | None) -> Iterator[str]:
    """What besides the cards bears on the bid: a partner's nil, the rules, the score, the bags and the other bids."""
    view, rules = here.view, here.view.rules
    if here.partner and here.covers:
        partner = here.name(here.partner)
        yield (
            f"{partner} bid nil too, so nobody covers either of you."
            if bid.is_nil
            else f"{partner} bid nil, so you must cover it and make this bid yourself."
        )
    if comparison is None or throws_in(view, bid):
        return
    if not bid.is_nil and comparison.better.makes(view.seat) < 0.35:
        trials = comparison.trials
        is_beaten = any(Comparison(trials, other, bid).is_real for other in trials.scores)
        but = "" if is_beaten else ", but no other bid does clearly better"
        yield f"{here.team.does('are')} likely to be set{but}."
    if rules.bidding == "whiz" and view.has_looked:
        yield "in Whiz you bid your number of spades, or nil."
    if rules.bidding == "suicide" and here.partner not in view.table.bids and not bid.is_nil:
        yield "in Suicide, a number makes your partner bid nil."
    if rules.board and contract_with(view, bid) == rules.board:
        yield f"your team must bid at least {rules.board}."
    if rules.min_table_bid and with_bid(view.table, view.seat, bid).still_to_bid:
        yield f"the hand is thrown in if the bids add up to less than {rules.min_table_bid}."
    is_for_the_game = comparison.because is Because.GAME
    if (is_game_in_sight(comparison) and not is_for_the_game) or (bid.is_nil and is_for_the_game):
        yield the_score(here)
    if warning := bag_warning(here, view.seat):
        yield f"{warning}."
    if not bid.is_nil and (total := _the_tables_total(here, bid, comparison.because)):
        yield total


def off_the_count(here: Situation, bid: Bid, comparison: Comparison) -> Iterator[str]:
    """Why the bid is not the count, where the rules would allow that."""
    view, counted = here.view, counted_bid(here.view)
    if bid.is_nil or bid == counted or counted not in comparison.trials.scores or not is_off_the_count(view, bid):
        return
    over_count = comparison if comparison.worse.move == counted else Comparison(comparison.trials, bid, counted)
    if not over_count.is_real:
        yield f"usually you bid your count, and {named(counted, here.voice)} may be as good."
        return
    is_for_cover_books = here.covers and bid > counted and over_count.because is Because.BAGS
    if over_count.because is not Because.CONTRACT and not is_for_cover_books:
        why = f"{MATTERS[over_count.because]} more"
    elif bid > counted:
        why = "covering wins extra books" if here.covers else "you can expect more books than that"
    else:
        why = f"{doubtful_books(view)} may not win"
    yield f"usually you bid your count, but here {why}."
