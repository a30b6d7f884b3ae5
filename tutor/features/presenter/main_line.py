"""The slides of a step when every question gets its first answer."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate

from tutor.coach.explanation import Tone
from tutor.coach.legal import explain_card
from tutor.coach.phrases import capital, the
from tutor.course.frames import Frame, Moves, Status
from tutor.course.model.lesson import Step
from tutor.course.tasks.base import Task
from tutor.course.tasks.choice import ChoiceTask
from tutor.course.tasks.line import LineTask
from tutor.course.tasks.watch import WatchTask
from tutor.course.tasks.winner import WinnerTask
from tutor.engine.cards import Card
from tutor.engine.moves import force
from tutor.engine.position import Position
from tutor.engine.table import Phase
from tutor.features.presenter.slides import Option, Question, Slide, slide_of, texts

YOUR_TURN = "What would you play?"


def _solution(task: Task) -> Iterator[tuple[Moves, Frame]]:
    moves: Moves | None = ()
    while moves is not None and (frame := task.frame(moves)):
        yield moves, frame
        moves = None if frame.status is Status.SOLVED else frame.onward or frame.answer


def _cards_between(start: Position, end: Position) -> list[Card]:
    return [play.card for play in end.table.plays[len(start.table.plays) :]]


def _question(task: Task, moves: Moves, frame: Frame) -> Question:
    plays = task.phase is Phase.PLAY
    options = (
        Option(choice.control, choice.label, choice.label.lower() if plays else choice.moves[-1], choice.moves)
        for choice in frame.choices
    )
    return Question(tuple(options), moves, frame.answer or ())


def _lead_in(opening: Slide, end: Position | None) -> Iterator[Slide]:
    """The cards that a step opens with, laid one at a time. The last of them comes with the step's words."""
    task, diagram = opening.step.task, opening.diagram
    scene = task.scene
    if scene.before is None or end is None or diagram is None:
        return
    cards = _cards_between(scene.before, end)
    positions = list(accumulate(cards, force, initial=scene.before))
    on_show = len(cards) if diagram.list_books else min(len(cards), len(diagram.book))
    for index in range(len(cards) - on_show, len(cards) - 1):
        before, after = positions[index : index + 2]
        who = scene.voice.seat(before.actor)
        said = capital(f"{who.does('play' if before.table.book else 'lead')} {the(cards[index])}.")
        laid = replace(diagram, view=scene.view(after), arriving=1)
        if diagram.list_books:  # the class must know from the start to look for a broken rule
            yield Slide(opening.step, f"{opening.prompt}\n\n**{said}**", laid, after.hands)
        else:
            yield Slide(opening.step, said, laid, after.hands, position=after)


def _watched(step: Step) -> Iterator[Slide]:
    task, scene = step.task, step.task.scene
    start = scene.before or scene.position
    assert start is not None
    for (moves, frame), position in zip(_solution(task), accumulate(scene.played, force, initial=start), strict=True):
        yield replace(slide_of(step, task, moves, frame), position=position)


def _played_out(step: Step) -> Iterator[Slide]:
    """A pause before each of the learner's cards."""
    task, scene = step.task, step.task.scene
    *states, (_, last) = _solution(task)
    position = scene.position
    assert position is not None and last.end is not None
    pauses = {len(frame.diagram.view.table.plays): (moves, frame) for moves, frame in states if frame.diagram}
    asked = 0
    for index, card in enumerate(_cards_between(position, last.end)):
        moves, frame = pauses.get(len(position.table.plays), ((), last))
        is_asked = frame.answer is not None
        if is_asked or not index:
            guide = frame.guide.text if frame.guide and frame.guide.line else YOUR_TURN * bool(index)
            prompt = f"{step.say} {guide}".strip() if not index or not frame.guide else guide
            question = _question(task, moves, frame) if is_asked else None
            diagram = scene.diagram(position, arriving=int(not index and bool(scene.played)))
            pause = Slide(step, prompt, diagram, position.hands, position=position, question=question)
            yield from _lead_in(pause, None if index else position)
            yield pause
        asked += is_asked
        coach = explain_card(scene.view(position), card, scene.voice)
        note = task.notes.get(card.lower()) if isinstance(task, LineTask) or (is_asked and asked == 1) else None
        position = force(position, card)
        coach = replace(coach, tone=Tone.RIGHT) if is_asked else coach
        diagram = scene.diagram(position, arriving=1)
        yield Slide(step, "", diagram, position.hands, coach, texts(note), position, reveals=is_asked)


def _asked_once(step: Step) -> Iterator[Slide]:
    """A question that plays no card, or a step that only tells."""
    task = step.task
    (_, first), *answered = _solution(task)
    opening = slide_of(step, task, (), first)
    yield from _lead_in(opening, answered[0][1].end if isinstance(task, WinnerTask) else task.scene.position)
    yield replace(opening, question=_question(task, (), first) if answered else None)
    prompt = opening.prompt if isinstance(task, ChoiceTask) else ""  # "Yes" means nothing without its question
    for moves, frame in answered:
        coach = frame.coach and replace(frame.coach, headline="The answer")
        yield replace(slide_of(step, task, moves, frame), prompt=prompt, coach=coach, reveals=True)


def slides_of(step: Step) -> list[Slide]:
    task = step.task
    lay_out = _watched if isinstance(task, WatchTask) else _played_out if task.phase is Phase.PLAY else _asked_once
    slides = list(lay_out(step))
    slides[-1] = replace(slides[-1], notes=texts(*slides[-1].notes, step.after))
    return [replace(slide, key=f"{step.id}.{n}" if n else step.id) for n, slide in enumerate(slides)]
