"""The reason for a move that changes the hand: a pass, a draw, or a new deal."""

from tutor.ai.comparison import Comparison
from tutor.ai.counting import is_worth_keeping
from tutor.ai.parts import Because
from tutor.coach import topics
from tutor.coach.advice import tactics
from tutor.coach.advice.bid_words import about, counted_books
from tutor.coach.advice.close_calls import may_matter, too_close
from tutor.coach.advice.move_words import named
from tutor.coach.advice.nil_notes import nil_effects
from tutor.coach.advice.odds import contrast
from tutor.coach.advice.reason import Reason
from tutor.coach.advice.situation import Situation
from tutor.coach.phrases import capital, suits, the
from tutor.engine.cards import Card
from tutor.engine.decisions import Choice
from tutor.engine.misdeal import misdeal_ground


def _why_this_card_goes(
    here: Situation, comparison: Comparison, goes: Card, stays: Card, passed: tuple[Card, ...]
) -> str:
    deck, suit = here.deck, here.deck.suit_of(goes)
    is_last = not set(here.held(suit)) - set(passed)
    if comparison.means not in (Because.NIL, Because.COVER):
        aim = {Because.BAGS: "the bags", Because.BUST: "breaking their nil", Because.SET: "the set"}
        return f"passing {the(goes)} rather than {the(stays)} is better for {aim.get(comparison.means, 'the bid')}."
    if here.is_nil and comparison.means is Because.NIL:
        if deck.is_spade(goes) and not deck.is_spade(stays):
            return f"{the(goes)} is a bigger danger than {the(stays)}, since any spade can be forced to win."
        if is_last and suit is not deck.suit_of(stays):
            return f"passing {the(goes)} rather than {the(stays)} leaves you no {suits(suit)} to get stuck with."
        lower = [card for card in here.held(deck.suit_of(stays)) if deck.beats(stays, card) and card not in passed]
        if lower and suit is not deck.suit_of(stays):
            return f"{the(stays)} can hide behind {the(lower[-1])}, so {the(goes)} is the bigger danger."
        return f"{the(goes)} is a bigger danger to keep than {the(stays)}."
    if deck.rank_of(goes) < deck.rank_of(stays) or (deck.is_spade(stays) and not deck.is_spade(goes)):
        return f"{the(goes)} is easier to lose with than {the(stays)}."
    if is_last:
        return f"passing {the(goes)} rather than {the(stays)} empties your {suits(suit)}, so you can cut to cover."
    return f"{the(goes)} is more help to the nil than {the(stays)} would be."


def why_pass(
    here: Situation, comparison: Comparison | None, cards: tuple[Card, ...], other: tuple[Card, ...]
) -> Reason:
    if here.is_nil:
        plan = "Your nil fails if you win a book, so give away your danger cards."
    else:
        plan = "Your partner bid nil, and needs cards that are easy to lose with."
    bids = here.view.table.bids
    is_blind = any(bids[seat].blind for seat in here.view.rules.side_of(here.view.seat))
    topic = topics.BLIND_NIL if is_blind else topics.NIL
    if comparison is None or not comparison.is_real:
        same = [capital(too_close(here, comparison))] if comparison else []
        return Reason(Because.EQUAL, (plan, *same), topic)
    if comparison.means not in (Because.NIL, Because.COVER):
        plan = "The nil is not all that is at stake."
    rank = here.deck.rank_of
    goes = sorted((card for card in cards if card not in other), key=rank, reverse=here.is_nil)[0]
    stays = sorted((card for card in other if card not in cards), key=rank, reverse=not here.is_nil)[0]
    how = capital(_why_this_card_goes(here, comparison, goes, stays, cards))
    return Reason(
        comparison.because,
        (plan, how),
        topic,
        notes=nil_effects(here, comparison),
        odds=contrast(here, comparison),
        points=comparison.gap,
    )


def _draw_sentences(here: Situation, comparison: Comparison) -> tuple[str, ...]:
    deck, top = here.deck, here.view.stock_top
    assert top
    keeps, card = comparison.better.move is Choice.KEEP, capital(the(top))
    if not comparison.is_real:
        if may_matter(comparison):
            return (f"It is a close call between {the(top)} and an unseen card.",)
        return (f"{card} is about as good as an unseen card, so either choice is fine.",)
    if comparison.because is Because.NIL:
        risk = "less" if keeps else "more"
        return "Your nil fails if you win a book.", f"{card} is {risk} likely to win one than an unseen card is."
    if comparison.because is Because.BUST:
        aim = f"{here.name(here.rivals[0])} bid nil, so try to make them win a book."
        return aim, f"{card} is {'more' if keeps else 'less'} help with that than an unseen card."
    is_usually_kept = is_worth_keeping(top, deck, False)
    if keeps and is_usually_kept:
        kind = "a spade" if deck.is_spade(top) else "a high card"
        return (f"{card} is {kind}, so it wins more books than an unseen card would.",)
    if keeps:
        return (f"Usually you discard {the(top)}, but with your cards it wins more books than an unseen one.",)
    if is_usually_kept:
        return (f"Usually you keep {the(top)}, but with your cards an unseen one wins more books.",)
    return f"{card} is not a spade or a top card.", "An unseen card is more likely to win you a book."


def why_draw(here: Situation, comparison: Comparison) -> Reason:
    notes = nil_effects(here, comparison)
    return Reason(
        comparison.because, _draw_sentences(here, comparison), tactics.TWO_PLAYERS, notes=notes, points=comparison.gap
    )


def why_new_deal(here: Situation, comparison: Comparison) -> Reason:
    """For asking for a new deal, or for playing on when one is on offer."""
    lacks = "spade" if misdeal_ground(here.view.rules, here.view.hand) == "no-spades" else "ace or picture card"
    may_ask = f"You have no {lacks}, so these rules let you ask for a new deal."
    if not comparison.is_real:
        why = "It is a close call between that and playing on."
    elif comparison.better.move is Choice.NEW_DEAL:
        why = f"I count {about(counted_books(here.view))}, and a new hand should do better."
    else:
        why = f"But {named(comparison.better.move, here.voice)} should do better than a new hand."
    return Reason(comparison.because, (may_ask, why), points=comparison.gap)
