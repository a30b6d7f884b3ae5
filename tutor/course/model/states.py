"""A lesson's states. Each is a pure function of its address, so Back, reload and static host all work."""

import re
from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from tutor.ai.effort import STATE_SHOWN, spend
from tutor.coach.explanation import Explanation, Tone
from tutor.course.frames import Frame, Moves, Note, Status
from tutor.course.model.lesson import Lesson, Step, Way
from tutor.course.reading.positions import Past
from tutor.course.reading.problems import Mistake
from tutor.course.tasks.base import MAX_STATES

RECAP = "recap"

_ADDRESS = re.compile(
    r"(?P<step>[a-z0-9-]+)(?:\.way-(?P<way>[1-9][0-9]{0,3}))?(?P<moves>(?:\.[a-z0-9-]+){0,30}?)"
    r"(?:\.hint-(?P<hint>[1-9][0-9]{0,2})|\.(?P<shown>shown))?"
)


class Address(NamedTuple):
    """A state's name, like `win-it.kh`: the step, the way it was reached, the moves made in it, and any help taken."""

    step: str
    way: int = 0
    moves: Moves = ()
    hint: int = 0
    shown: bool = False

    def __str__(self) -> str:
        start = f"{self.step}.way-{self.way}" if self.way else self.step
        name = ".".join((start, *self.moves))
        return f"{name}.hint-{self.hint}" if self.hint else f"{name}.shown" if self.shown else name

    @classmethod
    def parse(cls, text: str) -> "Address | None":
        if not (match := _ADDRESS.fullmatch(text)):
            return None
        moves = tuple(match["moves"].split(".")[1:])
        return cls(match["step"], int(match["way"] or 0), moves, int(match["hint"] or 0), bool(match["shown"]))

    def after(self, moves: Moves) -> "Address":
        return Address(self.step, self.way, moves)


class State(NamedTuple):
    """One state of a lesson, and where each of its buttons leads."""

    address: Address
    number: int
    """The step's place in the lesson, from 1."""
    step: Step
    frame: Frame
    back: Address | None
    hint: Address | None
    show_me: Address | None
    next: Address | None
    """The start of the next step. None after the last."""

    @property
    def retry(self) -> Address | None:
        return None if self.frame.retry is None else self.address.after(self.frame.retry)

    @property
    def within_step(self) -> list[Address]:
        moves = [self.address.after(button.to) for button in self.frame.buttons]
        return moves + [address for address in (self.retry, self.hint, self.show_me) if address]


def first_address(lesson: Lesson) -> Address:
    return Address(lesson.steps[0].id)


def _next(lesson: Lesson, index: int, address: Address, frame: Frame) -> Address | None:
    if index + 1 == len(lesson.steps):
        return None
    way, following = lesson.steps[index].ways[address.way], lesson.steps[index + 1]
    if not following.entries:
        return Address(following.id)
    past = Past.after(frame.end, way.carried) if frame.status is Status.SOLVED else way.if_skipped
    pasts = (past, Past(None, way.carried))  # a new deal may have no use for the position that was left
    with_end, without = (following.entries.get((address.way, each), 0) for each in pasts)
    return Address(following.id, with_end or without)


def _hints(step: Step, way: Way, moves: Moves | None) -> tuple[str, ...]:
    """The hints at a state. The author's are about the first."""
    if moves is None:
        return ()
    own = way.task.later_hint(moves) if moves else way.first_hint
    return step.hints if step.hints and not moves else (own,) if own else ()


def state_at(lesson: Lesson, address: Address) -> State | None:
    """The state that an address names, or None if there is none."""
    index = next((index for index, step in enumerate(lesson.steps) if step.id == address.step), None)
    if index is None or address.way >= len(lesson.steps[index].ways):
        return None
    step = lesson.steps[index]
    way = step.ways[address.way]
    task = way.task
    if (frame := task.frame(address.moves)) is None:
        return None
    solved = frame.status is Status.SOLVED
    at_first_move = not solved and (task.is_one_move or not address.moves or frame.retry == ())
    hinted = () if at_first_move else task.hint_at(address.moves)
    hints = _hints(step, way, hinted)
    if address.hint > len(hints) or (address.hint and address.moves != hinted):
        return None
    if address.hint:
        frame = replace(frame.at_rest(), coach=Explanation(Tone.HINT, "Hint"), note=Note(0, hints[address.hint - 1]))
    if address.shown and (frame := task.as_shown(address.moves, frame)) is None:
        return None
    is_shown = task.is_one_move or task.leaves_the_line(address.moves)
    # A line's first card has both the step's words and its own; after that, only its own.
    opening = "" if frame.guide and address.moves else step.say
    guide = frame.guide.text if frame.guide else ""
    prompt = " ".join(words for words in (opening, guide) if words)
    frame = replace(frame, prompt=prompt, after=step.after if solved else "")
    earlier = Address(lesson.steps[index - 1].id, way.previous) if index else None
    return State(
        address=address,
        number=index + 1,
        step=step,
        frame=frame,
        back=address.after(task.step_back(address.moves)) if address.moves and not task.is_one_move else earlier,
        hint=Address(step.id, address.way, hinted or (), address.hint + 1) if address.hint < len(hints) else None,
        show_me=None if frame.answer is None else Address(step.id, address.way, frame.answer, shown=is_shown),
        next=_next(lesson, index, address, frame),
    )


def walk_step(lesson: Lesson, step: Step) -> Iterator[State]:
    """Every state of a step that a learner can reach."""
    waiting = deque(Address(step.id, way) for way in range(len(step.ways)))
    seen, helping = set(waiting), 0
    while waiting:
        spend(STATE_SHOWN)
        state = state_at(lesson, waiting.popleft())
        assert state is not None, "a task offered a move that it does not know"
        yield state
        for address in state.within_step:
            if address not in seen:
                seen.add(address)
                waiting.append(address)
                helping += bool(address.moves and (address.hint or address.shown))
        if len(seen) - helping > MAX_STATES:
            mend = "Deal fewer cards or accept fewer answers; for a long hand, use task: line."
            raise Mistake(step.line, f"This step has more than {MAX_STATES:,} states.", mend)


def walk(lesson: Lesson) -> Iterator[State]:
    for step in lesson.steps:
        yield from walk_step(lesson, step)
