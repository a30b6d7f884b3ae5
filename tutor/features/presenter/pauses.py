"""Questions that a teacher may put before any card of a watched book, though its author wrote none."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from tutor.course.reading.names import as_markdown
from tutor.course.reading.problems import Report
from tutor.course.tasks.base import card_buttons
from tutor.course.tasks.spec import Spec
from tutor.course.tasks.traits import About, Slides
from tutor.course.tasks.winner import WinnerTask
from tutor.engine.cards import Card
from tutor.engine.position import Position
from tutor.features.presenter.main_line import YOUR_TURN, slides_of
from tutor.features.presenter.slides import Slide
from tutor.features.presenter.withholding import withholding


class Pause(NamedTuple):
    question: Slide
    answer: Slide
    stands_for: str
    """The key of the slide on the line that lays the same card as the answer."""


def _what_would_you_play(slide: Slide, following: Slide, before: Position, card: Card) -> tuple[Slide, Slide]:
    scene, seat = slide.step.task.scene, before.actor
    cards = tuple(each._replace(name=each.label.lower()) for each in card_buttons(before.hands[seat]))
    name = as_markdown(scene.voice.name_of(seat))
    prompt = YOUR_TURN if seat is scene.voice.you else f"It is {name}'s turn. {YOUR_TURN}"
    diagram = replace(scene, face_up=scene.face_up | {seat}).diagram(before)
    question = Slide(step=slide.step, prompt=prompt, diagram=diagram, hands=before.hands, position=before)
    question = replace(question, buttons=cards, answer=(card.lower(),), kept_up=frozenset([seat]))
    # Each pupil's verdict lays a card, so it withholds what the slide for the real card does.
    return replace(withholding(question, slide.withheld), withheld=slide.withheld | following.withheld), following


def _who_takes_it(slide: Slide, following: Slide, before: Position, card: Card) -> tuple[Slide, Slide] | None:
    if len(before.table.still_to_play) > 1:
        return None
    step = slide.step
    scene = replace(step.task.scene, before=before, played=(card,), position=following.position)
    way = replace(step.ways[0], task=WinnerTask(scene, Spec(step.line, {}, Report(""))))
    question, answer = slides_of(replace(step, say=WinnerTask.prompt, ways=(way,)))
    withheld = following.withheld - {About.WINNER}
    answer = replace(answer, note=following.note, after=following.after)
    return replace(question, withheld=withheld), withholding(answer, withheld)


class PauseKind(NamedTuple):
    about: About
    label: str
    """The words on its button."""
    make: Callable[[Slide, Slide, Position, Card], tuple[Slide, Slide] | None]


PAUSES = {
    "play": PauseKind(About.NEXT_CARD, "Ask: which card?", _what_would_you_play),
    "who": PauseKind(About.WINNER, "Ask: who takes it?", _who_takes_it),
}


def _is_watched(slide: Slide) -> bool:
    return slide.step.task.presenting.slides is Slides.CARD_BY_CARD and slide.player is not None


def _goes_on_from(slide: Slide, later: Slide) -> bool:
    """Whether a later slide has the same hand of cards, at most one card on."""
    assert slide.position is not None
    start = later.step.task.scene.before
    is_same_hand = later.step is slide.step or (start is not None and start.hands == slide.position.hands)
    return is_same_hand and slide.plays in (later.plays, later.plays[:-1])


def own_question(line: Sequence[Slide], index: int, kind: str) -> Slide | None:
    """The next slide, if the lesson itself asks there what this pause would."""
    slide = line[index]
    if not _is_watched(slide) or index + 1 == len(line):
        return None
    following = line[index + 1]
    about = About.NEXT_CARD if following.player else following.about
    return following if following.asks and about is PAUSES[kind].about and _goes_on_from(slide, following) else None


def pause_after(line: Sequence[Slide], index: int, kind: str) -> Pause | None:
    """A pause before the next card. That card may be the next step's, whose opening slide is then passed over."""
    slide = line[index]
    if not _is_watched(slide) or own_question(line, index, kind):
        return None
    assert slide.position is not None
    for following in line[index + 1 : index + 3]:
        if not (_goes_on_from(slide, following) and following.position):
            return None
        if following.plays != slide.plays:
            made = PAUSES[kind].make(slide, following, slide.position, following.plays[-1].card)
            return _keyed(*made, f"{slide.key}.{kind}", following.key) if made and not following.asks else None
    return None


def _keyed(question: Slide, answer: Slide, key: str, stands_for: str) -> Pause:
    question = replace(question, key=key, is_pause=True)
    return Pause(question, replace(answer, key=f"{key}.answer", prompt="", reveals=True), stands_for)
