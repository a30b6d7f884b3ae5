"""What one pupil's phone shows. It is drawn from the slide on show alone, so nothing can reach it early."""

import threading
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from flask import render_template
from markupsafe import Markup

from tutor.coach.phrases import join
from tutor.course.frames import Button, Control, Moves
from tutor.engine.cards import Card
from tutor.features.classroom import live
from tutor.features.classroom.classes import Pupil, Stage
from tutor.features.classroom.live import Round
from tutor.features.classroom.school import db
from tutor.features.presenter.presentation import Place, Presentation, answer_key
from tutor.features.presenter.shows import seats_in, still_presentable
from tutor.features.presenter.slides import Slide
from tutor.web.drawing import Drawing, draw
from tutor.web.links import Links, links

_RENDERING = threading.Lock()
"""Held while drawing. Phones ask for a new slide together: one draws it, and the rest find it drawn."""


@dataclass(frozen=True)
class Phone:
    presentation: Presentation
    place: Place
    stage: Stage
    asking: Round | None
    move: str

    @property
    def is_open(self) -> bool:
        return self.asking is not None and not self.asking.revealed and self.place.slide is self.place.asked

    @property
    def is_revealed(self) -> bool:
        return self.asking is not None and self.asking.revealed and self.place.home is not self.place.asked

    @property
    def chosen(self) -> Button[Moves] | None:
        asked = self.place.asked
        return asked.button(self.move) if asked else None

    @cached_property
    def verdict(self) -> Slide | None:
        """The coach's words for this pupil's own answer."""
        if not (self.is_revealed and self.chosen and self.place.asked):
            return None
        detour = self.presentation.place(answer_key(self.place.asked, self.chosen))
        return detour.slide if detour else None

    @property
    def slide(self) -> Slide:
        """The slide to draw. At the reveal, it is the table as the pupil's own answer would leave it."""
        return self.verdict if self.verdict and self.place.slide.reveals else self.place.slide

    @property
    def status(self) -> str:
        """Where this pupil's own answer stands."""
        chosen, verdict, asked = self.chosen, self.verdict, self.place.asked
        if self.is_open:
            return f"✓ Sent: {chosen.words}. You can still change it." if chosen else "Tap your answer."
        if not (chosen and verdict and asked and self.slide is verdict):
            return ""
        right = [] if verdict.is_right else [each.words for each in self.presentation.right_answers(asked)]
        correction = f" · Right answer: {join(right, 'or')}" if right else ""
        return f"Your answer: {chosen.words}{correction}"

    @property
    def aside(self) -> str:
        """A line for a pupil with nothing to do, and no status."""
        if self.slide.asks and not self.asking:
            return "Think it over. Your teacher has not asked yet."
        return "You did not answer this one." if self.is_revealed and self.slide.reveals else ""

    @property
    def earlier_verdict(self) -> Slide | None:
        """The verdict on this pupil's answer, once the class has gone on from the reveal."""
        return self.verdict if self.verdict and self.verdict.coach and self.slide is not self.verdict else None

    def buttons(self, control: Control) -> list[Button[Moves]]:
        """The buttons of one kind. Another seat's cards are drawn too small to tap, so they get buttons too."""
        slide = self.slide
        is_anothers_turn = slide.player not in (None, slide.step.task.scene.you)
        return slide.buttons_of(Control.CARD if is_anothers_turn and control == Control.BID else control)

    @cached_property
    def drawing(self) -> Drawing | None:
        face_up = self.place.slide.face_up(seats_in(self.stage.show), seats_in(self.stage.hide))
        answering = self.slide.player or self.slide.step.task.scene.you
        to_answer_from = {answering} & self.slide.face_up() if self.is_open else set()
        if (diagram := self.slide.showing(face_up | to_answer_from)) is None:
            return None
        cards = self.slide.buttons_of(Control.CARD) if self.is_open else []
        if self.is_open and self.chosen:
            lit = tuple(Card(option.label) for option in cards if option.name == self.move)
            diagram = replace(diagram, lit=lit, arriving=0)
        return draw(diagram, {option.label: option.name for option in cards})


@lru_cache(maxsize=256)
def _render(_: Links, presentation: Presentation, stage: Stage, asking: Round | None, move: str) -> Markup:
    """The stage as one phone shows it. A whole class shares a handful of these."""
    place = presentation.place(stage.slide)
    assert place is not None
    return Markup(render_template("teach/following.html", phone=Phone(presentation, place, stage, asking, move)))


def on_stage(pupil: Pupil) -> Markup | None:
    stage = pupil.classroom.stage
    presentation = still_presentable(stage.source)
    if presentation is None or (place := presentation.place(stage.slide)) is None:
        return None
    asking = live.round_at(db(), pupil.classroom, place)
    move = live.answer_of(db(), pupil, asking) if asking else ""
    with _RENDERING:
        return _render(links(), presentation, stage, asking, move)
