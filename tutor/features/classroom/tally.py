"""How a class is answering the slide on show, made ready for templates/teach/tally.html."""

from dataclasses import dataclass

from tutor.features.classroom import classes, live
from tutor.features.classroom.classes import Classroom, Stage
from tutor.features.classroom.live import Round, Votes
from tutor.features.classroom.school import db
from tutor.features.presenter.shows import still_presentable


@dataclass(frozen=True)
class LiveTally:
    stage: Stage
    pupils: int
    on_question: bool = False
    asking: Round | None = None
    votes: list[Votes] | None = None
    """None unless the slide puts or reveals a question that has been asked."""

    @property
    def answered(self) -> int:
        return sum(vote.pupils for vote in self.votes or ())

    @property
    def can_ask(self) -> bool:
        return self.on_question and self.pupils > 0 and self.asking is None

    @property
    def can_ask_again(self) -> bool:
        return self.on_question and self.asking is not None and self.asking.revealed


def tally_of(classroom: Classroom) -> LiveTally:
    pupils, presentation = classes.count_pupils(db(), classroom), still_presentable(classroom.stage.source)
    if presentation is None or (place := presentation.place(classroom.stage.slide)) is None:
        return LiveTally(classroom.stage, pupils)
    asking, on_question = live.round_at(db(), classroom, place), place.slide.asks
    votes = live.tally(db(), place, asking) if asking and (on_question or place.slide.reveals) else None
    return LiveTally(classroom.stage, pupils, on_question, asking, votes)
