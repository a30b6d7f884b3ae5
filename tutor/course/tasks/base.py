"""What every task has in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property
from typing import ClassVar, Self

from tutor.coach.diagram import Diagram
from tutor.coach.explanation import Block, Explanation, Tone
from tutor.coach.illegal import card_refusal
from tutor.coach.legal import explain_card
from tutor.coach.phrases import capital, join, the
from tutor.course.frames import Button, Control, Frame, Moves, Note, Scene, Status
from tutor.course.reading.problems import Mistake
from tutor.course.tasks.spec import Spec as Spec  # every task needs both, so they import it from here
from tutor.course.tasks.traits import Presenting, Printing
from tutor.engine.cards import Card
from tutor.engine.decisions import Move
from tutor.engine.position import Position
from tutor.engine.rules import Rules
from tutor.engine.seats import Seat
from tutor.engine.table import Phase, Table
from tutor.engine.view import View

MAX_STATES = 10_000

_DOING = {Phase.DRAW: "draw", Phase.BID: "bid", Phase.PASS: "pass", Phase.PLAY: "play"}
_NEEDS = {
    Phase.DRAW: "Give the step a `stock` with at least two cards.",
    Phase.BID: "Give the step a new `deal`, and leave the learner out of `bids`.",
    Phase.PASS: "Use rules with a pass, such as classic with a blind-nil bid in `bids`, or `nil_pass` with a nil.",
    Phase.PLAY: "Give the step a `deal` with cards left to play.",
}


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
    """How the task is asked on paper. None for one that makes no question there."""
    presenting: ClassVar[Presenting]
    keys: ClassVar[tuple[str, ...]] = ("hint", "notes", "after")
    """The keys that the task reads, beyond those that any step may have."""
    phase: ClassVar[Phase | None] = None
    prompt: ClassVar[str] = ""
    """The words for a step with no `say`."""
    usual_hint: ClassVar[str] = ""
    """The hint, for a task whose hint does not depend on the cards."""
    retry_label: ClassVar[str] = "Try again"
    is_exercise: ClassVar[bool] = True
    is_one_move: ClassVar[bool] = True
    shows_all_hands: ClassVar[bool] = False
    allows_illegal_cards: ClassVar[bool] = False
    is_about_cards_alone: ClassVar[bool] = False
    """Whether the cards that it plays can be proved without the bids and the score."""

    def __init__(self, scene: Scene, spec: Spec) -> None:
        self.scene, self.spec = scene, spec
        self.notes: dict[str, Note] = {}

    @classmethod  # noqa: B027 - a task with no keys of its own has nothing to do
    def proofread(cls, spec: Spec, rules: Rules | None) -> None:
        """Report what is wrong with the task's keys in any position. It is for a step that could not be proved."""

    @abstractmethod
    def frame(self, moves: Moves) -> Frame | None:
        """What is on show after these moves. None if they name no state."""

    def with_hands_face_up(self) -> Self:
        task = copy(self)
        task.scene = replace(self.scene, face_up=frozenset(Seat))
        return task

    def played_on(self, moves: Moves = ()) -> Frame:
        """The frame after moves that were on offer, and after any cards that then follow with nothing to decide."""
        frame = self.frame(moves)
        assert frame is not None, "a task offered a move that it does not know"
        return self.played_on(frame.onward) if frame.onward else frame

    def accepts(self, moves: Moves) -> bool:
        """Whether the last of these moves, which were on offer, is a right one."""
        return self.is_right(moves, self.played_on(moves))

    def is_right(self, moves: Moves, reply: Frame) -> bool:
        """As `accepts`, for a caller that already has the frame that the moves are `played_on` to."""
        return reply.status is not Status.MISSED

    @property
    def all_notes(self) -> Iterable[Note]:
        return self.notes.values()

    @property
    def can_finish_the_hand(self) -> bool:
        """Whether the step can end in a score. If not, a next step that only wants the score can skip `endings`."""
        position = self.scene.position
        if position is None:
            return False
        table = position.table
        return table.is_thrown_in or (self._plays_out_every_book and (table.bids_itself or not table.still_to_bid))

    @property
    def _plays_out_every_book(self) -> bool:
        position = self._position()
        return position.table.books_played + max(map(len, position.hands.values())) == position.rules.hand_size

    def step_back(self, moves: Moves) -> Moves:
        """The state before this one, in a task of several moves."""
        return moves[:-1]

    def hint(self) -> str:
        """The hint for a step whose author gave none."""
        return self.usual_hint

    def hint_at(self, moves: Moves) -> Moves | None:
        """In a task of several moves, the state that a hint asked for here is given at. None if there is no hint."""
        return None

    def later_hint(self, moves: Moves) -> str:
        """The hint at a state, other than the first, that `hint_at` has named."""
        return self.hint()

    def leaves_the_line(self, moves: Moves) -> bool:
        """Whether "show me" must take back some of these moves."""
        return False

    def as_shown(self, moves: Moves, frame: Frame) -> Frame | None:
        """A frame that "show me" led to, saying so. None if it never leads there."""
        if frame.status is not Status.SOLVED:
            return None
        return replace(frame, coach=frame.coach and replace(frame.coach, tone=Tone.HINT, headline="Here is the answer"))

    def endings(self) -> Iterator[tuple[Position | None, str]]:
        """Each position that solving can lead to, the first answer's first, with words for how."""
        yield self.position_asked_about, ""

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
        fresh = Table.fresh(view.rules)
        unasked = {key: getattr(fresh, key) for key in {"scores", "sets", "sets_in_a_row"} - self.spec.fields.keys()}
        return replace(view, table=replace(view.table, **unasked))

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

    def books_so_far(self) -> Diagram | None:
        """The earlier books, if a class should look them over before the question."""
        return None

    def move_words(self, moves: Moves, frame: Frame) -> str:
        """The move that led to a frame, for a list of a class's wrong moves."""
        before = self.frame(moves[:-1]) or Frame()
        return next((answer_name(button) for button in before.buttons if button.to == moves), "")

    def _position(self) -> Position:
        if self.scene.position is None:
            raise self.spec.mistake("This task needs cards on the table.", "Give the step a `deal`.")
        return self.scene.position

    def _in_phase(self) -> Position:
        position = self._position()
        if self.phase is Phase.BID and position.table.bids_itself:
            raise self.spec.mistake("Under these rules the first hand bids itself.", "Remove `first_hand`.")
        if self.phase is not None and position.table.phase is not self.phase:
            raise self.spec.mistake(f"There is nothing to {_DOING[self.phase]} here.", _NEEDS[self.phase])
        return position

    def _learners_turn(self, mend: str) -> Position:
        position = self._in_phase()
        if position.actor is not self.scene.you:
            whose = f"It is {position.actor.title()}'s turn to {_DOING[position.table.phase]}"
            raise self.spec.mistake(f"{whose}, but the learner is {self.scene.you.title()}.", mend)
        return position

    def _illegal_card_frame(self, asking: Frame, position: Position, card: Card) -> Frame | None:
        """The frame for an illegal card, in which the hand can still be played. None for a legal card."""
        if not (coach := card_refusal(position.table, position.hands[position.actor], card, self.scene.voice)):
            return None
        return asking.missed(coach, diagram=self.scene.diagram(position).marking(coach), note=None)


class OneMoveTask(Task):
    """A task that one move answers."""

    @abstractmethod
    def ask(self) -> Frame: ...

    @abstractmethod
    def reply(self, move: str, asking: Frame) -> Frame:
        """The frame that answers a move, which is always that of a button in `asking`."""

    @cached_property
    def _question(self) -> Frame:
        return self.ask()

    def with_hands_face_up(self) -> Self:
        task = super().with_hands_face_up()
        vars(task).pop("_question", None)
        return task

    def frame(self, moves: Moves) -> Frame | None:
        asking = self._question
        if not moves:
            return asking
        if not asking.offers(moves):
            return None
        reply, note = self.reply(moves[0], asking), self.notes.get(moves[0])
        return reply if reply.note is note else replace(reply, note=note)
