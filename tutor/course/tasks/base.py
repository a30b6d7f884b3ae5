"""What every task has in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from tutor.coach.diagram import Diagram
from tutor.coach.explanation import Block, Explanation, Tone
from tutor.coach.illegal import card_refusal
from tutor.coach.legal import explain_card
from tutor.coach.phrases import capital, join, the
from tutor.course.frames import Button, Control, Frame, Moves, Note, Scene, Status
from tutor.course.reading.nodes import Node
from tutor.course.reading.problems import AlreadyReported, Mistake, Report
from tutor.course.reading.prose import read_prose
from tutor.course.tasks.traits import Presenting, Printing
from tutor.engine.cards import Card
from tutor.engine.decisions import Move
from tutor.engine.position import Position
from tutor.engine.table import Phase, Table
from tutor.engine.typed import parse_yes_no
from tutor.engine.view import View

MAX_STATES = 10_000

_DOING = {Phase.DRAW: "draw", Phase.BID: "bid", Phase.PASS: "pass", Phase.PLAY: "play"}
_NEEDS = {
    Phase.DRAW: "Give the step a `stock` with at least two cards.",
    Phase.BID: "Give the step a new `deal`, and leave the learner out of `bids`.",
    Phase.PASS: "Use rules with a blind nil and a pass, such as classic, and give a blind-nil bid in `bids`.",
    Phase.PLAY: "Give the step a `deal` with cards left to play.",
}


@dataclass(frozen=True)
class Spec:
    """A step as written."""

    line: int
    fields: Mapping[str, Node]
    report: Report
    has_unknown_key: bool = False

    def line_of(self, *keys: str) -> int:
        return next((self.fields[key].line for key in keys if key in self.fields), self.line)

    def required(self, key: str, example: str) -> Node:
        if key not in self.fields and self.has_unknown_key:
            raise AlreadyReported  # most likely it is this key, misspelt
        if key not in self.fields:
            raise Mistake(self.line_of("task"), f"This task needs `{key}`.", f"Add it, like {key}: {example}")
        return self.fields[key]

    def yes_unless_no(self, key: str) -> bool:
        return key not in self.fields or self.fields[key].read(lambda text: parse_yes_no(text, key))

    def notes(self, moves_of: Callable[[Node], Iterable[str]], key: str = "notes") -> dict[str, Note]:
        """The author's words by move. One key may name several moves."""
        notes: dict[str, Note] = {}
        for name, text in self.fields[key].pairs("2H: That follows suit.") if key in self.fields else ():
            with self.report.at(name.line):
                for move in moves_of(name):
                    if move in notes:
                        raise Mistake(name.line, f"This is repeated from line {notes[move].line}.", "Keep one of them.")
                    notes[move] = Note(name.line, read_prose(text))
        return notes


def card_moves(node: Node) -> list[str]:
    return [card.lower() for card in node.cards()]


def card_buttons(cards: Iterable[Card], after: Moves = ()) -> tuple[Button[Moves], ...]:
    return tuple(Button(card, (*after, card.lower()), Control.CARD) for card in cards)


def cards_among(buttons: Iterable[Button[Moves]]) -> list[Card]:
    return [Card(button.label) for button in buttons if button.control is Control.CARD]


def answer_name(button: Button[Moves]) -> str:
    """An answer in words. Beside a count of pupils, a bare number would not read as a bid."""
    return f"Bid {button.label}" if button.control is Control.BID and button.label.isdigit() else button.words


def right(explanation: Explanation, headline: str = "That's right") -> Explanation:
    return replace(explanation, tone=Tone.RIGHT, headline=headline)


def wrong(explanation: Explanation, headline: str = "Allowed, but not the best") -> Explanation:
    return replace(explanation, tone=Tone.WRONG, headline=headline)


def not_quite(*verdict: str) -> Explanation:
    return Explanation(Tone.WRONG, "Not quite", *verdict)


class Task(ABC):
    """A step set in one scene. Making one proves it: anything amiss is raised or reported."""

    name: ClassVar[str]
    printing: ClassVar[Printing | None]
    """None for a task that makes no question on paper."""
    presenting: ClassVar[Presenting]
    keys: ClassVar[tuple[str, ...]] = ("hint", "notes", "after")
    """Beyond those that any step may have."""
    phase: ClassVar[Phase | None] = None
    prompt: ClassVar[str] = ""
    """The words for a step with no `say`."""
    retry_label: ClassVar[str] = "Try again"
    is_exercise: ClassVar[bool] = True
    is_one_move: ClassVar[bool] = True
    shows_all_hands: ClassVar[bool] = False
    allows_illegal_cards: ClassVar[bool] = False

    def __init__(self, scene: Scene, spec: Spec) -> None:
        self.scene, self.spec = scene, spec
        self.notes: dict[str, Note] = {}

    @abstractmethod
    def frame(self, moves: Moves) -> Frame | None:
        """None for moves that name no state."""

    def played_on(self, moves: Moves = ()) -> Frame:
        """The frame after moves that were on offer, and after any cards that then follow with nothing to decide."""
        frame = self.frame(moves)
        assert frame is not None, "a task offered a move that it does not know"
        return self.played_on(frame.onward) if frame.onward else frame

    def accepts(self, moves: Moves) -> bool:
        """Whether the last of these moves, which were on offer, is a right one."""
        return self.played_on(moves).status is not Status.MISSED

    @property
    def all_notes(self) -> Iterable[Note]:
        return self.notes.values()

    @property
    def can_finish_the_hand(self) -> bool:
        """False saves working out `endings` for a next step that only wants the score."""
        position = self.scene.position
        return position is not None and self._plays_out_every_book and not position.table.still_to_bid

    @property
    def _plays_out_every_book(self) -> bool:
        position = self._position()
        return position.table.books_played + max(map(len, position.hands.values())) == position.rules.hand_size

    def step_back(self, moves: Moves) -> Moves:
        """The state before this one, in a task of several moves."""
        return moves[:-1]

    def hint(self) -> str:
        """For a step whose author gave none."""
        return ""

    def endings(self) -> Iterator[tuple[Position | None, str]]:
        """Each position that solving can lead to, the first answer's first, with words for how."""
        yield self.scene.position, ""

    def flaw(self) -> Mistake | None:
        """What makes this a poor exercise, though it works. `check` warns of one that is there in every position."""
        return None

    def answers_to_judge(self) -> Sequence[Move]:
        """The answers that the coach should give a second opinion on, if any."""
        return ()

    def is_same_idea(self, move: Move, answer: Move) -> bool:
        """Whether a move that scores as well as an answer also answers the same question."""
        return True

    def how_to_mark(self) -> str:
        """What a worksheet tells the pupil to do, where a blank or a list of options does not say it."""
        return ""

    def printed_view(self, view: View) -> View:
        """The view for a worksheet, without what this question does not need, since that may answer another."""
        if not self.is_exercise or "scores" in self.spec.fields:
            return view
        return replace(view, table=replace(view.table, scores=Table.fresh(view.rules).scores))

    def answer_words(self, right: Sequence[Button[Moves]]) -> str:
        """The right answers, as an answer key lists them."""
        cards = cards_among(right)
        return capital(the(cards, "or")) if cards else join((button.label for button in right), "or")

    def working(self, printed: Diagram) -> Block | None:
        """The sums that an answer key shows, worked from the table as it is printed."""
        return None

    @property
    def position_asked_about(self) -> Position | None:
        """The position on show when the question is put."""
        return self.scene.position

    def explain_other_card(self, view: View, card: Card) -> Explanation:
        """A legal card that is no answer, for a class. It gives away no card that is still to come."""
        return wrong(explain_card(view, card, self.scene.voice), "Allowed, but not our plan")

    def for_a_class(self, frame: Frame) -> Frame:
        """One of this task's frames, as the reply to a class's single tap."""
        return frame

    def move_words(self, moves: Moves, frame: Frame) -> str:
        """The move that led to a frame, for a list of a class's wrong moves."""
        before = self.frame(moves[:-1]) or Frame()
        return next((answer_name(button) for button in before.buttons if button.to == moves), "")

    def _position(self) -> Position:
        if self.scene.position is None:
            raise Mistake(self.spec.line_of("task"), "This task needs cards on the table.", "Give the step a `deal`.")
        return self.scene.position

    def _in_phase(self) -> Position:
        position = self._position()
        if self.phase is not None and position.table.phase is not self.phase:
            raise Mistake(
                self.spec.line_of("task"), f"There is nothing to {_DOING[self.phase]} here.", _NEEDS[self.phase]
            )
        return position

    def _learners_turn(self, mend: str) -> Position:
        position = self._in_phase()
        if position.actor is not self.scene.you:
            whose = f"It is {position.actor.title()}'s turn to {_DOING[position.table.phase]}"
            raise Mistake(self.spec.line_of("task"), f"{whose}, but the learner is {self.scene.you.title()}.", mend)
        return position

    def _illegal_card_frame(self, asking: Frame, position: Position, card: Card) -> Frame | None:
        """The frame for an illegal card, in which the hand can still be played."""
        if not (coach := card_refusal(position.table, position.hands[position.actor], card, self.scene.voice)):
            return None
        diagram = self.scene.diagram(position).marking(coach)
        return replace(asking, status=Status.MISSED, diagram=diagram, coach=coach, note=None)


class OneMoveTask(Task):
    """A task that one move answers."""

    @abstractmethod
    def ask(self) -> Frame: ...

    @abstractmethod
    def reply(self, move: str, asking: Frame) -> Frame:
        """`move` is always one of the choices that `ask` offered."""

    def frame(self, moves: Moves) -> Frame | None:
        asking = self.ask()
        if not moves:
            return asking
        if not asking.offers(moves):
            return None
        return replace(self.reply(moves[0], asking), note=self.notes.get(moves[0]))
