"""How a card keeps the partner's nil safer than another card would."""

from collections.abc import Iterator

from tutor.coach.advice.pair import Cause, Pair
from tutor.coach.advice.tactics import Tactic
from tutor.coach.phrases import suit_word, the
from tutor.engine.seats import Seat


def for_partners_nil(pair: Pair) -> Iterator[Cause]:
    here, partner = pair.here, pair.here.partner
    assert partner
    if here.best is None:
        yield from _for_leading(pair, partner)
    elif here.partner_wins:
        yield from _for_a_rescue(pair)
    elif partner in here.later and here.may_win_with(partner, here.best.card):
        yield from _before_the_partner(pair, partner)
    else:
        yield from _when_safe(pair)
    if suit := pair.suit_won_more(partner, -1):
        yield Cause(f"after {pair.other}, {here.name(partner)} is more often stuck winning with a {suit_word(suit)}.")


def _for_a_rescue(pair: Pair) -> Iterator[Cause]:
    here, card, other = pair.here, pair.card, pair.other
    if card.takes and not other.takes:
        deed = "cut" if card.is_off_suit else "beat"
        yield Cause(f"{here.best_named} is winning, so {deed} it with {card}.", Tactic.COVER)
    elif card.takes and card.is_under(other):
        yield Cause(f"{card} is enough to beat {here.best_named}, so keep {other} to cover later.", Tactic.COVER)
    elif card.takes:
        yield Cause(f"both beat {here.best_named}, but {card} is more likely to keep the lead for you.", Tactic.COVER)
    elif here.later:
        yield Cause(f"{here.name(here.later[0])} may still beat {here.best_named}, so keep {other} to cover later.")


def _before_the_partner(pair: Pair, partner: Seat) -> Iterator[Cause]:
    here, card, other = pair.here, pair.card, pair.other
    name = here.name(partner)
    if card.takes and card.is_off_suit and not other.takes:
        yield Cause(f"once you cut with {card}, {name} can play any {suit_word(card.led)} safely.", Tactic.COVER)
    elif card.takes and not card.is_off_suit and other.is_under(card):
        yield Cause(f"{name} plays after you, and has more room under {card} than under {other}.", Tactic.COVER)
    elif card.is_under(other) and other.takes:
        under = card if card.takes else here.best_named
        yield Cause(f"{name} can likely get under {under}, so keep {other} to cover a harder book.", Tactic.SAVE_COVER)
    else:
        yield from _for_keeping(pair)


def _when_safe(pair: Pair) -> Iterator[Cause]:
    card, other = pair.card, pair.other
    if card.takes and not other.takes:
        yield Cause(f"taking this book with {card} gets you the lead, so you can pick a safe suit.")
    elif card.takes and other.is_under(card) and pair.card_now > pair.other_now:
        yield Cause(f"{card} is more likely to get you the lead, so you can pick a safe suit.")
    else:
        yield from _for_keeping(pair)


def _for_keeping(pair: Pair) -> Iterator[Cause]:
    here, card, other = pair.here, pair.card, pair.other
    assert here.partner
    if card.is_under(other):
        yield Cause(f"play {card} now, and save {other} to cover a later book.", Tactic.SAVE_COVER)
    elif card.suit is not other.suit:
        if other.is_spade:
            yield Cause(f"throw {card}, and save {other} to cover with later.", Tactic.SAVE_COVER)
        saved = pair.suit_won_more(here.partner, -1)
        if saved is card.suit and card.leaves_time_to_cut:
            yield Cause(f"the sooner you run out of {card.suits}, the sooner you can cut them to cover.")
        if saved is other.suit:
            yield Cause(
                f"keep your {other.suits}, since {here.name(here.partner)} may need cover there.", Tactic.SAVE_COVER
            )


def _for_leading(pair: Pair, partner: Seat) -> Iterator[Cause]:
    here, card, other = pair.here, pair.card, pair.other
    name = here.name(partner)
    if here.is_out_of(partner, card.suit):
        if card.suit is not other.suit:
            yield Cause(f"{name} has no {card.suits}, so this lead lets them throw away a danger card.", Tactic.COVER)
        elif card.is_under(other):
            yield Cause(f"{name} has no {card.suits}, so a low one is safe to lead.")
        else:
            yield Cause(f"{card} is more likely to keep the lead, and {name} has no {card.suits} to win with.")
    elif not here.higher(card.card, partner) and here.higher(other.card, partner):
        if card.is_top:
            yield Cause(f"{card.tops_its_suit}, so it covers {name} better than {other}.", Tactic.COVER)
        yield Cause(f"{name} has no {card.suit_word} above {card}, but might have to beat {other}.", Tactic.COVER)
    elif other.is_under(card) or (card.suit is not other.suit and not card.is_low and other.is_low):
        yield Cause(f"{name} has more room to get under {card} than under {other}.", Tactic.COVER)
    elif card.is_under(other):
        yield Cause(f"{name} can likely get under {card}, so keep {other} to cover a harder book.", Tactic.SAVE_COVER)
    elif card.is_top and pair.suit_won_more(partner, -1) is card.suit:
        yield Cause(f"under {card}, {name} can safely get rid of a high {card.suit_word}.", Tactic.COVER)
    elif not other.is_low and pair.suit_won_more(partner, -1) is other.suit:
        yield Cause(f"keep {other} to cover with when someone else leads {other.suits}.", Tactic.SAVE_COVER)
    elif len(card.held) <= 2 and card.leaves_time_to_cut:
        yield Cause(
            f"once {the(card.held)} {'is' if len(card.held) == 1 else 'are'} gone, you can cut {card.suits} to cover."
        )
    elif here.higher(other.card, partner) and pair.suit_won_more(partner, -1) is other.suit:
        yield Cause(f"{name} might have to beat {other}, and is safer in {card.suits}.")
