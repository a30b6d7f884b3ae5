"""A lesson's slides, each found by its key.

`win-it` is a step's first slide and `win-it.3` its fourth. `win-it.3.if.2h.4c` plays other cards from there.
`win-it.try.2h` is the lesson's own state `win-it.2h`.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from tutor.course.frames import Control
from tutor.course.lesson import Lesson
from tutor.course.player import Address, screen_at
from tutor.course.presenting.detours import tried, what_if
from tutor.course.presenting.main_line import slides_of
from tutor.course.presenting.slides import Option, Slide
from tutor.engine.cards import Card

_WHAT_IF = re.compile(r"(?P<start>[a-z0-9-]+(?:\.[0-9]+)?)\.if\.(?P<cards>[a-z0-9]{2}(?:\.[a-z0-9]{2}){0,51})")
_TRY = re.compile(r"(?P<step>[a-z0-9-]+)\.try(?P<rest>\..+)")


@dataclass(frozen=True)
class Place:
    """A slide, and the keys of those around it."""

    slide: Slide
    home: Slide
    """The slide itself, or the one on the main line that its detour left."""
    back: str | None
    next: str | None
    """From a detour, the way back to the line."""
    plays_from: str = ""
    """Add a card to this to get the key of a "what if?"."""

    @property
    def is_detour(self) -> bool:
        return self.slide is not self.home


def _tried_key(address: Address) -> str:
    return f"{address.step}.try{str(address).removeprefix(address.step)}"


def answer_key(slide: Slide, option: Option) -> str:
    """The detour with the coach's words for this answer."""
    return f"{slide.key}.if.{option.move}" if slide.player else _tried_key(Address(slide.step.id, 0, option.state))


class Presentation:
    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.slides = [slide for step in lesson.steps for slide in slides_of(step)]
        self._index = {slide.key: index for index, slide in enumerate(self.slides)}
        self.place = lru_cache(maxsize=128)(self._place)

    def number_of(self, slide: Slide) -> int:
        """Of a slide on the main line, from 1."""
        return self._index[slide.key] + 1

    def _place(self, key: str) -> Place | None:
        """None for a key that names no slide."""
        if (index := self._index.get(key or self.slides[0].key)) is not None:
            slide = self.slides[index]
            back = self.slides[index - 1].key if index else None
            following = self.slides[index + 1].key if index + 1 < len(self.slides) else None
            return Place(slide, slide, back, following, f"{slide.key}.if")
        if (match := _WHAT_IF.fullmatch(key)) and match["start"] in self._index:
            return self._what_if(self.slides[self._index[match["start"]]], match["cards"].split("."))
        match = _TRY.fullmatch(key)
        address = match and Address.parse(match["step"] + match["rest"])
        if not address or not (screen := screen_at(self.lesson, address)):
            return None
        questions = self._questions(address.step)
        earlier = [slide for slide in questions if slide.question and slide.question.state == address.moves[:-1]]
        home = (earlier or questions or [self.slides[self._index[address.step]]])[0]
        return Place(replace(tried(screen), key=key, position=None), home, home.key, home.key)

    def _what_if(self, home: Slide, cards: list[str]) -> Place | None:
        slide, plays_from, back = home, f"{home.key}.if", home.key
        for number, card in enumerate(cards, 1):
            if (following := what_if(slide, Card(card.upper()))) is None:
                return None
            back, key = slide.key, f"{plays_from}.{card}"
            if following.position is not slide.position:
                plays_from = key
            elif number < len(cards):
                return None  # nothing follows an illegal card
            slide = replace(following, key=key)
        return Place(slide, home, back, home.key, plays_from)

    def _questions(self, step: str) -> list[Slide]:
        return [slide for slide in self.slides if slide.step.id == step and slide.question]

    def key_of(self, address: Address) -> str:
        """The slide for a state of the lesson: the same one as for that answer in class, if there is one."""
        for slide in () if address.way else self._questions(address.step):
            for option in slide.question.options if slide.question else ():
                if option.state == address.moves:
                    return answer_key(slide, option)
        return _tried_key(address)

    def own_detours(self, slide: Slide) -> Iterator[Option]:
        """The lesson's own what-ifs: each button, each card of a short hand, and any answer that has a note."""
        options = slide.question.options if slide.question else ()
        for option in options:
            is_short = len(options) <= 6 and slide.step.task.is_one_move
            if option.control is Control.OPTION or is_short or option.move in slide.step.task.notes:
                yield option
