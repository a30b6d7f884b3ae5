"""What the editor shows of a step's question: the learner's table, the answers to tap, and a box for each note."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from tutor.coach.phrases import bid_word, capital, count, the
from tutor.coach.vocabulary import as_written
from tutor.course.frames import Control, Frame
from tutor.course.tasks import TASKS
from tutor.engine.cards import Card, label
from tutor.engine.notation import parse_bid
from tutor.engine.seats import Seat
from tutor.features.maker import answers, dealing, playing
from tutor.features.maker.draft import LessonDraft, cards_in
from tutor.web.drawing import Drawing, draw

_KEYS_WITH_CONTROLS = {
    *("id", "say", "task", "you", "show", "teacher", "paper", "played"),
    *("deal", "leader", "spades_broken", "bids", "books", "scores", "bags", "names", "rules", "gone", "stock"),
    *("answer", "options", "goal", "line", "guide", "hint", "notes", "after"),
}
_HOW_IT_IS_ANSWERED = {
    **dict.fromkeys(("none", "watch"), "nothing"),
    **dict.fromkeys(("play", "bid"), "moves"),
    **dict.fromkeys(("pass", "draw"), "typed"),
    **dict.fromkeys(("winner", "score", "spot"), "rules"),
    "choice": "options",
    "goal": "goal",
    "line": "line",
}


class Toggle(NamedTuple):
    """A button that is on or off. Its action says which it will be, so a repeated tap changes nothing more."""

    label: str
    action: str
    is_on: bool


@dataclass(frozen=True)
class QuestionPanel:
    draft: LessonDraft

    @property
    def tasks(self) -> list[Toggle]:
        task = self.draft.task
        names = answers.TASK_NAMES | {name: words for name, words in answers.OTHER_TASK_NAMES.items() if name == task}
        return [Toggle(words, f"task:{name}", name == task) for name, words in names.items()]

    @property
    def answered_by(self) -> str:
        """Which controls give the step its answer."""
        return _HOW_IT_IS_ANSWERED.get(self.draft.task, "")

    def takes(self, key: str) -> bool:
        """Whether the step's task reads a key, or the step has it anyway."""
        return key in TASKS[self.draft.task].keys or self.draft.has(key)

    @property
    def has_replies_box(self) -> bool:
        """Whether `then` has a box. Replies that depend on the answer can only be edited as text."""
        return self.draft.task == "play" and not isinstance(self.draft.get("then"), dict)

    @property
    def kept_keys(self) -> list[str]:
        """What the step has that no control shows."""
        step, shown = (
            self.draft.steps[self.draft.index],
            _KEYS_WITH_CONTROLS | ({"then"} if self.has_replies_box else set()),
        )
        return [key for key in step if key.lower() not in shown] if isinstance(step, dict) else []

    @property
    def needs_bids(self) -> bool:
        return self.draft.task in ("bid", "score", "goal")

    @property
    def needs_books(self) -> bool:
        return self.draft.task == "score" or (self.draft.task == "goal" and not dealing.goes_on(self.draft))

    @property
    def needs_scores(self) -> bool:
        return self.draft.task == "score"

    @property
    def has_needless_cards(self) -> bool:
        """Whether a hand to score is held up by cards that are dealt and not played."""
        return self.needs_scores and isinstance(self.draft.get("deal"), dict) and not self.worked_out

    @property
    def shows_an_earlier_table(self) -> bool:
        """Whether a step that needs no cards has a table only because the step before left one."""
        is_words_alone = self.draft.task in ("none", "choice")
        has_own = self.draft.has("deal", "books", "stock", "played")
        return is_words_alone and not has_own and bool(self.draft.index and self.drawing)

    @property
    def for_the_coach(self) -> str:
        """What the coach can be asked about: goals, bids or cards. Empty if nothing."""
        if self.answered_by == "moves" and self.moves:
            return "bids" if self.draft.task == "bid" else "cards"
        return "goals" if self.answered_by == "goal" else ""

    @property
    def usual_prompt(self) -> str:
        return TASKS[self.draft.task].prompt

    @cached_property
    def _right(self) -> list[str]:
        return answers.right_answers(self.draft)

    def _action(self, move: str) -> str:
        return f"{'reject' if move in self._right else 'accept'}:{move}"

    def _label(self, move: str) -> str:
        if self.draft.task == "bid":
            return capital(bid_word(parse_bid(move, self.draft.rules)))
        return as_written(move) if self.draft.task == "choice" else label(Card(move))

    @cached_property
    def moves(self) -> list[Toggle]:
        on_offer = answers.moves_on_offer(self.draft) if self.answered_by in ("moves", "options") else []
        toggles = [Toggle(self._label(move), self._action(move), move in self._right) for move in on_offer]
        return [*toggles, self._any_move()] if toggles and self.answered_by == "moves" else toggles

    def _any_move(self) -> Toggle:
        words = "Any legal bid" if self.draft.task == "bid" else "Any legal card"
        is_on = self.draft.says("answer", "any")
        return Toggle(words, "any:no" if is_on else "any:yes", is_on)

    @property
    def aims(self) -> list[Toggle]:
        chosen = answers.goal_of(self.draft)[1]
        return [
            Toggle(words, f"{'no-aim' if aim in chosen else 'aim'}:{aim}", aim in chosen)
            for aim, words in answers.AIM_NAMES.items()
        ]

    @property
    def books_to_win(self) -> dict[str, str]:
        start = self.draft.scene.before if self.draft.scene else None
        most = max(map(len, start.hands.values())) if start else 0
        return {"": "Any number of books"} | {str(books): count(books, "book") for books in range(1, most + 1)}

    @property
    def seat_to_wait_for(self) -> Seat | None:
        """Who must play before the learner can be asked for a card."""
        scene = self.draft.checked.scene
        if self.draft.task == "play" and scene and scene.position and scene.position.turn is not scene.you:
            return scene.position.turn
        return None

    @cached_property
    def _asking(self) -> Frame | None:
        """What the learner first sees, if the step is sound."""
        checked = self.draft.checked
        return checked.lesson.steps[-1].task.frame(()) if checked.lesson and checked.applies else None

    @cached_property
    def worked_out(self) -> str:
        """The answer, where the rules give it."""
        if not (self._asking and self.answered_by == "rules"):
            return ""
        return next((button.words for button in self._asking.buttons if button.to == self._asking.answer), "")

    @cached_property
    def drawing(self) -> Drawing | None:
        scene = self.draft.scene
        if self._asking and self._asking.diagram and self.draft.task != "watch":
            diagram = replace(self._asking.diagram, arriving=0)
        elif scene and scene.position:
            diagram = scene.diagram(scene.position)
        else:
            return None
        if self.draft.task != "play" or not (position := answers.position_to_answer(self.draft)):
            return draw(diagram)
        hand = position.hands[position.actor]
        right = tuple(card for card in hand if card in self._right)
        return draw(replace(diagram, picked=right), {card: self._action(card) for card in hand})

    def _moves_to_note(self) -> dict[str, str]:
        """Each move that a note could be about, with its name."""
        draft = self.draft
        match draft.task:
            case "watch":
                return {card: the(card) for card in reversed(playing.line_of(draft))}
            case "play" | "goal":
                position = answers.position_to_answer(draft)
                return {card: the(card) for card in position.hands[position.actor]} if position else {}
            case "bid":
                return {move: f"a bid of {self._label(move).lower()}" for move in answers.moves_on_offer(draft)}
            case "choice":
                return {option: f"“{as_written(option)}”" for option in answers.options_of(draft)}
            case "winner":
                return {seat: seat.title() for seat in draft.rules.seats}
            case "score" if self._asking:
                points = (button.to[0].replace("minus", "") for button in self._asking.buttons_of(Control.OPTION))
                return {number: f"{number} points" for number in points}
        return {}

    def _named_by(self, key: str) -> list[str]:
        """The moves that a note's key names. Under `winner`, a card stands for the seat that played it."""
        moves = answers.moves_in(self.draft, key)
        if self.draft.task != "winner":
            return [move.lstrip("+") for move in moves] if self.draft.task == "score" else moves
        book = self._asking.diagram.book if self._asking and self._asking.diagram else ()
        seats = [seat for seat in Seat if {seat, seat[0]} & set(moves)]
        return [*seats, *(play.seat for play in book if play.card in moves)]

    @cached_property
    def notes(self) -> dict[str, str]:
        """The label of each note's box, by its key: those that are written, and one for every other move."""
        written = self.draft.get("notes")
        keys = {key: self._named_by(key) for key in (written if isinstance(written, dict) else ())}
        boxes = {}
        for move, name in self._moves_to_note().items():
            key = next((key for key, moves in keys.items() if move in moves), move)
            boxes[key] = name if len(keys.get(key, ())) < 2 else _key_words(key)
        return boxes | {key: _key_words(key) for key in keys if key not in boxes}

    @property
    def remarks(self) -> list[tuple[str, str]]:
        """The notes of a step to watch, from the last card back."""
        return list(self.notes.items()) if self.draft.task == "watch" else []

    @property
    def notes_heading(self) -> str:
        return "Notes on particular cards" if self.draft.task == "watch" else "Notes on particular answers"

    @property
    def guides(self) -> dict[str, str]:
        written = self.draft.get("guide")
        return {key: _key_words(key) for key in written} if isinstance(written, dict) else {}


def _key_words(key: str) -> str:
    return the(cards, "or") if (cards := cards_in(key)) else f"“{as_written(key)}”"
