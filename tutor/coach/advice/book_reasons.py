"""Tactics for winning books: what to lead, when to take a book, and when to let it pass."""

from tutor.coach.advice.situation import Situation
from tutor.coach.advice.tactics import Reason, Tactic
from tutor.coach.phrases import join, the
from tutor.engine.cards import Suit


def for_a_lead(s: Situation) -> Reason | None:
    return (
        _for_drawing_spades(s)
        or _for_a_top_card(s)
        or _for_a_void(s)
        or _for_a_sequence(s)
        or _for_shortness(s)
        or _for_waiting(s)
    )


def _for_drawing_spades(s: Situation) -> Reason | None:
    if not s.is_spade or len(s.held) == s.left or all(s.is_out_of(seat, Suit.SPADES) for seat in s.rivals):
        return None
    if s.is_top:
        lesson = "It will win, and it pulls out spades that could cut you."
        return Reason(Tactic.DRAW_SPADES, "It is the highest spade left.", lesson)
    if len(s.held) >= 2 and len(s.held) * len(s.later) > len(s.out(s.suit)):
        fact = f"You hold {len(s.held)} spades, which is more than your share."
        return Reason(Tactic.DRAW_SPADES, fact, "Leading them pulls out spades that could cut you.")
    return None


def _for_a_top_card(s: Situation) -> Reason | None:
    if not s.is_top or s.cutters(s.suit):
        return None
    if s.is_sure:
        return Reason(Tactic.PLAY_TOP, "Nobody can beat it.", "Take your book while you have the lead.")
    if s.out(s.suit):
        return Reason(
            Tactic.PLAY_TOP, f"Nobody else has a higher {s.suit_word}.", "Play it before someone runs out and cuts it."
        )
    return None


def _for_a_void(s: Situation) -> Reason | None:
    if s.partner and s.may_cut(s.partner, s.suit) and not s.covers and s.is_lowest:
        fact = f"{s.name(s.partner)} has no {s.suits}."
        return Reason(Tactic.LEAD_TO_CUT, fact, "Lead one, and they may cut it.")
    if (cutters := s.cutters(s.suit)) and (s.is_top or s.is_lowest):
        fact = f"{s.name(cutters[0])} has no {s.suits}."
        return Reason(Tactic.FORCE_CUT, fact, "To win this book, they must use up a spade.")
    return None


def _for_a_sequence(s: Situation) -> Reason | None:
    higher = s.higher(s.card)
    backers = [card for card in s.held if card != s.card and s.higher(card) == higher]
    if not (backers and 1 <= len(higher) <= 2 and len(s.out(s.suit)) > len(higher)):
        return None
    lesson = f"Push {'it' if len(higher) == 1 else 'them'} out, and {the(backers[0])} may win later."
    return Reason(Tactic.FORCE_OUT, f"In {s.suits}, only {the(higher)} can beat it.", lesson)


def _for_shortness(s: Situation) -> Reason | None:
    if s.is_spade or not s.has_spades or len(s.held) > 2 or len(s.out(s.suit)) < 4 or len(s.higher(s.card)) < 2:
        return None
    if len(s.held) == 1:
        return Reason(Tactic.SHORTEN, f"It is your last {s.suit_word}.", f"With it gone, you can cut {s.suits}.")
    if s.is_lowest and len(s.higher(s.held[0])) > 1:
        return Reason(Tactic.SHORTEN, f"You have just two {s.suits}.", f"Once they are gone, you can cut {s.suits}.")
    return None


def _for_waiting(s: Situation) -> Reason | None:
    over_my_best = s.higher(s.held[0])
    if not s.is_lowest or not over_my_best:
        return None
    if len(over_my_best) == 1 and not s.is_highest:
        fact = f"{the(s.held[0])} could lose to {the(over_my_best)}."
        return Reason(Tactic.LEAD_LOW, fact, "Lead low, and keep it for later.")
    if len(s.higher(s.card)) >= 2:
        fact = f"It is a {s.suit_word} that you can spare."
        return Reason(Tactic.LEAD_LOW, fact, "Let the others spend their high cards on it.")
    return None


def for_taking(s: Situation) -> Reason | None:
    """For a card that beats the book so far."""
    assert s.best and s.led
    could_beat_it = (card for seat in s.threats for card in s.may_hold(seat, s.led) if s.deck.beats(card, s.best.card))
    if s.best.seat is s.partner and not any(could_beat_it):
        return None
    return _for_cutting(s, s.led) if s.is_off_suit else _for_following_high(s)


def _for_cutting(s: Situation, led: Suit) -> Reason | None:
    assert s.best
    fact = f"You have no {s.led_suits}, so you can cut."
    if s.card == s.winners[-1]:
        if s.deck.is_spade(s.best.card):
            return Reason(Tactic.CUT_LOW, fact, f"It is your lowest spade that beats {s.best_named}.")
        return Reason(Tactic.CUT_LOW, fact, f"Even your lowest spade beats {s.best_named}." if len(s.held) > 1 else "")
    if s.higher(s.card) == s.higher(s.winners[-1]):
        return None
    if cutters := s.cutters(led):
        return Reason(
            Tactic.CUT_HIGH, f"{s.name(cutters[0])} has no {s.led_suits} either.", "A higher spade is harder to beat."
        )
    if len(s.out(led)) <= 3 and (
        unknown := [seat for seat in s.threats if seat not in s.view.hands and not s.is_out_of(seat, Suit.SPADES)]
    ):
        fact = f"Few {s.led_suits} are left, so {s.name(unknown[0])} may cut too."
        return Reason(Tactic.CUT_HIGH, fact, "A higher spade is harder to beat.")
    return None


def _for_following_high(s: Situation) -> Reason | None:
    assert s.best
    is_cheapest, after = s.card == s.winners[-1], join(map(s.name, s.threats), "or")
    if all(s.is_out_of(seat, s.suit) for seat in s.threats):
        if not is_cheapest:
            return None
        if len(s.winners) == 1:
            return Reason(
                Tactic.WIN_CHEAPLY,
                f"It is your only card that beats {s.best_named}.",
                "It will win this book." if s.is_sure else "",
            )
        return Reason(
            Tactic.WIN_CHEAPLY,
            f"It is your lowest card that beats {s.best_named}.",
            "Save your higher cards for later.",
        )
    if s.is_top:
        if s.card != [card for card in s.winners if not s.higher(card)][-1]:
            return None
        lesson = "It will win this book." if s.is_sure else "It wins unless it is cut."
        return Reason(Tactic.PLAY_TOP, f"Nobody else has a higher {s.suit_word}.", lesson)
    if is_cheapest and s.is_sure:
        return Reason(Tactic.WIN_CHEAPLY, f"It beats {s.best_named}.", "Nobody after you can beat it.")
    is_my_best = s.higher(s.card) == s.higher(s.held[0])
    if s.partner and s.partner not in s.later and is_my_best and not s.is_low:
        over_partner = s.best.seat is s.partner
        fact = f"{s.best_named} may not hold up." if over_partner else f"{s.name(s.partner)} is not winning this book."
        return Reason(Tactic.THIRD_HIGH, fact, f"Play high, so {after} can't win it cheaply.")
    if s.best.seat is not s.partner and (is_cheapest or len(s.higher(s.card)) <= 2) and not s.is_low:
        lesson = f"It may win, or make {after} spend a higher card."
        return Reason(Tactic.FORCE_OUT, f"It beats {s.best_named} for now.", lesson)
    return None


def for_playing_low(s: Situation) -> Reason | None:
    """For a card that can be spared, played to a book already led."""
    assert s.best
    if not s.is_spare or (s.is_off_suit and s.takes_lead):
        return None
    if s.best.seat is s.partner and not s.takes_lead and not s.covers:
        fact = f"{s.best_named} {'has this book won' if s.is_sure else 'is winning for now'}."
        return Reason(Tactic.LEAVE_PARTNER, fact, "Save your better cards for another book.")
    if not s.winners:
        return Reason(Tactic.THROW_LOW, f"You can't beat {s.best_named}.", "Play low, and keep your better cards.")
    if (
        s.partner
        and s.partner in s.later
        and not s.covers
        and (s.higher(s.best.card) or s.may_cut(s.partner, s.led or s.suit))
    ):
        fact = f"{s.name(s.partner)} plays last and may win this book."
        return Reason(
            Tactic.SECOND_LOW,
            fact,
            "Save your spades for later." if s.is_off_suit else "Play low, and keep your better cards.",
        )
    if s.threats and not s.is_off_suit and not s.is_highest and (higher := s.higher(s.held[0])):
        fact = f"Even {the(s.held[0])} could lose to {the(higher[-1])}."
        return Reason(Tactic.THROW_LOW, fact, "Play low, and keep it for later.")
    return None
