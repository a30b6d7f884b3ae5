"""The odds, in words. A number is said only where it was measured, and a certainty only where it is proved."""

from typing import NamedTuple

from tutor.ai.calibration import Event, stated
from tutor.ai.comparison import Comparison, Outcome
from tutor.ai.levels import Level
from tutor.ai.parts import Because
from tutor.coach.advice.certainties import proved
from tutor.coach.advice.move_words import named
from tutor.coach.advice.situation import Situation
from tutor.coach.advice.stakes import nil_to_bust, side_to_set
from tutor.coach.phrases import capital, count
from tutor.engine.bids import Bid
from tutor.engine.decisions import Choice, Move
from tutor.engine.seats import Seat

RARE = 0.015
"""A chance this near to 0 or 1 is given in words, since 1 or 99 in 100 would claim more than was measured."""
_TOLD_APART = 0.02
"""The least difference between two cards' chances for both to be given."""


class Forecast(NamedTuple):
    """An event, and the seat whose contract or nil it concerns."""

    event: Event
    seat: Seat

    def simulated(self, outcome: Outcome) -> float:
        succeeds = outcome.makes(self.seat) if self.event in ("make", "set") else outcome.stays_clean(self.seat)
        return min(max(succeeds if self.event in ("make", "nil") else 1 - succeeds, 0), 1)

    def chance(self, here: Situation, outcome: Outcome) -> float | None:
        """The chance to state: exactly 0 or 1 only if proved, and None where no number should be said."""
        if (fact := proved(here, outcome.move, self.event, self.seat)) is not None:
            return float(fact)
        level = Level.STRONG if here.voice.at_strong_table else Level.GENTLE
        chance = stated(here.view, self.event, self.simulated(outcome), level)
        return None if chance is None else min(max(chance, 0.001), 0.999)

    def words(self, here: Situation) -> tuple[str, str]:
        """The subject of the event, and its verb."""
        if self.event in ("nil", "bust"):
            return f"{here.voice.seat(self.seat).owner} nil", "holds" if self.event == "nil" else "breaks"
        team = here.voice.team(self.seat)
        return str(team), f"{team.verb('make')} the bid" if self.event == "make" else f"{team.verb('get')} set"

    def sentence(self, here: Situation, move: Move, chance: float | None) -> str:
        """How often it happens after this move. Empty without a chance to state."""
        if chance is None:
            return ""
        subject, verb = self.words(here)
        if is_nil_bid := isinstance(move, Bid) and move.is_nil:
            subject = f"a {named(move, here.voice)}"
        if chance == 1:
            odds = f"it is certain that {subject} {verb}"
        elif chance == 0:
            odds = f"{subject} never {verb}"
        elif chance <= RARE or chance >= 1 - RARE:
            odds = f"{subject} {'hardly ever' if chance <= RARE else 'almost always'} {verb}"
        else:  # only the gentle computers' hands were measured
            odds = f"{subject} {verb} about {round(chance * 100)} times in 100 against plain play"
        if is_nil_bid:
            return capital(f"{odds} with these cards." if chance == 0 else f"{odds}.")
        return f"With {named(move, here.voice)}, {odds}."


def _forecast(here: Situation, comparison: Comparison) -> Forecast | None:
    match comparison.means:
        case Because.CONTRACT:
            return Forecast("make", here.view.seat)
        case Because.SET:
            return Forecast("set", side_to_set(here, comparison))
        case Because.NIL:
            return Forecast("nil", here.view.seat)
        case Because.COVER if here.partner:
            return Forecast("nil", here.partner)
        case Because.BUST if here.rival_nils:
            return Forecast("bust", nil_to_bust(here, comparison))
        case _:
            return None


def _wins_more(books: float) -> str:
    if books >= 0.9:
        return f"would win about {count(round(books), 'book')} more"
    return f"would {'often' if books > 0.4 else 'sometimes'} win an extra book"


def contrast(here: Situation, comparison: Comparison) -> tuple[str, ...]:
    """What the better of two cards or passes gains, as odds."""
    better, worse = comparison.better, comparison.worse
    if Choice.NEW_DEAL in (better.move, worse.move):
        return ()
    this, that = named(better.move, here.voice), named(worse.move, here.voice)
    if forecast := _forecast(here, comparison):
        high, low = (forecast.chance(here, outcome) for outcome in (better, worse))
        said = tuple(
            filter(None, (forecast.sentence(here, better.move, high), forecast.sentence(here, worse.move, low)))
        )
        if high is None or low is None:
            if said:
                return said
        elif high - low >= _TOLD_APART:
            are_numbers = low > RARE and high < 1 - RARE
            return (said[0], f"With {that}, it is about {round(low * 100)}.") if are_numbers else said
        subject, verb = forecast.words(here)
        gains = forecast.simulated(better) > forecast.simulated(worse)
        return (f"{capital(subject)} {verb} more often with {this} than with {that}.",) if gains else ()
    books = comparison.more_books(*here.view.rules.side_of(here.view.seat))
    if abs(books) < 0.02:
        return ()
    return (f"With {this if books > 0 else that}, {here.team} {_wins_more(abs(books))}.",)
