"""A pasted hand with every card ruled on, as its page needs it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple
from urllib.parse import urlencode

from tutor.coach.books import who_won
from tutor.coach.diagram import Diagram
from tutor.coach.explanation import Explanation, Tone
from tutor.coach.hindsight import explain_caught
from tutor.coach.phrases import capital, count, join
from tutor.coach.scores import explain_score
from tutor.course.importing.hands import ImportedHand
from tutor.course.proving.position_file import Ruled, rule_on_all
from tutor.course.reading.problems import Mistake
from tutor.engine.cards import Card, label
from tutor.engine.position import Position
from tutor.engine.seats import Seat
from tutor.engine.table import Phase
from tutor.engine.typed import InputError
from tutor.engine.view import view_of
from tutor.features.pasted_hand.codes import hand_from_code
from tutor.web.links import links

_MOST_NAMED = 4


class Legality(NamedTuple):
    """How the list of every card shows a ruling."""

    kind: str
    sign: str
    words: str


_LEGALITIES = {
    True: Legality("legal", "✓", "Allowed"),
    False: Legality("illegal", "✕", "Not allowed"),
    None: Legality("unsure", "?", "Not checked"),
}


class ListedCard(NamedTuple):
    number: int
    """Its place in the hand's play, from 1."""
    card: Card
    player: str
    legality: Legality
    why: str


class RuledBook(NamedTuple):
    number: int
    cards: list[ListedCard]
    result: str


def _in_hindsight(ruled: Ruled, hand: ImportedHand) -> Ruled:
    """An illegal card here was played all the same, so there is nothing to advise in its place."""
    if refusal := ruled.explanation.refusal:
        return ruled._replace(explanation=explain_caught(ruled.before.table, refusal, hand.file.voice))
    return ruled


def rulings_of(hand: ImportedHand) -> tuple[list[Ruled], Position]:
    file = hand.file
    if file.before.table.phase is Phase.DRAW or not any(file.before.hands.values()):
        raise Mistake(file.line, "There are no dealt hands here.", "Give each player's cards.")
    rulings, end = rule_on_all(file)
    return [_in_hindsight(ruled, hand) for ruled in rulings], end


@dataclass(frozen=True)
class RuledHand:
    code: str
    hand: ImportedHand
    rulings: list[Ruled]
    end: Position

    @classmethod
    def read(cls, code: str) -> "RuledHand":
        hand = hand_from_code(code)
        try:
            return cls(code, hand, *rulings_of(hand))
        except Mistake as mistake:
            raise InputError("The hand in this link is not possible.", mistake.message) from None

    def link(self, at: int | None = None) -> str:
        """The page, with the table as it stood after this many cards."""
        return links().to("why/hand/?" + urlencode({"hand": self.code} | ({} if at is None else {"at": at})))

    def review_link(self, seat: Seat, page: str = "") -> str:
        return links().to(f"why/hand/review/{page}?" + urlencode({"hand": self.code, "seat": seat}))

    @property
    def seats(self) -> dict[Seat, str]:
        """The players whose cards are known, from South."""
        file = self.hand.file
        order = file.before.rules.clockwise_from(Seat.SOUTH)
        return {seat: file.voice.name_of(seat) for seat in order if seat in file.known_seats}

    @property
    def illegal(self) -> list[tuple[int, Ruled]]:
        return [(at, ruled) for at, ruled in enumerate(self.rulings, start=1) if ruled.is_legal is False]

    @property
    def first_stop(self) -> int:
        """Where the table opens: at the first illegal card, or else at the deal."""
        return next((at for at, _ in self.illegal), 0)

    def _named(self, ruled: Ruled) -> str:
        owner = self.hand.file.voice.seat(ruled.seat).owner
        return f"{owner} {label(ruled.card)} in book {ruled.before.table.books_played + 1}"

    @property
    def verdict(self) -> Explanation:
        played, illegal = len(self.rulings), [ruled for _, ruled in self.illegal]
        unsure = sum(ruled.is_legal is None for ruled in self.rulings)
        doubt = f"I can't check {count(unsure, 'card')} without the missing hands." if unsure else ""
        if illegal:
            more = [f"{len(illegal) - _MOST_NAMED} more"] if len(illegal) > _MOST_NAMED else []
            which = join([*map(self._named, illegal[:_MOST_NAMED]), *more])
            stands = "I rule on the later cards as the hand was really played."
            return Explanation(Tone.ILLEGAL, f"{count(len(illegal), 'card')} broke a rule", f"{which}.", stands, doubt)
        if not played:
            return Explanation(Tone.INFO, "No card has been played", "Here is the deal.")
        stops = "" if self.end.turn is None else "The record stops before the end of the hand."
        if unsure:
            return Explanation(Tone.INFO, "No card is shown to break a rule", doubt, stops)
        return Explanation(Tone.RIGHT, "Every card was allowed", f"I checked {count(played, 'card')}.", stops)

    def diagram(self, at: int) -> Diagram:
        """The table after this many cards. A hand that is not known stays face down."""
        file = self.hand.file
        position = self.rulings[at].before if at < len(self.rulings) else self.end
        position = replace(position, face_down=frozenset(file.unknown_seats))
        view = view_of(position, next(iter(self.seats), Seat.SOUTH), file.known_seats)
        diagram = Diagram(view, file.voice, arriving=min(at, 1))
        return replace(diagram, lit=self.rulings[at - 1].explanation.proof) if at else diagram

    def _listed(self, number: int, ruled: Ruled) -> ListedCard:
        why = ruled.explanation.verdict[0] if ruled.is_legal else ruled.explanation.text
        return ListedCard(
            number, ruled.card, self.hand.file.voice.name_of(ruled.seat), _LEGALITIES[ruled.is_legal], why
        )

    @property
    def books(self) -> Iterator[RuledBook]:
        finished = iter(self.end.table.finished)
        for done, cards in groupby(enumerate(self.rulings, start=1), lambda each: each[1].before.table.books_played):
            book = next(finished, None)
            result = capital(who_won(book, self.hand.file.voice)) if book else ""
            yield RuledBook(done + 1, [self._listed(number, ruled) for number, ruled in cards], result)

    @property
    def score(self) -> Explanation | None:
        table = self.end.table
        if not table.can_be_scored:
            return None
        is_open = table.had_illegal_card and not table.renege
        said = explain_score(table, self.hand.file.voice)
        return replace(said, headline="The score, before any penalty" if is_open else "The score")
