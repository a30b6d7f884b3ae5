"""Tactics around a nil that is still clean: your own, your partner's, or an opponent's."""

from tutor.coach.advice.situation import Situation
from tutor.coach.advice.tactics import Reason, Tactic
from tutor.coach.phrases import count


def for_own_nil(here: Situation) -> Reason | None:
    if here.best is None:
        if here.is_lowest and (higher := here.higher(here.card)):
            cards = count(len(higher), "card")
            fact = f"It is your lowest {here.suit_word}, and {cards} in that suit can still beat it."
            return Reason(Tactic.STAY_LOW, fact, "A nil wants someone else to take the book.")
    elif here.takes_lead:
        if here.later and here.is_lowest and here.has_only_winners:
            lesson = "Play as low as you can, and hope that someone beats it."
            return Reason(Tactic.STAY_LOW, f"You can't get under {here.best_named}.", lesson)
    elif here.is_off_suit:
        could_win_later = here.is_spade or here.is_top or len(here.higher(here.card)) < len(here.out(here.suit))
        if here.is_highest_loser and could_win_later:
            fact = f"You have no {here.led_suits}, so you can get rid of a danger card."
            return Reason(Tactic.SHED_DANGER, fact, "It can't win this book, but it could win a later one.")
    elif here.is_highest_loser:
        lesson = "For a nil, play your highest card that still loses."
        return Reason(Tactic.DUCK, f"It can't beat {here.best_named}.", lesson)
    return None


def for_partners_nil(here: Situation) -> Reason | None:
    if here.partner is None or not here.covers:
        return None
    partner = here.name(here.partner)
    if here.partner_wins:
        fact = f"{here.best_named} is winning, and that would break the nil."
        return Reason(Tactic.COVER, fact, "Beat it to keep the nil safe.") if here.takes_lead else None
    is_out = here.is_out_of(here.partner, here.led)
    if here.best is None and is_out:
        fact = f"{partner} bid nil and has no {here.suits}."
        return Reason(Tactic.COVER, fact, "This lead lets them throw away a danger card.")
    if here.partner in here.later and not is_out and here.takes_lead:
        fact = f"{partner} bid nil and still has to play."
        if here.is_off_suit:
            return Reason(Tactic.COVER, fact, f"Once you cut, any of their {here.led_suits} is safe.")
        if (here.is_highest or here.is_top) and 2 * len(here.higher(here.card)) <= len(here.out(here.suit)):
            return Reason(Tactic.COVER, fact, "A high card gives them room to get under it.")
    if here.best and not here.takes_lead and here.is_lowest and here.partner not in here.later and not here.is_highest:
        return Reason(Tactic.SAVE_COVER, f"{partner} can't win this book now.", "Save your high cards to cover later.")
    return None


def against_a_nil(here: Situation) -> Reason | None:
    for seat in here.rival_nils:
        name = here.name(seat)
        if here.best and here.best.seat is seat:
            if not here.takes_lead:
                lesson = "Stay under it, and the nil " + ("may break." if here.later else "is broken.")
                return Reason(Tactic.DUCK_UNDER_NIL, f"{name} bid nil and is winning this book.", lesson)
        elif seat in here.later and not here.is_out_of(seat, here.led):
            if here.best is None and here.is_low:
                lesson = f"A low lead is hard to get under, so {name} may have to win."
                return Reason(Tactic.PRESS_NIL, f"{name} bid nil.", lesson)
            may_well_win = len(here.may_win_with(seat)) >= (1 if seat in here.view.hands else 3)
            if here.best and may_well_win and (not here.takes_lead or (here.is_low and not here.is_off_suit)):
                lesson = f"Keep the book low, so {name} may have to win it."
                return Reason(Tactic.PRESS_NIL, f"{name} bid nil and still has to play.", lesson)
        elif seat not in here.later and here.is_highest_loser and not here.is_lowest:
            lesson = "Play your highest loser, and keep low cards to trap the nil."
            return Reason(Tactic.SAVE_LOW_CARDS, f"{name}'s nil is safe in this book.", lesson)
    return None
