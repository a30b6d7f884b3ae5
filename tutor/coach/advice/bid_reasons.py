"""Tactics that come from the bids: dodging bags, and going for the set."""

from tutor.coach.advice.situation import Situation
from tutor.coach.advice.tactics import Reason, Tactic


def _why_no_more_books(here: Situation) -> str | None:
    if not here.view.rules.bags_cost or here.needs is None:
        return None
    if here.is_busted_nil:
        return "Your nil is gone, and each book you take is a bag."
    if here.needs == 0:
        return f"{here.voice.team(here.view.seat).does('need')} no more books, so each one is a bag."
    spare = here.left - here.needs - (here.they_need or 0)
    if here.they_need is not None and spare >= 3:
        return f"The bids leave {spare} books to spare, and those will be bags."
    return None


def for_bags(here: Situation) -> Reason | None:
    if (fact := _why_no_more_books(here)) is None:
        return None
    has_enough = here.needs == 0 or here.is_busted_nil
    lesson = ""
    if here.best is None:
        if has_enough and here.is_lowest and not here.is_top:
            lesson = "Lead low, and let someone else win."
    elif here.takes_lead:
        last_and_high = not here.later and here.is_highest
        if last_and_high and here.has_only_winners and has_enough:
            lesson = "You must win this one, so use up a high card."
        elif last_and_high and here.partner_wins and not here.covers and not here.is_off_suit:
            lesson = "Your team wins this one anyway, so use up a high card."
        elif last_and_high and not here.is_off_suit and len(here.winners) > 1 and not has_enough:
            lesson = "Win this one high, and keep low cards to duck with."
        elif here.has_only_winners and has_enough and here.later and here.is_lowest and not here.is_top:
            lesson = "Play low, and hope that someone beats it."
    elif here.is_highest_loser:
        if not here.is_lowest:
            lesson = f"Get rid of your highest {here.suit_word} that can't win."
        elif here.winners and not here.partner_wins and (has_enough or not here.later):
            lesson = "Let this book go."
        elif has_enough and here.is_off_suit and not here.is_low:
            lesson = "Throw it now, so it can't win later."
    return Reason(Tactic.DODGE_BAG, fact, lesson) if lesson else None


def for_the_set(here: Situation) -> Reason | None:
    if not (here.can_set and here.they_need and here.takes_lead and here.needs is not None):
        return None
    to_set = here.left - here.they_need + 1
    is_in_reach = here.needs < to_set <= (2 if here.needs else 4)
    if not is_in_reach or here.partner_wins or here.cutters(here.led):
        return None
    if not (here.is_top or here.is_sure or here.is_off_suit):
        return None
    them = here.voice.team(here.rivals[0])
    share = "every book that is left" if to_set == 1 else f"{here.they_need} of the last {here.left} books"
    return Reason(Tactic.GO_FOR_SET, f"{them.does('need')} {share}.", f"Win {to_set} more, and they are set.")
