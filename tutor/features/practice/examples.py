"""“Show me why” and “What do we know?”. Both are made from the learner's view at one decision, and nothing else."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from itertools import zip_longest
from typing import NamedTuple

from tutor.coach.advice import Example, judge, show_why
from tutor.coach.diagram import Diagram
from tutor.coach.explanation import Explanation
from tutor.coach.phrases import capital
from tutor.coach.voice import Voice
from tutor.engine.decisions import Move
from tutor.engine.table import Book, Phase, winning_play
from tutor.engine.typed import InputError, parse_name, parse_number
from tutor.engine.view import View, view_of
from tutor.features.practice import prompts
from tutor.features.practice.decisions import Link, attempt, more, move_text
from tutor.features.practice.game import YOU, Hand
from tutor.features.practice.practice import Ask, Practice
from tutor.web.drawing import Face, face
from tutor.web.thinking import Thinker


class Back(StrEnum):
    """The page that the learner asked from."""

    TABLE = "table"
    HINT = "hint"
    REVIEW = "review"
    AGAIN = "again"
    STEP = "step"


def why_links(practice: Practice, hand: Hand, example: tuple[int, Move] | None, back: Back) -> tuple[Link, ...]:
    if example is None:
        return ()
    link = practice.link("example", hand=hand.number, at=example[0], about=move_text(example[1]), back=back)
    return (more("show-why", "Show me why", link),)


def know_link(practice: Practice, hand: Hand, at: int, back: Back) -> tuple[Link, ...]:
    if hand.positions[at].table.phase is not Phase.PLAY:
        return ()
    return (more("known", "What do we know?", practice.link("known", hand=hand.number, at=at, back=back)),)


@dataclass(frozen=True)
class LearnersTurn:
    """A turn of the learner's, in a hand that may still be in play."""

    practice: Practice
    hand: Hand
    at: int
    back: Back

    @classmethod
    def read(cls, practice: Practice, query: Mapping[str, str]) -> "LearnersTurn":
        first, last = practice.game.hands[0].number, practice.hand.number
        hand = practice.game.hands[parse_number(query.get("hand", str(last)), first, last, "the hand") - first]
        at = parse_number(query.get("at", str(len(hand.moves))), 0, len(hand.moves), "the move")
        if hand.positions[at].turn is not YOU:
            raise InputError("It was not your turn at that point of the hand.")
        return cls(practice, hand, at, Back(parse_name(query.get("back", Back.TABLE), Back, "a page to go back to")))

    @property
    def view(self) -> View:
        return view_of(self.hand.positions[self.at], YOU)

    @property
    def stage(self) -> str:
        return prompts.stage(self.view)

    @property
    def way_back(self) -> tuple[str, str]:
        """A button's words and link."""
        practice, number = self.practice, self.hand.number
        match self.back:
            case Back.TABLE:
                return "Back to the game", practice.turn_link
            case Back.HINT:
                return "Back to the game", practice.link(ask=Ask.HINT)
            case Back.REVIEW:
                return "Back to the review", f"{practice.link('review', hand=number)}#moment-{self.at}"
            case Back.AGAIN:
                return "Back", practice.link("again", hand=number, at=self.at)
            case Back.STEP:
                return "Back", practice.link("step", hand=number, at=min(self.at + 1, len(self.hand.moves)))


class ShownBook(NamedTuple):
    cards: list[tuple[str, Face]]
    """Who played each, in order of play. The winning card is lit."""
    winner: str


class ShownRow(NamedTuple):
    """One book, as it goes after the better move and after the worse. A line that has ended has None."""

    number: int
    better: ShownBook | None
    worse: ShownBook | None

    @property
    def has_another_winner(self) -> bool:
        return bool(self.better and self.worse and self.better.winner != self.worse.winner)


class ShownExample(NamedTuple):
    played_out: Example
    diagram: Diagram
    rows: list[ShownRow]


def _shown_book(book: Book, voice: Voice) -> ShownBook:
    best = winning_play(book, voice.rules.deck)
    cards = [
        ("You" if seat is YOU else seat.title(), face(card)._replace(mark="lit" if card == best.card else ""))
        for seat, card in book
    ]
    return ShownBook(cards, capital(voice.seat(best.seat).does("win")))


def _example(view: View, move: Move, voice: Voice) -> Example | None:
    judged = judge(view, move, voice)
    if not judged.can_show:
        return None
    return show_why(view, judged.advice.move if judged.against == judged.move else judged.move, judged.against, voice)


def shown_example(decision: LearnersTurn, text: str, think: Thinker) -> ShownExample | None:
    """A move against the one that the coach compared it with. None if no layout tells them apart."""
    view, voice = decision.view, decision.practice.voice
    move = attempt(view, text, voice)
    if isinstance(move, Explanation):
        raise InputError(f"That move cannot be played out. {move.text}")
    if (example := think(_example, view, move, voice)) is None:
        return None
    start = example.better.start
    diagram = Diagram(view_of(start, YOU, start.rules.seats), voice, keep_last_book=False)
    better, worse = ([_shown_book(book, voice) for book in line.books] for line in (example.better, example.worse))
    numbered = enumerate(zip_longest(better, worse), start=view.table.books_played + 1)
    return ShownExample(example, diagram, [ShownRow(number, *books) for number, books in numbered])
