"""Tactics around a nil that is still clean: your own, your partner's, or an opponent's."""

from tutor.coach.advice.situation import Situation
from tutor.coach.advice.tactics import Reason, Tactic
from tutor.coach.phrases import count
from tutor.engine.seats import Seat


def for_own_nil(s: Situation) -> Reason | None:
    if s.best is None:
        if s.is_lowest and (higher := s.higher(s.card)):
            fact = f"It is your lowest {s.suit_word}, and {count(len(higher), 'card')} in that suit can still beat it."
            return Reason(Tactic.STAY_LOW, fact, "A nil wants someone else to take the book.")
    elif s.takes_lead:
        if s.later and s.is_lowest and len(s.winners) == len(s.legal):
            lesson = "Play as low as you can, and hope that someone beats it."
            return Reason(Tactic.STAY_LOW, f"You can't get under {s.best_named}.", lesson)
    elif s.is_off_suit:
        if s.is_highest_loser and (s.is_spade or len(s.higher(s.card)) < len(s.out(s.suit)) or s.is_top):
            fact = f"You have no {s.led_suits}, so you can get rid of a danger card."
            return Reason(Tactic.SHED_DANGER, fact, "It can't win this book, but it could win a later one.")
    elif s.is_highest_loser:
        lesson = "For a nil, play your highest card that still loses."
        return Reason(Tactic.DUCK, f"It can't beat {s.best_named}.", lesson)
    return None


def for_partners_nil(s: Situation) -> Reason | None:
    if s.partner is None:
        return None
    partner = s.name(s.partner)
    if s.best and s.best.seat is s.partner:
        if s.takes_lead:
            fact = f"{s.best_named} is winning, and that would break the nil."
            return Reason(Tactic.COVER, fact, "Beat it to keep the nil safe.")
        return None
    is_out = s.is_out_of(s.partner, s.led or s.suit)
    if s.best is None and is_out:
        fact = f"{partner} bid nil and has no {s.suits}."
        return Reason(Tactic.COVER, fact, "This lead lets them throw away a danger card.")
    if s.partner in s.later and not is_out and s.takes_lead:
        if s.is_off_suit:
            fact = f"{partner} bid nil and still has to play."
            return Reason(Tactic.COVER, fact, f"Once you cut, any of their {s.led_suits} is safe.")
        if (s.is_highest or s.is_top) and 2 * len(s.higher(s.card)) <= len(s.out(s.suit)):
            fact = f"{partner} bid nil and still has to play."
            return Reason(Tactic.COVER, fact, "A high card gives them room to get under it.")
    if s.best and not s.takes_lead and s.is_lowest and s.partner not in s.later and not s.is_highest:
        return Reason(Tactic.SAVE_COVER, f"{partner} can't win this book now.", "Save your high cards to cover later.")
    return None


def against_a_nil(s: Situation) -> Reason | None:
    for seat in s.rival_nils:
        name = s.name(seat)
        if s.best and s.best.seat is seat:
            if not s.takes_lead:
                lesson = "Stay under it, and the nil " + ("may break." if s.later else "is broken.")
                return Reason(Tactic.DUCK_UNDER_NIL, f"{name} bid nil and is winning this book.", lesson)
        elif seat in s.later and not s.is_out_of(seat, s.led or s.suit):
            if s.best is None and s.is_low:
                lesson = f"A low lead is hard to get under, so {name} may have to win."
                return Reason(Tactic.PRESS_NIL, f"{name} bid nil.", lesson)
            if s.best and _is_within_reach(s, seat) and (not s.takes_lead or (s.is_low and not s.is_off_suit)):
                lesson = f"Keep the book low, so {name} may have to win it."
                return Reason(Tactic.PRESS_NIL, f"{name} bid nil and still has to play.", lesson)
        elif s.best and seat not in s.later and not s.takes_lead and s.is_highest_loser and not s.is_lowest:
            lesson = "Play your highest loser, and keep low cards to trap the nil."
            return Reason(Tactic.SAVE_LOW_CARDS, f"{name}'s nil is safe in this book.", lesson)
    return None


def _is_within_reach(s: Situation, nil: Seat) -> bool:
    """Whether the nil may well hold a card of the suit led that beats the book so far."""
    assert s.best and s.led
    return sum(s.deck.beats(card, s.best.card) for card in s.may_hold(nil, s.led)) >= (1 if nil in s.view.hands else 3)
