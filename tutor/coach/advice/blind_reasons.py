"""The reason to bid blind, or to look at the cards first."""

from tutor.ai.comparison import Comparison
from tutor.ai.parts import Because
from tutor.ai.players import FAR_BEHIND
from tutor.coach import topics
from tutor.coach.advice import tactics
from tutor.coach.advice.bid_notes import is_game_in_sight, the_score
from tutor.coach.advice.bid_reasons import bid_forecast, bid_odds
from tutor.coach.advice.close_calls import too_close, trade_off
from tutor.coach.advice.reason import Reason
from tutor.coach.advice.situation import Situation
from tutor.coach.phrases import bid_word, capital, count
from tutor.engine.bidding import points_behind
from tutor.engine.bids import Bid


def _for_going_blind(here: Situation, comparison: Comparison, bid: Bid) -> tuple[str, str]:
    rules, other = here.view.rules, comparison.worse.move
    is_likely = bid_forecast(here, bid).simulated(comparison.better) > 0.6
    if bid.is_blind_contract and isinstance(other, Bid) and other.is_blind_contract:
        why = "would be set too often" if other > bid else "would leave points behind, and books as bags"
        return f"a {bid_word(bid)} pays {20 * bid.books}.", f"a {bid_word(other)} {why}."
    pays = f"a {bid_word(bid)} pays {rules.blind_nil if bid.is_nil else 'double'}"
    if (passed := rules.cards_passed_for(bid)) and is_likely:
        return (
            f"{pays}, and you get to pass {count(passed, 'card')} away.",
            "with that help, it holds more often than not.",
        )
    if is_likely:
        return f"{pays}.", "it comes off more often than not, which is worth the risk."
    if comparison.because is Because.GAME:
        return f"{pays}, though it often fails.", "a normal bid gives you even less chance of the game."
    return f"{pays}, though it often fails.", "a normal bid does even worse here."


def _for_looking(here: Situation, comparison: Comparison, bid: Bid) -> tuple[str, str]:
    blind = f"a {bid_word(bid)}"
    is_likely = bid_forecast(here, bid).simulated(comparison.worse) > 0.6
    if comparison.because is Because.GAME:
        why = f"a bid made with your cards in sight gives you a better chance of the game than {blind}."
        return the_score(here), why
    if bid.is_nil and not is_likely:
        cost = f"{blind} would fail too often, and that costs {here.view.rules.blind_nil}."
        return "your unseen cards may well include one that must win a book.", cost
    if bid.is_nil and comparison.because is Because.COVER:
        return f"{blind} would leave nobody to cover your partner.", "once you look, you can bid to help."
    if bid.is_nil:
        return f"{blind} gives up the books that your cards would win.", "here that costs more than it pays."
    if comparison.because is Because.CONTRACT:
        return (
            f"{blind} is a guess, and would get {here.team} set too often.",
            "once you look, you can bid what you hold.",
        )
    return (
        f"{blind} is a guess, and gives up any chance of a nil or an exact bid.",
        "here that costs more than it pays.",
    )


def why_blind(here: Situation, comparison: Comparison) -> Reason:
    move, other = comparison.better.move, comparison.worse.move
    bid = move if isinstance(move, Bid) else other
    assert isinstance(bid, Bid)
    sentences: tuple[str, ...]
    if not comparison.is_real:
        sentences = (too_close(here, comparison), *filter(None, [trade_off(here, comparison)]))
    else:
        sentences = (_for_going_blind if bid is move else _for_looking)(here, comparison, bid)
    notes = []
    if is_game_in_sight(comparison) or comparison.because is Because.GAME:
        notes.append(the_score(here))
    if here.partner and here.covers:
        notes.append(f"{here.name(here.partner)} has already bid nil.")
    if bid is move and comparison.is_real and points_behind(here.view.table, here.view.seat) < FAR_BEHIND:
        notes.append("most players bid blind only when far behind, but here it pays anyway.")
    return Reason(
        comparison.because,
        tuple(map(capital, sentences)),
        topics.BLIND_NIL if bid.is_nil else tactics.TOURNAMENTS,
        notes=tuple(capital(note) for note in notes if note not in sentences),
        odds=(*bid_odds(here, comparison.better), *bid_odds(here, comparison.worse)),
        points=comparison.gap,
    )
