"""The reason for a bid: the largest part of its gap to another bid."""

from tutor.ai.comparison import Comparison, Outcome
from tutor.ai.parts import Because
from tutor.coach.advice import tactics
from tutor.coach.advice.bid_notes import leading_rival, off_the_count, table_notes, the_score
from tutor.coach.advice.bid_sums import contract_with, cost_of_missing, points_added, score_if_made
from tutor.coach.advice.bid_words import about, counted_books, is_off_the_count, nil_dangers, throws_in
from tutor.coach.advice.certainties import sure_spades
from tutor.coach.advice.close_calls import AIMS, too_close
from tutor.coach.advice.move_words import named
from tutor.coach.advice.odds import RARE, Forecast
from tutor.coach.advice.reason import Reason
from tutor.coach.advice.situation import Situation
from tutor.coach.advice.stakes import bag_warning, side_to_set
from tutor.coach.explanation import Topic
from tutor.coach.phrases import capital, count, figure, the
from tutor.engine.bidding import with_bid
from tutor.engine.bids import NIL, Bid
from tutor.engine.cards import Card

SAME_CHANCE = 0.03
"""Two chances closer than this are not both given."""


def bid_forecast(here: Situation, bid: Bid) -> Forecast:
    return Forecast("nil" if bid.is_nil else "make", here.view.seat)


def bid_odds(here: Situation, outcome: Outcome) -> tuple[str, ...]:
    bid = outcome.move
    if not isinstance(bid, Bid) or throws_in(here.view, bid):
        return ()
    forecast = bid_forecast(here, bid)
    return tuple(filter(None, [forecast.sentence(here, bid, forecast.chance(here, outcome))]))


def _odds_of_both(here: Situation, comparison: Comparison, bid: Bid, other: Bid) -> tuple[str, ...]:
    """The second chance is given briefly, and not at all when it would only repeat the first."""
    first, second = bid_odds(here, comparison.better), bid_odds(here, comparison.worse)
    if not (first and second) or bid.is_nil or other.is_nil:
        return (*first, *second)
    ours, instead = (bid_forecast(here, bid).chance(here, each) for each in (comparison.better, comparison.worse))
    assert ours is not None and instead is not None
    if abs(ours - instead) < SAME_CHANCE:
        return (*first, f"{capital(named(other, here.voice))} is about as safe.") if other < bid else first
    if all(RARE < chance < 1 - RARE for chance in (ours, instead)):
        return (*first, f"With {named(other, here.voice)}, it is about {round(instead * 100)}.")
    return (*first, *second)


def _count(here: Situation) -> str:
    return f"I count {about(counted_books(here.view))}."


def _for_the_game(here: Situation, bid: Bid, other: Bid) -> tuple[str, str] | None:
    """The sums that show how this bid wins the game, where they are simple."""
    view, target, rival = here.view, here.view.rules.target, leading_rival(here)
    ours, instead = (score_if_made(with_bid(view.table, view.seat, each), view.seat) for each in (bid, other))
    theirs, this = score_if_made(view.table, rival), named(bid, here.voice)
    short, to_go = "nil" if other.is_nil else str(other), target - view.table.scores[view.rules.side_index(view.seat)]
    proviso = "if your partner's nil holds, " if here.covers else ""
    is_enough = 0 < to_go <= 10 * bid.books if ours is None else to_go > 0 and ours >= target
    if is_enough and 0 < bid.books < other.books and (theirs is None or theirs < (ours or target)):
        enough = f"{proviso}making {this} is enough, and {short} only adds risk."
        return f"{here.team.does('need')} just {count(to_go, 'point')} to win the game.", enough
    if ours is None or instead is None or ours < target:
        return None
    takes = f"{proviso}making {this} takes {here.team} to {ours}, and {short} only to {figure(instead)}."
    if theirs is not None and theirs >= target and instead <= theirs < ours:
        return f"if {here.voice.team(rival).does('make')} the bid, they reach {theirs}.", takes
    return (f"it takes {target} to win the game.", takes) if instead < target else None


def _too_many(here: Situation, other: Bid) -> str | None:
    contract, books = contract_with(here.view, other), here.view.rules.hand_size
    if contract is None or contract <= books:
        return None
    return f"with {named(other, here.voice)}, {here.team} would need {contract} books, and there are only {books}."


def _nil_breakers(here: Situation) -> tuple[Card, ...]:
    """The cards that must win a book, since a nil could not pass them away."""
    return () if here.view.rules.cards_passed_for(NIL) else sure_spades(here)


def _nil_risk(here: Situation) -> str:
    """The weak spot of the hand as a nil. Empty if it has none."""
    if sure := _nil_breakers(here):
        return f"{the(sure[0])} is certain to win a book"
    dangers = nil_dangers(here.view)[:2]
    return f"{the(dangers, 'or')} could be forced to win a book" if dangers else ""


def _for_nil(here: Situation, comparison: Comparison, other: Bid) -> tuple[str, str]:
    rules, that, risk = here.view.rules, named(other, here.voice), _nil_risk(here)
    if passed := rules.cards_passed_for(NIL):
        cards = f"you get to pass your worst {'card' if passed == 1 else 'cards'} away."
    else:
        cards = f"{risk}." if risk else "you have no high spades, and low cards to duck with in your other suits."
    if too_many := _too_many(here, other):
        return too_many, "a nil is the only bid that adds no books."
    match comparison.means:
        case Because.NIL if risk and not passed:
            partners_bid = here.view.table.bids.get(here.partner) if here.partner else None
            if partners_bid and partners_bid.books >= 4:
                return (
                    cards,
                    f"but your partner bid {partners_bid.books} and should cover well, so it is worth the risk.",
                )
            return cards, f"but a nil pays {rules.nil}, and here that is worth the risk."
        case Because.NIL:
            return cards, f"a nil pays {rules.nil}, which beats what {that} can earn."
        case Because.COVER if rules.bidding == "suicide":
            return "one of you must bid nil.", "a number would leave that to a hand that is likely worse for it."
        case Because.CONTRACT:
            return (
                f"{that} would get {here.team} set too often.",
                "a nil adds nothing to the contract, so it is the smaller risk.",
            )
    return cards, _by_the_play(here, comparison)


def _best_cover(here: Situation) -> Card:
    return max(here.view.hand, key=here.deck.rank_of)


def _against_nil(here: Situation, comparison: Comparison) -> str:
    rules, risk = here.view.rules, _nil_risk(here)
    fails = "can never hold" if _nil_breakers(here) else "would fail too often"
    match comparison.means:
        case Because.NIL if risk:
            return f"{risk}, so a nil {fails}."
        case Because.NIL if here.partner is None or here.covers:
            return "with nobody to cover you, a nil would fail too often."
        case Because.NIL:
            return f"a nil costs {rules.nil} if it fails, and that is too big a risk here."
        case Because.COVER if rules.bidding == "suicide":
            cards = risk or f"{the(_best_cover(here))} can cover"
            return f"{cards}, so leave the nil to your partner."
        case Because.COVER:
            return f"with a nil of your own, you could not cover your partner with {the(_best_cover(here))}."
        case Because.CONTRACT:
            return "a nil gives up the points for your own books, and is not sure enough to make up for that."
        case Because.BAGS:
            return f"with a nil, books that {here.team.does('win')} anyway would be bags."
    return _by_the_play(here, comparison)


def _frees_the_play(comparison: Comparison) -> bool:
    """Whether the bid gains in the way that its size suggests: a higher one by fighting, a lower one by ducking."""
    bid, other = comparison.better.move, comparison.worse.move
    assert isinstance(bid, Bid) and isinstance(other, Bid)
    return comparison.means in ((Because.SET,) if bid > other else (Because.BUST, Because.COVER, Because.BAGS))


def _by_the_play(here: Situation, comparison: Comparison) -> str:
    """For a bid that gains by how the hand is then played, or by how the others then bid."""
    this, that = (named(outcome.move, here.voice) for outcome in (comparison.better, comparison.worse))
    if not _frees_the_play(comparison):
        if comparison.means is Because.COVER and not here.covers:
            return f"{this} works out better than {that} if your partner bids nil."
        if comparison.means is Because.BUST and not here.rival_nils:
            return f"{this} works out better than {that} if an opponent bids nil."
        return f"{this} works out better than {that} for {AIMS[comparison.means]}."
    match comparison.means:
        case Because.SET:
            them = here.voice.team(side_to_set(here, comparison))
            return f"with {this} you fight for more books, which leaves {them} short more often."
        case Because.BUST:
            return f"{this} leaves you freer than {that} to play low against a nil."
        case Because.COVER:
            return f"{this} lets you spend high cards on covering, where {that} would need them for books."
        case _:
            return f"{this} lets you duck more than {that}, so the bags go to someone else."


def _is_specific(comparison: Comparison, bid: Bid, other: Bid) -> bool:
    has_its_own_words = comparison.means in (Because.CONTRACT, Because.NIL) or (
        comparison.means is Because.BAGS and bid > other
    )
    names_a_cover = comparison.means is Because.COVER and other.is_nil
    return not comparison.is_real or names_a_cover or has_its_own_words or _frees_the_play(comparison)


def _for_higher(here: Situation, comparison: Comparison, bid: Bid, other: Bid) -> str:
    this = named(bid, here.voice)
    if comparison.means is Because.BAGS:
        if other.books >= counted_books(here.view) - 0.25:
            return f"{here.team} may well win extra books here, and with a bid of {other} they would be bags."
        return f"with a bid of {other}, books that you are likely to win would turn into bags."
    if comparison.means is not Because.CONTRACT:
        return _by_the_play(here, comparison)
    added = points_added(here.view, bid, other)
    more = f"{this} scores {f'{added} ' if added else ''}more than {other}"
    if comparison.better.makes(here.view.seat) >= 0.75:
        return f"{more}, and {here.team} should still make it."
    return f"{more}, which is worth the risk of a set."


def _for_lower(here: Situation, comparison: Comparison, bid: Bid, other: Bid) -> str:
    if too_many := _too_many(here, other):
        return too_many
    if comparison.means is not Because.CONTRACT:
        return _by_the_play(here, comparison)
    added, cost, that = points_added(here.view, other, bid), cost_of_missing(here.view, other), named(other, here.voice)
    if comparison.worse.makes(here.view.seat) < 0.4:
        return f"{that} asks for more books than {here.team} can expect to win."
    if added and cost and cost > added:
        return f"{that} adds only {added} points, and falling a book short would cost {cost}."
    if added:
        return f"{that} adds only {added} points, and would get {here.team} set more often."
    return f"{that} would get {here.team} set too often to be worth its extra points."


def _sentences(here: Situation, comparison: Comparison, bid: Bid, other: Bid) -> tuple[str, str]:
    view = here.view
    too_low = f"the bids add up to less than {view.rules.min_table_bid}, so the hand is thrown in."
    if throws_in(view, bid):
        return (
            f"with {named(bid, here.voice)}, {too_low}",
            f"playing it with {named(other, here.voice)} would likely cost you.",
        )
    if throws_in(view, other):
        return f"with {named(other, here.voice)}, {too_low}", "your cards are worth playing."
    if comparison.because is Because.GAME and (sums := _for_the_game(here, bid, other)):
        return sums
    if bid.is_nil:
        return _for_nil(here, comparison, other)
    if other.is_nil:
        why = _against_nil(here, comparison)
    else:
        why = (_for_higher if bid > other else _for_lower)(here, comparison, bid, other)
    return the_score(here) if comparison.because is Because.GAME else _count(here), why


def topic_of(here: Situation, bid: Bid, comparison: Comparison | None) -> Topic:
    if topic := tactics.BIDDING_GAMES.get(here.view.rules.bidding):
        return topic
    if comparison is None:
        return tactics.COUNTING
    if comparison.because is Because.GAME or (comparison.because is Because.BAGS and bag_warning(here, here.view.seat)):
        return tactics.TO_THE_SCORE
    if bid.is_nil or comparison.worse.move == NIL:
        return tactics.BORDERLINE_NILS
    is_last = len(here.view.table.still_to_bid) == 1
    return tactics.BY_SEAT if is_last and is_off_the_count(here.view, bid) else tactics.COUNTING


def why_bid(here: Situation, comparison: Comparison, bid: Bid, other: Bid) -> Reason:
    if comparison.is_real:
        sentences = _sentences(here, comparison, bid, other)
    else:
        sentences = _count(here), _too_many(here, other) or too_close(here, comparison)
    notes = (*table_notes(here, bid, comparison), *off_the_count(here, bid, comparison))
    return Reason(
        comparison.because,
        tuple(map(capital, sentences)),
        topic_of(here, bid, comparison),
        notes=tuple(capital(note) for note in notes if note not in sentences),
        odds=_odds_of_both(here, comparison, bid, other),
        points=comparison.gap,
        is_specific=_is_specific(comparison, bid, other),
    )
