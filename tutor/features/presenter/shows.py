"""What is being presented: a lesson, a made deal or some puzzles, at one slide, with some hands shown or hidden."""

from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import NamedTuple
from urllib.parse import quote_plus

from flask import abort

from tutor.ai.effort import in_turn
from tutor.course.frames import Button, Control, Moves
from tutor.course.site.model import Site
from tutor.engine.rules import Rules
from tutor.engine.seats import Seat
from tutor.engine.typed import InputError
from tutor.features.maker.shared import made_lesson
from tutor.features.presenter.pauses import PAUSES
from tutor.features.presenter.presentation import Place, Presentation, answer_key
from tutor.features.presenter.puzzle_sets import lesson_of_set
from tutor.features.presenter.running_order import PlanItem
from tutor.features.presenter.slides import Slide
from tutor.web.drawing import Drawing, draw
from tutor.web.host import site
from tutor.web.player import find_lesson


@lru_cache(maxsize=32)
def presentation_of(site: Site, source: str) -> Presentation | None:
    """The presentation in a folder of teach/: `present/bags`, `made/<code>` or `puzzles/<ids>`.

    Raises InputError for a bad code or id.
    """
    kind, _, name = source.partition("/")
    if kind == "made":
        lesson = made_lesson(name, for_a_class=True)
        return in_turn(lambda: Presentation(lesson))
    if kind == "puzzles":
        lesson = lesson_of_set(name)
        return in_turn(lambda: Presentation(lesson))
    return Presentation(site.lessons[name]) if kind == "present" and name in site.lessons else None


def still_presentable(source: str) -> Presentation | None:
    """The presentation for a source that was stored, or None if its lesson has since gone."""
    try:
        return presentation_of(site(), source)
    except InputError:
        return None


def find_presentation(source: str) -> Presentation:
    if (presentation := presentation_of(site(), source)) is None:
        find_lesson(source.partition("/")[2])
        abort(404)
    return presentation


def seats_in(initials: str) -> frozenset[Seat]:
    return frozenset(seat for seat in Seat if seat[0] in initials)


def initials_of(seats: frozenset[Seat]) -> str:
    return "".join(seat[0] for seat in Seat if seat in seats)


@cache
def _hands_query(show: frozenset[Seat], hide: frozenset[Seat]) -> str:
    return "".join(f"&{name}={initials_of(seats)}" for name, seats in (("show", show), ("hide", hide)) if seats)


def _link_to(key: str, show: frozenset[Seat], hide: frozenset[Seat]) -> str:
    return f"?at={quote_plus(key)}{_hands_query(show, hide)}"


class InPlan(NamedTuple):
    """Where a presentation stands in a plan."""

    item: PlanItem
    back: str | None
    """The plan's key for the slide before this item."""
    following: PlanItem | None


class PauseButton(NamedTuple):
    """A question that the teacher can put at a slide."""

    kind: str
    label: str
    href: str


@dataclass(frozen=True)
class Show:
    """One slide, made ready for templates/teach/slide.html."""

    presentation: Presentation
    source: str
    place: Place
    show: frozenset[Seat] = frozenset()
    hide: frozenset[Seat] = frozenset()
    own_only: bool = False
    """Whether to offer only the lesson's own what-ifs."""
    in_plan: InPlan | None = None

    @property
    def slide(self) -> Slide:
        return self.place.slide

    @cached_property
    def face_up(self) -> frozenset[Seat]:
        return self.slide.face_up(self.show, self.hide)

    @property
    def item(self) -> PlanItem | None:
        return self.in_plan.item if self.in_plan else None

    @property
    def title(self) -> str:
        """The title of the whole show, which in a plan is the plan's."""
        return self.item.plan.title if self.item else self.presentation.lesson.title

    @property
    def made_code(self) -> str | None:
        """The code of a lesson from the editor."""
        kind, _, code = self.source.partition("/")
        return code if kind == "made" else None

    @property
    def way_out(self) -> str:
        """Where leaving goes, from the site's root. A browser opens a plan's fold to reach an anchor inside it."""
        return f"teach/#parts-of-{self.item.plan.name}" if self.item else "teach/"

    def on_page(self, key: str) -> str:
        """One of the presentation's keys, as this page's address has it."""
        return f"{self.item.number}.{key}" if self.item else key

    def href(self, key: str) -> str:
        return self._link(self.on_page(key))

    @property
    def back(self) -> str | None:
        """The link to the slide before, which in a plan may be another item's."""
        if self.place.back:
            return self.href(self.place.back)
        return self._link(self.in_plan.back) if self.in_plan and self.in_plan.back else None

    @property
    def next(self) -> str | None:
        return self.href(self.place.next) if self.place.next else self.next_item

    @property
    def next_item(self) -> str | None:
        """The link to the next thing in the plan."""
        return self._link(str(self.in_plan.following.number)) if self.in_plan and self.in_plan.following else None

    def _link(self, key: str) -> str:
        return _link_to(key, self.show, self.hide)

    def turning(self, seat: Seat, up: bool) -> str:
        """A link to this slide with one hand shown or hidden."""
        show, hide = (self.show | {seat}, self.hide - {seat}) if up else (self.show - {seat}, self.hide | {seat})
        return _link_to(self.on_page(self.slide.key), show, hide)

    @cached_property
    def answers(self) -> dict[Button[Moves], str]:
        """The key that each answer on offer leads to."""
        slide = self.slide
        offered = {option.name for option in self.presentation.own_detours(slide)}
        keys = {each: answer_key(slide, each) for each in slide.buttons if each.name in offered or not self.own_only}
        return keys | {each: self.place.next or "" for each in slide.buttons if each.to == slide.answer}

    def answer_href(self, option: Button[Moves]) -> str | None:
        return self.href(self.answers[option]) if option in self.answers else None

    @property
    def player(self) -> Seat | None:
        """Whose cards may be tried."""
        return None if self.own_only and len(self.answers) < 2 else self.slide.player

    @property
    def pauses(self) -> list[PauseButton]:
        if self.own_only:
            return []
        keys = {kind: self.presentation.pause_at(self.slide.key, kind) for kind in PAUSES}
        return [PauseButton(kind, PAUSES[kind].label, self.href(key)) for kind, key in keys.items() if key]

    @cached_property
    def drawing(self) -> Drawing | None:
        """The table with every hand drawn. The stylesheet hides those face down, so a page on disk can turn them."""
        slide = self.slide
        cards = slide.hands[slide.player] if slide.player and not self.own_only else ()
        keys = {str(card): f"{self.place.plays_from}.{card.lower()}" for card in cards}
        keys |= {option.label: key for option, key in self.answers.items() if option.control is Control.CARD}
        if (diagram := slide.showing(frozenset(Seat))) is None:
            return None
        drawing = draw(diagram, {card: self.href(key) for card, key in keys.items()})
        if slide.reveals and not drawing.book:  # an answer in words leaves the table as it was
            drawing = drawing._replace(waiting=None)
        # The cards gone are most of a slide's weight, and the slide that a detour leaves has them.
        return drawing._replace(gone=[]) if self.own_only and self.place.is_detour else drawing

    @cached_property
    def seats(self) -> list[tuple[Seat, str]]:
        """Each seat that holds cards, and its place at the table."""
        if self.slide.diagram is None or self.drawing is None:
            return []
        view = self.slide.diagram.view
        places = zip(view.rules.clockwise_from(view.seat), self.drawing.players, strict=True)
        found = {seat: player.place for seat, player in places if self.slide.hands.get(seat)}
        return [(seat, found[seat]) for seat in Seat if seat in found]

    @property
    def seats_to_turn(self) -> list[tuple[Seat, str]]:
        """Those whose hands the teacher may show or hide."""
        return [(seat, place) for seat, place in self.seats if seat not in self.slide.kept_up]

    @property
    def hidden_places(self) -> list[str]:
        return [place for seat, place in self.seats if seat not in self.face_up]

    @property
    def own_rules(self) -> Rules | None:
        """This step's rules, when they are not the lesson's."""
        rules = self.slide.step.task.scene.voice.rules
        return None if rules == self.presentation.lesson.rules else rules

    @property
    def way_on(self) -> str:
        if self.place.is_detour:
            return "Return to the line"
        if self.place.next is None:
            return "Next in this plan"
        return "Reveal" if self.slide.asks else "Next"

    @property
    def coming(self) -> str:
        """What the next press shows, for the teacher's notes."""
        following = self.presentation.place(self.place.next) if self.place.next else None
        if following is None and self.in_plan and self.in_plan.following:
            return f"Next in this plan: {self.in_plan.following.title}."
        if following is None or self.place.is_detour:
            return "Back to the line." if following else "The end."
        coach = following.slide.coach
        if following.step_number != self.place.step_number:
            return "The next step."
        if following.slide.asks:
            return "A question for the class."
        return f"{coach.headline}. {coach.text}" if coach else following.slide.prompt


def find_show(source: str, key: str, show: str = "", hide: str = "") -> Show:
    return show_at(find_presentation(source), source, key, show, hide)


def show_at(presentation: Presentation, source: str, key: str, show: str, hide: str) -> Show:
    if (place := presentation.place(key)) is None:
        title = presentation.lesson.title
        abort(404, f"“{title}” has no such position. The link may be mistyped, or the lesson may have changed.")
    return Show(presentation, source, place, seats_in(show), seats_in(hide))


def built_shows(presentation: Presentation, source: str) -> list[Show]:
    """Every slide that a built site holds."""
    shows = {}
    waiting = [slide.key for slide in presentation.slides]
    for key in waiting:
        if key not in shows and (place := presentation.place(key)):
            shows[key] = Show(presentation, source, place, own_only=True)
            waiting += shows[key].answers.values()
    return list(shows.values())
