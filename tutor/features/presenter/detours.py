"""Slides off the main line: a card that might have been played, or an answer that might have been given."""

from dataclasses import replace

from tutor.coach.costs import explain_weaker_card
from tutor.coach.explanation import Explanation
from tutor.coach.illegal import explain_illegal_card
from tutor.coach.legal import explain_card
from tutor.course.frames import Status
from tutor.course.model.states import Screen
from tutor.course.tasks.base import Task, right, wrong
from tutor.course.tasks.goal import GoalTask
from tutor.course.tasks.passing import PassTask
from tutor.course.tasks.play import PlayTask
from tutor.engine.cards import Card, label
from tutor.engine.moves import force
from tutor.engine.play import refuse_card
from tutor.engine.view import View
from tutor.features.presenter.slides import Option, Slide, slide_of, texts


def _judged(task: Task, view: View, card: Card, is_right: bool) -> Explanation:
    """Unlike the lesson's words, these give away no card that is still to come."""
    voice = task.scene.voice
    if is_right:
        return right(explain_card(view, card, voice))
    if isinstance(task, PlayTask):
        return wrong(explain_weaker_card(view, card, task.answers[0], voice, ()))
    why = "it loses the goal" if isinstance(task, GoalTask) else "not our plan"
    return wrong(explain_card(view, card, voice), f"Allowed, but {why}")


def _lessons_view(slide: Slide, card: Card) -> tuple[bool | None, tuple[str, ...]]:
    """Whether the card answers the lesson's question, if there is one, and the author's note on it."""
    task, question = slide.step.task, slide.question
    if question is None or slide.is_pause or (option := question.option(card.lower())) is None:
        return None, ()
    frame, note = task.frame(option.state), task.notes.get(option.move)
    return task.accepts(option.state), texts(note if frame and frame.note == note else None)


def what_if(slide: Slide, card: Card) -> Slide | None:
    """None unless the next player holds the card. An illegal card leaves the position as it was."""
    position, seat, task = slide.position, slide.player, slide.step.task
    if position is None or seat is None or card not in position.hands[seat]:
        return None
    scene, (is_right, notes) = task.scene, _lessons_view(slide, card)
    if refusal := refuse_card(position.table, position.hands[seat], card):
        coach = explain_illegal_card(position.table, refusal, scene.voice)
        diagram = replace(scene, face_up=scene.face_up | {seat}).diagram(position, lit=coach.proof, tried=card)
        return Slide(slide.step, "", diagram, position.hands, coach, notes, position, is_right=False)
    view, after = scene.view(position), force(position, card)
    if slide.is_pause:  # the lesson names no best card here, so any legal one will do
        is_right, coach = True, right(explain_card(view, card, scene.voice), "That's allowed")
    else:
        coach = explain_card(view, card, scene.voice) if is_right is None else _judged(task, view, card, is_right)
    return Slide(slide.step, "", scene.diagram(after, arriving=1), after.hands, coach, notes, after, is_right=is_right)


def tried(screen: Screen) -> Slide:
    """Any state of the lesson, with the lesson's own words."""
    task, frame = screen.step.ways[screen.address.way].task, screen.frame
    slide = slide_of(screen.step, task, screen.address.moves, frame)
    coach, is_right = frame.coach, frame.status is not Status.MISSED
    if coach and isinstance(task, PassTask) and frame.status is Status.OPEN:  # a class picks only one card
        coach = right(replace(coach, verdict=coach.verdict[:1]), "A good card to pass")
    return replace(slide, prompt="", diagram=frame.diagram, coach=coach, is_right=is_right)


def move_tried(screen: Screen) -> str:
    """The move that a state of the lesson speaks of, in words."""
    task, moves, frame = screen.step.ways[screen.address.way].task, screen.address.moves, screen.frame
    if isinstance(task, GoalTask) and frame.retry is not None:
        return "A losing line"
    if isinstance(task, PassTask) and frame.diagram and frame.diagram.tried:
        return label(frame.diagram.tried)
    before = task.frame(moves[:-1])
    choice = next((choice for choice in before.choices if choice.moves == moves), None) if before else None
    return Option(choice.control, choice.label, "", moves).named if choice else ""
