"""Tactics for winning books, and for losing the ones that would be bags."""

from tutor.coach.advice.situation import Situation
from tutor.coach.advice.tactics import Reason, Tactic
from tutor.coach.phrases import join, the
from tutor.engine.cards import Suit


def _why_no_more_books(s: Situation) -> str | None:
    if not s.view.rules.bags_cost or s.needs is None:
        return None
    if s.is_busted_nil:
        return "Your nil is gone, and each book you take is a bag."
    if s.needs == 0:
        us = s.voice.side(s.view.rules.side_of(s.view.seat))
        return f"{us.does('need')} no more books, so each one is a bag."
    spare = s.left - s.needs - (s.they_need or 0)
    if s.they_need is not None and spare >= 2:
        return f"There are {spare} more books left than the bids need, and they will be bags."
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
        elif forced and s.later and s.is_lowest and not s.is_top:
            lesson = "Play low, and hope that someone beats it."
        else:
            lesson = ""
    elif s.is_highest_loser and not s.is_lowest:
        lesson = "Get rid of a high card while it can't win."
    elif s.winners and s.best.seat is not s.partner and (has_enough or not s.later):
        lesson = "Let this book go."
    elif has_enough and s.is_highest_loser and s.is_off_suit:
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
    if not (s.is_top or s.is_sure or s.is_off_suit):
        return None
    them = s.voice.side(s.view.rules.side_of(s.rivals[0]))
    share = "every book that is left" if to_set == 1 else f"{s.they_need} of the last {s.left} books"
    return Reason(Tactic.GO_FOR_SET, f"{them.does('need')} {share}.", f"Win {to_set} more, and they are set.")


def for_a_lead(s: Situation) -> Reason | None:
    higher = s.higher(s.card)
    cutters = [seat for seat in s.rivals if s.may_cut(seat, s.suit) and seat not in s.rival_nils]
    rivals_have_spades = not all(s.is_out_of(seat, Suit.SPADES) for seat in s.rivals)
    if s.is_spade and rivals_have_spades:
        if not higher:
            lesson = "It will win, and it pulls out spades that could cut you."
            return Reason(Tactic.DRAW_SPADES, "It is the highest spade left.", lesson)
        if s.left > len(s.held) and len(s.held) >= 2 and len(s.held) * len(s.later) > len(s.out(s.suit)):
            fact = f"You hold {len(s.held)} spades, which is more than your share."
            return Reason(Tactic.DRAW_SPADES, fact, "Leading them pulls out spades that could cut you.")
    if not higher and not cutters:
        if s.is_sure:
            return Reason(Tactic.PLAY_TOP, "Nobody can beat it.", "Take your book while you have the lead.")
        if s.out(s.suit):
            return Reason(Tactic.PLAY_TOP, f"It is the highest {s.suit_word} left.", "Play it before it can be cut.")
    if s.partner and s.may_cut(s.partner, s.suit) and not s.covers and s.is_lowest:
        fact = f"{s.name(s.partner)} has no {s.suits}."
        return Reason(Tactic.LEAD_TO_CUT, fact, "Lead a low one, and they may cut it.")
    if cutters:
        fact = f"{s.name(cutters[0])} has no {s.suits}."
        return Reason(Tactic.FORCE_CUT, fact, "To win this book, they must use up a spade.")
    backers = [card for card in s.held if card != s.card and s.higher(card) == higher]
    if backers and 1 <= len(higher) <= 2 and len(s.out(s.suit)) > len(higher):
        lesson = f"Push {'it' if len(higher) == 1 else 'them'} out, and {the(backers[0])} may win later."
        return Reason(Tactic.FORCE_OUT, f"The only higher {s.suit_word}{_is_or_are(higher)} {the(higher)}.", lesson)
    return _for_shortness(s) or _for_waiting(s)


def _is_or_are(cards: tuple[str, ...]) -> str:
    return " is" if len(cards) == 1 else "s are"


def _for_shortness(s: Situation) -> Reason | None:
    if s.is_spade or not s.has_spades or len(s.held) > 2 or len(s.out(s.suit)) < 4 or s.is_top or not s.is_lowest:
        return None
    if len(s.held) == 1:
        return Reason(Tactic.SHORTEN, f"It is your last {s.suit_word}.", f"With it gone, you can cut {s.suits}.")
    return Reason(Tactic.SHORTEN, f"You have just two {s.suits}.", f"Once they are gone, you can cut {s.suits}.")


def _for_waiting(s: Situation) -> Reason | None:
    if not s.is_lowest or s.is_top:
        return None
    hopes = [card for card in s.view.hand if card != s.card and len(s.higher(card)) <= 1]
    if hopes:
        return Reason(Tactic.LEAD_LOW, "A low lead costs you little.", f"It saves {the(hopes[:2])} for later.")
    if s.is_low:
        return Reason(Tactic.LEAD_LOW, "You have no top card to lead.", "Lead low, and let the others spend theirs.")
    return None


def for_taking(s: Situation) -> Reason | None:
    """For a card that beats the book so far."""
    assert s.best and s.led
    over_partner = s.best.seat is s.partner
    if over_partner and not any(
        s.deck.beats(card, s.best.card) for seat in s.later_rivals for card in s.may_hold(seat, s.led)
    ):
        return None
    is_cheapest = s.card == s.winners[-1]
    spare = "Save your higher cards for later." if not s.is_highest else ""
    if s.is_off_suit:
        fact = f"You have no {s.led_suits}, so you can cut."
        if is_cheapest and s.deck.is_spade(s.best.card):
            return Reason(Tactic.CUT_LOW, fact, f"It is your lowest spade that beats {s.best_named}.")
        if is_cheapest:
            return Reason(Tactic.CUT_LOW, fact, f"Even your lowest spade beats {s.best_named}." * (len(s.held) > 1))
        if behind := [seat for seat in s.later_rivals if s.may_cut(seat, s.led)]:
            fact = f"{s.name(behind[0])} has no {s.led_suits} either."
            return Reason(Tactic.CUT_HIGH, fact, "A higher spade is harder to beat.")
        return None
    if not s.later_rivals:
        if not is_cheapest:
            return None
        fact = f"It is your {'lowest' if spare else 'only'} card that beats {s.best_named}."
        return Reason(Tactic.WIN_CHEAPLY, fact, spare or "No opponent plays after you, so take the book.")
    tops = [card for card in s.winners if not s.higher(card)]
    if tops and s.card == tops[-1]:
        fact = f"Nobody else has a higher {s.suit_word}."
        return Reason(Tactic.PLAY_TOP, fact, "It will win this book." if s.is_sure else "It wins unless it is cut.")
    after = join(map(s.name, s.later_rivals))
    if is_cheapest and all(s.is_out_of(seat, s.suit) for seat in s.later_rivals):
        return Reason(Tactic.WIN_CHEAPLY, f"It beats {s.best_named}.", f"A higher one is no safer against {after}.")
    if s.partner and s.partner not in s.later and s.higher(s.card) == s.higher(s.held[0]) and not s.is_top:
        fact = f"{s.best_named} may not hold up." if over_partner else f"{s.name(s.partner)} is not winning this book."
        return Reason(Tactic.THIRD_HIGH, fact, f"Play high, so {after} can't win it cheaply.")
    if not over_partner and not s.is_top and (is_cheapest or len(s.higher(s.card)) <= 2) and not s.is_low:
        lesson = f"It may win, or make {join(map(s.name, s.later_rivals), 'or')} spend a higher card."
        return Reason(Tactic.FORCE_OUT, f"It beats {s.best_named} for now.", lesson)
    return None


def for_playing_low(s: Situation) -> Reason | None:
    """For the lowest card of its suit, played to a book already led."""
    assert s.best
    if not s.is_lowest or (s.is_off_suit and s.takes_lead):
        return None
    if s.best.seat is s.partner and not s.takes_lead and not s.covers:
        fact = f"{s.best_named} {'has this book won' if s.is_sure else 'is winning for now'}."
        return Reason(Tactic.LEAVE_PARTNER, fact, "Save your better cards for another book.")
    if s.is_off_suit and (shorter := _for_shortness(s)):
        return shorter
    if not s.winners:
        return Reason(Tactic.THROW_LOW, f"You can't beat {s.best_named}.", "Play low, and keep your better cards.")
    if s.partner in s.later and s.partner and not s.covers:
        fact = f"{s.name(s.partner)} plays last and may win this book."
        return Reason(Tactic.SECOND_LOW, fact, "Play low, and keep your better cards.")
    if s.later_rivals and not s.is_off_suit and not s.is_highest and (higher := s.higher(s.held[0])):
        fact = f"Even {the(s.held[0])} could lose to {the(higher[-1])}."
        return Reason(Tactic.THROW_LOW, fact, "Play low, and keep it for later.")
    return None
