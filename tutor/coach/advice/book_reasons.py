"""Tactics for winning books: what to lead, when to take a book, and when to let it pass."""

from tutor.coach.advice.situation import Situation
from tutor.coach.advice.tactics import Reason, Tactic
from tutor.coach.phrases import join, the
from tutor.engine.cards import Suit

_KEEP_BETTER = "Play low, and keep your better cards."


def for_a_lead(here: Situation) -> Reason | None:
    return (
        _for_drawing_spades(here)
        or _for_a_top_card(here)
        or _for_a_void(here)
        or _for_a_sequence(here)
        or _for_shortness(here)
        or _for_waiting(here)
    )


def _for_drawing_spades(here: Situation) -> Reason | None:
    if not here.is_spade or here.has_one_suit or all(here.is_out_of(seat, Suit.SPADES) for seat in here.rivals):
        return None
    if here.is_top:
        lesson = "It will win, and it pulls out spades that could cut you."
        return Reason(Tactic.DRAW_SPADES, "It is the highest spade left.", lesson)
    if len(here.held) >= 2 and len(here.held) * len(here.later) > len(here.out(here.suit)):
        fact = f"You hold {len(here.held)} spades, which is more than your share."
        return Reason(Tactic.DRAW_SPADES, fact, "Leading them pulls out spades that could cut you.")
    return None


def _for_a_top_card(here: Situation) -> Reason | None:
    if not here.is_top or here.cutters(here.suit):
        return None
    if here.is_sure:
        return Reason(Tactic.PLAY_TOP, "Nobody can beat it.", "Take your book while you have the lead.")
    if here.out(here.suit):
        fact = f"Nobody else has a higher {here.suit_word}."
        return Reason(Tactic.PLAY_TOP, fact, "Play it before someone runs out and cuts it.")
    return None


def _for_a_void(here: Situation) -> Reason | None:
    if here.partner and here.may_cut(here.partner, here.suit) and not here.covers and here.is_lowest:
        fact = f"{here.name(here.partner)} has no {here.suits}."
        return Reason(Tactic.LEAD_TO_CUT, fact, "Lead one, and they may cut it.")
    if (cutters := here.cutters(here.suit)) and (here.is_top or here.is_lowest):
        fact = f"{here.name(cutters[0])} has no {here.suits}."
        return Reason(Tactic.FORCE_CUT, fact, "To win this book, they must use up a spade.")
    return None


def _for_a_sequence(here: Situation) -> Reason | None:
    higher = here.higher(here.card)
    backers = [card for card in here.held if card != here.card and here.higher(card) == higher]
    if not (backers and 1 <= len(higher) <= 2 and len(here.out(here.suit)) > len(higher)):
        return None
    lesson = f"Push {'it' if len(higher) == 1 else 'them'} out, and {the(backers[0])} may win later."
    return Reason(Tactic.FORCE_OUT, f"In {here.suits}, only {the(higher)} can beat it.", lesson)


def _for_shortness(here: Situation) -> Reason | None:
    if here.is_spade or not here.has_spades or len(here.out(here.suit)) < 4 or len(here.higher(here.card)) < 2:
        return None
    if len(here.held) == 1:
        return Reason(Tactic.SHORTEN, f"It is your last {here.suit_word}.", f"With it gone, you can cut {here.suits}.")
    if len(here.held) == 2 and here.is_lowest and len(here.higher(here.held[0])) > 1:
        lesson = f"Once they are gone, you can cut {here.suits}."
        return Reason(Tactic.SHORTEN, f"You have just two {here.suits}.", lesson)
    return None


def _for_waiting(here: Situation) -> Reason | None:
    over_my_best = here.higher(here.held[0])
    if not here.is_lowest or not over_my_best:
        return None
    if len(over_my_best) == 1 and not here.is_highest:
        fact = f"{the(here.held[0])} could lose to {the(over_my_best)}."
        return Reason(Tactic.LEAD_LOW, fact, "Lead low, and keep it for later.")
    if len(here.higher(here.card)) >= 2:
        fact = f"It is a {here.suit_word} that you can spare."
        return Reason(Tactic.LEAD_LOW, fact, "Let the others spend their high cards on it.")
    return None


def for_taking(here: Situation) -> Reason | None:
    """The reason for a card that beats the book so far."""
    if here.partner_wins and not any(here.may_win_with(seat) for seat in here.threats):
        return None
    return _for_cutting(here) if here.is_off_suit else _for_following_high(here)


def _for_cutting(here: Situation) -> Reason | None:
    assert here.best
    if here.is_cheapest:
        lesson = f"Even your lowest spade beats {here.best_named}." if len(here.held) > 1 else ""
        if here.deck.is_spade(here.best.card):
            lesson = f"It is your lowest spade that beats {here.best_named}."
        return Reason(Tactic.CUT_LOW, f"You have no {here.led_suits}, so you can cut.", lesson)
    if here.higher(here.card) == here.higher(here.winners[-1]):
        return None
    hidden = [seat for seat in here.threats if seat not in here.view.hands and not here.is_out_of(seat, Suit.SPADES)]
    if cutters := here.cutters(here.led):
        fact = f"{here.name(cutters[0])} has no {here.led_suits} either."
    elif hidden and len(here.out(here.led)) <= 3:
        fact = f"Few {here.led_suits} are left, so {here.name(hidden[0])} may cut too."
    else:
        return None
    return Reason(Tactic.CUT_HIGH, fact, "A higher spade is harder to beat.")


def _for_following_high(here: Situation) -> Reason | None:
    if all(here.is_out_of(seat, here.suit) for seat in here.threats):
        if len(here.winners) == 1:
            fact = f"It is your only card that beats {here.best_named}."
            return Reason(Tactic.WIN_CHEAPLY, fact, "It will win this book." if here.is_sure else "")
        fact = f"It is your lowest card that beats {here.best_named}."
        return Reason(Tactic.WIN_CHEAPLY, fact, "Save your higher cards for later.") if here.is_cheapest else None
    if here.is_top:
        if here.card != [card for card in here.winners if not here.higher(card)][-1]:
            return None
        lesson = "It will win this book." if here.is_sure else "It wins unless it is cut."
        return Reason(Tactic.PLAY_TOP, f"Nobody else has a higher {here.suit_word}.", lesson)
    if here.is_cheapest and here.is_sure:
        return Reason(Tactic.WIN_CHEAPLY, f"It beats {here.best_named}.", "Nobody after you can beat it.")
    if here.is_low:
        return None
    after = join(map(here.name, here.threats), "or")
    if here.partner and here.partner not in here.later and here.higher(here.card) == here.higher(here.held[0]):
        losing = f"{here.name(here.partner)} is not winning this book."
        fact = f"{here.best_named} may not hold up." if here.partner_wins else losing
        return Reason(Tactic.THIRD_HIGH, fact, f"Play high, so {after} can't win it cheaply.")
    if not here.partner_wins and (here.is_cheapest or len(here.higher(here.card)) <= 2):
        lesson = f"It may win, or make {after} spend a higher card."
        return Reason(Tactic.FORCE_OUT, f"It beats {here.best_named} for now.", lesson)
    return None


def for_playing_low(here: Situation) -> Reason | None:
    """The reason for a card that can be spared, played to a book already led."""
    assert here.best
    if not here.is_spare or (here.is_off_suit and here.takes_lead):
        return None
    if here.partner_wins and not here.takes_lead and not here.covers:
        fact = f"{here.best_named} {'has this book won' if here.is_sure else 'is winning for now'}."
        return Reason(Tactic.LEAVE_PARTNER, fact, "Save your better cards for another book.")
    if not here.winners:
        return Reason(Tactic.THROW_LOW, f"You can't beat {here.best_named}.", _KEEP_BETTER)
    partner = here.partner
    if partner in here.later and not here.covers and (here.higher(here.best.card) or here.may_cut(partner, here.led)):
        lesson = "Save your spades for later." if here.is_off_suit else _KEEP_BETTER
        return Reason(Tactic.SECOND_LOW, f"{here.name(partner)} plays last and may win this book.", lesson)
    if here.threats and not here.is_off_suit and not here.is_highest and (higher := here.higher(here.held[0])):
        fact = f"Even {the(here.held[0])} could lose to {the(higher[-1])}."
        return Reason(Tactic.THROW_LOW, fact, "Play low, and keep it for later.")
    return None
