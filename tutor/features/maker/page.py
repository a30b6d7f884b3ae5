"""A workbench, made ready for templates/maker/."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple
from urllib.parse import urlencode

from tutor.coach.phrases import bid_word, capital, join
from tutor.coach.vocabulary import as_written
from tutor.course.editing.field_problems import FieldProblem
from tutor.engine.bids import NO_BID
from tutor.engine.seats import Seat, Side
from tutor.features.maker import answers, step_list
from tutor.features.maker.coaching import CoachsHelp
from tutor.features.maker.codes import MAX_LINK_CODE, code_of
from tutor.features.maker.deal_panel import DealPanel
from tutor.features.maker.draft import LessonDraft
from tutor.features.maker.fields import EditorField, field_named
from tutor.features.maker.play_panel import PlayPanel
from tutor.features.maker.problems import ProblemsToShow, in_plain_words, stage_of, step_of
from tutor.features.maker.question import QuestionPanel
from tutor.features.maker.site_files import SavePanel
from tutor.features.maker.workbench import STEP_STAGES, Workbench

_LABEL_LENGTH = 36


class StepEntry(NamedTuple):
    """A step in the list of steps."""

    task: str
    words: str
    is_open: bool


class WayToProblem(NamedTuple):
    """A button that leads to a problem's field."""

    words: str
    action: str


def _entry(draft: LessonDraft, is_open: bool) -> StepEntry:
    say = draft.get("say")
    words = " ".join(say.replace("*", "").split()) if isinstance(say, str) else ""
    short = words if len(words) <= _LABEL_LENGTH else words[:_LABEL_LENGTH].rpartition(" ")[0].rstrip(".,") + "…"
    return StepEntry((answers.TASK_NAMES | answers.OTHER_TASK_NAMES)[draft.task], as_written(short), is_open)


@dataclass(frozen=True)
class MakerPage:
    bench: Workbench
    help: CoachsHelp | None = None
    files: SavePanel | None = None
    before: str = ""
    """The code of the draft before the last change, for Undo on a page without scripts."""

    @property
    def draft(self) -> LessonDraft:
        return self.bench.draft

    @cached_property
    def code(self) -> str:
        return code_of(self.draft.text)

    @property
    def fits_a_link(self) -> bool:
        return len(self.code) <= MAX_LINK_CODE

    @property
    def state(self) -> dict[str, object]:
        """What the next request needs, to take up from here."""
        bench = self.bench
        view = {"step": self.draft.index + 1, "stage": bench.stage, "seat": bench.seat, "size": bench.size}
        return {"draft": self.code, "file": bench.file, "version": bench.version, **view}

    @property
    def way_back(self) -> str:
        """The way back from the house rules, from the site's root."""
        here = {"deal": self.code, "step": self.draft.index + 1} if self.fits_a_link else {}
        return f"teach/make/?{urlencode({**here, 'own-rules': 'yes'})}#back"

    @property
    def is_on_a_step(self) -> bool:
        return self.bench.stage in STEP_STAGES

    @property
    def entries(self) -> list[StepEntry]:
        places = range(len(self.draft.steps)) if self.draft.has_controls else ()
        return [_entry(self.draft.at(index), self.is_on_a_step and index == self.draft.index) for index in places]

    @property
    def has_title_box(self) -> bool:
        return self.draft.has_controls and self.bench.stage != "text"

    @property
    def is_on_the_last_step(self) -> bool:
        return self.draft.index + 1 == len(self.draft.steps)

    @property
    def is_fitted_to_the_rules(self) -> bool:
        return self.is_on_a_step and bool(self.draft.keys_fitted)

    @property
    def messages(self) -> list[str]:
        """What the last change came to."""
        return self.bench.refused + self.bench.losses + self.bench.news

    @property
    def tone(self) -> str:
        """The colour of `messages`, by the coach's name for it."""
        return "illegal" if self.bench.refused else "wrong" if self.bench.losses else "right"

    def field(self, name: str) -> EditorField:
        field = field_named(self.draft, name)
        return field._replace(value=self.bench.unsaved.get(name, field.value))

    @cached_property
    def all_problems(self) -> Sequence[FieldProblem]:
        draft = self.draft
        if self.bench.stage == "open" or (self.is_on_a_step and step_list.is_blank(draft)):
            return ()
        problems = draft.checked.problems if self.is_on_a_step else draft.checked_whole.problems
        return problems if self.bench.stage == "text" else list(map(in_plain_words, problems))

    @cached_property
    def problems(self) -> ProblemsToShow:
        return ProblemsToShow(self.all_problems)

    def other_problems(self) -> list[FieldProblem]:
        """Those that no field on show has taken. The question's own can wait until the cards are set."""
        is_early = self.bench.stage in ("deal", "play")
        return [problem for problem in self.problems.rest() if not (is_early and stage_of(problem) == "ask")]

    @cached_property
    def unfinished_stages(self) -> set[str]:
        return {stage_of(problem) for problem in self.all_problems if problem.severity == "error"}

    def way_to(self, problem: FieldProblem) -> WayToProblem | None:
        """The button that leads to a problem's field, unless that is here."""
        index, stage = step_of(problem), stage_of(problem)
        if self.bench.stage == "text" or (stage == self.bench.stage and index in (None, self.draft.index)):
            return None
        if index is None or self.is_on_a_step:
            return WayToProblem(f"Go to {STEP_STAGES.get(stage, stage.title())}", f"stage:{stage}")
        return WayToProblem(f"Go to step {index + 1}", f"step:{index + 1}:{stage}")

    def name_of(self, *seats: Seat) -> str:
        return join(as_written(self.field(f"names:{seat}").value) or seat.title() for seat in seats)

    def has_a_name(self, seat: Seat) -> bool:
        return self.name_of(seat) != seat.title()

    @property
    def seat_choices(self) -> dict[str, str]:
        return {seat: self.name_of(seat) for seat in self.draft.rules.seats}

    def bid_choices(self, seat: Seat) -> dict[str, str]:
        """A seat's menu. For a bid made in an earlier step, the empty choice says so."""
        start = self.draft.scene.before if self.draft.scene and not self.field(f"bids:{seat}").value else None
        made = start.table.bids.get(seat, NO_BID) if start else NO_BID
        empty = "None" if made == NO_BID else f"({bid_word(made)})"
        return {"": empty} | {str(bid): capital(bid_word(bid)) for bid in self.draft.rules.bids}

    def carried_over(self, key: str, side: Side) -> str:
        """For an empty box, the score or bags that an earlier step left this side with."""
        start = self.draft.scene.before if self.draft.scene else None
        if start is None or key not in ("scores", "bags") or side not in start.rules.sides:
            return ""
        figure = (start.table.scores if key == "scores" else start.table.bags)[start.rules.sides.index(side)]
        return f"({figure})" if figure and not self.field(f"{key}:{'-'.join(side)}").value else ""

    @cached_property
    def deal(self) -> DealPanel:
        return DealPanel(self.draft, self.bench.boxes.get("pasted", ""))

    @cached_property
    def play(self) -> PlayPanel:
        return PlayPanel(self.draft, self.bench.refusal)

    @cached_property
    def question(self) -> QuestionPanel:
        return QuestionPanel(self.draft)
