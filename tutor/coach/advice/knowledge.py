"""What the seat can prove so far, for "What do we know?": the cards gone, known voids and each side's needs."""

from collections.abc import Iterator
from dataclasses import dataclass

from tutor.coach.advice.reasons import situation_of
from tutor.coach.advice.situation import Situation
from tutor.coach.explanation import Block, Explanation, Tone
from tutor.coach.facts import tally_of
from tutor.coach.phrases import capital, count, join, suit_word, suits, the
from tutor.coach.voice import Voice
from tutor.engine.cards import Card, Suit, label
from tutor.engine.view import View


@dataclass(frozen=True)
class SuitCount:
    """Where a suit's cards are, each group highest first."""

    suit: Suit
    gone: tuple[Card, ...]
    """Played, or discarded by this seat in the draw."""
    yours: tuple[Card, ...]
    out: tuple[Card, ...]
    """All the rest. With two players, some of them are in nobody's hand."""
    words: str


@dataclass(frozen=True)
class Knowledge:
    suits: tuple[SuitCount, ...]
    voids: tuple[str, ...]
    needs: tuple[str, ...]

    @property
    def explanation(self) -> Explanation:
        parts = (("Cards", tuple(suit.words for suit in self.suits)), ("Who is out", self.voids), ("Needs", self.needs))
        return Explanation(Tone.INFO, "What do we know?", blocks=tuple(Block(*part) for part in parts if part[1]))


def _suit_count(here: Situation, suit: Suit) -> SuitCount:
    view, yours = here.view, here.held(suit)
    placed = view.table.seen | {drawn.discarded for drawn in view.draws}
    gone = tuple(card for card in here.deck.suits[suit] if card in placed)
    out = tuple(card for card in here.deck.suits[suit] if card not in placed and card not in yours)
    how_many = count(len(gone), suit_word(suit)) if gone else f"No {suits(suit)}"
    words = f"{how_many} {'is' if len(gone) == 1 else 'are'} gone"
    if not out:
        words += ", and nobody else has one."
    elif yours and here.deck.beats(yours[0], out[0]):
        words += f", and your {label(yours[0])} is the highest left."
    else:
        words += f", and {the(out[0])} is the highest left."
    return SuitCount(suit, gone, yours, out, words)


def _voids(here: Situation) -> Iterator[str]:
    for seat in here.others:
        if out_of := [suits(suit) for suit in Suit if suit in here.view.voids(seat)]:
            yield f"{here.name(seat)} has no {join(out_of, 'or')}."


def _needs(here: Situation) -> Iterator[str]:
    table, rules = here.view.table, here.view.rules
    left = rules.hand_size - table.books_played
    for side in sorted(rules.sides, key=lambda side: here.view.seat not in side):
        team, standing = here.voice.side(side), tally_of(table, side)
        if standing is None or not standing.contract:
            continue
        if standing.needs > left:
            yield f"{team} can no longer make {standing.contract}."
        elif standing.needs:
            yield f"{team.does('need')} {standing.needs} more to make {standing.contract}."
        else:
            bags = f", with {count(standing.new_bags, 'bag')} so far" if standing.new_bags and rules.bags_cost else ""
            yield f"{team.does('have')} made {standing.contract}{bags}."
    for seat in table.nil_bidders:
        yield f"{here.voice.seat(seat).owner} nil {'has failed' if table.books[seat] else 'is still alive'}."
    if here.spare is not None and left:
        spare = "so somebody must be set" if here.spare < 0 else f"with {here.spare or 'none'} to spare"
        yield f"{count(left, 'book')} {'is' if left == 1 else 'are'} left, {spare}."


def what_we_know(view: View, voice: Voice | None = None) -> Knowledge:
    """It need not be the seat's turn."""
    here = situation_of(view, voice)
    counts = tuple(_suit_count(here, suit) for suit in Suit)
    return Knowledge(counts, tuple(map(capital, _voids(here))), tuple(map(capital, _needs(here))))
