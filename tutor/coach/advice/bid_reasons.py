"""Tactics that come from the bids: dodging bags, and going for the set."""

from tutor.coach.advice.situation import Situation
from tutor.coach.advice.tactics import Reason, Tactic


def _why_no_more_books(s: Situation) -> str | None:
    if not s.view.rules.bags_cost or s.needs is None:
        return None
    if s.is_busted_nil:
        return "Your nil is gone, and each book you take is a bag."
    if s.needs == 0:
        us = s.voice.side(s.view.rules.side_of(s.view.seat))
        return f"{us.does('need')} no more books, so each one is a bag."
    spare = s.left - s.needs - (s.they_need or 0)
    if s.they_need is not None and spare >= 3:
        return f"The bids leave {spare} books to spare, and those will be bags."
    return None


def for_bags(s: Situation) -> Reason | None:
    if (fact := _why_no_more_books(s)) is None:
        return None
    has_enough = s.needs == 0 or s.is_busted_nil
    if s.best is None:
        lesson = "Lead low, and let someone else win." if has_enough and s.is_lowest and not s.is_top else ""
    elif s.takes_lead:
        forced = len(s.winners) == len(s.legal) and has_enough
        if forced and not s.later and s.is_highest:
            lesson = "You must win this one, so use up a high card."
        elif not s.later and s.is_highest and s.best.seat is s.partner and not s.covers and not s.is_off_suit:
            lesson = "Your team wins this one anyway, so use up a high card."
        elif not s.later and not s.is_off_suit and s.is_highest and len(s.winners) > 1 and not has_enough:
            lesson = "Win this one high, and keep low cards to duck with."
        elif forced and s.later and s.is_lowest and not s.is_top:
            lesson = "Play low, and hope that someone beats it."
        else:
            lesson = ""
    elif s.is_highest_loser and not s.is_lowest:
        lesson = f"Get rid of your highest {s.suit_word} that can't win."
    elif s.winners and s.is_highest_loser and s.best.seat is not s.partner and (has_enough or not s.later):
        lesson = "Let this book go."
    elif has_enough and s.is_highest_loser and s.is_off_suit and not s.is_low:
        lesson = "Throw it now, so it can't win later."
    else:
        lesson = ""
    return Reason(Tactic.DODGE_BAG, fact, lesson) if lesson else None


def for_the_set(s: Situation) -> Reason | None:
    if not (s.can_set and s.they_need and s.takes_lead and s.needs is not None):
        return None
    to_set = s.left - s.they_need + 1
    if to_set <= s.needs or (s.needs and to_set > 2) or to_set > 4 or (s.best and s.best.seat is s.partner):
        return None
    if not (s.is_top or s.is_sure or s.is_off_suit) or s.cutters(s.led or s.suit):
        return None
    them = s.voice.side(s.view.rules.side_of(s.rivals[0]))
    share = "every book that is left" if to_set == 1 else f"{s.they_need} of the last {s.left} books"
    return Reason(Tactic.GO_FOR_SET, f"{them.does('need')} {share}.", f"Win {to_set} more, and they are set.")
