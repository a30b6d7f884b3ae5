"""The editor's one form: what a submission does to the draft."""

import base64
import secrets
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace

from tutor.ai.goals import Aim
from tutor.coach.explanation import Explanation
from tutor.coach.phrases import count, join, the
from tutor.course.editing.text_files import text_of
from tutor.course.importing.formats import is_a_lesson
from tutor.course.tasks import TASKS
from tutor.engine.notation import parse_card, parse_cards
from tutor.engine.seats import Seat
from tutor.engine.typed import InputError, parse_name, parse_number
from tutor.features.maker import answers, dealing, opening, playing, step_list
from tutor.features.maker.codes import require_size
from tutor.features.maker.draft import LessonDraft
from tutor.features.maker.fields import as_typed, field_named

STEP_STAGES = {"deal": "Deal", "play": "Play", "ask": "Ask"}
STAGES = (*STEP_STAGES, "share", "open", "text")
BOXES = ("typed", "pasted", "hand", "idea", "name", "unit", "new-unit")
"""What is typed or chosen for a button to use, and is no part of the draft."""
USUAL_SIZE = 4

_CHANGE_NOTHING = ("", "close", "redraw")
_SETS_THE_PLAY = ("deal", "leader", "spades_broken", "rules")
_TAPS_A_CARD = ("play", "back", "book", "to-learner", "accept", "reject", "accept-all", "give", "take", "rest")
_HOLD_CARDS = {"deal", "played", "answer"}
_WORDS_OF_A_TASK = {
    "answer": "answer",
    "options": "options",
    "goal": "goal",
    "notes": "notes",
    "hint": "hints",
    "after": "last words",
    "then": "scripted replies",
    "line": "line",
    "guide": "guide",
}


@dataclass
class Workbench:
    """A draft, the part of it that is on show, and what this request has to tell its author."""

    draft: LessonDraft
    stage: str = "deal"
    seat: Seat = Seat.SOUTH
    """Who gets the cards that are picked."""
    size: int = USUAL_SIZE
    file: str = ""
    """The name of the site's lesson that the draft is saved as."""
    version: str = ""
    """That file's version when it was opened or last saved."""
    boxes: dict[str, str] = field(default_factory=dict)
    is_another: bool = False
    """Whether another lesson was opened, which the browser keeps as a draft of its own."""
    refused: list[str] = field(default_factory=list)
    unsaved: dict[str, str] = field(default_factory=dict)
    """The fields that were refused, so that what was typed can be shown again."""
    losses: list[str] = field(default_factory=list)
    """What a change took away, which Undo brings back."""
    news: list[str] = field(default_factory=list)
    refusal: Explanation | None = None

    @contextmanager
    def trying(self) -> Iterator[None]:
        """Make a change whole or not at all."""
        before = self.draft
        try:
            yield
            require_size(self.draft.text)
        except InputError as error:
            self.draft = before
            self.refused.append(str(error))

    def choose(self, values: Mapping[str, str]) -> None:
        """Take up where the last page left off. A value that no longer fits is passed over."""
        with suppress(InputError):
            self.draft = self.draft.at(parse_number(values.get("step", "1"), 1, 9999, "the step") - 1)
        with suppress(InputError):
            self.size = parse_number(values.get("set:size", values.get("size", "")), 1, 18, "the cards each")
        self.seat = next((seat for seat in Seat if seat == values.get("set:seat", values.get("seat"))), Seat.SOUTH)
        self.stage = values["stage"] if values.get("stage") in STAGES else "deal"
        self.file, self.version = values.get("file", ""), values.get("version", "")
        self.boxes = {name: values[name] for name in BOXES if name in values}
        self.settle()

    def settle(self) -> None:
        """Bring the view into line with the draft."""
        self.draft = self.draft.at(self.draft.index)
        if not self.draft.has_controls:
            self.stage = self.stage if self.stage == "open" else "text"
        elif self.stage == "deal":
            rules = self.draft.rules
            self.seat = self.seat if self.seat in rules.seats else Seat.SOUTH
            self.size = min(max(self.size, dealing.size_of(dealing.hands_of(self.draft))), rules.hand_size)

    def write(self, form: Mapping[str, str]) -> None:
        """Apply the fields that changed. Each is taken on its own, so that one slip loses nothing else."""
        sent = {name.removeprefix("set:"): as_typed(value) for name, value in form.items() if name.startswith("set:")}
        changed = {}
        for name in (name for name in sent if name not in ("seat", "size")):
            with self.trying():
                if field_named(self.draft, name).value != sent[name]:
                    changed[name] = sent[name]
        # These two rename or remove what other fields point at, so they go last.
        for name in sorted(changed, key=lambda name: name in ("options", "rules")):
            refusals = len(self.refused)
            with self.trying():
                self.set_field(name, changed[name])
            if len(self.refused) > refusals:
                self.unsaved[name] = changed[name]

    def set_field(self, name: str, value: str) -> None:
        draft = self.draft
        if name == "text":
            self.draft = field_named(draft, name).write(value)
            return
        if field_named(draft, name).path[:1] == ("steps",):
            draft = step_list.with_id_written(draft)
        self._change(field_named(draft, name).write(value))
        if name == "rules":
            self._note_what_the_rules_took(draft)

    def _note_what_the_rules_took(self, before: LessonDraft) -> None:
        held, kept = (set().union(*dealing.hands_of(each).values()) for each in (before, self.draft))
        if lost := before.rules.deck.sort(held - kept):
            self.losses.append(f"These rules have no place for {the(lost)}.")
        if any(before.get(key) != self.draft.get(key) for key in ("bids", "books", "scores", "bags")):
            self.losses.append("Figures for seats or teams that these rules lack were cleared.")

    def _change(self, draft: LessonDraft) -> None:
        """Take a change to the open step. Played cards that it makes illegal are taken back."""
        before, self.draft = self.draft, draft
        if all(before.read(*before.nearest(key)) == draft.read(*draft.nearest(key)) for key in _SETS_THE_PLAY):
            return
        written = playing.written_cards(draft)
        if written and playing.positions_of(draft) and len(line := playing.line_of(draft)) < len(written):
            self.draft = playing.cut_to(draft, line)
            self.losses.append(f"That took back {count(len(written) - len(line), 'played card')}.")

    def do(self, verb: str, what: str, form: Mapping[str, str]) -> None:
        """Do what a button asks, such as `give:KH`. Cards that were typed but not yet added come first."""
        if verb in ("", "typed", "rest", "stage") and self.boxes.get("typed") and self.draft.has_controls:
            with self.trying():
                self._place_typed()
            if self.boxes.get("typed"):  # it was refused, and must stay on show
                return
        with self.trying():
            if verb == "stage" and what in STAGES:
                self._go_to(what)
            elif verb == "upload":
                self._upload(form.get("upload", ""))
            elif verb not in _CHANGE_NOTHING and self.draft.has_controls and not self._arrange(verb, what):
                self._edit(verb, what)
        self.settle()

    def _go_to(self, stage: str) -> None:
        if (self.stage, stage) == ("deal", "play"):
            dealing.require_even(self.draft)
        self.stage = stage

    def _upload(self, packed: str) -> None:
        try:
            data = base64.b64decode(packed, validate=True)
        except ValueError:
            raise InputError("That file did not arrive whole.", "Choose it again.") from None
        text = text_of(data)
        is_a_hand = not is_a_lesson(text)
        require_size(text)
        self.draft = replace(
            self.draft, text=step_list.new_lesson(self.draft.site.rules) if is_a_hand else text, index=0
        )
        self.file, self.version, self.is_another, self.stage = "", "", True, "deal" if is_a_hand else "ask"
        if is_a_hand:
            self.boxes = {"pasted": text}
            with self.trying():
                self._paste()

    def _paste(self) -> None:
        text = self.boxes.get("pasted", "")
        assumed: tuple[str, ...] = ()
        if not is_a_lesson(text):
            text, assumed = opening.lesson_of_hand(text, self.boxes.get("hand", ""), self.draft)
        self.draft = opening.with_steps_of(self.draft, text)
        require_size(self.draft.text)
        self.news += ["It is brought in.", *assumed]
        del self.boxes["pasted"]

    def _arrange(self, verb: str, what: str) -> bool:
        """Do something to the list of steps, if that is what is asked."""
        draft, stage = self.draft, self.stage if self.stage in STEP_STAGES else "ask"
        match verb:
            case "step":
                number, _, wanted = what.partition(":")
                self.draft = draft.at(parse_number(number, 1, 9999, "the step") - 1)
                stage = wanted if wanted in STAGES else stage
            case "add":
                self.draft, stage = step_list.add(draft), "deal"
            case "copy":
                self.draft = step_list.copy(step_list.with_id_written(draft))
            case "move":
                self.draft = step_list.move(draft, -1 if what == "earlier" else 1)
            case "remove":
                self.draft = step_list.remove(draft)
                self.losses.append(f"Step {draft.index + 1} is removed.")
            case "split":
                self.draft = step_list.ask_who_wins(draft)
                self.news.append(f"That added {count(len(self.draft.steps) - len(draft.steps), 'step')}.")
            case "paste":
                self._paste()
            case _:
                return False
        self.stage = stage
        return True

    def _place_typed(self) -> None:
        if cards := parse_cards(self.boxes["typed"]):
            self._change(dealing.give(step_list.with_id_written(self.draft), self.seat, cards))
        del self.boxes["typed"]

    def _edit(self, verb: str, what: str) -> None:
        if verb in _TAPS_A_CARD and self.draft.task != "choice" and self.draft.keys_fitted & _HOLD_CARDS:
            cause = "These rules change this step's cards, so a tap would change the wrong one."
            raise InputError(cause, "Choose the rules that it was written for, under Deal.")
        draft = step_list.with_id_written(self.draft)
        if (edited := self._edited(draft, verb, what)).text != draft.text:
            self._change(edited)

    def _edited(self, draft: LessonDraft, verb: str, what: str) -> LessonDraft:
        match verb:
            case "give":
                return dealing.give(draft, self.seat, (parse_card(what),))
            case "take":
                return dealing.take(draft, parse_card(what))
            case "rest":
                return dealing.deal_the_rest(draft, self.size, secrets.token_hex(8))
            case "clear":
                if dealing.size_of(dealing.hands_of(draft)):
                    self.losses.append("The cards are cleared.")
                return dealing.clear_the_table(playing.cut_to(draft, ()))
            case "go-on":
                if isinstance(draft.get("deal"), dict):
                    self.losses.append("This step's own cards are cleared.")
                return dealing.go_on_from_before(draft)
            case "play":
                self.refusal = playing.refusal_of(draft, parse_card(what))
                return draft if self.refusal else playing.play(draft, parse_card(what))
            case "back":
                return playing.take_back(draft)
            case "book":
                return playing.play_the_book(draft)
            case "to-learner":
                return playing.play_to_the_learner(draft)
            case "task":
                return self._with_task(draft, parse_name(what, TASKS, "a task"))
            case "accept" | "reject":
                return answers.with_answer(draft, what, is_right=verb == "accept")
            case "accept-all":
                for move in what.split():
                    draft = answers.with_answer(draft, move, is_right=True)
                return draft
            case "any":
                return draft.put("answer", "any" if what == "yes" else "")
            case "insist":
                self.news.append("The coach will not question this answer again.")
                return draft.put("second_opinion", "no")
            case "aim" | "no-aim":
                aim, (books, aims) = Aim(parse_name(what, Aim, "a goal")), answers.goal_of(draft)
                return answers.with_goal(draft, books, [*aims, aim] if verb == "aim" else [a for a in aims if a != aim])
            case "goal":
                books, *names = what.split(",")
                return answers.with_goal(draft, books, [Aim(parse_name(name, Aim, "a goal")) for name in names])
        return draft

    def _with_task(self, draft: LessonDraft, task: str) -> LessonDraft:
        changed = answers.with_task(draft, task)
        if lost := [words for key, words in _WORDS_OF_A_TASK.items() if draft.get(key) and not changed.get(key)]:
            self.losses.append(f"That cleared the old task's {join(lost)}.")
        return changed
