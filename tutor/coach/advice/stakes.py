"""What a card is played for, in one sentence: the largest part of its gap to the other card."""

from tutor.ai.comparison import Comparison
from tutor.ai.parts import Because
from tutor.coach.advice.situation import Situation
from tutor.coach.facts import tally_of
from tutor.coach.phrases import count
from tutor.engine.seats import Seat

NEAR_THE_PENALTY = 3
"""A side this few bags from the penalty is told so."""


def side_to_set(here: Situation, comparison: Comparison) -> Seat:
    return max(here.rivals, key=lambda seat: comparison.worse.makes(seat) - comparison.better.makes(seat))


def nil_to_bust(here: Situation, comparison: Comparison) -> Seat:
    return max(
        here.rival_nils, key=lambda seat: comparison.worse.stays_clean(seat) - comparison.better.stays_clean(seat)
    )


def _share(here: Situation, seat: Seat) -> str:
    """The books that the seat's side still needs."""
    needs = here.needs(seat) or 0
    if needs == here.left:
        return "every book that is left"
    return f"{needs} of the last {here.left} books" if here.view.table.books_played else count(needs, "book")


def _need(here: Situation, seat: Seat) -> str:
    return f"{here.voice.team(seat).does('need')} {_share(here, seat)}"


def bags_held(here: Situation, seat: Seat) -> int:
    """The side's bags, with those of this hand so far."""
    table, rules = here.view.table, here.view.rules
    standing = tally_of(table, rules.side_of(seat))
    return table.bags[rules.side_index(seat)] + (standing.new_bags if standing else 0)


def bag_warning(here: Situation, seat: Seat) -> str:
    """Empty unless the side is near the penalty."""
    rules, bags = here.view.rules, bags_held(here, seat)
    if not (rules.bags_cost and rules.bag_limit and bags and 0 < rules.bag_limit - bags <= NEAR_THE_PENALTY):
        return ""
    held = f"{here.voice.team(seat).does('have')} {count(bags, 'bag')}"
    return f"{held}, and {rules.bag_limit} bags cost {rules.bag_penalty} points"


def _bags(here: Situation, comparison: Comparison) -> str:
    seat, team = here.view.seat, here.team
    needs, spare = here.needs(seat), here.spare
    if comparison.own_bags < comparison.parts.get(Because.BAGS, 0) / 4:
        rival = max(here.rivals, key=lambda seat: comparison.more_books(*here.view.rules.side_of(seat)))
        if here.is_whole and needs and needs > here.left:
            return f"{team} can't make the bid now, so let {here.voice.team(rival)} take the bags"
        return f"extra books are bags for {here.voice.team(rival)}, so let them have some"
    if seat in here.view.table.nil_bidders and not here.is_nil and here.view.rules.nil_books_are_bags:
        return "your nil is gone, and each book that you take is a bag"
    if warning := bag_warning(here, seat):
        return warning
    if needs == 0:
        return f"{team.does('need')} no more books, so each one is a bag"
    if spare is not None and spare > 0:
        return f"the bids leave {count(spare, 'book')} to spare, so watch out for bags"
    if needs is not None:
        return f"{team.does('need')} {needs} more, and any book after that is a bag"
    return "extra books are bags, so take no more than you need"


def _books(here: Situation) -> str:
    table, needs = here.view.table, here.needs(here.view.seat)
    if table.bids_itself:
        return "this hand has no bids, so win every book that you can"
    if needs == 0 and here.view.rules.bag_points > 0 and here.is_whole:
        return f"an extra book is worth {count(here.view.rules.bag_points, 'point')} here"
    return "every book counts here"


def stake_of(here: Situation, comparison: Comparison) -> str:
    match comparison.because:
        case Because.GAME:
            words = _for_the_game(here, comparison)
        case Because.CONTRACT if here.covers:
            words = f"{_partner(here)} bid nil, so you must win {_share(here, here.view.seat)} on your own"
        case Because.CONTRACT:
            words = f"{_need(here, here.view.seat)} to make the bid"
        case Because.SET:
            rival = side_to_set(here, comparison)
            is_likely = comparison.better.makes(rival) < 0.7
            words = f"{_need(here, rival)}, {'so go for the set' if is_likely else 'and there is a chance to set them'}"
        case Because.NIL:
            words = "your nil fails if you win a book"
        case Because.COVER:
            words = f"{_partner(here)} bid nil and needs your cover"
        case Because.BUST:
            words = f"{here.name(nil_to_bust(here, comparison))} bid nil, so try to make them win a book"
        case Because.BAGS:
            words = _bags(here, comparison)
        case _:
            words = _books(here)
    return f"{words}."


def _partner(here: Situation) -> str:
    assert here.partner
    return here.name(here.partner)


def _for_the_game(here: Situation, comparison: Comparison) -> str:
    match comparison.means:
        case Because.CONTRACT:
            return f"{_need(here, here.view.seat)}, and the game may turn on it"
        case Because.SET:
            return f"{_need(here, side_to_set(here, comparison))}, and a set may decide the game"
        case Because.NIL:
            return "the game may turn on your nil"
        case Because.COVER:
            assert here.partner
            return f"the game may turn on {here.voice.seat(here.partner).owner} nil"
        case Because.BUST:
            return f"the game may turn on breaking {here.voice.seat(nil_to_bust(here, comparison)).owner} nil"
        case Because.BAGS:
            warning = next(filter(None, (bag_warning(here, seat) for seat in (here.view.seat, *here.rivals))), "")
            return f"{warning}, which may decide the game" if warning else "the game may turn on who takes the bags"
        case _:
            return "the game is so close that one more book may decide it"
