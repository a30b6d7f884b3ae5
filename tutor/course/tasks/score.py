"""`score`: pick the points that the learner's side scores for the hand."""

from dataclasses import replace

from tutor.coach.phrases import capital, join, signed
from tutor.coach.scores import explain_score
from tutor.coach.scoring_slips import scoring_slips
from tutor.course.frames import Choice, Control, Frame, Scene, Status
from tutor.course.reading.problems import Mistake
from tutor.course.tasks.base import OneMoveTask, Spec, not_quite, right
from tutor.engine.entry import parse_score
from tutor.engine.game import shuffled
from tutor.engine.rules import BOOKS_IN_A_HAND
from tutor.engine.scoring import score_hand

_WRONG_OPTIONS = 3


def _move(points: int) -> str:
    return f"minus-{-points}" if points < 0 else str(points)


class ScoreTask(OneMoveTask):
    name = "score"
    prompt = "How many points does your side score for this hand?"

    def __init__(self, scene: Scene, spec: Spec) -> None:
        super().__init__(scene, spec)
        if scene.position is None:
            raise Mistake(spec.line_of("task"), "There is no hand to score.", "Give the step `bids` and `books`.")
        self._end, table = scene.position, scene.position.table
        if table.still_to_bid:
            missing = join(seat.title() for seat in table.still_to_bid)
            raise Mistake(
                spec.line_of("bids", "task"), f"There is no bid for {missing}.", "Give every seat's in `bids`."
            )
        if table.books_played != BOOKS_IN_A_HAND:
            message = f"The books add up to {table.books_played}, but a finished hand has 13."
            raise Mistake(spec.line_of("books", "task"), message, "Mend `books`, or play the hand to its end first.")
        self._points = score_hand(table).sides[table.rules.side_index(scene.you)].points
        slips = list(scoring_slips(table, table.rules.side_of(scene.you), scene.voice).items())[:_WRONG_OPTIONS]
        self._slips = {_move(points): why for points, why in slips}
        self._options = shuffled([self._points, *dict(slips)], ",".join(str(table.books[s]) for s in table.rules.seats))
        self.notes = spec.notes(lambda key: [_move(key.read(parse_score))])

    def ask(self) -> Frame:
        choices = tuple(Choice(Control.OPTION, signed(points), (_move(points),)) for points in self._options)
        diagram = self.scene.diagram(self._end, keep_last_book=False)
        return Frame(Status.OPEN, diagram, choices=choices, answer=(_move(self._points),))

    def reply(self, move: str, asking: Frame) -> Frame:
        if move in self._slips:
            return replace(asking, status=Status.MISSED, coach=not_quite(*map(capital, self._slips[move])))
        coach = explain_score(self._end.table, self.scene.voice, self._end.rules.side_of(self.scene.you))
        return Frame(Status.SOLVED, asking.diagram, right(coach), end=self._end)

    def hint(self) -> str:
        return "Start with the bid. Was it made? Then look at what is left over."
