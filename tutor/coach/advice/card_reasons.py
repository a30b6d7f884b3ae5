"""The reason for a card: the largest part of its gap to another, then how it serves that part."""

from collections.abc import Iterator
from itertools import chain, islice

from tutor.ai.comparison import Comparison
from tutor.ai.parts import Because
from tutor.coach.advice import tactics
from tutor.coach.advice.bag_reasons import for_losing_books
from tutor.coach.advice.book_reasons import for_winning_books
from tutor.coach.advice.bust_reasons import against_a_nil
from tutor.coach.advice.close_calls import too_close, trade_off, traded_aims
from tutor.coach.advice.cover_reasons import for_partners_nil
from tutor.coach.advice.customs import custom_of, exception
from tutor.coach.advice.lead_reasons import against_the_other_lead, for_a_quiet_lead, for_the_lead
from tutor.coach.advice.nil_notes import nil_notes
from tutor.coach.advice.nil_reasons import for_own_nil
from tutor.coach.advice.odds import contrast
from tutor.coach.advice.pair import LIKELY, UNLIKELY, Cause, Pair
from tutor.coach.advice.reason import Reason
from tutor.coach.advice.situation import Candidate, Situation
from tutor.coach.advice.stakes import nil_to_bust, side_to_set, stake_of
from tutor.coach.advice.tactics import Tactic
from tutor.coach.explanation import Topic
from tutor.coach.phrases import capital, suits, the
from tutor.engine.cards import Card
from tutor.engine.decisions import is_card
from tutor.engine.seats import Seat

_TOPICS = {
    Because.CONTRACT: tactics.MAKING,
    Because.SET: tactics.SETTING,
    Because.NIL: tactics.PLAYING_NIL,
    Because.COVER: tactics.COVERING,
    Because.BUST: tactics.BUSTING,
    Because.BAGS: tactics.BAGS,
}
"""The lesson on each aim, for a cause that is no named tactic."""


def _topic(here: Situation, comparison: Comparison) -> Topic | None:
    has_two_nils = len(here.view.table.clean_nils) > 1 and _nil_at_stake(here, comparison)
    return tactics.TWO_NILS if has_two_nils else _TOPICS.get(comparison.means)


def _nil_at_stake(here: Situation, comparison: Comparison) -> Seat | None:
    if comparison.means is Because.BUST:
        return nil_to_bust(here, comparison)
    return {Because.NIL: here.view.seat, Because.COVER: here.partner}.get(comparison.means)


def _for_a_third_side(pair: Pair) -> Cause | None:
    """With more than two sides, a set can come from leaving books to someone else."""
    here, comparison = pair.here, pair.comparison
    if len(here.view.rules.sides) == 2 or comparison.more_books(here.view.seat) > 0:
        return None
    victim, taker = side_to_set(here, comparison), max(here.rivals, key=comparison.more_books)
    if taker is victim:
        return None
    return Cause(
        f"unlike {pair.other}, {pair.card} helps {here.name(taker)} take books that {here.name(victim)} needs."
    )


def _causes(pair: Pair) -> Iterator[Cause]:
    """The ways in which the card serves the aim, best first. No other aim's tactics are considered."""
    match pair.comparison.means:
        case Because.NIL:
            yield from for_own_nil(pair)
        case Because.COVER:
            yield from for_partners_nil(pair)
        case Because.BUST:
            yield from against_a_nil(pair, nil_to_bust(pair.here, pair.comparison))
        case Because.BAGS:
            yield from for_losing_books(pair)
        case Because.SET if cause := _for_a_third_side(pair):
            yield cause
        case _ if pair.here.best:
            yield from for_winning_books(pair)
        case _:
            yield from for_the_lead(pair)
            yield from against_the_other_lead(pair)
            yield from for_a_quiet_lead(pair)


def _books_that_move(pair: Pair) -> Iterator[Cause]:
    """Where the books come from or go, when no tactic accounts for them."""
    here, comparison = pair.here, pair.comparison
    after = f"after {pair.card} than after {pair.other}"
    if comparison.means in (Because.BAGS, Because.NIL):
        if hindered := pair.hindered():
            yield Cause(f"you get stuck winning with {the(hindered)} less often {after}.")
        if here.partner and comparison.more_books(here.partner) < 0 and (suit := pair.suit_won_more(here.partner, -1)):
            yield Cause(f"{here.name(here.partner)} wins fewer books with {suits(suit)} {after}.")
    elif comparison.means not in (Because.COVER, Because.BUST):
        if helped := pair.helped():
            yield Cause(f"{the(helped)} wins a book more often {after}.")
        if here.partner and comparison.more_books(here.partner) > 0 and (suit := pair.suit_won_more(here.partner)):
            yield Cause(f"{here.name(here.partner)} wins more books with {suits(suit)} {after}.")


def equals_note(card: Candidate) -> Iterator[str]:
    if others := [equal for equal in card.equals if equal != card.card]:
        yield f"{capital(the(others))} {'is' if len(others) == 1 else 'are'} equal to {card} here."


def _are_equal(cards: tuple[Card, ...]) -> str:
    return f"{capital(the(cards))} are equal, since nobody else has a card between them."


def _exception_note(here: Situation, card: Candidate, comparison: Comparison) -> Iterator[str]:
    custom = custom_of(here)
    if custom is None or custom.card in card.equals:
        return
    is_as_low = here.deck.rank_of(card.equals[-1]) <= here.deck.rank_of(custom.card)
    if here.best is None and Because.BUST in custom.serves and is_as_low:
        return
    is_compared = is_card(comparison.worse.move) and custom.card in here.candidate(comparison.worse.move).equals
    over_custom = comparison if is_compared else Comparison(comparison.trials, card.card, custom.card)
    if over_custom.is_real:
        yield exception(custom, over_custom.means)
    elif not is_compared and over_custom.gap > -1:
        yield f"Usually you {custom.rule}, and {the(custom.card)} may be as good."


def _tactic(pair: Pair, cause: Cause) -> Tactic | None:
    takes_a_bag = pair.here.needs(pair.here.view.seat) == 0 and pair.card.takes and pair.card_now > pair.other_now
    if pair.comparison.means is Because.SET and takes_a_bag and (pair.here.best or cause.tactic is None):
        return Tactic.GO_FOR_SET
    return cause.tactic


def why_card(here: Situation, comparison: Comparison, card: Card, other: Card) -> Reason:
    """The reason for a card that is really better than the other."""
    pair = Pair(here, comparison, card, other)
    odds = contrast(here, comparison)
    found = next(_causes(pair), None)
    cause = found or next(_books_that_move(pair), None)
    how = (capital(cause.sentence),) if cause else odds[:1]
    tactic = _tactic(pair, cause) if cause else None
    are_two_suits_led = here.best is None and pair.card.suit is not pair.other.suit
    if cause and are_two_suits_led and comparison.means in (Because.CONTRACT, Because.SET, Because.BOOKS):
        fault = next(against_the_other_lead(pair), cause)
        odds = odds if fault == cause else (capital(fault.sentence), *odds)
    notes = (
        *nil_notes(here, pair.card, comparison, _nil_at_stake(here, comparison)),
        *_exception_note(here, pair.card, comparison),
        *equals_note(pair.card),
    )
    return Reason(
        comparison.because,
        (capital(stake_of(here, comparison)), *how),
        topic=tactic.topic if tactic else _topic(here, comparison),
        tactic=tactic,
        notes=notes,
        odds=() if odds == how else odds,
        points=comparison.gap,
        is_specific=found is not None,
    )


def why_no_choice(here: Situation, card: Card) -> Reason:
    """For the only legal card, or one of several that are all equal."""
    notes = tuple(nil_notes(here, here.candidate(card), None))
    if len(here.legal) == 1:
        return Reason(Because.FORCED, ("It is the only card you may play.",), None, Tactic.NO_CHOICE, notes)
    return Reason(Because.EQUAL, (_are_equal(here.legal),), None, Tactic.NO_CHOICE, notes)


def _for_the_books(pair: Pair) -> Cause | None:
    """How the card wins more books that its side needs, or fewer that it does not, if the deals are sure of that."""
    here, comparison = pair.here, pair.comparison
    if here.view.table.clean_nils or not comparison.changes_books:
        return None
    needs_books = here.needs(here.view.seat) != 0 or not here.view.rules.bags_cost
    if needs_books != (comparison.more_books(*here.view.rules.side_of(here.view.seat)) > 0):
        return None
    if not needs_books:
        return next(for_losing_books(pair), None)
    if here.best:
        return next(for_winning_books(pair), None)
    return next(chain(for_the_lead(pair), against_the_other_lead(pair) if comparison.gap > 0 else ()), None)


def _why_alike(pair: Pair) -> Iterator[str]:
    """What can be said for the first of two close cards, or else why there is little to choose."""
    here, card, other, comparison = pair.here, pair.card, pair.other, pair.comparison
    if cause := _for_the_books(pair):
        yield cause.sentence
    if trade := trade_off(here, comparison):
        yield trade
    if here.best is None and comparison.gap > 0 and not here.view.table.clean_nils and here.has_use_for_books:
        yield from (cause.sentence for cause in for_the_lead(pair) if cause.tactic)
    if here.best and not (card.takes or other.takes):
        are_both_weak = max(pair.card_later, pair.other_later) < UNLIKELY
        if here.partner_wins and not here.covers:
            rest = "and neither card is likely to win later" if are_both_weak else "so neither card is needed here"
            yield f"{here.best_named} is winning, {rest}."
        yield f"neither can beat {here.best_named}{', or is likely to win later' if are_both_weak else ''}."
    if card.takes and other.takes and card.is_sure and other.is_sure:
        yield "either one will win this book."
    if (custom := custom_of(here)) and custom.card in card.equals:
        yield f"when in doubt, {custom.rule}."
    if card.takes != other.takes and not here.partner_wins and not here.is_nil:
        takes, waits = (card, other) if card.takes else (other, card)
        yield f"{takes} beats {here.best_named} now, and playing {waits} keeps {takes} for later."
    if max(pair.card_now, pair.other_now) < UNLIKELY:
        yield "neither is likely to win this book."
    for one, now, later in ((card, pair.card_now, pair.card_later), (other, pair.other_now, pair.other_later)):
        if min(now, later) >= LIKELY:
            yield f"{one} is likely to win a book whether you play it now or later."
    if abs(comparison.more_books(*here.view.rules.side_of(here.view.seat))) < 0.1:
        yield f"{here.team} should win about as many books either way."
    if card.takes and other.takes and card.suit is other.suit and here.threats and here.best:
        low, high = (card, other) if card.is_under(other) else (other, card)
        yield f"{high} is harder to beat than {low}, but it can also be kept for later."
    if comparison.changes_books:
        more = card if comparison.more_books(*here.view.rules.side_of(here.view.seat)) > 0 else other
        yield f"{more} tends to win {here.team} more books, which may or may not pay here."
    if abs(pair.card_now - pair.other_now) >= UNLIKELY:
        takes, waits = (card, other) if pair.card_now > pair.other_now else (other, card)
        yield f"{takes} tries for this book, and with {waits} you wait for a later one."
    if len(here.view.rules.sides) == 2 and min(comparison.better.ends_game, comparison.worse.ends_game) > 0.95:
        yield "the game should end the same way with either."


def _nils_traded(here: Situation, comparison: Comparison) -> list[Seat | None]:
    """The nils that the trade-off between two close cards speaks of."""
    seats = {Because.NIL: here.view.seat, Because.COVER: here.partner}
    if len(here.rival_nils) == 1:
        seats[Because.BUST] = here.rival_nils[0]
    return [seats.get(aim) for aim in traded_aims(comparison)]


def why_either_card(here: Situation, comparison: Comparison, card: Card, other: Card) -> Reason:
    """For two cards that the deals could not tell apart."""
    pair = Pair(here, comparison, card, other)
    notes = tuple(nil_notes(here, pair.card, comparison, *_nils_traded(here, comparison)))
    if other in pair.card.equals:
        return Reason(Because.EQUAL, (_are_equal((card, other)),), notes=notes)
    why = [capital(sentence) for sentence in islice(_why_alike(pair), 1)]
    return Reason(
        Because.EQUAL,
        (capital(too_close(here, comparison)), *why),
        notes=(*notes, *equals_note(pair.card)),
        points=comparison.gap,
        is_specific=bool(why),
    )
